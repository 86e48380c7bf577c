import fs from 'node:fs';
import { DAY_MS, fileError, hasErrorCode } from '@hermes/system';
import { lstat } from '../disk/paths';
import { sizeInLog, MB, totalSize } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { walk } from '../disk/walk';
import { rethrowUnexpected } from '../errors';
import type { AuditLog } from '../state/audit-log';
import type { Settings } from '../state/settings';
import type { Trash, TrashItem } from './trash';

const LARGE_ITEM_BYTES = 10 * MB;

export interface Problem {
  path: string;
  /** The cause and the next step. */
  message: string;
}

export interface PurgeResult {
  count: number;
  freedBytes: number;
  errors: Problem[];
}

/**
 * The items to delete so that the trash is within its limits. `fresh` is what the current
 * cleanup added. It counts towards the size, but nothing from the last 24 hours is deleted.
 */
export async function overLimits(
  trash: Trash,
  fresh: { size: number }[],
  { days, max_mb }: Settings['trash'],
  now: number,
  slice: TimeSlice,
): Promise<TrashItem[]> {
  const safeDays = max_mb !== undefined ? 1 : days === 'never' ? Infinity : Math.max(days, 1);
  const due = trash.batches().filter(({ startedAt }) => now - startedAt > safeDays * DAY_MS);
  if (due.length === 0) return [];
  const items = await trash.list(slice, max_mb === undefined ? due.map(({ id }) => id) : undefined);
  const isOlderThan = (limit: number, { removedAt = '' }: TrashItem) =>
    now - Date.parse(removedAt) > limit * DAY_MS;
  const isExpired = (item: TrashItem) => days !== 'never' && isOlderThan(days, item);
  const isBig = ({ size }: { size: number }) => size > LARGE_ITEM_BYTES;
  // An item with no record may be anything, so it is never deleted automatically.
  const known = items.filter(({ path }) => path !== undefined);
  const old = known.filter((item) => isOlderThan(1, item));
  const young = fresh.concat(known.filter((item) => !isOlderThan(1, item)));
  const leaving = old.filter(isExpired);
  const rest = old.filter((item) => !isExpired(item));

  let excess = totalSize(rest) + totalSize(young) - (max_mb ?? Infinity) * MB;
  const evict = (candidates: TrashItem[]) => {
    for (const item of candidates) {
      if (excess <= 0) return;
      leaving.push(item);
      excess -= item.size;
    }
  };
  evict(rest.filter(isBig));
  // Do not evict small items to make room for large ones that can be evicted within a day.
  excess -= totalSize(young.filter(isBig));
  evict(rest.filter((item) => !isBig(item)));
  return leaving;
}

/** Permanently deletes items from the trash. */
export async function purge(
  items: Pick<TrashItem, 'path' | 'storedAt' | 'size'>[],
  slice: TimeSlice,
  log: AuditLog,
): Promise<PurgeResult> {
  const result: PurgeResult = { count: 0, freedBytes: 0, errors: [] };
  for await (const { path, storedAt, size } of slice.eachUntilAborted(items)) {
    try {
      await deletePermanently(storedAt, lstat(storedAt)?.isDirectory() ?? false, size);
      result.count++;
      result.freedBytes += size;
      log.add(`PURGED: ${path ?? storedAt} (trash, ${sizeInLog(size)})`);
      if (result.count % 1000 === 0) log.flush();
    } catch (error) {
      rethrowUnexpected(error);
      const { message } = fileError('delete', storedAt, error);
      if (!hasErrorCode(error, 'ENOENT')) result.errors.push({ path: storedAt, message });
    }
  }
  return result;
}

/** Some tools, such as Go, make their folders read-only. */
async function deleteFolder(folder: string): Promise<void> {
  try {
    await fs.promises.rm(folder, { recursive: true });
  } catch (error) {
    if (!hasErrorCode(error, 'EACCES')) throw error;
    fs.chmodSync(folder, 0o700);
    await walk(folder, new TimeSlice(), {
      visit(file, stats) {
        if (stats.isDirectory()) fs.chmodSync(file, 0o700);
        return true;
      },
    });
    await fs.promises.rm(folder, { recursive: true, force: true });
  }
}

/** Freeing a large file's blocks would block the host's event loop, so only small files are deleted synchronously. */
export async function deletePermanently(
  file: string,
  isFolder: boolean,
  size: number,
): Promise<void> {
  if (isFolder) await deleteFolder(file);
  else if (size > LARGE_ITEM_BYTES) await fs.promises.unlink(file);
  else fs.unlinkSync(file);
}
