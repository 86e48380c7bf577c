import type { Stats } from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { TimeSlice } from '../disk/time-slice';
import { CleanupError } from '../errors';
import type { OnError } from './expand';

const BLOCK_BYTES = 512;

export interface Amount {
  /** The bytes of disk that are really in use, as `du` counts them. */
  size: number;
  files: number;
}

/** What a file or a folder holds. */
export interface Contents extends Amount {
  /** The newest modification time. */
  modified: number;
  /** The folders that have a `.git`. */
  repositories: string[];
  /** Why it must not be removed, whatever its kind. */
  obstacle?: string;
}

export interface MeterOptions {
  slice: TimeSlice;
  onError: OnError;
  onProgress?: (total: Amount) => void;
  /** Returns why something in a folder on `device` must not be removed with that folder. */
  obstacleAt?: (file: string, stats: Stats, device: number) => string | undefined;
}

export function combine(parts: Contents[]): Contents {
  const whole: Contents = { size: 0, files: 0, modified: 0, repositories: [] };
  for (const { size, files, modified, repositories, obstacle } of parts) {
    whole.size += size;
    whole.files += files;
    whole.modified = Math.max(whole.modified, modified);
    whole.repositories.push(...repositories);
    whole.obstacle ??= obstacle;
  }
  return whole;
}

/**
 * Measures paths that may lie inside one another, and counts each block once. It reads folders
 * synchronously, unlike `walk`, since waiting for the thread pool at each one is slower.
 */
export class Meter {
  readonly #total: Amount = { size: 0, files: 0 };
  /** The files with several names that have been counted. */
  readonly #linked = new Set<string>();
  /** By folder, the names in it that are measured by themselves. */
  readonly #measuredApart = new Map<string, Set<string>>();

  /** `paths` has all that will be measured. Each is left out of the one that holds it. */
  constructor(
    paths: string[],
    private readonly options: MeterOptions,
  ) {
    for (const file of paths) {
      const names = this.#measuredApart.get(path.dirname(file)) ?? new Set();
      this.#measuredApart.set(path.dirname(file), names.add(path.basename(file)));
    }
  }

  /** Follows no link, and stays on the device of `top`. */
  async measure(top: string): Promise<Contents> {
    const { slice, onProgress } = this.options;
    const contents = combine([]);
    const stats = this.#count(top, contents);
    const pending = stats?.isDirectory() ? [top] : [];
    for (let folder; !slice.isAborted && (folder = pending.pop());) {
      const apart = this.#measuredApart.get(folder);
      for (const name of this.#namesIn(folder, contents)) {
        const file = folder + path.sep + name;
        if (name === '.git') contents.repositories.push(folder);
        if (!apart?.has(name) && this.#count(file, contents, stats?.dev)?.isDirectory())
          pending.push(file);
        if (this.#total.files % 100 === 99) await slice.yieldIfUsedUp();
      }
      onProgress?.(this.#total);
      await slice.yieldIfUsedUp();
    }
    if (slice.isAborted) contents.obstacle ??= 'it was not examined to the end';
    return contents;
  }

  #namesIn(folder: string, contents: Contents): string[] {
    try {
      return listFolder(folder);
    } catch (error) {
      this.#fail(folder, error, contents);
      return [];
    }
  }

  /** Adds a file or a folder's own blocks, and returns its stats if it did. */
  #count(file: string, contents: Contents, device?: number): Stats | undefined {
    try {
      const stats = lstat(file);
      // Node cannot name such a file, so its size cannot be known.
      if (!stats && file.includes('\uFFFD'))
        throw new CleanupError('bad-name', `The name of ${file} is not UTF-8.`, 'Rename it.');
      if (!stats) return undefined;
      if (device !== undefined)
        contents.obstacle ??= this.options.obstacleAt?.(file, stats, device);
      if (stats.dev !== (device ?? stats.dev)) return undefined;
      contents.modified = Math.max(contents.modified, stats.mtimeMs);
      if (!stats.isDirectory()) {
        if (stats.nlink > 1) {
          const inode = `${stats.dev}:${stats.ino}`;
          if (this.#linked.has(inode)) return undefined;
          this.#linked.add(inode);
        }
        contents.files++;
        this.#total.files++;
      }
      contents.size += stats.blocks * BLOCK_BYTES;
      this.#total.size += stats.blocks * BLOCK_BYTES;
      return stats;
    } catch (error) {
      this.#fail(file, error, contents);
      return undefined;
    }
  }

  #fail(file: string, error: unknown, contents: Contents): void {
    this.options.onError(file, error);
    contents.obstacle ??= `${file} cannot be examined`;
  }
}
