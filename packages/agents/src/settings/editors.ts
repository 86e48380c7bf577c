import { editYaml, parseYaml } from '@hermes/config';
import type { Awaitable } from '@hermes/plugin-api';
import { valueAt } from '@hermes/system';
import { AgentError } from '../errors';
import { insertionBetween } from './insertions';
import { parseJsonc, removeJson, setJson, type JsonPath } from './json-edits';

/** Edits one file's text, and keeps every byte that an edit is not about. */
export interface SettingsEditor {
  parse(text: string): Awaitable<unknown>;
  /** Adds an item to the list `<section>.<key>`, which is made if it is missing. */
  append(text: string, section: string, key: string, item: unknown): Awaitable<string>;
  set(text: string, path: JsonPath, value: unknown): Awaitable<string>;
  remove(text: string, path: JsonPath): Awaitable<string>;
}

export const EDITORS: Record<'json' | 'yaml', (file: string) => SettingsEditor> = {
  json: (file) => ({
    parse: (text) => parseJsonc(text, file),
    append(text, section, key, item) {
      const list = valueAt(parseJsonc(text, file), `${section}.${key}`);
      return Array.isArray(list)
        ? setJson(text, [section, key, list.length], item, file)
        : setJson(text, [section, key], [item], file);
    },
    set: (text, path, value) => setJson(text, path, value, file),
    remove: (text, path) => removeJson(text, path, file),
  }),

  yaml: (file) => ({
    parse: (text) => parseYaml(text, { file }),
    async append(text, section, key, item) {
      const edited = await editYaml(text, [{ path: [section, key], append: item }], { file });
      // editYaml writes an alias out, and a receipt must not hold the user's settings.
      if (!insertionBetween(text, edited).old.includes('*')) return edited;
      const problem = `${file}: ${section}.${key} is an alias.`;
      throw new AgentError('unsafe-edit', problem, 'Write its list out. Nothing was written.');
    },
    async set(text, path, value) {
      // editYaml does not reach into the items of a list. A JSON string is valid YAML.
      const { isScalar, parseDocument } = await import('yaml');
      const node = parseDocument(text, { uniqueKeys: false }).getIn(path, true);
      if (!isScalar(node) || !node.range) throw unsafeEdit(file);
      const [start, end] = node.range;
      return text.slice(0, start) + JSON.stringify(value) + text.slice(end);
    },
    async remove(text, path) {
      const keys = path.filter((step) => typeof step === 'string');
      const [index, ...deeper] = path.filter((step) => typeof step === 'number');
      if (index === undefined) return editYaml(text, [{ path: keys, unset: true }], { file });
      const list = valueAt(await parseYaml(text, { file }), keys.join('.'));
      if (!Array.isArray(list) || deeper.length > 0) throw unsafeEdit(file);
      return editYaml(text, [{ path: keys, remove: list[index] }], { file });
    },
  }),
};

export function unsafeEdit(file: string): Error {
  return new AgentError(
    'unsafe-edit',
    `${file} cannot be changed without touching something else.`,
    'Edit its hooks by hand. Nothing was written.',
  );
}
