// Translates a hook's `updatedInput` back into the arguments of the host's tool.
import { isDeepStrictEqual } from 'node:util';
import { rewriteArguments, type ToolEffect } from '@hermes/plugin-api';
import type { JsonObject } from '../folder/files';
import { sharedArguments, type HostCall, type ToolUse } from './tool-input';

/** The fields of each tool that are translated from an effect. */
const EFFECT_FIELDS: Record<string, string[]> = {
  Bash: ['command', 'run_in_background'],
  Read: ['file_path'],
  Write: ['file_path', 'content'],
  Edit: ['file_path', 'old_string', 'new_string', 'replace_all'],
};

/** The fields that a hook has changed. A flag that is left out is the same as `false`. */
export function changedFields(input: JsonObject, updated: JsonObject): string[] {
  const isFlag = (key: string) => key === 'replace_all' || key === 'run_in_background';
  return Object.keys({ ...input, ...updated }).filter((key) =>
    isFlag(key)
      ? Boolean(input[key]) !== Boolean(updated[key])
      : !isDeepStrictEqual(input[key], updated[key]),
  );
}

/** Gives `undefined` if the host's tool cannot be told what the hook wants. */
export function translateRewrite(
  call: HostCall,
  { name, input }: ToolUse,
  updated: JsonObject,
): JsonObject | undefined {
  const isSameTool = call.toolName === name;
  if (isSameTool && Object.keys(input).every((key) => key in call.args || key === 'replace_all')) {
    return updated;
  }

  const changed = changedFields(input, updated);
  const others = changed.filter((key) => !EFFECT_FIELDS[name]?.includes(key));
  const shared = others.filter((key) => key in sharedArguments(call, name));
  // A description is only shown to the user, so a tool that has none loses nothing.
  if (others.some((key) => !shared.includes(key) && key !== 'description')) return undefined;

  const effect = call.effect && changeEffect(call.effect, updated, changed);
  const args = call.effect && effect && rewriteArguments(call.args, call.effect, effect);
  if (!args) return undefined;
  return Object.fromEntries([
    ...Object.entries(args).filter(([key]) => !shared.includes(key)),
    ...Object.entries(updated).filter(([key]) => shared.includes(key)),
  ]);
}

function changeEffect(
  effect: ToolEffect,
  updated: JsonObject,
  changed: string[],
): ToolEffect | undefined {
  const { command, file_path: file, content, old_string: from, new_string: to } = updated;
  if ('patch' in effect) return undefined;
  if ('command' in effect) {
    const background = Boolean(updated.run_in_background);
    return typeof command === 'string' ? { ...effect, command, background } : undefined;
  }

  if (typeof file !== 'string') return undefined;
  // The hook saw an absolute path. Unless it changed that, the host's own spelling stays.
  const moved = (files: string[]) =>
    files.map((old) => (changed.includes('file_path') ? file : old));
  const paths = { ...effect, writes: moved(effect.writes), reads: moved(effect.reads ?? []) };
  if (effect.edits?.length) {
    if (typeof from !== 'string' || typeof to !== 'string') return undefined;
    return { ...paths, edits: [{ from, to, all: Boolean(updated.replace_all) }] };
  }
  if (!changed.includes('content')) return paths;
  return typeof content === 'string' ? { ...paths, content } : undefined;
}
