import fs from 'node:fs';
import { fileError, replaceFile, someOf, type Lock } from '@hermes/system';
import { fileStamp, lstat } from '../disk/paths';
import type { TimeSlice } from '../disk/time-slice';
import { isEntry, type Entry } from './entry';
import { fromRows, readLedgerFile, withChanges, type LedgerFile } from './ledger-file';

/** New entries by path; `undefined` drops one. */
export type Changes = Map<string, Entry | undefined>;

/**
 * A snapshot of tracked.json. To change the file, read and save it under one lock.
 * Rows are checked when they are used, and bad ones are written back as they are.
 */
export class Ledger {
  readonly #backup: string;
  readonly #damagedFiles: string[] = [];
  readonly #content: LedgerFile;

  constructor(
    private readonly file: string,
    private readonly warnings: Set<string>,
  ) {
    this.#backup = `${file}.bak`;
    this.#content = lstat(file) ? (readLedgerFile(file) ?? this.#recover()) : fromRows([]);
  }

  get(file: string): Entry | undefined {
    const row = this.#content.byPath.get(file);
    return row !== undefined && isEntry(row) ? row : undefined;
  }

  async entries(slice: TimeSlice): Promise<Entry[]> {
    const entries: Entry[] = [];
    const bad: number[] = [];
    await slice.map(this.#content.rows.entries(), ([index, row]) => {
      if (!isEntry(row)) bad.push(index + 1);
      else if (this.#content.byPath.get(row.path) === row) entries.push(row);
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
    const added = [...changes.values()].filter((entry) => entry !== undefined);
    const { bytes } = withChanges(this.#content, changes, added);

    for (const file of this.#damagedFiles) {
      await fs.promises
        .copyFile(file, `${file}.damaged-${fileStamp(Date.now())}`)
        .catch((error: unknown) => Promise.reject(fileError('keep a copy of', file, error)));
    }
    await replaceFile(this.file, bytes, {
      backup: this.#damagedFiles.length > 0 ? undefined : this.#backup,
      beforeReplace: () => lock.assertHeld(),
    });
    if (replacesEntry) await replaceFile(this.#backup, bytes);
  }

  #recover(): LedgerFile {
    const backup = readLedgerFile(this.#backup);
    this.#damagedFiles.push(this.file, ...(!backup && lstat(this.#backup) ? [this.#backup] : []));
    const outcome = backup
      ? 'so its backup is used'
      : 'and has no usable backup, so nothing counts as tracked';
    this.warnings.add(
      `${this.file} is damaged (it is not a JSON array), ${outcome}. The next change keeps a copy as tracked.json.damaged-*.`,
    );
    return backup ?? fromRows([]);
  }
}
