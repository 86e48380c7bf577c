import type { Stats } from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { TimeSlice } from '../disk/time-slice';
import { CleanupError } from '../errors';
import type { OnError } from './find-places';

const BLOCK_BYTES = 512;

export interface Amount {
  /** The bytes of disk that are really in use, as `du` counts them. */
  size: number;
  files: number;
}

/**
 * Measures paths that may lie inside one another, and counts each block once. It reads folders
 * synchronously, unlike `walk`, since waiting for the thread pool at each one is slower.
 */
export class Meter {
  readonly total: Amount = { size: 0, files: 0 };
  /** The files with several names that have been counted. */
  readonly #linked = new Set<string>();
  /** By folder, the names in it that are measured by themselves. */
  readonly #measuredApart = new Map<string, Set<string>>();

  /** `paths` has all that will be measured. Each is left out of the one that holds it. */
  constructor(
    paths: string[],
    private readonly slice: TimeSlice,
    private readonly onError: OnError,
  ) {
    for (const file of paths) {
      const names = this.#measuredApart.get(path.dirname(file)) ?? new Set();
      this.#measuredApart.set(path.dirname(file), names.add(path.basename(file)));
    }
  }

  /** Follows no link, and stays on the device of `top`. */
  async measure(top: string, onProgress: () => void): Promise<Amount> {
    const { total, slice } = this;
    const before = { ...total };
    const stats = this.#count(top);
    const pending = stats?.isDirectory() ? [top] : [];
    for (let folder; !slice.isAborted && (folder = pending.pop());) {
      const apart = this.#measuredApart.get(folder);
      for await (const name of slice.eachUntilAborted(this.#namesIn(folder))) {
        if (total.files % 500 === 0) onProgress();
        const file = folder + path.sep + name;
        if (!apart?.has(name) && this.#count(file, stats?.dev)?.isDirectory()) pending.push(file);
      }
    }
    return { size: total.size - before.size, files: total.files - before.files };
  }

  #namesIn(folder: string): string[] {
    try {
      return listFolder(folder);
    } catch (error) {
      this.onError(folder, error);
      return [];
    }
  }

  /** Adds a file or a folder's own blocks to the total, and returns its stats if it did. */
  #count(file: string, device?: number): Stats | undefined {
    try {
      const stats = lstat(file);
      // Node cannot name such a file, so its size cannot be known.
      if (!stats && file.includes('\uFFFD'))
        throw new CleanupError('bad-name', `The name of ${file} is not UTF-8.`, 'Rename it.');
      if (!stats || stats.dev !== (device ?? stats.dev)) return undefined;
      if (!stats.isDirectory()) {
        if (stats.nlink > 1) {
          const inode = `${stats.dev}:${stats.ino}`;
          if (this.#linked.has(inode)) return undefined;
          this.#linked.add(inode);
        }
        this.total.files++;
      }
      this.total.size += stats.blocks * BLOCK_BYTES;
      return stats;
    } catch (error) {
      this.onError(file, error);
      return undefined;
    }
  }
}
