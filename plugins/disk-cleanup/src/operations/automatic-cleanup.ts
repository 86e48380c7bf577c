// The cleanup that a session's start or end triggers.
import path from 'node:path';
import { withMode } from '../apply/mode';
import type { CleanupReport } from '../apply/report';
import { runSafeCleanup } from '../apply/safe-cleanup';
import { sweepEndedSessions } from '../apply/sweep-sessions';
import { fewNamesIn, lstat } from '../disk/paths';
import { sizeInLog, MB } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { rethrowUnexpected } from '../errors';
import type { Policy } from '../guard/policy';
import { Plan } from '../plan/plan';
import { scratchOfSession } from '../plan/scratch-folders';
import type { Store } from '../state/store';
import { overLimits, purge } from '../trash/purge';
import { Trash, type TrashItem } from '../trash/trash';

/** A hook does no more work than this. It can examine and copy that much with no noticeable delay. */
const SMALL = { entries: 300, bytes: 20 * MB };

export interface AutomaticCleanupOptions {
  /** A session has ended, so the trash expires too. */
  isEnd: boolean;
  /** Large work is left for the detached process. */
  onlySmallWork?: boolean;
  signal?: AbortSignal;
}

/** Handles the pending requests. Returns a report if a cleanup ran, and whether all the work is done. */
export async function cleanAutomatically(
  store: Store,
  policy: Policy,
  { isEnd, onlySmallWork, signal }: AutomaticCleanupOptions,
): Promise<{ report?: CleanupReport; isDone: boolean }> {
  const { pending } = store;
  if (!isEnd && pending.due().length === 0) return { isDone: true };
  const settings = await policy.settings();
  const folders = () =>
    pending
      .names()
      .flatMap((name) => scratchOfSession(store, pending.read(name).id ?? '')?.path ?? []);
  if (onlySmallWork && pending.due().length > 0 && !isSmall(folders())) return { isDone: false };

  const slice = new TimeSlice(signal);
  const expired = () => overLimits(new Trash(store), [], settings.trash, store.now(), slice);
  const isCleanupDue = pending.due().length > 0;
  const leaving = onlySmallWork || !isCleanupDue ? await expired() : [];
  const trimsTrash = !onlySmallWork || isSmall(leaving.map(({ storedAt }) => storedAt));

  if (!isCleanupDue) {
    if (leaving.length > 0 && trimsTrash)
      await withMode(store, { freesSpace: true, signal }, async () =>
        trimTrash(store, await expired(), slice),
      );
    await sweepEndedSessions(store, slice);
    return { isDone: trimsTrash && !slice.isAborted };
  }
  return withMode(store, { signal }, async (mode) => {
    // Another process may have done it all while this one waited for the lock.
    if (pending.due().length === 0) return { isDone: true };
    const plan = await Plan.open(store, policy, { signal });
    const report = await runSafeCleanup(plan, mode, { isAutomatic: true, trimsTrash });
    store.log.add(automaticSummary(report));
    return { report, isDone: report.complete && trimsTrash };
  });
}

export function automaticSummary(report: CleanupReport): string {
  const { removed, emptyFolders, trashedBytes, freedBytes } = report;
  return `AUTO_QUICK (session_end): deleted=${removed.length} dirs=${emptyFolders.length} freed=${sizeInLog(freedBytes)} trashed=${sizeInLog(trashedBytes)}`;
}

async function trimTrash(store: Store, leaving: TrashItem[], slice: TimeSlice): Promise<void> {
  const { errors } = await purge(leaving, slice, store.log);
  for (const { message } of errors.slice(0, 3)) store.log.warnings.add(message);
  await new Trash(store).dropSpentBatches(leaving);
}

/** Counts what is at and below these paths, and stops as soon as it is too much. */
function isSmall(paths: string[]): boolean {
  const files = [...paths];
  let bytes = 0;
  try {
    for (const file of files) {
      const stats = lstat(file);
      const names = stats?.isDirectory() ? fewNamesIn(file, SMALL.entries) : [];
      bytes += stats?.size ?? 0;
      if (!names || bytes > SMALL.bytes) return false;
      files.push(...names.map((name) => path.join(file, name)));
      if (files.length > SMALL.entries) return false;
    }
    return true;
  } catch (error) {
    // The cleanup itself reports what cannot be read.
    rethrowUnexpected(error);
    return false;
  }
}
