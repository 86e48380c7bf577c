import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode } from '@hermes/system';
import { CleanupError, rethrowUnexpected } from '../errors';
import { lstat } from './paths';
import type { TimeSlice } from './time-slice';

export interface Walk {
  /** Return `false` to stay out of a folder. Links are reported and never followed. */
  visit(file: string, stats: fs.Stats): boolean | Promise<boolean>;
  /** Without it, an error ends the walk. */
  onError?(file: string, error: Error): void;
}

/** Visits all that is below a folder, on that folder's device. Stops early if the work is aborted. */
export async function walk(root: string, slice: TimeSlice, walker: Walk): Promise<void> {
  const device = lstat(root)?.dev;
  const pending = [root];
  const fail = (file: string, error: unknown) => {
    rethrowUnexpected(error);
    if (hasErrorCode(error, 'ENOENT')) return;
    if (!walker.onError) throw error;
    walker.onError(file, error);
  };

  for (let folder; !slice.isAborted && (folder = pending.pop());) {
    const names = await fs.promises.readdir(folder).catch((error: unknown) => fail(folder, error));
    for await (const name of slice.eachUntilAborted(names ?? [])) {
      const file = folder + path.sep + name;
      try {
        const stats = lstat(file);
        // Node cannot name such a file, so nothing can be known of what it is or holds.
        if (!stats && name.includes('\uFFFD'))
          throw new CleanupError('bad-name', `The name of ${file} is not UTF-8.`, 'Rename it.');
        if (!stats) continue;
        const mayEnter = await walker.visit(file, stats);
        if (mayEnter && stats.isDirectory() && stats.dev === device) pending.push(file);
      } catch (error) {
        fail(file, error);
      }
    }
  }
}
