import { isRecord } from '@hermes/plugin-api';
import { invalidFile } from '../errors';
import { namePart, type PartName } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { isStringList, isStringMap } from '../manifest/fields';
import type { Program } from '../shell/processes';
import type { Installation } from '../shell/variables';

/** How to reach a server, with every variable filled in. `root` is the project that it is offered. */
export type Endpoint =
  | ({ transport: 'stdio'; root?: string } & Program)
  | { transport: 'http' | 'sse'; url: string; headers: Record<string, string> };

/** An MCP server that a plugin declares. */
export interface Server {
  name: string;
  file: string;
  part: PartName;
  /** How long one call may take. */
  timeoutMs?: number;
  /** What may keep it from working, though it is started. */
  warnings?: string[];
  /** Whether the plugin lets the model have one of its tools. */
  offers?(tool: string): boolean;
  endpoint(installation: Installation, cwd: string): Endpoint;
}

/** Shows a server as its file declares it, so that no secret is filled in. */
export function serverPart(name: string, entry: unknown): PartName {
  const { command, args, url } = isRecord(entry) ? entry : ({} as JsonObject);
  return namePart('MCP server', name, [command ?? url, args]);
}

export function serverError(file: string, fault: string): Error {
  return invalidFile('bad-server', file, fault);
}

/** Checks the fields that a local server has in both formats. */
export function readProgram({ command, args = [], env = {}, cwd }: JsonObject, file: string) {
  if (typeof command !== 'string' || command === '')
    throw serverError(file, '"command" is missing');
  if (!isStringList(args)) throw serverError(file, '"args" must be a list of strings');
  if (!isStringMap(env)) throw serverError(file, '"env" must map names to strings');
  if (cwd !== undefined && typeof cwd !== 'string') throw serverError(file, '"cwd" must be text');
  return { command, args, env, cwd };
}

/** Checks the fields that a remote server has in both formats. */
export function readAddress({ url, headers = {} }: JsonObject, file: string) {
  if (typeof url !== 'string' || url === '') throw serverError(file, '"url" is missing');
  if (!isStringMap(headers)) throw serverError(file, '"headers" must map names to strings');
  return { url, headers };
}

export function fillValues(
  values: Record<string, string>,
  fill: (text: string) => string,
): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, text]) => [name, fill(text)]));
}
