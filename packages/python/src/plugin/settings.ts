import {
  configFile,
  expandVariables,
  readConfig,
  setEnvVariable,
  updateConfig,
  type YamlEdit,
} from '@hermes/config';
import { isRecord, type PluginSetup } from '@hermes/plugin-api';
import { readTextFile, valueAt } from '@hermes/system';
import type { Services } from '../process/connection';
import { positiveSetting } from './python-plugin';

type Data = Record<string, unknown>;

/**
 * Serves a plugin's own settings, and the shims that read and write config.yaml and .env. With
 * `sharedHome`, the home's config holds only what differs from that one's.
 */
export function settingsServices(home: string, setup: PluginSetup, sharedHome?: string): Services {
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
    async readConfig() {
      const own = await readConfig(home);
      const config = sharedHome === undefined ? own : overlay(await readConfig(sharedHome), own);
      return expandVariables(config, setup.fullEnv).value;
    },
    readRawConfig: () => readConfig(home),
    saveConfig({ before, after, mayRemove }: { before: Data; after: Data; mayRemove: boolean }) {
      const edits = editsBetween(before, after).filter((edit) => mayRemove || 'set' in edit);
      return applyConfigEdits(home, edits, setup);
    },
    saveVariable: ({ name, value }: { name: string; value: string }) =>
      setEnvVariable(home, name, value),
  };
}

/** The plugin's own `hook_timeout`, or else the one that later Python Hermes versions have for all. */
export async function hookTimeoutMs(home: string, setup: PluginSetup): Promise<number | undefined> {
  const key = 'hook_callback_timeout';
  const seconds =
    positiveSetting(setup, 'hook_timeout', 'a number of seconds') ??
    // Few configs have the key, and parsing one takes longer than starting Python.
    (readTextFile(configFile(home))?.includes(key) &&
      valueAt(await readConfig(home), ['plugins', key]));
  return typeof seconds === 'number' && seconds > 0 ? Math.ceil(seconds * 1000) : undefined;
}

/** Applies a plugin's edits to a home's config. */
export async function applyConfigEdits(
  home: string,
  edits: YamlEdit[],
  setup: PluginSetup,
): Promise<void> {
  await updateConfig(home, (stored) =>
    edits.flatMap((edit) => keepingVariables(edit, stored, setup)),
  );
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

function overlay(base: unknown, own: unknown): unknown {
  if (!isRecord(base) || !isRecord(own)) return own;
  const merged = Object.entries(own).map(([key, value]) => [
    key,
    overlay(valueAt(base, [key]), value),
  ]);
  return { ...base, ...Object.fromEntries(merged) };
}

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  return { ...(isRecord(data) ? data : {}), [key]: withValue(valueAt(data, [key]), rest, value) };
}
