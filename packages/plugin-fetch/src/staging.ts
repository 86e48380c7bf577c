import fs from 'node:fs';
import path from 'node:path';
import { fileError, isSystemError, makeFolder, withLock } from '@hermes/system';

const PREFIX = '.staging-';
/** Another install may be fetching over a slow line. */
const WAIT_MS = 15 * 60_000;

/**
 * Runs `action` with the plugins folder locked, and an empty staging folder in it. There one rename
 * puts a plugin in place, and discovery does not look. What an interrupted run left is removed.
 */
export async function withStage<Result>(
  pluginsFolder: string,
  action: (stage: string) => Promise<Result>,
): Promise<Result> {
  const staged = async () => {
    for (const name of fs.readdirSync(pluginsFolder)) {
      if (name.startsWith(PREFIX)) removeStage(path.join(pluginsFolder, name));
    }
    const stage = fs.realpathSync.native(fs.mkdtempSync(path.join(pluginsFolder, PREFIX)));
    try {
      return await action(stage);
    } finally {
      removeStage(stage);
    }
  };
  try {
    makeFolder(pluginsFolder);
    return await withLock(path.join(pluginsFolder, '.install'), staged, { timeoutMs: WAIT_MS });
  } catch (error) {
    throw isSystemError(error) ? fileError('use', error.path ?? pluginsFolder, error) : error;
  }
}

function removeStage(stage: string): void {
  makeWritable(stage);
  fs.rmSync(stage, { recursive: true, force: true, maxRetries: 3 });
}

/** Nothing can be deleted from a read-only folder. */
function makeWritable(folder: string): void {
  const stats = fs.lstatSync(folder);
  if (!stats.isDirectory()) return;
  if ((stats.mode & 0o700) !== 0o700) fs.chmodSync(folder, 0o700);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(path.join(folder, entry.name));
  }
}
