import fs from 'node:fs';
import { isRecord } from '@hermes/plugin-api';
import {
  fileError,
  ignoring,
  readTextFile,
  replaceFile,
  someOf,
  tryParseJson,
  type Lock,
} from '@hermes/system';
import { fileStamp, lstat } from '../disk/paths';
import type { TimeSlice } from '../disk/time-slice';
import { isEntry, type Entry } from './entry';

/** New entries by path; `undefined` drops one. */
export type Changes = Map<string, Entry | undefined>;

/**
 * A snapshot of tracked.json. To change the file, read and save it under one lock.
 * Rows are checked when they are used, and bad ones are written back as they are.
 */
export class Ledger {
  readonly #backup: string;
  readonly #damagedFiles: string[] = [];
  readonly #rows: unknown[];
  /** Of several rows with one path, the last counts. */
  readonly #byPath = new Map<string | undefined, unknown>();

  constructor(
    private readonly file: string,
    private readonly warnings: Set<string>,
  ) {
    this.#backup = `${file}.bak`;
    this.#rows = lstat(file) ? (readRows(file) ?? this.#recover()) : [];
    for (const row of this.#rows) this.#byPath.set(pathOf(row), row);
  }

  get(file: string): Entry | undefined {
    const row = this.#byPath.get(file);
    return row !== undefined && isEntry(row) ? row : undefined;
  }

  async entries(slice: TimeSlice): Promise<Entry[]> {
    const entries: Entry[] = [];
    const bad: number[] = [];
    await slice.map(this.#rows.entries(), ([index, row]) => {
      if (!isEntry(row)) bad.push(index + 1);
      else if (this.#byPath.get(row.path) === row) entries.push(row);
    });
    if (bad.length > 0) {
      this.warnings.add(
        `${this.file}: entry ${someOf(bad, 5)} lacks a plain absolute path, an ISO timestamp or a known category, and is ignored. Correct or delete it.`,
      );
    }
    return entries;
  }

  /**
   * Writes the file once, durably, keeping the previous version as the backup. When the user has
   * replaced an entry, the backup is this version too, so that it cannot bring the old entry back.
   */
  async save(changes: Changes, lock: Lock, { replacesEntry = false } = {}): Promise<void> {
    if (changes.size === 0 && this.#damagedFiles.length === 0) return;
    const unchanged = this.#rows.filter((row) => !changes.has(pathOf(row) ?? ''));
    const rows = unchanged.concat([...changes.values()].filter((entry) => entry !== undefined));
    const text = `${JSON.stringify(rows, null, 2)}\n`;

    for (const file of this.#damagedFiles) {
      await fs.promises
        .copyFile(file, `${file}.damaged-${fileStamp(Date.now())}`)
        .catch((error: unknown) => Promise.reject(fileError('keep a copy of', file, error)));
    }
    await replaceFile(this.file, text, {
      backup: this.#damagedFiles.length > 0 ? undefined : this.#backup,
      beforeReplace: () => lock.assertHeld(),
    });
    if (replacesEntry) await replaceFile(this.#backup, text);
  }

  #recover(): unknown[] {
    const rows = readRows(this.#backup);
    this.#damagedFiles.push(this.file, ...(!rows && lstat(this.#backup) ? [this.#backup] : []));
    const outcome = rows
      ? 'so its backup is used'
      : 'and has no usable backup, so nothing counts as tracked';
    this.warnings.add(
      `${this.file} is damaged (it is not a JSON array), ${outcome}. The next change keeps a copy as tracked.json.damaged-*.`,
    );
    return rows ?? [];
  }
}

function pathOf(row: unknown): string | undefined {
  return isRecord(row) && typeof row.path === 'string' ? row.path : undefined;
}

/** Returns `undefined` for a file that is missing or damaged. */
function readRows(file: string): unknown[] | undefined {
  const rows = tryParseJson(ignoring(['bad-encoding'], () => readTextFile(file)));
  return Array.isArray(rows) ? rows : undefined;
}
