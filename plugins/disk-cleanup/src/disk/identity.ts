import type { Stats } from 'node:fs';

/** File times move in steps of a few milliseconds, and run behind `Date.now()`. */
export const CLOCK_SLACK_MS = 20;

export function hasBirthTime(stats: Stats): boolean {
  return stats.birthtimeMs > 0;
}

export function bornAt(stats: Stats): number {
  return hasBirthTime(stats) ? stats.birthtimeMs : stats.ctimeMs;
}

/** Distinguishes two files that had the same path. An inode number is not enough, as it is reused at once. */
export function identityOf(stats: Stats): string {
  return `${stats.dev}:${stats.ino}:${Math.round(bornAt(stats) * 1000)}`;
}

/** A file's times. `born` is missing on a file system that keeps no birth time. */
export interface FileTimes {
  born?: number;
  modified: number;
  changed: number;
}

export function timesOf(stats: Stats): FileTimes {
  const born = hasBirthTime(stats) ? stats.birthtimeMs : undefined;
  return { born, modified: stats.mtimeMs, changed: stats.ctimeMs };
}

export interface Interval {
  from: number;
  to: number;
}

export function isDuring({ from, to }: Interval, time: number): boolean {
  return time >= from - CLOCK_SLACK_MS && time <= to + CLOCK_SLACK_MS;
}

/** A moved file keeps its birth time, and an unpacked one its modification time. */
export function wasMadeDuring(interval: Interval, stats: Stats): boolean {
  return isDuring(interval, bornAt(stats)) && isDuring(interval, stats.mtimeMs);
}
