import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { errorMessage, isHermesError, isRecord } from '@hermes/plugin-api';
import { isInside } from '../sources/entry-module';
import type { FoundPlugin, Problem } from '../sources/found-plugin';

/** A plugin that did not load. If it was running, its old version goes on. */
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

type Location = Pick<FailedPlugin, 'file' | 'line'>;

const STACK_FRAME =
  /^\s+at (?:.*? \()?(?:async )?((?:file:|\/|[A-Z]:).*?)(?:\?.*)?:(\d+):\d+\)?$/gm;
const LEADING_LOCATION = /^((?:\/|[A-Z]:).*?\.\w+):(?:(\d+)(?::\d+)?:)? /;

/** A failure that was known without running the plugin. */
export function toFailure(plugin: FoundPlugin, { problem, problemCode }: Problem): FailedPlugin {
  const { name, path } = plugin;
  return { name, path, problem, code: problemCode, ...namedLocation(problem) };
}

/** A failure in a plugin's own code, with the file and line that it came from. */
export function toCodeFailure(plugin: FoundPlugin, error: unknown): FailedPlugin {
  const { name, path, code: entry } = plugin;
  const isOurs = isHermesError(error);
  const code = isOurs ? error.code : 'plugin-error';
  const cause = errorMessage(error).trim();
  const text = isOurs ? cause : `${cause.replace(/\.?$/, '.')} Fix the plugin, or disable it.`;
  const named = isOurs ? namedLocation(cause) : undefined;
  if (named) return { name, path, problem: text, code, ...named };

  const location = thrownAt(error, path) ?? (typeof entry === 'string' ? { file: entry } : {});
  const where = [location.file ?? name, location.line ?? []].flat().join(':');
  return {
    name,
    path,
    problem: text.includes(where) ? text : `${where}: ${text}`,
    code,
    ...location,
  };
}

/** Our own messages about a file start with `<file>:` or `<file>:<line>:`. */
function namedLocation(message: string): Location | undefined {
  const [, file, line] = LEADING_LOCATION.exec(message) ?? [];
  return file === undefined ? undefined : line ? { file, line: Number(line) } : { file };
}

/** The innermost frame of the error's stack that is in the plugin's own files. */
function thrownAt(error: unknown, location: string): Location | undefined {
  if (!isRecord(error) || typeof error.stack !== 'string' || !fs.existsSync(location)) return;
  const roots = [location, fs.realpathSync(location)];
  for (const [, place = '', line] of error.stack.matchAll(STACK_FRAME)) {
    const file = place.startsWith('file:') ? fileURLToPath(place) : place;
    const isOwn = (root: string) =>
      file === root || (isInside(root, file) && !isInside(path.join(root, 'node_modules'), file));
    if (roots.some(isOwn)) return { file, line: Number(line) };
  }
  return undefined;
}
