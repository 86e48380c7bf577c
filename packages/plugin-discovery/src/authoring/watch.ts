import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorMessage } from '@hermes/plugin-api';
import { expandTilde, findFiles, hasErrorCode } from '@hermes/system';
import { resolveOptions } from '../sources/options';
import { diagnosePlugins, type Diagnosis, type DoctorOptions } from './doctor';

// Unlike fs.watch, polling sees saves through a temporary file, and works on container and network mounts.
const POLL_MS = 200;
const SKIPPED = /^(node_modules|vendor|\.git|\.?venv|__pycache__)$/;
// Other JSON files may be data that the plugin writes as it loads, and watching those would loop.
const WATCHED =
  /\.([cm]?[jt]sx?|py|sh|node|wasm|ya?ml|md)$|^(package|tsconfig|plugin|hooks|\.?mcp)\.json$/;

/** The options of `watchPlugin`. */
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
    const isFirst = seen === undefined;
    if (isFirst || (state !== '' && state !== seen)) {
      seen = state;
      yield* await diagnosePlugins({ ...options, path: root }).catch((error: unknown) => {
        if (isFirst || !hasErrorCode(error, 'not-a-plugin', 'bad-yaml', 'bad-config')) throw error;
        return [{ name: path.basename(root), faults: [errorMessage(error)], notes: [], parts: [] }];
      });
    }
    await setTimeout(POLL_MS);
  }
}

/** Changes whenever a source file does. It is empty while a single file is being replaced. */
function sourceState(root: string): string {
  return findFiles(root, (name) => SKIPPED.test(name))
    .filter((file) => WATCHED.test(path.basename(file)))
    .map((file) => `${file}:${fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? ''}`)
    .join('\0');
}
