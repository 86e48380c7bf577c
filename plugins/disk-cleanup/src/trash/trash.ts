// One folder for each cleanup, holding its items and a record of where they came from. The record is
// on the disk before an item moves, and what the folder really holds decides what is in the trash.
import fs from 'node:fs';
import path from 'node:path';
import {
  fileError,
  flush,
  hasErrorCode,
  listFolder,
  makeFolder,
  tryParseJson,
} from '@hermes/system';
import * as v from 'valibot';
import { fileStamp, lstat } from '../disk/paths';
import { jsonLine, readJsonLines, writePrivateFile } from '../disk/state-files';
import type { TimeSlice } from '../disk/time-slice';
import { CleanupError, rethrowUnexpected } from '../errors';
import { measure } from '../guard/measure';
import type { AuditLog } from '../state/audit-log';
import { Timestamp } from '../state/entry';
import type { Store } from '../state/store';
import { PARTIAL } from './move';

const BATCH = /^\d{6,}-\d{8}T\d{9}Z$/;
const RECORD = 'record.jsonl';

const RecordRow = v.object({
  name: v.string(),
  path: v.pipe(
    v.string(),
    v.check((file) => path.isAbsolute(file)),
  ),
  size: v.number(),
  removedAt: Timestamp,
});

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

/** A batch's folder is named after its number and its time. */
const numberOf = (batch: string) => parseInt(path.basename(batch));

export class Trash {
  readonly #folder: string;
  #batch: string | undefined;
  #count = 0;

  constructor(private readonly store: Pick<Store, 'file' | 'now' | 'log'>) {
    this.#folder = store.file('trash');
  }

  /** The number of the batch that this cleanup has begun, if it has. */
  get currentBatch(): number | undefined {
    return this.#batch === undefined ? undefined : numberOf(this.#batch);
  }

  newestBatch(): number {
    return numberOf(this.#batches().at(-1) ?? '0');
  }

  /** Continues an earlier batch if it is still the newest, so that one undo covers both parts of a cleanup. */
  continueBatch(number: number | undefined): void {
    const newest = this.#batches().at(-1);
    if (newest === undefined || numberOf(newest) !== number) return;
    this.#batch = newest;
    // A damaged record may have fewer lines than there are items.
    const lines = readJsonLines(path.join(newest, RECORD)).length;
    this.#count = listFolder(newest).reduce(
      (highest, name) => Math.max(highest, parseInt(name) || 0),
      lines,
    );
  }

  /** Records items that are about to move, and returns the place for each. Call it under the lock. */
  async reserve<Each extends { item: { path: string; size: number } }>(
    planned: Each[],
  ): Promise<[Each, { trashPath: string }][]> {
    if (planned.length === 0) return [];
    try {
      const batch = (this.#batch ??= await this.#startBatch());
      const removedAt = new Date(this.store.now()).toISOString();
      const named = planned.map((each) => ({
        each,
        name: storedName(++this.#count, each.item.path),
      }));
      const lines = named.map(({ each: { item }, name }) =>
        jsonLine({ name, path: item.path, size: item.size, removedAt }),
      );
      writePrivateFile(path.join(batch, RECORD), lines.join(''), 'a');
      await flush(path.join(batch, RECORD));
      if (this.#count === planned.length) await flush(batch);
      return named.map(({ each, name }) => [each, { trashPath: batch + path.sep + name }]);
    } catch (error) {
      rethrowUnexpected(error);
      const fault = fileError('write to the trash in', this.#folder, error);
      if (fault.code !== 'ENOSPC' && fault.code !== 'EDQUOT') throw fault;
      const nextStep = 'Run "trash empty" or "quick --permanent".';
      throw new CleanupError(fault.code, fault.problem, nextStep);
    }
  }

  /** What earlier cleanups left, or only those with these numbers, the oldest first. */
  async list(slice: TimeSlice, numbers?: number[]): Promise<TrashItem[]> {
    const batches: TrashItem[][] = [];
    for (const batch of this.#batches()) {
      const isWanted = numbers?.includes(numberOf(batch)) ?? batch !== this.#batch;
      if (isWanted && !slice.isAborted) batches.push(await this.#listBatch(batch, slice));
    }
    return batches.flat();
  }

  /** Whether any batch was begun before `time`. It parses only the first line of each record. */
  hasBatchOlderThan(time: number): boolean {
    return this.#batches().some((batch) => {
      const row = tryParseJson(/.+/.exec(readRecord(batch, this.store.log))?.[0]);
      return !v.is(RecordRow, row) || Date.parse(row.removedAt) < time;
    });
  }

  /** Removes the folders that hold only a record. Call it under the lock. */
  dropEmptyBatches(batches?: Set<number>): void {
    for (const batch of this.#batches()) {
      if (batches && !batches.has(numberOf(batch))) continue;
      if (listFolder(batch).every((name) => name === RECORD || name === PARTIAL))
        fs.rmSync(batch, { recursive: true });
    }
  }

  #batches(): string[] {
    return listFolder(this.#folder)
      .filter((name) => BATCH.test(name) && lstat(path.join(this.#folder, name))?.isDirectory())
      .sort((a, b) => parseInt(a) - parseInt(b))
      .map((name) => path.join(this.#folder, name));
  }

  async #startBatch(): Promise<string> {
    const number = String(this.newestBatch() + 1).padStart(6, '0');
    const batch = path.join(this.#folder, `${number}-${fileStamp(this.store.now())}`);
    makeFolder(batch);
    await Promise.all([flush(this.#folder), flush(path.dirname(this.#folder))]);
    return batch;
  }

  async #listBatch(folder: string, slice: TimeSlice): Promise<TrashItem[]> {
    const record = path.join(folder, RECORD);
    const batch = numberOf(folder);
    const unlisted = new Set(listFolder(folder));
    for (const name of [RECORD, PARTIAL]) unlisted.delete(name);

    const items: TrashItem[] = [];
    for await (const line of slice.each(readRecord(folder, this.store.log).split('\n'))) {
      const row = tryParseJson(line);
      if (!v.is(RecordRow, row) || !unlisted.delete(row.name)) continue;
      const storedAt = folder + path.sep + row.name;
      items.push({ path: row.path, storedAt, size: row.size, removedAt: row.removedAt, batch });
    }
    for (const name of unlisted) {
      const storedAt = path.join(folder, name);
      const stats = lstat(storedAt);
      if (!stats) continue;
      const { size } = await measure(storedAt, stats, slice);
      items.push({ path: undefined, storedAt, size, removedAt: undefined, batch });
      this.store.log.warnings.add(
        `${record} is damaged, so some items beside it have no known origin. They stay until "trash empty". To get one back, move it by hand; cleanup.log has its old path.`,
      );
    }
    return items;
  }
}

function readRecord(batch: string, log: AuditLog): string {
  try {
    return fs.readFileSync(path.join(batch, RECORD), 'utf8');
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT')) log.warnOf(error, 'read', path.join(batch, RECORD));
    return '';
  }
}

/** The name stays readable, so that an item can be recognised without its record. */
function storedName(number: number, file: string): string {
  const name = path.basename(file).slice(-60);
  // The cut may have split a surrogate pair.
  return `${number}-${name.replace(/^[\udc00-\udfff]/, '')}`;
}
