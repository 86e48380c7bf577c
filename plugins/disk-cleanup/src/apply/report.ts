import type { Item } from '../plan/item';
import type { Problem } from '../trash/purge';

/** What a cleanup did, or in a dry run would do. */
export interface CleanupReport {
  removed: Item[];
  emptyFolders: string[];
  needsConfirmation: Item[];
  kept: Item[];
  /** Taken out of the ledger, with the file, if there is one, left in place. */
  dropped: Item[];
  /** What was kept in a temp folder with no lasting copy, so that a reboot will take it. */
  uncopied: string[];
  /** What was deleted from the trash to keep it within its limits. */
  purged: { count: number; size: number };
  errors: Problem[];
  /** Its id, for `restoreCleanup` and `emptyTrash`, if it moved anything to the trash. */
  cleanup?: string;
  /** The `batch` of those items. */
  batch?: number;
  /** Moved to the trash, so still on the disk. */
  trashedBytes: number;
  /** Deleted permanently, including what was purged from the trash. */
  freedBytes: number;
  /** `false` if it was stopped early. What it did until then is recorded. */
  complete: boolean;
}

export function emptyReport(): CleanupReport {
  return {
    removed: [],
    emptyFolders: [],
    needsConfirmation: [],
    kept: [],
    dropped: [],
    uncopied: [],
    purged: { count: 0, size: 0 },
    errors: [],
    trashedBytes: 0,
    freedBytes: 0,
    complete: true,
  };
}

const LISTS = {
  remove: 'removed',
  confirm: 'needsConfirmation',
  keep: 'kept',
  drop: 'dropped',
} as const;

export function addToReport(report: CleanupReport, item: Item): void {
  if (item.action === 'error') report.errors.push({ path: item.path, message: item.reason });
  else report[LISTS[item.action]].push(item);
  if (item.action === 'remove') report[item.forGood ? 'freedBytes' : 'trashedBytes'] += item.size;
}
