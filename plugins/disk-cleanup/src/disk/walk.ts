import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from '@hermes/plugin-api';
import type { Pace } from './pace';
import { lstat } from './paths';

export interface Walk {
  /** Return `false` to stay out of a folder. Links are reported and never followed. */
  visit(file: string, stats: fs.Stats): boolean | Promise<boolean>;
  /** Without it, an error ends the walk. */
  onError?(file: string, error: unknown): void;
}

/** Visits all that is below a folder, on that folder's device. Stops early if the pace is aborted. */
export async function walk(root: string, pace: Pace, walker: Walk): Promise<void> {
  const device = lstat(root)?.dev;
  const pending = [root];
  const fail = (file: string, error: unknown) => {
    if (errorCode(error) === 'ENOENT') return;
    if (!walker.onError) throw error;
    walker.onError(file, error);
  };

  for (let folder; !pace.isAborted && (folder = pending.pop());) {
    const names = await fs.promises.readdir(folder).catch((error: unknown) => fail(folder, error));
    for (const name of names ?? []) {
      if (pace.needsRest) await pace.rest();
      const file = folder + path.sep + name;
      try {
        const stats = lstat(file);
        // Node cannot name such a file, so nothing can be known of what it is or holds.
        if (!stats && name.includes('\uFFFD')) throw new Error('it holds a name that is not UTF-8');
        if (
          stats &&
          (await walker.visit(file, stats)) &&
          stats.isDirectory() &&
          stats.dev === device
        ) {
          pending.push(file);
        }
      } catch (error) {
        fail(file, error);
      }
    }
  }
}
