import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { hasErrorCode } from '@hermes/system';
import type { TimeSlice } from '../disk/time-slice';
import { lstat } from '../disk/paths';
import { walk } from '../disk/walk';
import type { Guard } from './guard';
import { HOME_MARKERS, REPOSITORY_MARKERS, markersIn } from './project-markers';

export interface Measurement {
  size: number;
  /** For a folder, the newest modification time in it. */
  modified: number;
  /** What a folder holds that forbids removing it as a whole. */
  obstacle?: string;
}

const OBSTACLE_MARKERS = [...REPOSITORY_MARKERS, ...HOME_MARKERS];

export function measureFile(stats: fs.Stats): Measurement {
  return { size: stats.size, modified: stats.mtimeMs };
}

/** Measures a file or a whole folder. With a guard, it also looks for obstacles. */
export async function measure(
  item: string,
  stats: fs.Stats,
  slice: TimeSlice,
  guard?: Guard,
): Promise<Measurement> {
  if (!stats.isDirectory()) return measureFile(stats);
  const result: Measurement = { size: 0, modified: 0 };

  function visit(file: string, own: fs.Stats): boolean {
    if (!own.isDirectory()) result.size += own.size;
    result.modified = Math.max(result.modified, own.mtimeMs);
    if (guard) result.obstacle ??= obstacleAt(file, own, guard);
    return true;
  }

  visit(item, stats);
  await walk(item, slice, { visit });
  if (slice.isAborted) result.obstacle ??= 'it was not examined to the end';
  return result;
}

function obstacleAt(file: string, stats: fs.Stats, guard: Guard): string | undefined {
  const isFolder = stats.isDirectory();
  const { zone, reason } = guard.check(file, { isFolder });
  if (zone !== 'scratch' && zone !== 'work') return `it holds ${file}, and ${reason}`;
  if (isFolder && REPOSITORY_MARKERS.includes(path.basename(file)))
    return `${file} is a repository`;
  const marker = isFolder && markersIn(file, stats).find((each) => OBSTACLE_MARKERS.includes(each));
  return marker ? `${file} is a repository or a Hermes home (${marker})` : undefined;
}

/** Chrome marks a profile in use with a link to `<host>-<pid>`, or on Windows with a file. */
export function isProfileInUse(folder: string): boolean {
  const marker = path.join(folder, 'SingletonLock');
  const stats = lstat(marker);
  if (!stats) return lstat(path.join(folder, 'lockfile')) !== undefined;
  const [, host, pid] =
    /^(.*)-([1-9]\d*)$/.exec(stats.isSymbolicLink() ? fs.readlinkSync(marker) : '') ?? [];
  if (host !== os.hostname()) return true;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return !hasErrorCode(error, 'ESRCH');
  }
}
