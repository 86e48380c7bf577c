import fs from 'node:fs';
import { fileError, readText, replaceFile, type Lock } from '@hermes/config';
import { errorCode, isRecord } from '@hermes/plugin-api';
import { Pace } from '../disk/pace';
import { fileStamp } from '../disk/paths';
import { isEntry, type Entry } from './entry';

/** New entries by path; `undefined` drops one. */
export type Changes = Map<string, Entry | undefined>;

/** One parsed version of the file. Rows are checked when used, and bad ones are written back as they are. */
export interface Parsed {
  bytes: Buffer | undefined;
  rows: unknown[];
  byPath: Map<string, unknown>;
}

/** Outlives one call, so that a host parses the ledger only when its bytes have changed. */
export interface LedgerMemo {
  last?: Parsed;
}

function pathOf(row: unknown): string | undefined {
  return isRecord(row) && typeof row.path === 'string' ? row.path : undefined;
}

function indexed(rows: unknown[], bytes?: Buffer): Parsed {
  const byPath = new Map<string, unknown>();
  for (const row of rows) byPath.set(pathOf(row) ?? '', row);
  return { bytes, rows, byPath };
}

function readBytes(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw fileError('read', file, error);
  }
}

function parse(file: string, bytes: Buffer | undefined): Parsed | undefined {
  try {
    const isWide = (bytes?.[0] ?? 0) >= 0xfe;
    const text = (isWide ? readText(file)?.text : bytes?.toString()) ?? '';
    const rows: unknown = JSON.parse(text.startsWith('\uFEFF') ? text.slice(1) : text);
    return Array.isArray(rows) ? indexed(rows, isWide ? undefined : bytes) : undefined;
  } catch {
    return undefined;
  }
}

/** tracked.json, as it was when this was made. To change it, make it under the lock. */
export class Ledger {
  readonly #backup: string;
  readonly #parsed: Parsed;
  readonly #damaged: string[] = [];

  constructor(
    private readonly file: string,
    private readonly memo: LedgerMemo,
    private readonly warn: (message: string) => void,
  ) {
    this.#backup = `${file}.bak`;
    const bytes = readBytes(file);
    const isKnown = bytes && memo.last?.bytes?.equals(bytes);
    this.#parsed =
      (isKnown ? memo.last : bytes ? parse(file, bytes) : indexed([])) ?? this.#recover();
    memo.last = this.#parsed;
  }

  get(file: string): Entry | undefined {
    const row = this.#parsed.byPath.get(file);
    return isEntry(row) ? row : undefined;
  }

  async entries(pace: Pace): Promise<Entry[]> {
    const entries: Entry[] = [];
    const bad: number[] = [];
    for (const [index, row] of this.#parsed.rows.entries()) {
      if (index % 256 === 0 && pace.needsRest) await pace.rest();
      if (!isEntry(row)) bad.push(index + 1);
      else if (this.#parsed.byPath.get(row.path) === row) entries.push(row);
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

  /** Writes the file once, durably, keeping the previous version as the backup. */
  async save(changes: Changes, lock: Lock): Promise<void> {
    if (changes.size === 0 && this.#damaged.length === 0) return;
    const { bytes, rows, byPath } = this.#parsed;
    const added = [...changes.values()].filter((entry) => entry !== undefined);
    const onlyAdds =
      bytes && rows.length > 0 && [...changes.keys()].every((file) => !byPath.has(file));
    const kept = onlyAdds ? rows : rows.filter((row) => !changes.has(pathOf(row) ?? ''));
    // Adding is the common case, and needs no other row to be printed again.
    const content = Buffer.concat(
      onlyAdds
        ? [withoutClosingBracket(bytes), ...(await print(added, ',')), Buffer.from('\n]\n')]
        : [Buffer.from('['), ...(await print(kept.concat(added), '')), Buffer.from('\n]\n')],
    );

    this.#setDamagedAside();
    this.memo.last = undefined;
    await replaceFile(this.file, content, {
      backup: this.#damaged.length > 0 ? undefined : this.#backup,
      beforeReplace: () => lock.assertHeld(),
    });
    if (onlyAdds) for (const entry of added) byPath.set(entry.path, entry);
    this.memo.last = onlyAdds
      ? { bytes: content, rows: rows.concat(added), byPath }
      : indexed(kept.concat(added), content);
  }

  #recover(): Parsed {
    const bytes = readBytes(this.#backup);
    const previous = parse(this.#backup, bytes);
    this.#damaged.push(this.file, ...(bytes && !previous ? [this.#backup] : []));
    const fallback = previous
      ? 'so its backup is used'
      : 'and has no usable backup, so nothing counts as tracked';
    this.warn(
      `${this.file} is damaged (it is not a JSON array), ${fallback}. The next change keeps a copy as tracked.json.damaged-*.`,
    );
    return indexed(previous?.rows ?? []);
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

function withoutClosingBracket(bytes: Buffer): Buffer {
  let end = bytes.lastIndexOf(']');
  while ((bytes[end - 1] ?? 0xff) <= 0x20) end--;
  return bytes.subarray(0, end);
}

/** One row to a line. */
async function print(rows: unknown[], firstSeparator: string): Promise<Buffer[]> {
  const pace = new Pace();
  const parts: Buffer[] = [];
  for (let start = 0; start < rows.length; start += 1000) {
    if (pace.needsRest) await pace.rest();
    const lines = rows.slice(start, start + 1000).map((row) => `\n  ${JSON.stringify(row)}`);
    parts.push(Buffer.from((start === 0 ? firstSeparator : ',') + lines.join(',')));
  }
  return parts;
}
