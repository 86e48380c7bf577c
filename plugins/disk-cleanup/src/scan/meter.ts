import type { Stats } from 'node:fs';
import { lstat } from '../disk/paths';
import type { TimeSlice } from '../disk/time-slice';
import { walk } from '../disk/walk';
import type { OnError } from './find-places';

const BLOCK_BYTES = 512;
const FILES_PER_REPORT = 500;

export interface Amount {
  /** The bytes of disk that are really in use, as `du` counts them. */
  size: number;
  files: number;
}

/** Measures paths that may lie inside one another, and counts each block once. */
export class Meter {
  readonly total: Amount = { size: 0, files: 0 };
  /** The files with several names that have been counted. */
  readonly #linked = new Set<string>();

  constructor(
    /** All the paths that will be measured. Each is left out of the one that holds it. */
    private readonly paths: Set<string>,
    private readonly slice: TimeSlice,
    private readonly onError: OnError,
  ) {}

  async measure(top: string, onProgress: () => void): Promise<Amount> {
    const { total, paths, slice, onError } = this;
    const before = { ...total };
    const stats = slice.isAborted ? undefined : lstat(top);
    if (stats) this.#add(stats);
    if (stats?.isDirectory())
      await walk(top, slice, {
        visit: (file, inside) => {
          if (inside.dev !== stats.dev || paths.has(file)) return false;
          this.#add(inside);
          if (total.files % FILES_PER_REPORT === 0) onProgress();
          return true;
        },
        onError,
      });
    return { size: total.size - before.size, files: total.files - before.files };
  }

  #add(stats: Stats): void {
    if (!stats.isDirectory()) {
      if (stats.nlink > 1) {
        const inode = `${stats.dev}:${stats.ino}`;
        if (this.#linked.has(inode)) return;
        this.#linked.add(inode);
      }
      this.total.files++;
    }
    this.total.size += stats.blocks * BLOCK_BYTES;
  }
}
