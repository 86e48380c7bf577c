import fs from 'node:fs';
import { selfAndAncestors } from '@hermes/system';
import { lstat } from './paths';
import { MB } from './size';

const GB = 1024 * MB;

/** The bytes that this user can still write on the device of a path, and the device's size. */
export function roomOn(file: string): { free: number; size: number } {
  const { bavail, blocks, bsize } = fs.statfsSync(file);
  return { free: bavail * bsize, size: blocks * bsize };
}

/** The topmost folder above a path that is on the same device. */
export function mountPointOf(file: string): string {
  const device = lstat(file)?.dev;
  return selfAndAncestors(file).findLast((each) => lstat(each)?.dev === device) ?? file;
}

/** Whether less than a tenth of a device is free, and less than 5 GB. */
export function isLow(file: string): boolean {
  const { free, size } = roomOn(file);
  return free < Math.min(size / 10, 5 * GB);
}

/** Whether a device is not low, and this many bytes would take at most a tenth of its room. */
export function hasAmpleRoom(file: string, bytes: number): boolean {
  return !isLow(file) && bytes <= roomOn(file).free / 10;
}

/** Returns a function that says how many bytes the devices of these folders have gained since. */
export function watchRoom(folders: string[]): () => number {
  // The folders themselves may be gone by then, so each device is asked at its top.
  const tops = new Map<number, string>();
  for (const folder of new Set(folders)) {
    const device = lstat(folder)?.dev;
    if (device !== undefined && !tops.has(device)) tops.set(device, mountPointOf(folder));
  }
  // `bfree` includes root's reserve, which a full disk fills up again first.
  const unused = () =>
    [...tops.values()]
      .map((top) => fs.statfsSync(top))
      .reduce((sum, { bfree, bsize }) => sum + bfree * bsize, 0);
  const before = unused();
  return () => Math.max(0, unused() - before);
}
