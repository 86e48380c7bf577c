import path from 'node:path';
import { listFolder, valueAt } from '@hermes/system';
import { readSettings } from '../settings/read-settings';
import { fieldsOf } from '../settings/settings-file';

export const enablementFile = (extensions: string) =>
  path.join(extensions, 'extension-enablement.json');

/** A rule is a folder, with `*` for those below it too, and `!` to disable. The last match counts. */
export function isExtensionDisabled(extensions: string, name: string, cwd: string): boolean {
  const rules = valueAt(fieldsOf(readSettings(enablementFile(extensions)))[name], 'overrides');
  const here = path.join(cwd, '/');
  const last = [rules].flat().findLast((rule): rule is string => {
    if (typeof rule !== 'string') return false;
    const folder = rule.replace(/^!|\*$/g, '');
    return rule.endsWith('*') ? here.startsWith(folder) : here === folder;
  });
  return last?.startsWith('!') === true;
}

/** The names of the installed extensions that Gemini CLI runs in this folder. */
export function enabledExtensions(extensions: string, cwd: string): string[] {
  return listFolder(extensions)
    .map((entry) => readSettings(path.join(extensions, entry, 'gemini-extension.json')))
    .map((manifest) => valueAt(manifest, 'name'))
    .filter((name) => typeof name === 'string')
    .filter((name) => !isExtensionDisabled(extensions, name, cwd));
}
