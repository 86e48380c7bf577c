import { withMode } from '../apply/mode';
import { lstat } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import type { Store } from '../state/store';
import { purge, type PurgeResult } from '../trash/purge';
import { Trash, type TrashItem } from '../trash/trash';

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
