import {
  expandVariables,
  readConfig,
  setEnvVariable,
  updateConfig,
  valueAt,
  type YamlEdit,
} from '@hermes/config';
import { isRecord, type PluginSetup } from '@hermes/plugin-api';
import type { Services } from '../process/connection';

type Data = Record<string, unknown>;

/** Serves a plugin's own settings, and the shims that read and write config.yaml and .env. */
export function settingsServices(home: string, setup: PluginSetup): Services {
  let settings: unknown = setup.settings;
  return {
    getSetting({ path }: { path: string[] }) {
      // Older versions of the Python Hermes kept the settings under `config`.
      const found = [settings, setup.entry.config].map((values) => valueAt(values, path));
      return { value: found.find((value) => value !== undefined) };
    },
    async setSetting({ path, value }: { path: string[]; value: unknown }) {
      const edit = { path: ['plugins', 'entries', setup.name, 'settings', ...path], set: value };
      await updateConfig(home, () => [edit]);
      settings = withValue(settings, path, value);
    },
    readConfig: async () => expandVariables(await readConfig(home), setup.fullEnv).value,
    async saveConfig(change: { before: Data; after: Data; mayRemove: boolean }) {
      const edits = editsBetween(change.before, change.after);
      await updateConfig(home, (stored) =>
        edits
          .filter((edit) => change.mayRemove || !('unset' in edit))
          .flatMap((edit) => keepingVariables(edit, stored, setup)),
      );
    },
    saveVariable: ({ name, value }: { name: string; value: string }) =>
      setEnvVariable(home, name, value),
  };
}

/** The fewest edits that turn one config into another. */
export function editsBetween(before: Data, after: Data, parent: string[] = []): YamlEdit[] {
  return Object.keys({ ...before, ...after }).flatMap((key): YamlEdit[] => {
    const path = [...parent, key];
    const [old, value] = [valueAt(before, [key]), valueAt(after, [key])];
    if (value === undefined) return [{ path, unset: true }];
    // Setting a new map as a whole would wipe out keys that someone else has put there since.
    if (
      isRecord(value) &&
      (isRecord(old) || (old === undefined && Object.keys(value).length > 0))
    ) {
      return editsBetween(old ?? {}, value, path);
    }
    return JSON.stringify(old) === JSON.stringify(value) ? [] : [{ path, set: value }];
  });
}

/**
 * Keeps each `${VARIABLE}` of the stored config, so that its value is not written, even inside a
 * list.
 */
function keepingVariables(edit: YamlEdit, stored: Data, { fullEnv: env }: PluginSetup): YamlEdit[] {
  if (!('set' in edit)) return [edit];
  const expanded = (value: unknown) => JSON.stringify(expandVariables(value, env).value);
  const original = valueAt(stored, edit.path);
  if (expanded(original) === JSON.stringify(edit.set)) return [];
  if (!Array.isArray(original) || !Array.isArray(edit.set)) return [edit];
  const originals = new Map(original.map((item: unknown) => [expanded(item), item]));
  return [
    { ...edit, set: edit.set.map((item: unknown) => originals.get(JSON.stringify(item)) ?? item) },
  ];
}

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  return { ...(isRecord(data) ? data : {}), [key]: withValue(valueAt(data, [key]), rest, value) };
}
