import { isRecord } from '@hermes/plugin-api';
import { valueAt } from '../codec/json-path';
import { readSettings } from '../settings/read-settings';
import { fieldsOf } from '../settings/settings-file';

/** The plugins that a map of `<name>@<marketplace>` enables. A later file wins over an earlier one. */
export function enabledPlugins(setting: string, files: string[]): string[] {
  const entries = files.flatMap((file) =>
    Object.entries(fieldsOf(valueAt(readSettings(file), setting))),
  );
  return [...new Map(entries)]
    .filter(([, value]) => (isRecord(value) ? value.enabled : value) === true)
    .map(([id]) => id.replace(/@[^@]*$/, ''));
}
