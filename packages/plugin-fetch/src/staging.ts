import fs from 'node:fs';
import path from 'node:path';
import { fileError, isSystemError, makeFolder, withLock } from '@hermes/system';
import { finishReplacement } from './replace-plugin';

const PREFIX = '.staging-';
/** The install that holds the lock may be on a slow connection. */
const WAIT_MS = 15 * 60_000;

/**
 * Locks the plugins folder, and runs `action` with an empty staging folder that is deleted afterwards.
 * That is a hidden folder among the plugins, so that one rename can put a plugin in place. What an
 * interrupted run began is finished first, and what it left behind is deleted.
 */
export async function withStage<Result>(
  pluginsFolder: string,
  action: (stage: string) => Promise<Result>,
): Promise<Result> {
  const staged = async () => {
    const abandoned = fs.readdirSync(pluginsFolder).filter((name) => name.startsWith(PREFIX));
    const stage = fs.realpathSync.native(fs.mkdtempSync(path.join(pluginsFolder, PREFIX)));
    try {
      const keptAt = await finishReplacement(stage);
      if (keptAt)
        process.emitWarning(
          `An interrupted change of a plugin was finished. The old files may be the only copy, so they are kept in ${keptAt}.`,
        );
      for (const name of abandoned) removeStage(path.join(pluginsFolder, name));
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
