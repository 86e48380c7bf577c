// The home has a record of each cleanup, which lists its items on every device. The record is on the
// disk before an item moves, and what the folders really hold decides what is in the trash.
import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS, flush, hasErrorCode, isBelow, listFolder } from '@hermes/system';
import { fewNamesIn, lstat } from '../disk/paths';
import { succeeds } from '../disk/succeeds';
import { TimeSlice } from '../disk/time-slice';
import { rethrowUnexpected, writeError } from '../errors';
import { measure } from '../guard/measure';
import type { Roots } from '../guard/roots';
import type { Store } from '../state/store';
import { listBatches, startBatch, type Batch } from './batches';
import { isOwnDeviceTrash, isSameMount, openDeviceTrash } from './devices';
import { PARTIAL } from './move';
import { appendRows, readRows, RECORD, RECORD_IN_NAMES, type Row } from './record';

const NOT_ITEMS = [RECORD, RECORD_IN_NAMES, PARTIAL];
/** A device's trash that is missing may only be unmounted, so its record is kept for this long. */
const MISSING_DEVICE_MS = 35 * DAY_MS;

export interface TrashItem {
  /** Where it came from; `undefined` if its record is damaged. */
  path: string | undefined;
  /** Where it is now. */
  storedAt: string;
  size: number;
  removedAt: string | undefined;
  /** The id of the cleanup that removed it. */
  cleanup: string;
  /** That cleanup's number. Later ones have higher numbers, whatever the clock says. */
  batch: number;
  /** A person chose it, so it may come from outside the roots. */
  isChosen?: boolean;
  /** The path of the item that it belongs to, and comes back with. */
  partOf?: string;
}

/** What is about to move to the trash. */
export type Arrival = Pick<Row, 'path' | 'size' | 'isChosen' | 'partOf'>;
/** The place that is reserved for an item, or why it has none. */
export type Reservation = { trashPath: string } | { error: Error };

export class Trash {
  readonly #folder: string;
  #batch: Batch | undefined;
  #count = 0;
  /** For each folder that items leave: the trash of its device, or `undefined` for the home's. */
  readonly #trashOf = new Map<string, string | undefined>();
  readonly #seenDevices = new Set<string>();

  constructor(private readonly store: Pick<Store, 'file' | 'now' | 'log'>) {
    this.#folder = store.file('trash');
  }

  /** The batch that this cleanup has begun, if it has. */
  get current(): Batch | undefined {
    return this.#batch;
  }

  /** The oldest first. */
  batches(): Batch[] {
    return listBatches(this.#folder);
  }

  /** Continues an earlier batch if it is still the newest, so that one undo covers both parts of a cleanup. */
  async continueBatch(number: number | undefined): Promise<void> {
    const newest = number === undefined ? undefined : this.batches().at(-1);
    if (!newest || newest.number !== number || newest.isLegacy) return;
    const { rows, folders } = await this.#read(newest, new TimeSlice());
    this.#batch = newest;
    // A damaged record may have fewer rows than there are items.
    this.#count = rows
      .map(({ name }) => name)
      .concat(folders.flatMap(listFolder))
      .reduce((highest, name) => Math.max(highest, parseInt(name) || 0), 0);
  }

  /** Records items that are about to move, and returns the place for each. Call it under the lock. */
  async reserve<Each extends { item: Arrival }>(
    planned: Each[],
    roots: Roots,
    slice: TimeSlice,
  ): Promise<[Each, Reservation][]> {
    if (planned.length === 0) return [];
    try {
      const batch = (this.#batch ??= await startBatch(this.#folder, this.store.now()));
      const removedAt = new Date(this.store.now()).toISOString();
      const rows: Row[] = [];
      const reserved = await slice.map(planned, (each): [Each, Reservation] => {
        const { path: file, size, isChosen, partOf } = each.item;
        try {
          const trash = this.#trashFor(path.dirname(file), batch, roots);
          const name = storedName(++this.#count, file);
          rows.push({ name, path: file, size, removedAt, trash, isChosen, partOf });
          return [each, { trashPath: folderIn(trash, batch) + path.sep + name }];
        } catch (error) {
          return [each, { error: trashError(path.dirname(file), error) }];
        }
      });
      await appendRows(batch.folder, rows);
      for (const trash of new Set(this.#trashOf.values())) if (trash) await flush(trash);
      return reserved;
    } catch (cause) {
      const error = trashError(this.#folder, cause);
      return planned.map((each) => [each, { error }]);
    }
  }

  /** What earlier cleanups left, or only those with these ids, the oldest first. */
  async list(slice: TimeSlice, ids?: string[]): Promise<TrashItem[]> {
    const batches: TrashItem[][] = [];
    for (const batch of this.batches()) {
      const isWanted = ids?.includes(batch.id) ?? batch.id !== this.#batch?.id;
      if (isWanted && !slice.isAborted) batches.push(await this.#listBatch(batch, slice));
    }
    return batches.flat();
  }

  /** The trashes of other devices that hold items of the cleanups listed so far. */
  otherDevices(): string[] {
    return [...this.#seenDevices];
  }

  /** Whether a path that a session's history names is in the trash of some device. */
  holds(storedAt: string): boolean {
    const file = path.resolve(storedAt);
    const isInTrash = isBelow(this.#folder, file) || isOwnDeviceTrash(path.resolve(file, '../..'));
    return isInTrash && lstat(file) !== undefined;
  }

  /** Removes the batches that have no items left, or only those with these ids. Call it under the lock. */
  async dropEmptyBatches(ids?: string[]): Promise<void> {
    const isEmpty = (folder: string) =>
      fewNamesIn(folder, NOT_ITEMS.length)?.every((name) => NOT_ITEMS.includes(name)) ?? false;
    for (const batch of this.batches()) {
      if (ids?.includes(batch.id) === false || !isEmpty(batch.folder)) continue;
      const { folders, isAnyMissing } = await this.#read(batch, new TimeSlice());
      const mayComeBack = isAnyMissing && this.store.now() - batch.startedAt < MISSING_DEVICE_MS;
      if (mayComeBack || !folders.every(isEmpty)) continue;
      for (const folder of folders) fs.rmSync(folder, { recursive: true });
      for (const folder of folders.filter((each) => each !== batch.folder))
        succeeds(() => fs.rmdirSync(path.dirname(folder)), 'ENOTEMPTY', 'EEXIST');
    }
  }

  /** Like `dropEmptyBatches`, for those of these items, the current one, and those too old to wait for a device. */
  dropSpentBatches(purged: TrashItem[]): Promise<void> {
    const isOld = ({ startedAt }: Batch) => this.store.now() - startedAt >= MISSING_DEVICE_MS;
    const batches = this.batches()
      .filter(isOld)
      .concat(this.#batch ?? []);
    const ids = purged.map(({ cleanup }) => cleanup).concat(batches.map(({ id }) => id));
    return this.dropEmptyBatches([...new Set(ids)]);
  }

  #trashFor(folder: string, batch: Batch, roots: Roots): string | undefined {
    if (this.#trashOf.has(folder)) return this.#trashOf.get(folder);
    const trash = isSameMount(folder, batch.folder) ? undefined : openDeviceTrash(folder, roots);
    if (trash) fs.mkdirSync(folderIn(trash, batch), { recursive: true, mode: 0o700 });
    this.#trashOf.set(folder, trash);
    return trash;
  }

  /** A batch's rows, and those of its folders that are there. A reboot may have taken the others. */
  async #read(batch: Batch, slice: TimeSlice) {
    const rows = await readRows(batch.folder, slice, this.store.log);
    const trashes = [...new Set(rows.flatMap(({ trash }) => trash ?? []))];
    const elsewhere = trashes
      .filter(isOwnDeviceTrash)
      .map((trash) => folderIn(trash, batch))
      .filter((folder) => lstat(folder)?.isDirectory());
    for (const folder of elsewhere) this.#seenDevices.add(path.dirname(folder));
    const isAnyMissing = elsewhere.length < trashes.length;
    return { rows, folders: [batch.folder, ...elsewhere], isAnyMissing };
  }

  async #listBatch(batch: Batch, slice: TimeSlice): Promise<TrashItem[]> {
    const { rows, folders } = await this.#read(batch, slice);
    const unlisted = new Set(
      folders.flatMap((folder) => itemNamesIn(folder).map((name) => folder + path.sep + name)),
    );
    const items: TrashItem[] = [];
    const ids = { cleanup: batch.id, batch: batch.number };
    await slice.map(rows, ({ name, trash, ...row }) => {
      const storedAt = folderIn(trash, batch) + path.sep + name;
      if (unlisted.delete(storedAt)) items.push({ ...row, storedAt, ...ids });
    });
    for (const storedAt of unlisted) {
      const stats = lstat(storedAt);
      if (!stats) continue;
      const { size } = await measure(storedAt, stats, slice);
      items.push({ path: undefined, storedAt, size, removedAt: undefined, ...ids });
      this.store.log.warnings.add(
        `${path.join(batch.folder, RECORD)} is damaged, so some items beside it have no known origin. They stay until "trash empty". To get one back, move it by hand; cleanup.log has its old path.`,
      );
    }
    return items;
  }
}

/** A batch's folder in the trash of another device, or else in the home's. */
function folderIn(trash: string | undefined, batch: Batch): string {
  return trash ? trash + path.sep + path.basename(batch.folder) : batch.folder;
}

function itemNamesIn(folder: string): string[] {
  return listFolder(folder).filter((name) => !NOT_ITEMS.includes(name));
}

function trashError(folder: string, error: unknown): Error {
  rethrowUnexpected(error);
  return hasErrorCode(error, 'ENOENT')
    ? error
    : writeError('write to the trash for', folder, error);
}

/** The name stays readable, so that an item can be recognised without its record. */
function storedName(number: number, file: string): string {
  const name = path.basename(file).slice(-60);
  // The cut may have split a surrogate pair.
  return `${number}-${name.replace(/^[\udc00-\udfff]/, '')}`;
}
