import { isRecord } from '@hermes/plugin-api';
import { hasErrorCode, readTextFile } from '@hermes/system';
import type { JsonObject } from '../codec/json-path';
import { AgentError } from '../errors';
import { unsafeEdit, type SettingsEditor } from './editors';
import type { JsonPath } from './json-edits';

export const SETTINGS_LIMITS = { maxBytes: 8 * 2 ** 20 };

/** One item of the list `<section>.<key>`: a hook or a group below its event, or a permission. */
export interface ListItem {
  section: string;
  key: string;
  item: unknown;
}

/** A hook or a permission in the file. It is an item of its list, or is in a group that is. */
export interface Member extends ListItem {
  value: unknown;
  path: JsonPath;
  itemPath: JsonPath;
  /** Whether other hooks are in its group. */
  sharesItem: boolean;
}

export type MemberValue = Pick<Member, 'section' | 'key' | 'value'>;

export const fieldsOf = (value: unknown): JsonObject => (isRecord(value) ? value : {});
const itemsOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);
const ungroup = (item: unknown): unknown[] =>
  isRecord(item) && Array.isArray(item.hooks) ? item.hooks : [item];

/** Reads and edits the lists in one agent's settings, as text in and text out. */
export class SettingsFile {
  constructor(
    readonly file: string,
    readonly editor: SettingsEditor,
    /** By section, the keys of the lists that may be added to. */
    private readonly lists: Record<string, string[]>,
  ) {}

  readText(): string | undefined {
    return readTextFile(this.file, SETTINGS_LIMITS);
  }

  /** Returns the data. Throws if the text does not parse, or is not shaped as the agent needs. */
  async parse(text: string): Promise<JsonObject> {
    const badShape = (fault: string) =>
      new AgentError('bad-settings', `${this.file}: ${fault}.`, 'Correct it. Nothing was written.');
    const data = (await this.editor.parse(text)) ?? {};
    if (!isRecord(data)) throw badShape('the file must be a map of settings');
    for (const [section, keys] of Object.entries(this.lists)) {
      const map = data[section] ?? {};
      if (!isRecord(map)) throw badShape(`"${section}" must be a map`);
      const key = keys.find((each) => !Array.isArray(map[each] ?? []));
      if (key) throw badShape(`${section}.${key} must be a list`);
    }
    return data;
  }

  /** The members of every list in the sections that may be added to. */
  members(data: JsonObject): Member[] {
    const members: Member[] = [];
    for (const section of Object.keys(this.lists)) {
      for (const [key, list] of Object.entries(fieldsOf(data[section]))) {
        for (const [index, item] of itemsOf(list).entries()) {
          const itemPath = [section, key, index];
          ungroup(item).forEach((value, place, group) => {
            const path = value === item ? itemPath : [...itemPath, 'hooks', place];
            const sharesItem = group.length > 1;
            members.push({ section, key, item, itemPath, value, path, sharesItem });
          });
        }
      }
    }
    return members;
  }

  /** Removes the chosen members, with the groups and the prunable keys that this leaves empty. */
  async remove(
    text: string,
    isChosen: (member: Member) => boolean,
    isPrunable: (dottedKey: string) => boolean,
  ): Promise<string> {
    const data = await this.parse(text);
    const member = this.members(data).findLast(isChosen);
    if (!member) return text;

    const { section, key } = member;
    const lists = fieldsOf(data[section]);
    const dropsList =
      !member.sharesItem && itemsOf(lists[key]).length === 1 && isPrunable(`${section}.${key}`);
    let path = member.sharesItem ? member.path : member.itemPath;
    if (dropsList) {
      path = Object.keys(lists).length === 1 && isPrunable(section) ? [section] : [section, key];
    }
    const edited = await this.editor.remove(text, path);
    if (edited === text) throw unsafeEdit(this.file);
    return this.remove(edited, isChosen, isPrunable);
  }

  /** Whether `after` is valid, and holds the same data as `before` apart from the ignored members. */
  async isSameApartFrom(
    isIgnored: (member: MemberValue) => boolean,
    before: string,
    after: string,
  ): Promise<boolean> {
    const rest = async (text: string) =>
      JSON.stringify(
        Object.entries(await this.parse(text)).flatMap(([section, content]): unknown[] => {
          if (!Object.hasOwn(this.lists, section)) return [[section, content]];
          // A value that is no list counts as a list of one, so that it is compared too.
          return Object.entries(fieldsOf(content))
            .flatMap(([key, list]) =>
              [list ?? []]
                .flat()
                .flatMap(ungroup)
                .map((value) => ({ section, key, value })),
            )
            .filter((member) => !isIgnored(member));
        }),
      );
    const expected = await rest(before);
    try {
      return (await rest(after)) === expected;
    } catch (error) {
      if (hasErrorCode(error, 'bad-json', 'bad-yaml', 'bad-settings')) return false;
      throw error;
    }
  }
}
