import path from 'node:path';
import {
  errorMessage,
  isRecord,
  type Command,
  type Logger,
  type SchemaTool,
  type Skill,
  type StandardSchema,
  type Tool,
} from '@hermes/plugin-api';
import { toJsonSchema } from '@valibot/to-json-schema';
import { asSentence } from '@hermes/system';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import type { CommandEntry, RegisteredSkill, ToolEntry } from './registry';

type AnyTool = Tool | SchemaTool<Payload>;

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
  tool: AnyTool,
  plugin: string,
  log: Logger,
): Omit<ToolEntry, 'activity'> {
  const { name, description } = tool;
  checkNameAndHandler('tool', name, tool.handler);
  // Some libraries' schemas are functions.
  const candidate = Object(tool.parameters) as Partial<StandardSchema>;
  const schema = candidate['~standard'] && (tool.parameters as StandardSchema<Payload>);
  const parameters = jsonSchemaOf(tool, schema, log);
  const effect = typeof tool.effect === 'function' && { effect: tool.effect.bind(tool) };
  const listed = { name, description, parameters, ...effect, plugin };
  const run = (tool as Tool).handler.bind(tool);
  return { name, plugin, schema, run, shorten: tool.shorten?.bind(tool), listed };
}

/** The JSON Schema that the model is shown. */
function jsonSchemaOf(tool: AnyTool, schema: ToolEntry['schema'], log: Logger): Payload {
  if (!schema && isRecord(tool.parameters)) return tool.parameters;
  if ('jsonSchema' in tool && tool.jsonSchema) return tool.jsonSchema;
  if (!schema)
    refuse(
      `The tool "${tool.name}" has no parameters.`,
      'Give it a JSON Schema or a Standard Schema.',
    );

  const { vendor, jsonSchema } = schema['~standard'];
  let cause = `This version of ${vendor} has no converter.`;
  try {
    // The spread drops a hidden `~standard` key, which makes frameworks take this for a validator.
    if (jsonSchema) return { ...jsonSchema.input({ target: 'draft-07' }) };
    if (vendor === 'valibot') {
      const options = { typeMode: 'input', errorMode: 'ignore' } as const;
      return { ...toJsonSchema(schema as Parameters<typeof toJsonSchema>[0], options) };
    }
  } catch (error) {
    cause = asSentence(errorMessage(error));
  }
  log.warn(
    `The model cannot be shown the parameters of "${tool.name}". ${cause} Give the tool a "jsonSchema" as well.`,
  );
  return { type: 'object' };
}

export function toCommandEntry(command: Command, plugin: string): CommandEntry {
  const { description, aliases, argumentHint, access } = command;
  const name = typeof command.name === 'string' ? command.name.replace(/^\//, '') : command.name;
  checkNameAndHandler('command', name, command.handler);
  if (![undefined, 'owner', 'anyone'].includes(access)) {
    refuse(`The command "${name}" has an unknown access.`, 'Use "owner" or "anyone".');
  }
  const listed = {
    name,
    description,
    ...(Array.isArray(aliases) && { aliases: aliases.map(String) }),
    ...(argumentHint && { argumentHint }),
    ...(access && { access }),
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
