import { withMode } from '../apply/mode';
import { lstat } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import type { Store } from '../state/store';
import { purge, type PurgeResult } from '../trash/purge';
import { Trash } from '../trash/trash';

export async function emptyTrash(store: Store, signal?: AbortSignal): Promise<PurgeResult> {
  if (!lstat(store.file('trash'))) return { count: 0, freedBytes: 0, errors: [] };
  return withMode(store, { freesSpace: true, signal }, async () => {
    const [trash, slice] = [new Trash(store), new TimeSlice(signal)];
    const result = await purge(await trash.list(slice), slice, store.log);
    trash.dropEmptyBatches();
    return result;
  });
}
