import path from 'node:path';
import type { CommandDefinition, Logger, SchemaTool, Skill, Tool } from '@hermes/plugin-api';
import type { Payload } from './dispatcher';
import { ManagerError } from './errors';
import type { RegisteredCommand, RegisteredSkill, ToolEntry } from './registry';
import { joinWords, toCommandResult } from './run-command';
import { jsonSchemaOf, parseArguments, standardSchemaOf } from './tool-schema';

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.:-]*$/u;

export function refuse(problem: string, nextStep: string): never {
  throw new ManagerError('bad-registration', problem, nextStep);
}

export function checkNameAndHandler(kind: string, name: unknown, handler: unknown): void {
  if (typeof name !== 'string' || !NAME.test(name)) {
    refuse(`"${String(name)}" is not a valid ${kind} name.`, 'Use letters, digits, "-" and "_".');
  }
  if (typeof handler !== 'function') {
    refuse(`The ${kind} "${name}" has no handler.`, 'Give it a function.');
  }
}

export function checkText<Item>(kind: string, item: Item, fields: (keyof Item & string)[]): void {
  const missing = fields.find((field) => typeof item[field] !== 'string');
  if (missing) refuse(`A ${kind} has no "${missing}".`, 'Give it one, as text.');
}

export function toToolEntry(
  tool: Tool | SchemaTool<Payload>,
  plugin: string,
  log: Logger,
): ToolEntry {
  const { name, description } = tool;
  checkNameAndHandler('tool', name, tool.handler);
  const parameters = jsonSchemaOf(tool, (message) => log.warn(message));
  const schema = standardSchemaOf(tool);
  const run = tool.handler.bind(tool);
  // A host may call the listed handler itself, so that one checks its arguments too.
  const handler: Tool['handler'] = schema
    ? async (args, invocation) => await run(await parseArguments(name, schema, args), invocation)
    : run;
  const effect = typeof tool.effect === 'function' && { effect: tool.effect.bind(tool) };
  const listed = { name, description, parameters, ...effect, handler, plugin };
  return { name, plugin, schema, run, listed };
}

export function toRegisteredCommand(command: CommandDefinition, plugin: string): RegisteredCommand {
  const { description, aliases, argumentHint } = command;
  const name = typeof command.name === 'string' ? command.name.replace(/^\//, '') : command.name;
  checkNameAndHandler('command', name, command.handler);
  return {
    name,
    description,
    ...(Array.isArray(aliases) && { aliases: aliases.map(String) }),
    ...(argumentHint && { argumentHint }),
    async handler({ raw, ...invocation }) {
      const result = await command.handler({
        ...invocation,
        raw: raw ?? joinWords(invocation.argv),
      });
      return typeof result === 'object' ? toCommandResult(result) : result;
    },
    plugin,
  };
}

export function toRegisteredSkill(skill: Skill, plugin: string, folder?: string): RegisteredSkill {
  checkText('skill', skill, ['name', 'description', 'path']);
  if (!folder && !path.isAbsolute(skill.path)) {
    refuse(`The skill "${skill.name}" has a relative path.`, 'Give its absolute path.');
  }
  return { ...skill, plugin, path: path.resolve(folder ?? '', skill.path) };
}
