// One folder for each cleanup, holding its items and a record of where they came from. The record is
// on the disk before an item moves, and what the folder really holds decides what is in the trash.
import fs from 'node:fs';
import path from 'node:path';
import { fileError, flush } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import type { Pace } from '../disk/pace';
import { fileStamp, lstat, namesIn } from '../disk/paths';
import { parseTimestamp } from '../state/entry';
import { measure } from '../guard/measure';
import type { Run } from '../run';
import { PARTIAL } from './move';

const BATCH = /^\d{6,}-\d{8}T\d{9}Z$/;
const RECORD = 'record.jsonl';

export interface TrashItem {
  /** Where it came from; `undefined` if its record is damaged. */
  path: string | undefined;
  /** Where it is now. */
  storedAt: string;
  size: number;
  removedAt: string | undefined;
  /** The cleanup that removed it. Later ones have higher numbers, whatever the clock says. */
  batch: number;
}

export class Trash {
  readonly #folder: string;
  #batch: string | undefined;
  #count = 0;

  constructor(private readonly run: Run) {
    this.#folder = run.stateFile('trash');
  }

  /** The number of the batch that this cleanup has begun, if it has. */
  get currentBatch(): number | undefined {
    return this.#batch === undefined ? undefined : parseInt(path.basename(this.#batch));
  }

  /** Records items that are about to move, and gives the place for each. Call it under the lock. */
  async reserve(items: { path: string; size: number }[]): Promise<string[]> {
    if (items.length === 0) return [];
    try {
      const batch = (this.#batch ??= await this.#startBatch());
      const removedAt = new Date(this.run.now()).toISOString();
      const rows = items.map(({ path: file, size }) => {
        // The name stays readable, so that an item can be known without its record.
        const name = `${++this.#count}-${path
          .basename(file)
          .slice(-60)
          .replace(/^[\udc00-\udfff]/, '')}`;
        return { name, path: file, size, removedAt };
      });
      const record = path.join(batch, RECORD);
      fs.appendFileSync(record, rows.map((row) => `\n${JSON.stringify(row)}`).join(''));
      await flush(record);
      if (this.#count === items.length) await flush(batch);
      return rows.map(({ name }) => batch + path.sep + name);
    } catch (error) {
      throw fileError('write to the trash in', this.#folder, error);
    }
  }

  /** What earlier cleanups left, the oldest first. */
  async list(pace: Pace): Promise<TrashItem[]> {
    const batches: TrashItem[][] = [];
    for (const batch of this.#batches()) {
      if (batch !== this.#batch) batches.push(await this.#listBatch(batch, pace));
    }
    return batches.flat();
  }

  /** Removes the folders that hold only a record. Call it under the lock. */
  tidy(batches?: Set<number>): void {
    for (const batch of this.#batches()) {
      if (batches && !batches.has(parseInt(path.basename(batch)))) continue;
      if (namesIn(batch).every((name) => name === RECORD || name === PARTIAL))
        fs.rmSync(batch, { recursive: true });
    }
  }

  #batches(): string[] {
    try {
      return namesIn(this.#folder)
        .filter((name) => BATCH.test(name) && lstat(path.join(this.#folder, name))?.isDirectory())
        .sort((a, b) => parseInt(a) - parseInt(b))
        .map((name) => path.join(this.#folder, name));
    } catch (error) {
      throw fileError('read', this.#folder, error);
    }
  }

  async #startBatch(): Promise<string> {
    const number = parseInt(path.basename(this.#batches().at(-1) ?? '0')) + 1;
    const batch = path.join(
      this.#folder,
      `${String(number).padStart(6, '0')}-${fileStamp(this.run.now())}`,
    );
    fs.mkdirSync(batch, { recursive: true, mode: 0o700 });
    await Promise.all([flush(this.#folder), flush(path.dirname(this.#folder))]);
    return batch;
  }

  async #listBatch(folder: string, pace: Pace): Promise<TrashItem[]> {
    const record = path.join(folder, RECORD);
    const batch = parseInt(path.basename(folder));
    const unlisted = new Set(await fs.promises.readdir(folder).catch(() => namesIn(folder)));
    for (const name of [RECORD, PARTIAL]) unlisted.delete(name);

    const items: TrashItem[] = [];
    for (const line of (await fs.promises.readFile(record, 'utf8').catch(() => '')).split('\n')) {
      if (items.length % 256 === 0 && pace.needsRest) await pace.rest();
      const row = parseRow(line);
      if (!row || !unlisted.delete(row.name)) continue;
      items.push({
        path: row.path,
        storedAt: folder + path.sep + row.name,
        size: row.size,
        removedAt: row.removedAt,
        batch,
      });
    }
    for (const name of unlisted) {
      const storedAt = path.join(folder, name);
      const stats = lstat(storedAt);
      if (!stats) continue;
      items.push({
        path: undefined,
        storedAt,
        size: (await measure(storedAt, stats, pace)).size,
        removedAt: undefined,
        batch,
      });
      this.run.warn(
        `${record} is damaged, so some items beside it have no known origin. They stay until "trash empty". To get one back, move it by hand; cleanup.log has its old path.`,
      );
    }
    return items;
  }
}

function parseRow(
  line: string,
): { name: string; path: string; size: number; removedAt: string } | undefined {
  try {
    const row: unknown = line && JSON.parse(line);
    if (!isRecord(row)) return undefined;
    const { name, path: file, size, removedAt } = row;
    if (
      typeof name !== 'string' ||
      typeof file !== 'string' ||
      typeof size !== 'number' ||
      typeof removedAt !== 'string'
    )
      return undefined;
    return path.isAbsolute(file) && parseTimestamp(removedAt)
      ? { name, path: file, size, removedAt }
      : undefined;
  } catch {
    return undefined;
  }
}
