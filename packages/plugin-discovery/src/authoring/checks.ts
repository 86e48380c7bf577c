// The checks that `doctor` makes on a plugin's settings, and on the names that it registers.
import type { Manifest, PluginChecks } from '@hermes/plugin-api';
import { commandKey } from '@hermes/plugin-runtime';
import { didYouMean } from '@hermes/system';
import type { PreparedSettings } from '../loader/settings';
import type { Registered } from './examine';

const KINDS = [
  { kind: 'hooks', noun: 'hook', field: 'providesHooks', keyOf: String },
  { kind: 'tools', noun: 'tool', field: 'providesTools', keyOf: String },
  { kind: 'commands', noun: 'command', field: 'providesCommands', keyOf: commandKey },
] as const;

/** What the APIs of Anthropic, Google and OpenAI all accept. */
const PORTABLE_TOOL_NAME = /^[a-z_][\w-]{0,63}$/i;

export function checkSettings(
  { name, warnings, unknownKeys, entry }: PreparedSettings,
  { configSchema }: Manifest,
): string[] {
  const known = Object.keys(configSchema);
  const misplaced = Object.keys(entry).filter((key) => known.includes(key) && key !== 'format');
  return [
    ...warnings,
    ...unknownKeys.map(
      (key) =>
        `plugins.entries.${name}.settings has the unknown key "${key}". ${didYouMean(key, known) ?? 'Take it out.'}`,
    ),
    ...misplaced.map(
      (key) => `plugins.entries.${name}.${key} has no effect. Move it under "settings".`,
    ),
  ];
}

export function checkToolNames({ tools }: Registered): string[] {
  return tools
    .filter((name) => !PORTABLE_TOOL_NAME.test(name))
    .map(
      (name) =>
        `Model APIs refuse the tool name "${name}". Use up to 64 letters, digits, "_" and "-", starting with a letter.`,
    );
}

export function compareWithManifest(registered: Registered, manifest: Manifest): PluginChecks {
  const checks: PluginChecks = { faults: [], notes: [] };
  for (const { kind, noun, field, keyOf } of KINDS) {
    const without = (items: string[], others: string[]) =>
      items.filter((item) => !others.map(keyOf).includes(keyOf(item)));
    const declared = manifest[field];
    for (const item of without(declared, registered[kind])) {
      checks.faults.push(
        `It declares the ${noun} "${item}" but does not register it. Register it, or take it out of the manifest.`,
      );
    }
    // The lists are optional, so an undeclared name is a fault only if the manifest has that list.
    const list = declared.length > 0 ? checks.faults : checks.notes;
    for (const item of without(registered[kind], declared)) {
      list.push(
        `It registers the ${noun} "${item}" but does not declare it. Add it to provides_${kind}.`,
      );
    }
  }
  return checks;
}

/** Records a plugin's tools and commands in `owners`, and reports those that another plugin has. */
export function checkNameConflicts(
  plugin: string,
  registered: Registered,
  owners: Map<string, string>,
): string[] {
  const faults: string[] = [];
  for (const { kind, noun, keyOf } of KINDS.filter((each) => each.kind !== 'hooks')) {
    for (const item of registered[kind]) {
      const key = `${kind} ${keyOf(item)}`;
      const owner = owners.get(key);
      if (owner) faults.push(`Its ${noun} "${item}" is taken by "${owner}". Disable one of them.`);
      else owners.set(key, plugin);
    }
  }
  return faults;
}
