import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { errorMessage, isHermesError, isRecord, type FileLocation } from '@hermes/plugin-api';
import { asSentence, isAtOrBelow, isBelow } from '@hermes/system';
import { formatLocation } from '../sources/errors';
import type { FoundPlugin, Problem } from '../sources/found-plugin';

/** A plugin that did not load. If it was running, its old version keeps running. */
export interface FailedPlugin {
  name: string;
  path: string;
  /** The cause and the next step. */
  problem: string;
  /** The error's code, or `plugin-error` for anything else that the plugin threw. */
  code: string;
  /** Where the cause is, if that is known. */
  file?: string;
  line?: number;
}

const STACK_FRAME =
  /^[ \t]+at (?:.*? \()?(?:async )?((?:file:|\/|[A-Z]:).*?)(?:\?.*)?:(\d+):\d+\)?$/gm;

/** A failure that was known without running the plugin. */
export function toFailure({ name, path }: FoundPlugin, found: Problem): FailedPlugin {
  return { name, path, problem: found.problem, code: found.problemCode, ...found.problemLocation };
}

/** A failure in a plugin's own code, with the file and line that it came from. */
export function toCodeFailure(
  { name, path, definition }: FoundPlugin,
  error: unknown,
): FailedPlugin {
  const hasNextStep = isHermesError(error);
  const code = hasNextStep ? error.code : 'plugin-error';
  const cause = errorMessage(error).trim();
  if (hasNextStep && error.location) return { name, path, problem: cause, code, ...error.location };

  const text = hasNextStep ? cause : `${asSentence(cause)} Fix the plugin, or disable it.`;
  const entry = definition?.code;
  const location =
    thrownAt(error, path) ?? (typeof entry === 'string' ? { file: entry } : undefined);
  const where = location ? formatLocation(location) : name;
  const problem = text.includes(where) ? text : `${where}: ${text}`;
  return { name, path, problem, code, ...location };
}

/** The innermost frame of the error's stack that is in the plugin's own files. */
function thrownAt(error: unknown, location: string): FileLocation | undefined {
  if (!isRecord(error) || typeof error.stack !== 'string' || !fs.existsSync(location)) return;
  const roots = [location, fs.realpathSync(location)];
  for (const [, frame = '', line] of error.stack.matchAll(STACK_FRAME)) {
    const file = frame.startsWith('file:') ? fileURLToPath(frame) : frame;
    const isOwn = (root: string) =>
      isAtOrBelow(root, file) && !isBelow(path.join(root, 'node_modules'), file);
    if (roots.some(isOwn)) return { file, line: Number(line) };
  }
  return undefined;
}
