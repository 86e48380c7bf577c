import path from 'node:path';
import { DAY_MS, listFolder } from '@hermes/system';
import { withMode } from '../apply/mode';
import { lstat } from '../disk/paths';
import { watchRoom } from '../disk/room';
import { TimeSlice } from '../disk/time-slice';
import type { Policy } from '../guard/policy';
import { scratchFolderOf } from '../state/layout';
import type { Store } from '../state/store';
import { LastingCopies, type LastingCopy } from '../trash/lasting-copies';
import { overLimits, purge, type PurgeResult } from '../trash/purge';
import { Trash, type TrashItem } from '../trash/trash';
import { itemsOfCleanup } from './restore';

const LAST_DATE = Date.UTC(9999, 0);

export interface ListedTrashItem extends TrashItem {
  /** From when a cleanup deletes it permanently, as the trash is now. Absent if none will. */
  expiresAt?: string;
  /** For a session's scratch folder that went whole: the names at its top. */
  contents?: string[];
}

/** What is in the trash, the oldest first. */
export async function listTrash(store: Store, policy: Policy): Promise<ListedTrashItem[]> {
  const { trash: limits } = await policy.settingsOrDefaults(store.log.warnings);
  const [trash, slice] = [new Trash(store), new TimeSlice()];
  // What does not fit in the trash is deleted as soon as it is a day old.
  const crowdedOut = await overLimits(trash, [], { ...limits, days: 'never' }, Infinity, slice);
  const leavesEarly = new Set(crowdedOut.map(({ storedAt }) => storedAt));

  return slice.map(await trash.list(slice), (item) => {
    const { storedAt, removedAt } = item;
    const days = leavesEarly.has(storedAt) ? 1 : limits.days;
    const listed: ListedTrashItem = { ...item };
    if (removedAt !== undefined && days !== 'never') {
      const expiry = Date.parse(removedAt) + Math.max(days, 1) * DAY_MS;
      listed.expiresAt = new Date(Math.min(expiry, LAST_DATE)).toISOString();
    }
    return withContents(listed);
  });
}

function withContents<Each extends Pick<TrashItem, 'path' | 'storedAt'>>(item: Each): Each {
  const { path: file, storedAt } = item;
  const isScratch = file && scratchFolderOf(file) === file && lstat(storedAt)?.isDirectory();
  return isScratch ? { ...item, contents: listFolder(storedAt) } : item;
}

/** The lasting copies whose originals are gone, the oldest first. */
export async function listOnlyCopies(store: Store): Promise<LastingCopy[]> {
  const copies = await new LastingCopies(store).list(new TimeSlice());
  return copies.filter((copy) => copy.isOnlyCopy).map(withContents);
}

export interface EmptyTrashOptions {
  /** Deletes only these, such as the items that the user was shown. */
  only?: readonly Pick<TrashItem, 'storedAt'>[];
  /** Deletes only what the cleanup with this id removed. */
  cleanup?: string;
  /** Deletes the lasting copies whose originals are gone, in place of the trash. */
  copies?: boolean;
  signal?: AbortSignal;
}

export interface EmptyTrashResult extends PurgeResult {
  /** How much more room the disks have. Hard links and files that are still open give none back. */
  gainedBytes: number;
}

export async function emptyTrash(
  store: Store,
  { only, cleanup, copies, signal }: EmptyTrashOptions,
): Promise<EmptyTrashResult> {
  if (!lstat(store.folder) && !cleanup)
    return { count: 0, freedBytes: 0, gainedBytes: 0, errors: [] };
  const chosen = only && new Set(only.map(({ storedAt }) => storedAt));
  const isChosen = ({ storedAt }: { storedAt: string }) => chosen?.has(storedAt) ?? true;
  return withMode(store, { freesSpace: true, signal }, async () => {
    const [trash, slice] = [new Trash(store), new TimeSlice(signal)];
    if (copies) {
      const leaving = (await listOnlyCopies(store)).filter(isChosen);
      // A copy goes with its record, which is beside it.
      const places = leaving.map((copy) => ({ ...copy, storedAt: path.dirname(copy.storedAt) }));
      const gain = watchRoom([store.folder]);
      return { ...(await purge(places, slice, store.log)), gainedBytes: gain() };
    }
    const all = await trash.list(slice);
    const items = cleanup === undefined ? all : itemsOfCleanup(all, cleanup);
    const gain = watchRoom([store.folder, ...trash.otherDevices()]);
    const result = await purge(items.filter(isChosen), slice, store.log);
    await trash.dropEmptyBatches();
    return { ...result, gainedBytes: gain() };
  });
}
