import { editYaml, parseYaml } from '@hermes/config';
import { isRecord, type Environment } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import * as v from 'valibot';
import { asText, type Agent, type Fields } from './agent';
import { AgentError } from './errors';
import { readHookCommand, runsOurHook, type HookOptions } from './hook-command';
import { parseJson, removeJson, setJson, type JsonPath } from './json-edits';

/** One item of the list `<section>.<key>`: a hook below its event, or a permission. */
export interface Entry {
  section: string;
  key: string;
  item: unknown;
}

/** A hook in the file that runs the cleaner. */
export interface FoundHook {
  event: string;
  command: string;
  /** Missing if the user wrote or edited the command. */
  options?: HookOptions;
  hook: Fields;
  path: JsonPath;
  /** The item of the event's list, unless the user's own hooks share it. */
  group?: { fields: Fields; path: JsonPath };
}

const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});
const itemsOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);
/** The hooks of a group, or the item itself. */
const membersOf = (item: unknown): unknown[] =>
  isRecord(item) && Array.isArray(item.hooks) ? item.hooks : [item];

export function listAt(data: Fields, section: string, key: string): unknown[] {
  return itemsOf(fieldsOf(data[section])[key]);
}

const map = (entries: v.ObjectEntries, message: string) =>
  v.pipe(v.custom<Fields>(isRecord, message), v.looseObject(entries));

/** Reads and edits one agent's settings, as text in and text out. */
export class SettingsFile {
  readonly #sections: Record<string, string[]>;

  constructor(
    private readonly agent: Agent,
    readonly file: string,
    private readonly env: Environment,
  ) {
    const { events, permission } = agent;
    this.#sections = {
      hooks: Object.keys(events),
      ...(permission && { [permission.section]: [permission.key] }),
    };
  }

  /** The data, or an error if the text does not parse or is not shaped as the agent needs. */
  async read(text: string): Promise<Fields> {
    const { file, agent } = this;
    const data =
      (agent.format === 'yaml' ? await parseYaml(text, { file }) : parseJson(text, file)) ?? {};
    const sections = Object.entries(this.#sections).map(([section, keys]) => {
      const list = (key: string) => v.array(v.unknown(), `${section}.${key} must be a list`);
      const lists = Object.fromEntries(keys.map((key) => [key, v.nullish(list(key))]));
      return [section, v.nullish(map(lists, `"${section}" must be a map`))] as const;
    });
    const schema = map(Object.fromEntries(sections), 'the file must be a map of settings');
    const [issue] = v.safeParse(schema, data).issues ?? [];
    if (!issue) return fieldsOf(data);
    const problem = `${file}: ${issue.message}.`;
    throw new AgentError('bad-settings', problem, 'Correct it. Nothing was written.');
  }

  hooksIn(data: Fields): FoundHook[] {
    return Object.entries(fieldsOf(data.hooks)).flatMap(([event, list]) =>
      itemsOf(list).flatMap((item, index) =>
        membersOf(item).flatMap((member, at, members) => {
          const hook = fieldsOf(member);
          const command = asText(hook.command);
          if (!command || !runsOurHook(command)) return [];
          const itemPath = ['hooks', event, index];
          const path = member === item ? itemPath : [...itemPath, 'hooks', at];
          const group = members.length > 1 ? undefined : { fields: fieldsOf(item), path: itemPath };
          return { event, command, options: readHookCommand(command, this.env), hook, path, group };
        }),
      ),
    );
  }

  /** Whether a member of a list is a hook just as `attach` wrote it. */
  isOurHook(member: unknown): boolean {
    return readHookCommand(asText(fieldsOf(member).command) ?? '', this.env) !== undefined;
  }

  async append(text: string, { section, key, item }: Entry): Promise<string> {
    const { file } = this;
    const path = [section, key];
    if (this.agent.format === 'yaml') return editYaml(text, [{ path, append: item }], { file });
    const list = fieldsOf((await this.read(text))[section])[key];
    return Array.isArray(list)
      ? setJson(text, [...path, list.length], item, file)
      : setJson(text, path, [item], file);
  }

  /** Sets one field of a hook, where it stands. */
  async set(text: string, path: JsonPath, value: unknown): Promise<string> {
    if (this.agent.format === 'json') return setJson(text, path, value, this.file);
    // editYaml does not reach into the items of a list. A JSON string is valid YAML.
    const { isScalar, parseDocument } = await import('yaml');
    const node = parseDocument(text, { uniqueKeys: false }).getIn(path, true);
    if (!isScalar(node) || !node.range) throw this.#unsafeEdit();
    const [start, end] = node.range;
    return text.slice(0, start) + JSON.stringify(value) + text.slice(end);
  }

  /** Takes out the members that `goes` picks, and those `prunable` keys that this leaves empty. */
  async remove(
    original: string,
    goes: (member: unknown, key: string) => boolean,
    prunable: (dottedKey: string) => boolean,
  ): Promise<string> {
    const { file } = this;
    const isYaml = this.agent.format === 'yaml';
    let text = original;
    for (const section of Object.keys(this.#sections)) {
      const listsIn = async () => Object.entries(fieldsOf((await this.read(text))[section]));
      for (const [key, list] of await listsIn()) {
        const path = [section, key];
        const going = itemsOf(list)
          .flatMap(membersOf)
          .map((member) => goes(member, key));
        if (!going.includes(true)) continue;
        if (!going.includes(false) && prunable(path.join('.'))) {
          const top = (await listsIn()).length === 1 && prunable(section) ? [section] : path;
          text = isYaml
            ? await editYaml(text, [{ path: top, unset: true }], { file })
            : removeJson(text, top, file);
          continue;
        }
        // From the last, so that the indexes hold.
        for (const [index, item] of [...itemsOf(list).entries()].reverse()) {
          const members = membersOf(item);
          const own = [...members.keys()].filter((at) => goes(members[at], key)).reverse();
          if (own.length === 0) continue;
          if (isYaml) text = await editYaml(text, [{ path, remove: item }], { file });
          else if (own.length === members.length) text = removeJson(text, [...path, index], file);
          else for (const at of own) text = removeJson(text, [...path, index, 'hooks', at], file);
        }
      }
    }
    return text;
  }

  /** Gives `after` only if it differs from `before` in nothing but our hooks and these permissions. */
  async checked(before: string, after: string, permissions: string[]): Promise<string> {
    if (await this.differsOnlyInOurs(before, after, permissions)) return after;
    throw this.#unsafeEdit();
  }

  async differsOnlyInOurs(before: string, after: string, permissions: string[]): Promise<boolean> {
    const isOurs = (member: unknown) =>
      this.isOurHook(member) || permissions.some((entry) => entry === member);
    const theirs = async (text: string) =>
      JSON.stringify(
        Object.entries(await this.read(text)).flatMap(([section, value]): unknown[] => {
          if (!Object.hasOwn(this.#sections, section)) return [[section, value]];
          return Object.entries(fieldsOf(value)).flatMap(([key, list]) => {
            const members = [list ?? []].flat().flatMap(membersOf);
            return members.filter((each) => !isOurs(each)).map((each) => [section, key, each]);
          });
        }),
      );
    const expected = await theirs(before);
    try {
      return (await theirs(after)) === expected;
    } catch (error) {
      if (hasErrorCode(error, 'bad-json', 'bad-yaml', 'bad-settings')) return false;
      throw error;
    }
  }

  #unsafeEdit() {
    return new AgentError(
      'unsafe-edit',
      `${this.file} cannot be changed without touching something else.`,
      'Edit its hooks by hand. Nothing was written.',
    );
  }
}
