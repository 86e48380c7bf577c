import path from 'node:path';
import type { Command, Logger, SchemaTool, Skill, Tool } from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import type { CommandEntry, RegisteredSkill, ToolEntry } from './registry';
import { jsonSchemaOf, standardSchemaOf } from './tool-schema';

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
  const effect = typeof tool.effect === 'function' && { effect: tool.effect.bind(tool) };
  const listed = { name, description, parameters, ...effect, plugin };
  return { name, plugin, schema, run: tool.handler.bind(tool) as Tool['handler'], listed };
}

export function toCommandEntry(command: Command, plugin: string): CommandEntry {
  const { description, aliases, argumentHint } = command;
  const name = typeof command.name === 'string' ? command.name.replace(/^\//, '') : command.name;
  checkNameAndHandler('command', name, command.handler);
  const listed = {
    name,
    description,
    ...(Array.isArray(aliases) && { aliases: aliases.map(String) }),
    ...(argumentHint && { argumentHint }),
    plugin,
  };
  return { name, plugin, run: command.handler.bind(command), listed };
}

export function toRegisteredSkill(skill: Skill, plugin: string, folder?: string): RegisteredSkill {
  checkText('skill', skill, ['name', 'description', 'path']);
  if (!folder && !path.isAbsolute(skill.path)) {
    refuse(`The skill "${skill.name}" has a relative path.`, 'Give its absolute path.');
  }
  return { ...skill, plugin, path: path.resolve(folder ?? '', skill.path) };
}
