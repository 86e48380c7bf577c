import fs from 'node:fs';
import { MB } from './size';

const GB = 1024 * MB;

/** The bytes that this user can still write on the device of a path, and the device's size. */
export function roomOn(file: string): { free: number; size: number } {
  const { bavail, blocks, bsize } = fs.statfsSync(file);
  return { free: bavail * bsize, size: blocks * bsize };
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
