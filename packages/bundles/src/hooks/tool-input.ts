// A hook knows only Claude Code's tools, so each call is translated from its effect.
import path from 'node:path';
import type { Environment, FileEffect, ToolEffect } from '@hermes/plugin-api';
import { expandTilde } from '@hermes/system';
import type { JsonObject } from '../folder/files';
import { splitPatch } from './patch';

/** A call as a hook sees it. */
export interface ToolUse {
  name: string;
  input: JsonObject;
  cwd: string;
}

/** A call as the host makes it. */
export interface HostCall {
  toolName: string;
  args: Readonly<JsonObject>;
  effect: ToolEffect | undefined;
  cwd: string;
}

/** The arguments that are part of no effect, and are passed on if the host's tool has them too. */
const SHARED_KEYS: Record<string, string[]> = { Bash: ['description'], Read: ['offset', 'limit'] };

/** Claude Code's calls that do what this one does: one for each file, and for each edit in it. */
export function translateCall(call: HostCall, env: Environment): ToolUse[] {
  const { effect, cwd } = call;
  if (!effect) return [];
  const resolve = (location: string) => path.resolve(cwd, expandTilde(location, env));
  const use = (name: string, input: JsonObject, folder = cwd): ToolUse => ({
    name,
    input: { ...sharedArguments(call, name), ...input },
    cwd: folder,
  });

  if ('command' in effect) {
    const input = {
      command: effect.command,
      ...(effect.background && { run_in_background: true }),
    };
    return [use('Bash', input, resolve(effect.cwd ?? '.'))];
  }
  const files: FileEffect[] = 'patch' in effect ? splitPatch(effect.patch) : [effect];
  return files.flatMap(({ writes, reads = [], content = '', edits = [] }) => [
    ...reads.map((file) => use('Read', { file_path: resolve(file) })),
    ...writes.map(resolve).flatMap((file_path) => {
      if (edits.length === 0) return [use('Write', { file_path, content })];
      return edits.map(({ from, to, all = false }) =>
        use('Edit', { file_path, old_string: from, new_string: to, replace_all: all }),
      );
    }),
  ]);
}

/** The host's own arguments that a hook sees as they are. */
export function sharedArguments({ toolName, args }: HostCall, name: string): JsonObject {
  if (toolName === name) return args;
  const keys = SHARED_KEYS[name]?.filter((key) => key in args) ?? [];
  return Object.fromEntries(keys.map((key) => [key, args[key]]));
}
