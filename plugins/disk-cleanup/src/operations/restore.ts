import { fileError, hasErrorCode, isBelow } from '@hermes/system';
import { realFolder } from '../disk/paths';
import { formatSize } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { CleanupError, rethrowUnexpected } from '../errors';
import type { Guard } from '../guard/guard';
import type { Store } from '../state/store';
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
  type KnownItem,
} from '../trash/put-back';
import { Trash, type TrashItem } from '../trash/trash';

export interface RestoreOptions {
  /** A folder to put the items in, in place of where they were. It is made if need be. */
  to?: string;
}

export interface RestoreReport {
  /** `path` is where each item is now. */
  restored: { path: string; size: number }[];
  errors: Problem[];
}

function select(items: TrashItem[], wanted: string[] | 'last', errors: Problem[]): KnownItem[] {
  if (wanted === 'last') {
    if (items.length === 0)
      throw new CleanupError('empty-trash', 'The trash is empty.', 'There is nothing to restore.');
    const last = items.filter(({ batch }) => batch === items.at(-1)?.batch);
    for (const { storedAt } of last.filter((item) => !isKnown(item))) {
      const message = `The origin of ${storedAt} is not known. Move it back by hand.`;
      errors.push({ path: storedAt, message });
    }
    return last.filter(isKnown);
  }
  // Of several versions of one path, the newest.
  const newest = new Map(items.filter(isKnown).map((item) => [item.path, item]));
  const selected = wanted.flatMap((file) => {
    const below = newest.has(file)
      ? []
      : [...newest.values()].filter((item) => isBelow(file, item.path));
    const found =
      below.length > 0 ? below : [newest.get(file) ?? findInTrash(items, file) ?? []].flat();
    const message = `${file} is not in the trash. Run "trash" to see what is.`;
    if (found.length === 0) errors.push({ path: file, message });
    return found;
  });
  return [...new Set(selected)];
}

/** Brings items back from the trash. They count as forgotten from then on. */
export function restore(
  store: Store,
  guard: Guard,
  wanted: string[] | 'last',
  to?: string,
): Promise<RestoreReport> {
  const folder = to && realFolder(to);
  if (folder) assertUsableFolder(folder, store.file('trash'));
  return store.locked(async (lock) => {
    const [trash, slice] = [new Trash(store), new TimeSlice()];
    const report: RestoreReport = { restored: [], errors: [] };
    const fail = (item: KnownItem, error: unknown) => {
      rethrowUnexpected(error);
      const cause = hasErrorCode(error, 'EEXIST')
        ? takenError(item)
        : fileError('restore', item.path, error);
      report.errors.push({ path: item.path, message: cause.message });
    };

    const selected = select(await trash.list(slice), wanted, report.errors);
    const asked = wanted === 'last' ? selected.map((item) => item.path) : wanted;
    const placed = folder ? relocate(selected, asked, folder) : selected;
    const items: KnownItem[] = [];
    // A folder comes back before the files that were taken out of it.
    for await (const item of slice.each(placed.sort((a, b) => a.path.length - b.path.length))) {
      try {
        if (folder) assertFree(item);
        else assertRestorable(item, guard);
        items.push(item);
      } catch (error) {
        fail(item, error);
      }
    }

    // This is saved before any file is back, so that a crash cannot leave a restored file due for removal.
    const [forgotten, ledger] = [store.readForgotten(), store.readLedger()];
    for (const item of items) if (guard.roots.containing(item.path)) forgotten.add(item.path);
    await forgotten.save();
    const tracked = items.filter((item) => ledger.get(item.path));
    await ledger.save(new Map(tracked.map((item) => [item.path, undefined])), lock);

    for await (const item of slice.each(items)) {
      try {
        await (folder ? putElsewhere(item) : putBack(item, guard));
        report.restored.push({ path: item.path, size: item.size });
        store.log.add(`RESTORED: ${item.path} (${formatSize(item.size)})`);
      } catch (error) {
        fail(item, error);
      }
    }
    trash.dropEmptyBatches();
    return report;
  });
}
