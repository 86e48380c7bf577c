import {
  HOOKS,
  type Command,
  type HookTable,
  type Resource,
  type Skill,
  type StandardSchema,
  type Tool,
} from '@hermes/plugin-api';
import type { Activity } from '../activity';
import type { Handler, Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { isSameData } from '../plain-data';

/** A plugin's tool as hosts see it. It has no handler, so it can run only past the guards. */
export type RegisteredTool = Omit<Tool, 'handler'> & { plugin: string };
export type RegisteredCommand = Omit<Command, 'handler'> & { plugin: string };
export type RegisteredSkill = Skill & { plugin: string };
export type RegisteredResource = Resource & { plugin: string };

/** A tool as the manager runs it. `run` takes arguments that the schema has already parsed. */
export interface ToolEntry {
  name: string;
  plugin: string;
  schema: StandardSchema<Payload> | undefined;
  run: Tool['handler'];
  shorten: Tool['shorten'];
  activity: Activity;
  /** What hosts see in `plugins.tools`. */
  listed: RegisteredTool;
}

export interface CommandEntry {
  name: string;
  plugin: string;
  run: Command['handler'];
  /** What hosts see in `plugins.commands`. */
  listed: RegisteredCommand;
}

/** What one plugin has registered. */
export interface Registrations {
  handlers: Set<Handler>;
  tools: Set<ToolEntry>;
  commands: Set<CommandEntry>;
  skills: Set<RegisteredSkill>;
  resources: Set<RegisteredResource>;
}

/** Some chat services forbid hyphens, so `/disk_cleanup` is `/disk-cleanup`. */
export function commandKey(name: string): string {
  return name.replace(/^\//, '').replaceAll('_', '-').toLowerCase();
}

export function isCoreHook(name: string): boolean {
  return Object.hasOwn(HOOKS, name);
}

/** The registrations in effect. Each change builds new lists, so an event in flight is undisturbed. */
export class Registry {
  /** The core hooks and the host's own. */
  readonly hooks: HookTable;
  allHandlers: readonly Handler[] = [];
  tools = new Map<string, ToolEntry>();
  commands = new Map<string, CommandEntry>();
  #handlers = new Map<string, Handler[]>();
  #plugins: Registrations[] = [];

  constructor(
    hostHooks: HookTable | undefined,
    private readonly onRebuilt: () => void,
  ) {
    this.hooks = withCoreHooks(hostHooks);
  }

  handlersOf(hook: string): readonly Handler[] {
    return this.#handlers.get(hook) ?? [];
  }

  /** If a plugin registers one name twice, as a file and in code, the later skill wins. */
  get skills(): RegisteredSkill[] {
    return this.#plugins.flatMap(({ skills }) => [
      ...new Map([...skills].map((skill) => [skill.name, skill])).values(),
    ]);
  }

  get resources(): RegisteredResource[] {
    return this.#plugins.flatMap(({ resources }) => [...resources]);
  }

  /** The command with this name or, failing that, the first with this alias. */
  findCommand(name: string): CommandEntry | undefined {
    const key = commandKey(name);
    return (
      this.commands.get(key) ??
      [...this.commands.values()].find(({ listed }) =>
        listed.aliases?.map(commandKey).includes(key),
      )
    );
  }

  /** Whether a message names a command. Other text that starts with a slash is for the model. */
  isCommand(message: string): boolean {
    const typed = /^\/\S+/.exec(message)?.[0];
    return typed !== undefined && this.findCommand(typed) !== undefined;
  }

  /** Puts these plugins in effect, in this order. If two register one name, throws and changes nothing. */
  rebuild(plugins = this.#plugins): void {
    const allTools = plugins.flatMap((each) => [...each.tools]);
    const allCommands = plugins.flatMap((each) => [...each.commands]);
    const allHandlers = plugins.flatMap((each) => [...each.handlers]);
    const tools = byName('tool', allTools, (name) => name);
    this.commands = byName('command', allCommands, commandKey);
    this.tools = tools;
    this.allHandlers = allHandlers;
    this.#handlers = new Map(
      Object.keys(this.hooks).map((name) => [
        name,
        allHandlers.filter(({ hook }) => hook === name),
      ]),
    );
    this.#plugins = plugins;
    this.onRebuilt();
  }
}

function withCoreHooks(hostHooks: HookTable = {}): HookTable {
  for (const [name, core] of Object.entries(HOOKS)) {
    // A table that spreads HOOKS may hold the core hooks of another copy of the API.
    if (!Object.hasOwn(hostHooks, name) || isSameData(hostHooks[name], core)) continue;
    const problem = `The "hooks" option declares "${name}", which is a core hook.`;
    throw new ManagerError('name-taken', problem, 'Give yours another name.');
  }
  return { ...hostHooks, ...HOOKS };
}

function byName<Item extends { name: string; plugin: string }>(
  kind: string,
  items: Item[],
  keyOf: (name: string) => string,
): Map<string, Item> {
  const map = new Map<string, Item>();
  for (const item of items) {
    const owner = map.get(keyOf(item.name));
    if (owner) {
      throw new ManagerError(
        'name-taken',
        `"${item.plugin}" registers the ${kind} "${item.name}", which "${owner.plugin}" already has.`,
        'Rename it, or disable one of the plugins.',
      );
    }
    map.set(keyOf(item.name), item);
  }
  return map;
}
