import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { valueAt } from '@hermes/system';
import { readSettings } from '../settings/read-settings';
import { fieldsOf } from '../settings/settings-file';
import type { AgentContext, AgentInfo } from './agent';
import { turnedOffBy } from './switches';

/** The plugins that a map of `<name>@<marketplace>` enables. A later file wins over an earlier one. */
export function enabledPlugins(
  setting: string,
  files: string[],
  isInstalled: (id: string) => boolean = () => true,
): string[] {
  const entries = files.flatMap((file) =>
    Object.entries(fieldsOf(valueAt(readSettings(file), setting))),
  );
  return [...new Map(entries)]
    .filter(([, value]) => (isRecord(value) ? value.enabled : value) === true)
    .filter(([id]) => isInstalled(id))
    .map(([id]) => id.replace(/@[^@]*$/, ''));
}

/** Settings that are synced, or a project's, may enable a plugin that this machine does not have. */
export function isRecordedIn(installedFile: string, id: string): boolean {
  return Object.hasOwn(fieldsOf(valueAt(readSettings(installedFile), 'plugins')), id);
}

/** A sentence for each of the project's files that disables the plugin with this id. */
export function disabledIn(agent: AgentInfo, id: string, files: string[], { cwd }: AgentContext) {
  return files
    .map((file) => path.join(cwd, file))
    .filter((file) => fieldsOf(valueAt(readSettings(file), 'enabledPlugins'))[id] === false)
    .map((file) => turnedOffBy(agent, `${file} disables ${id} in enabledPlugins`));
}
