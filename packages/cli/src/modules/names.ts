// Agents take only plain names for commands, skills and subagents, and most make them file names.
import type { OfferedCommand } from '@hermes/agents';
import type { RegisteredCommand } from '@hermes/plugin-discovery';

const MAX_NAME_LENGTH = 50;

const plainName = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^a-z\d_]+/g, '-')
    .slice(0, MAX_NAME_LENGTH)
    .replace(/^-|-$/g, '');

/** Gives each item a name of its own. Where two share one, the later has its plugin's name first. */
export function withPlainNames<Item extends { name: string; plugin: string }>(items: Item[]) {
  const named = new Map<string, Item>();
  for (const item of items) {
    const wanted = [plainName(item.name), plainName(`${item.plugin}-${item.name}`)];
    const free = wanted.find((name) => name !== '' && !named.has(name));
    named.set(free ?? `${wanted[1]}-${named.size}`, item);
  }
  return [...named];
}

/** A command under each of its plain names. One with none, such as `git:commit`, becomes `git-commit`. */
export function offeredCommands(commands: RegisteredCommand[]): OfferedCommand[] {
  const offered = new Map<string, OfferedCommand>();
  const offer = (name: string, runs: string, { description, argumentHint }: RegisteredCommand) => {
    if (name === '' || offered.has(name)) return false;
    offered.set(name, { name, runs, description: description || runs, argumentHint });
    return true;
  };
  const isPlain = (name: string) => name === plainName(name);
  for (const command of commands.filter(({ name }) => isPlain(name)))
    offer(command.name, command.name, command);
  for (const command of commands) {
    const { name, aliases = [] } = command;
    const taken = aliases.filter((alias) => isPlain(alias) && offer(alias, name, command));
    if (!isPlain(name) && taken.length === 0) offer(plainName(name), name, command);
  }
  return [...offered.values()];
}
