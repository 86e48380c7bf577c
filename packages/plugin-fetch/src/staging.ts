import fs from 'node:fs';
import path from 'node:path';
import { fileError, isSystemError, makeFolder, withLock } from '@hermes/system';

const PREFIX = '.staging-';
/** The install that holds the lock may be on a slow connection. */
const WAIT_MS = 15 * 60_000;

/**
 * Locks the plugins folder, and runs `action` with an empty staging folder that is deleted afterwards.
 * That is a hidden folder among the plugins, so that one rename can put a plugin in place. Staging
 * folders that an interrupted run left behind are deleted first.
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
