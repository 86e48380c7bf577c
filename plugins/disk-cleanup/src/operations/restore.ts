import { fileError, hasErrorCode, isBelow } from '@hermes/system';
import { realFolder } from '../disk/paths';
import { sizeInLog } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { CleanupError, rethrowUnexpected } from '../errors';
import type { Guard } from '../guard/guard';
import type { Store } from '../state/store';
import { LastingCopies } from '../trash/lasting-copies';
import type { Problem } from '../trash/purge';
import {
  assertFree,
  assertRestorable,
  assertUsableFolder,
  findInTrash,
  isKnown,
  putBack,
  putElsewhere,
  relocate,
  takenError,
  type Restorable,
} from '../trash/put-back';
import { Trash, type TrashItem } from '../trash/trash';
import { relinkWorktree, worktreeRecordsIn } from '../trash/worktrees';

export interface RestoreOptions {
  /** A folder to put the items in, in place of where they were. It is made if need be. */
  to?: string;
}

export interface RestoreReport {
  /** `path` is where each item is now. One that `isChosen` was removed by `free`, which may offer it again. */
  restored: { path: string; size: number; isChosen?: boolean }[];
  /** What is now in a temp folder with no lasting copy, so that a reboot will take it. */
  uncopied: string[];
  errors: Problem[];
}

/** Paths, or all of one cleanup. With no id, that is the last. */
export type Wanted = string[] | { cleanup?: string };

/** The items of the cleanup with this id, or of the last one. */
export function itemsOfCleanup(items: TrashItem[], id = items.at(-1)?.cleanup): TrashItem[] {
  const found = items.filter(({ cleanup }) => cleanup === id);
  if (found.length > 0) return found;
  if (id === undefined)
    throw new CleanupError('empty-trash', 'The trash is empty.', 'There is nothing to restore.');
  throw new CleanupError(
    'no-such-cleanup',
    `The trash has nothing of the cleanup "${id}". It may have been restored, have expired, or have gone with a reboot.`,
    'Run "trash" to see what is there.',
  );
}

function selectCleanup(
  items: TrashItem[],
  id: string | undefined,
  errors: Problem[],
): Restorable[] {
  const found = itemsOfCleanup(items, id);
  for (const { storedAt } of found.filter((item) => !isKnown(item))) {
    const message = `The origin of ${storedAt} is not known. Move it back by hand.`;
    errors.push({ path: storedAt, message });
  }
  return found.filter(isKnown);
}

const keyOf = (cleanup = '', file = '') => `${cleanup}:${file}`;

function selectPaths(
  items: Restorable[],
  copies: Restorable[],
  wanted: string[],
  errors: Problem[],
): Restorable[] {
  // If the trash has several versions of one path, the newest is restored.
  const newest = new Map(items.map((item) => [item.path, item]));
  const selected = wanted.flatMap((file) => {
    const below = newest.has(file)
      ? []
      : [...newest.values()].filter((item) => isBelow(file, item.path));
    if (below.length > 0) return below;
    const found = newest.get(file) ?? findInTrash(items, file) ?? findInTrash(copies, file);
    const message = `${file} is not in the trash. Run "trash" to see what is.`;
    if (!found) errors.push({ path: file, message });
    return found ?? [];
  });
  const wholes = new Set(selected.map(({ cleanup, path }) => keyOf(cleanup, path)));
  const parts = items.filter(({ cleanup, partOf }) => wholes.has(keyOf(cleanup, partOf)));
  return [...new Set(selected.concat(parts))];
}

/**
 * Leaves out the parts of each selected item that cannot come back. SQLite would apply an old side
 * file to the new database that has taken that item's place.
 */
function withoutStrayParts(restorable: Restorable[], selected: Restorable[]): Restorable[] {
  const returning = new Set(restorable.map(({ storedAt }) => storedAt));
  const staying = new Set(
    selected
      .filter(({ storedAt }) => !returning.has(storedAt))
      .map(({ cleanup, path }) => keyOf(cleanup, path)),
  );
  return restorable.filter(({ cleanup, partOf }) => !staying.has(keyOf(cleanup, partOf)));
}

/** Brings items back from the trash, or from their lasting copies. They count as forgotten from then on. */
export function restore(
  store: Store,
  guard: Guard,
  wanted: Wanted,
  to?: string,
): Promise<RestoreReport> {
  const folder = to && realFolder(to);
  if (folder) assertUsableFolder(folder, store.file('trash'));
  return store.locked(async (lock) => {
    const [trash, lasting, slice] = [new Trash(store), new LastingCopies(store), new TimeSlice()];
    const report: RestoreReport = { restored: [], uncopied: [], errors: [] };
    const fail = (item: Restorable, error: unknown) => {
      rethrowUnexpected(error);
      const cause = hasErrorCode(error, 'EEXIST')
        ? takenError(item)
        : fileError('restore', item.path, error);
      report.errors.push({ path: item.path, message: cause.message });
    };

    const trashed = await trash.list(slice);
    const copies = (await lasting.list(slice)).map((copy) => ({ ...copy, isCopy: true }));
    const onlyCopies: Restorable[] = copies.filter(({ isOnlyCopy }) => isOnlyCopy);
    const matching = Array.isArray(wanted)
      ? selectPaths(onlyCopies.concat(trashed.filter(isKnown)), copies, wanted, report.errors)
      : selectCleanup(trashed, wanted.cleanup, report.errors);
    const records = worktreeRecordsIn(matching);
    const selected = matching.filter((item) => !records.has(item));
    const asked = Array.isArray(wanted) ? wanted : selected.map((item) => item.path);
    const placed = folder ? relocate(selected, asked, folder) : selected;
    const restorable: Restorable[] = [];
    // A folder comes back before the files that were taken out of it.
    for await (const item of slice.each(placed.sort((a, b) => a.path.length - b.path.length))) {
      try {
        if (folder) assertFree(item);
        else assertRestorable(item, guard);
        restorable.push(item);
      } catch (error) {
        fail(item, error);
      }
    }
    const items = withoutStrayParts(restorable, selected);

    // This is saved before any file is back, so that a crash cannot leave a restored file due for removal.
    const [forgotten, ledger] = [store.readForgotten(), store.readLedger()];
    for (const item of items) if (guard.roots.containing(item.path)) forgotten.add(item.path);
    await forgotten.save();
    const tracked = items.filter((item) => ledger.get(item.path));
    await ledger.save(new Map(tracked.map((item) => [item.path, undefined])), lock);

    const done: Restorable[] = [];
    for await (const item of slice.each(items)) {
      try {
        await (folder ? putElsewhere(item) : putBack(item, guard));
        done.push(item);
        store.log.add(`RESTORED: ${item.path} (${sizeInLog(item.size)})`);
      } catch (error) {
        fail(item, error);
      }
    }
    for (const [record, { storedAt }] of records) {
      const workTree = done.find((item) => item.storedAt === storedAt);
      if (workTree)
        await relinkWorktree(record, workTree.path, guard).catch((error: unknown) =>
          fail(record, error),
        );
    }
    await trash.dropEmptyBatches();
    report.restored = done.map(({ path, size, isChosen }) => ({ path, size, isChosen }));
    const paths = done.map(({ path }) => path);
    report.uncopied = await lasting.keep(paths, guard.roots, slice);
    // An old copy is deleted once the file restored from it is outside the temp folder, or has a new copy.
    const safe = done.filter(({ path }) => !report.uncopied.includes(path));
    const used = new Set(safe.map(({ storedAt }) => storedAt));
    for (const copy of used.size > 0 ? await lasting.list(slice) : [])
      if (copy.isOnlyCopy && used.has(copy.storedAt)) await lasting.remove(copy);
    return report;
  });
}
