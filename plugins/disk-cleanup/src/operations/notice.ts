import path from 'node:path';
import { printable } from '@hermes/plugin-api';
import { count, someOf } from '@hermes/system';
import { lstat } from '../disk/paths';
import { formatSize, totalSize } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { scratchFolderOf } from '../state/layout';
import type { Store } from '../state/store';
import { Trash, type TrashItem } from '../trash/trash';

/** One line that says what automatic cleanups have done since the last one, and how to undo it. */
export async function takeNotice(store: Store, invokedAs: string): Promise<string | undefined> {
  // A cleanup that is still running is reported only when it has finished.
  const notices = store.pending.isUnfinished() ? [] : store.notices.take();
  if (notices.length === 0) return undefined;
  const trash = new Trash(store);
  // A resumed session has taken its files back, so only what is still in the trash is reported.
  const trashed = await trash.list(
    new TimeSlice(),
    notices.flatMap(({ batch }) => batch ?? []),
  );
  const deleted = notices.map((notice) => notice.deleted);
  const deletedCount = deleted.reduce((sum, total) => sum + total.count, 0);
  const kept = [...new Set(notices.flatMap((notice) => notice.kept))].filter((file) => lstat(file));
  const newest = trash.newestBatch();
  const isLast = trashed.every(({ batch }) => batch === newest);
  const undo = `${invokedAs} restore ${isLast ? '--last' : `<path> ("${invokedAs} trash" lists them)`}`;

  const sentences = [
    kept.length > 0 && `Kept ${someOf(kept)}; "${invokedAs} dry-run" says why.`,
    trashed.length > 0 &&
      `Moved ${someOf(trashed.map(nameOf))} to the trash (${formatSize(totalSize(trashed))}).`,
    trashed.length > 0 && `To undo: ${deletedCount > 0 ? `"${undo}".` : undo}`,
    // This comes last, so that "To undo" never seems to cover it.
    deletedCount > 0 &&
      `Deleted ${count(deletedCount, 'item')} permanently (${formatSize(totalSize(deleted))}).`,
  ].filter(Boolean);
  return sentences.length > 0 ? printable(`disk-cleanup: ${sentences.join(' ')}`) : undefined;
}

function nameOf({ path: file, storedAt }: TrashItem): string {
  return file && scratchFolderOf(file) === file
    ? 'a scratch folder'
    : path.basename(file ?? storedAt);
}
