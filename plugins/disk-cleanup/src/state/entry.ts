import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';

export const CATEGORIES = [
  'test',
  'temp',
  'cron-output',
  'research',
  'chrome-profile',
  'download',
  'other',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** One row of tracked.json. The first four fields are the Python original's. */
export interface Entry {
  path: string;
  timestamp: string;
  category: Category;
  size: number;
  /** Absent in the original's entries. */
  identity?: string;
  /** The modification time when it was tracked; for a folder, the newest inside it. */
  modified?: number;
  /** The sessions that claim it. */
  sessions?: string[];
  manual?: boolean;
  /** The topmost folder above it that the same call made. */
  made?: string;
}

const TIMESTAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;

export function isCategory(word: unknown): word is Category {
  return CATEGORIES.includes(word as Category);
}

/** As Python writes it; before 3.11 it cannot read a `Z`. */
export function formatTimestamp(time: number): string {
  return new Date(time).toISOString().replace('Z', '000+00:00');
}

/** NaN for anything but an ISO time: `Date.parse` alone reads "1" as the year 2001. */
export function parseTimestamp(text: string): number {
  const match = TIMESTAMP.exec(text);
  return match ? Date.parse(match[1] ? text : `${text}Z`) : NaN;
}

export function isEntry(row: unknown): row is Entry {
  if (!isRecord(row)) return false;
  const { path: file, timestamp, category, identity, modified, sessions, manual, made } = row;
  return (
    typeof file === 'string' &&
    path.isAbsolute(file) &&
    // Only a plain path can be compared with a root.
    !/\0|\/\.{0,2}(\/|$)|\\\.\.\\/.test(file) &&
    typeof timestamp === 'string' &&
    !Number.isNaN(parseTimestamp(timestamp)) &&
    isCategory(category) &&
    (identity === undefined || typeof identity === 'string') &&
    (modified === undefined || typeof modified === 'number') &&
    (manual === undefined || typeof manual === 'boolean') &&
    (made === undefined || typeof made === 'string') &&
    (sessions === undefined ||
      (Array.isArray(sessions) && sessions.every((id) => typeof id === 'string')))
  );
}
