import { editYaml, hasErrorCode, parseYaml } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import * as v from 'valibot';
import type { Agent } from './agents';
import { AgentError } from './errors';
import { isOurHook } from './hook-command';
import { appendJson, parseJson, removeJson } from './json-edits';

type Hooks = Record<string, unknown>;

const map = (entries: v.ObjectEntries, message: string) =>
  v.pipe(v.custom<Hooks>(isRecord, message), v.looseObject(entries));

function commandsIn(item: unknown): unknown[] {
  return isRecord(item) && Array.isArray(item.hooks) ? item.hooks : [item];
}

function itemsOf(list: unknown): unknown[] {
  return Array.isArray(list) ? list : [];
}

/** The hooks in one agent's settings file, as text in and text out. */
export class AgentSettings {
  constructor(
    private readonly agent: Agent,
    readonly file: string,
  ) {}

  /** The data, or an error if the text does not parse or is not shaped as the agent needs. */
  async read(text: string): Promise<{ hooks?: Hooks | null } & Record<string, unknown>> {
    const { file, agent } = this;
    const data =
      (agent.format === 'yaml' ? await parseYaml(text, { file }) : parseJson(text, file)) ?? {};
    const list = (event: string) =>
      v.nullish(v.array(v.unknown(), `hooks.${event} must be a list`));
    const lists = Object.keys(agent.events).map((event) => [event, list(event)] as const);
    const hooks = map(Object.fromEntries(lists), '"hooks" must be a map of events');
    const schema = map({ hooks: v.nullish(hooks) }, 'the file must be a map of settings');
    const [issue] = v.safeParse(schema, data).issues ?? [];
    if (!issue) return data as Record<string, unknown>;
    throw new AgentError(
      'bad-settings',
      `${file}: ${issue.message}.`,
      'Correct it. Nothing was written.',
    );
  }

  /** Our commands, each with its event. */
  async ours(text: string): Promise<{ event: string; command: string }[]> {
    return Object.entries((await this.read(text)).hooks ?? {}).flatMap(([event, list]) =>
      itemsOf(list)
        .flatMap(commandsIn)
        .filter(isOurHook)
        .map(({ command }) => ({ event, command })),
    );
  }

  async add(text: string, event: string, item: unknown): Promise<string> {
    const { file } = this;
    const path = ['hooks', event];
    if (this.agent.format === 'yaml') return editYaml(text, [{ path, append: item }], { file });
    return this.#checked(text, appendJson(text, path, item, file));
  }

  /** Takes out our commands, and those of the `prunable` keys that this leaves empty. */
  async removeOurs(original: string, prunable: (path: string[]) => boolean): Promise<string> {
    const { file } = this;
    const isYaml = this.agent.format === 'yaml';
    const unset = (from: string, path: string[]) =>
      isYaml ? editYaml(from, [{ path, unset: true }], { file }) : removeJson(from, path, file);
    const hooksIn = async (from: string) => (await this.read(from)).hooks ?? {};

    let text = original;
    for (const [event, list] of Object.entries(await hooksIn(text))) {
      const path = ['hooks', event];
      const items = itemsOf(list);
      if (!items.flatMap(commandsIn).some(isOurHook)) continue;
      if (items.flatMap(commandsIn).every(isOurHook) && prunable(path)) {
        const isLast = Object.keys(await hooksIn(text)).length === 1 && prunable(['hooks']);
        text = await unset(text, isLast ? ['hooks'] : path);
        continue;
      }
      // From the last, so that the indexes hold.
      for (const [index, item] of [...items.entries()].reverse()) {
        const commands = commandsIn(item);
        const own = [...commands.keys()].filter((at) => isOurHook(commands[at])).reverse();
        if (own.length === 0) continue;
        if (isYaml) text = await editYaml(text, [{ path, remove: item }], { file });
        else if (own.length === commands.length) text = removeJson(text, [...path, index], file);
        else for (const at of own) text = removeJson(text, [...path, index, 'hooks', at], file);
      }
    }
    return this.#checked(original, text);
  }

  async #checked(before: string, after: string): Promise<string> {
    if (await this.differsOnlyInOurs(before, after)) return after;
    throw new AgentError(
      'unsafe-edit',
      `${this.file} cannot be changed without touching something else.`,
      'Edit its hooks by hand. Nothing was written.',
    );
  }

  /** Whether all that is not ours reads the same in both texts. */
  async differsOnlyInOurs(before: string, after: string): Promise<boolean> {
    const theirs = async (text: string) => {
      const { hooks, ...rest } = await this.read(text);
      const others = Object.entries(hooks ?? {}).flatMap(([event, list]) =>
        [list ?? []]
          .flat()
          .flatMap(commandsIn)
          .filter((hook) => !isOurHook(hook))
          .map((hook) => [event, hook]),
      );
      return JSON.stringify([rest, others]);
    };
    const expected = await theirs(before);
    try {
      return (await theirs(after)) === expected;
    } catch (error) {
      if (hasErrorCode(error, 'bad-json', 'bad-yaml', 'bad-settings')) return false;
      throw error;
    }
  }
}
