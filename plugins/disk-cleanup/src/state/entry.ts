import type { Stats } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { identityOf } from '../disk/identity';
import { StoredOriginal, type Original } from '../disk/original';
import { sizeInLog } from '../disk/size';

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
  /** The sessions that own it. */
  sessions?: string[];
  manual?: boolean;
  /** The topmost folder above it that the same call made. */
  made?: string;
  /** What it was copied from. */
  originals?: Original[];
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

/** Only a path with no `.`, `..` or empty part can be compared with a root. */
const isPlainPath = (file: string) =>
  path.isAbsolute(file) && !/\0|\/\.{0,2}(\/|$)|\\\.\.\\/.test(file);

export const Timestamp = v.pipe(
  v.string(),
  v.check((text) => !Number.isNaN(parseTimestamp(text))),
);

const EntryRow = v.object({
  path: v.pipe(v.string(), v.check(isPlainPath)),
  timestamp: Timestamp,
  category: v.picklist(CATEGORIES),
  identity: v.optional(v.string()),
  modified: v.optional(v.number()),
  sessions: v.optional(v.array(v.string())),
  manual: v.optional(v.boolean()),
  made: v.optional(v.string()),
  originals: v.optional(v.array(StoredOriginal)),
});

export function isEntry(row: unknown): row is Entry {
  return v.is(EntryRow, row);
}

/** Whether a file with this modification time has changed since its entry was written. */
export function isEdited(entry: Entry, modified: number): boolean {
  return entry.modified !== undefined && modified !== entry.modified;
}

/** An entry for what is at a path now, as tracked at `time`. */
export function entryFor(file: string, category: Category, stats: Stats, time: number): Entry {
  return {
    path: file,
    timestamp: formatTimestamp(time),
    category,
    size: stats.size,
    identity: identityOf(stats),
    modified: stats.mtimeMs,
  };
}

/** The log's line for a new entry. */
export function trackedLine(entry: Entry): string {
  return `TRACKED: ${entry.path} (${entry.category}, ${sizeInLog(entry.size)})`;
}
