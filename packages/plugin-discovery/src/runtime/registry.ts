import type { Command, HookTable, Tool } from '@hermes/plugin-api';
import type { Handler } from './dispatcher';
import { ManagerError } from './errors';

export type RegisteredTool = Tool & { plugin: string };
export type RegisteredCommand = Command & { plugin: string };

/** What one plugin has registered. */
export interface Registrations {
  handlers: Set<Handler>;
  tools: Set<RegisteredTool>;
  commands: Set<RegisteredCommand>;
}

/** Some chat services forbid hyphens, so `/disk_cleanup` is `/disk-cleanup`. */
export function commandKey(name: string): string {
  return name.replace(/^\//, '').replaceAll('_', '-').toLowerCase();
}

/** The registrations in effect. Each change builds new lists, so an event in flight is undisturbed. */
export class Registry {
  handlers = new Map<string, Handler[]>();
  tools = new Map<string, RegisteredTool>();
  commands = new Map<string, RegisteredCommand>();
  #plugins: Registrations[] = [];

  constructor(readonly hooks: HookTable) {}

  /** Puts these plugins in effect, in this order. If two claim one name, throws and changes nothing. */
  rebuild(plugins = this.#plugins): void {
    const tools = byName(
      'tool',
      plugins.flatMap((each) => [...each.tools]),
      (name) => name,
    );
    const commands = byName(
      'command',
      plugins.flatMap((each) => [...each.commands]),
      commandKey,
    );
    const all = plugins.flatMap((each) => [...each.handlers]);
    const handlers = Object.entries(this.hooks).map(([name, { mode }]) => {
      const own = all.filter(({ hook }) => hook === name);
      // An observer of a gate must see the arguments that the action really gets.
      if (mode === 'gate') own.sort((a, b) => Number(a.observer) - Number(b.observer));
      return [name, own] as const;
    });
    [this.#plugins, this.tools, this.commands, this.handlers] = [
      plugins,
      tools,
      commands,
      new Map(handlers),
    ];
  }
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
