import { listFolder } from '@hermes/system';
import { withMode } from '../apply/mode';
import { lstat } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import type { Policy } from '../guard/policy';
import { DAY_MS } from '../plan/rules';
import { scratchFolderOf } from '../state/layout';
import type { Store } from '../state/store';
import { overLimits, purge, type PurgeResult } from '../trash/purge';
import { Trash, type TrashItem } from '../trash/trash';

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
    const { path: file, storedAt, removedAt } = item;
    const days = leavesEarly.has(storedAt) ? 1 : limits.days;
    const listed: ListedTrashItem = { ...item };
    if (removedAt !== undefined && days !== 'never') {
      const expiry = Date.parse(removedAt) + Math.max(days, 1) * DAY_MS;
      listed.expiresAt = new Date(Math.min(expiry, LAST_DATE)).toISOString();
    }
    if (file && scratchFolderOf(file) === file && lstat(storedAt)?.isDirectory())
      listed.contents = listFolder(storedAt);
    return listed;
  });
}

export interface EmptyTrashOptions {
  /** Deletes only these, such as the items that the user was shown. */
  only?: readonly TrashItem[];
  signal?: AbortSignal;
}

export async function emptyTrash(
  store: Store,
  { only, signal }: EmptyTrashOptions,
): Promise<PurgeResult> {
  if (!lstat(store.file('trash'))) return { count: 0, freedBytes: 0, errors: [] };
  return withMode(store, { freesSpace: true, signal }, async () => {
    const [trash, slice] = [new Trash(store), new TimeSlice(signal)];
    const chosen = only && new Set(only.map(({ storedAt }) => storedAt));
    const items = (await trash.list(slice)).filter(({ storedAt }) => chosen?.has(storedAt) ?? true);
    const result = await purge(items, slice, store.log);
    trash.dropEmptyBatches();
    return result;
  });
}
