import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorMessage } from '@hermes/plugin-api';
import { isCode, listFiles } from '@hermes/plugin-fetch';
import { expandTilde, hasErrorCode } from '@hermes/system';
import { resolveOptions } from '../sources/options';
import { diagnosePlugins, type Diagnosis, type DoctorOptions } from './doctor';

// Polling sees saves through a temporary file, and on a container's or a network's mount.
const POLL_MS = 200;
const NOT_SOURCE = /(^|\/)(node_modules|vendor|\.git|\.?venv|__pycache__)$/;
// Other JSON may be data that the plugin writes as it loads, which would start a loop.
const DEFINITION = /\.(ya?ml|md)$|(^|\/)(package|tsconfig|plugin|hooks|\.?mcp)\.json$/;

export interface WatchOptions extends Omit<DoctorOptions, 'name' | 'path'> {
  /** Ends the watch. */
  signal?: AbortSignal;
}

/** Examines the plugin at a path as `diagnosePlugins` does: at once, and again after each save. */
export async function* watchPlugin(
  location: string,
  { signal, ...options }: WatchOptions = {},
): AsyncGenerator<Diagnosis> {
  const { cwd, env } = resolveOptions(options);
  const root = path.resolve(cwd, expandTilde(location, env));
  let seen;
  while (!signal?.aborted) {
    const state = sourceState(root);
    if (seen === undefined || (state !== undefined && state !== seen)) {
      const isFirst = seen === undefined;
      seen = state ?? '';
      yield* await diagnosePlugins({ ...options, path: root }).catch((error: unknown) => {
        if (isFirst || !hasErrorCode(error, 'not-a-plugin', 'bad-yaml', 'bad-config')) throw error;
        return [{ name: path.basename(root), faults: [errorMessage(error)], notes: [], parts: [] }];
      });
    }
    await setTimeout(POLL_MS);
  }
}

/** `undefined` while a file is being replaced. */
function sourceState(location: string): string | undefined {
  try {
    const root = fs.realpathSync(location);
    const files = listFiles(root, '', (file) => NOT_SOURCE.test(file));
    const sources = files.filter((file) => file === '' || isCode(file) || DEFINITION.test(file));
    const changedAt = (file: string) =>
      fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.ctimeMs;
    return JSON.stringify(sources.map((file) => [file, changedAt(file)]));
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT')) throw error;
    return undefined;
  }
}
