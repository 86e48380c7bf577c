import fs from 'node:fs';
import { fileError, readText, replaceFile, type Lock } from '@hermes/config';
import { errorCode, errorMessage } from '@hermes/plugin-api';
import type { Pace } from '../disk/pace';
import { fileStamp } from '../disk/paths';
import { isEntry, type Entry } from './entry';
import { findRow, pathOf, printRows, readRows, sealOf } from './ledger-format';

/** New entries by path; `undefined` drops one. */
export type Changes = Map<string, Entry | undefined>;

// Past this many searches of the bytes, parsing them is cheaper.
const MAX_SEARCHES = 16;

function readBytes(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw fileError('read', file, error);
  }
}

/** The rows of any JSON array, however it was saved, or what is wrong with it. */
function parse(file: string, bytes: Buffer | undefined): unknown[] | string {
  try {
    const isUtf16 = (bytes?.[0] ?? 0) >= 0xfe;
    const text = (isUtf16 ? readText(file)?.text : bytes?.toString()) ?? '';
    const rows: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    return Array.isArray(rows) ? rows : 'it is not a JSON array';
  } catch (error) {
    return errorMessage(error);
  }
}

/**
 * tracked.json, as it was when this was made. To change it, make it under the lock.
 * Rows are checked when they are used, and bad ones are written back as they are.
 */
export class Ledger {
  readonly #backup: string;
  /** Holds the checksum of what we last printed. It is only a shortcut: without it the file is parsed. */
  readonly #seal: string;
  readonly #damaged: string[] = [];
  /** The bytes, if the seal shows them to be in our own form. */
  readonly #printed: Buffer | undefined;
  readonly #unread: Iterator<unknown[]>;
  readonly #rows: unknown[] = [];
  readonly #byPath = new Map<string, unknown>();
  #searches = 0;

  constructor(
    private readonly file: string,
    private readonly warn: (message: string) => void,
  ) {
    this.#backup = `${file}.bak`;
    this.#seal = `${file}.seal`;
    const bytes = readBytes(file);
    this.#printed = bytes && this.#isSealed(bytes) ? bytes : undefined;
    this.#unread = this.#printed
      ? readRows(this.#printed)
      : [bytes ? this.#parseOrRecover(bytes) : []].values();
  }

  get(file: string): Entry | undefined {
    const row = this.#row(file);
    return isEntry(row) ? row : undefined;
  }

  async entries(pace: Pace): Promise<Entry[]> {
    while (this.#readMore()) if (pace.needsRest) await pace.rest();
    const entries: Entry[] = [];
    const bad: number[] = [];
    for (const [index, row] of this.#rows.entries()) {
      if (index % 256 === 0 && pace.needsRest) await pace.rest();
      if (!isEntry(row)) bad.push(index + 1);
      else if (this.#byPath.get(row.path) === row) entries.push(row);
    }
    if (bad.length > 0) {
      const which =
        bad.slice(0, 5).join(', ') + (bad.length > 5 ? ` and ${bad.length - 5} more` : '');
      this.warn(
        `${this.file}: entry ${which} lacks a plain absolute path, an ISO timestamp or a known category, and is ignored. Correct or delete it.`,
      );
    }
    return entries;
  }

  /**
   * Writes the file once, durably, keeping the previous version as the backup. When the user has
   * withdrawn a claim, the backup is this version too, so that it cannot bring the claim back.
   */
  async save(changes: Changes, lock: Lock, { withdrawsClaim = false } = {}): Promise<void> {
    if (changes.size === 0 && this.#damaged.length === 0) return;
    const added = [...changes.values()].filter((entry) => entry !== undefined);
    // Adding is the common case, and needs no other row to be read or printed.
    const onlyAdds =
      this.#printed && [...changes.keys()].every((file) => this.#row(file) === undefined);
    while (!onlyAdds && this.#readMore());
    const pieces = await (onlyAdds
      ? printRows(added, this.#printed)
      : printRows(this.#rows.filter((row) => !changes.has(pathOf(row))).concat(added)));

    this.#setDamagedAside();
    await replaceFile(this.file, pieces, {
      backup: this.#damaged.length > 0 ? undefined : this.#backup,
      beforeReplace: () => lock.assertHeld(),
    });
    if (withdrawsClaim) await replaceFile(this.#backup, pieces);
    try {
      fs.rmSync(this.#seal, { force: true });
      fs.writeFileSync(this.#seal, sealOf(pieces));
    } catch {
      // The next reader parses the file.
    }
  }

  #isSealed(bytes: Buffer): boolean {
    try {
      return fs.readFileSync(this.#seal, 'utf8') === sealOf([bytes]);
    } catch {
      return false;
    }
  }

  #row(file: string): unknown {
    if (this.#printed && this.#rows.length === 0 && this.#searches++ < MAX_SEARCHES)
      return findRow(this.#printed, file);
    while (this.#readMore());
    return this.#byPath.get(file);
  }

  #readMore(): boolean {
    const piece = this.#unread.next();
    if (piece.done) return false;
    for (const row of piece.value) {
      this.#rows.push(row);
      this.#byPath.set(pathOf(row), row);
    }
    return true;
  }

  #parseOrRecover(current: Buffer): unknown[] {
    const rowsOrFault = parse(this.file, current);
    if (typeof rowsOrFault !== 'string') return rowsOrFault;
    const bytes = readBytes(this.#backup);
    const backup = parse(this.#backup, bytes);
    const previous = typeof backup === 'string' ? undefined : backup;
    this.#damaged.push(this.file, ...(bytes && !previous ? [this.#backup] : []));
    const fallback = previous
      ? 'so its backup is used'
      : 'and has no usable backup, so nothing counts as tracked';
    this.warn(
      `${this.file} is damaged (${rowsOrFault}), ${fallback}. The next change keeps a copy as tracked.json.damaged-*.`,
    );
    return previous ?? [];
  }

  #setDamagedAside(): void {
    for (const file of this.#damaged) {
      try {
        fs.copyFileSync(file, `${file}.damaged-${fileStamp(Date.now())}`);
      } catch (error) {
        throw fileError('keep a copy of', file, error);
      }
    }
  }
}
