// The commands that remove things, each from its lock to its log line.
import fs from 'node:fs';
import type { Lock } from '@hermes/config';
import { errorCode } from '@hermes/plugin-api';
import { Pace } from '../disk/pace';
import { lstat } from '../disk/paths';
import { formatSize } from '../disk/size';
import type { Item } from '../plan/planner';
import { offerableEntry, scanScratch } from '../plan/untracked';
import type { Run } from '../run';
import { purge, type PurgeResult } from '../trash/purge';
import { Trash } from '../trash/trash';
import { Cleanup, NO_LOCK, openPlan, type CleanupOptions } from '../apply/cleanup';
import type { Planned } from '../apply/remover';
import type { CleanupReport } from '../apply/report';

export interface DeepOptions extends CleanupOptions {
  /** Gets the number of entries scanned so far. */
  onProgress?: (scanned: number) => void;
}

/** A disk can be too full even for a lock. Freeing space must work then, and writes no state. */
async function lockedUnlessFull<Result>(
  run: Run,
  action: (lock: Lock) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const attempt = { hasStarted: false };
  try {
    return await run.locked((lock) => ((attempt.hasStarted = true), action(lock)), signal);
  } catch (error) {
    if (attempt.hasStarted || !['ENOSPC', 'EDQUOT'].includes(errorCode(error) ?? '')) throw error;
    return action(NO_LOCK);
  }
}

function summary(
  { removed, emptyFolders, trashedBytes, freedBytes }: CleanupReport,
  isAutomatic: boolean,
): string {
  return isAutomatic
    ? `AUTO_QUICK (session_end): deleted=${removed.length} dirs=${emptyFolders.length} freed=${formatSize(freedBytes)} trashed=${formatSize(trashedBytes)}`
    : `QUICK_SUMMARY: ${removed.length} files, ${emptyFolders.length} dirs, ${formatSize(trashedBytes + freedBytes)}`;
}

export async function dryRun(run: Run, options: CleanupOptions): Promise<CleanupReport> {
  return new Cleanup(run, await openPlan(run, await run.settings(), options)).quick();
}

export async function quick(
  run: Run,
  options: CleanupOptions,
  isAutomatic = false,
): Promise<CleanupReport> {
  const action = async (lock: Lock) => {
    // Read under the lock, which may have been waited for.
    const report = await new Cleanup(
      run,
      await openPlan(run, await run.settings(), options),
      lock,
    ).quick();
    const line = summary(report, isAutomatic);
    run.log.add(line);
    if (isAutomatic) run.engine.logger.info?.(line);
    return report;
  };
  return options.permanent
    ? lockedUnlessFull(run, action, options.signal)
    : run.locked(action, options.signal);
}

export async function deep(run: Run, options: DeepOptions): Promise<CleanupReport> {
  const report = await quick(run, options);
  if (!report.complete) return report;
  // The scan takes long and changes nothing, so it holds no lock.
  const { planner, ledger } = await openPlan(run, await run.settings(), options);
  const found = await scanScratch(run, planner, ledger, options.onProgress);
  const needsConfirmation = report.needsConfirmation.concat(found).sort((a, b) => b.size - a.size);
  return { ...report, needsConfirmation, complete: !planner.pace.isAborted };
}

/** Removes those of the confirmed items that still need confirmation, and refuses the rest. */
export function confirm(
  run: Run,
  confirmed: Pick<Item, 'path' | 'version'>[],
  options: CleanupOptions,
): Promise<CleanupReport> {
  const action = async (lock: Lock) => {
    const plan = await openPlan(run, await run.settings(), options);
    const { planner } = plan;
    const cleanup = new Cleanup(run, plan, lock);
    const tracked = new Map(
      plan.entries.map((entry) => [planner.guard.respell(entry.path), entry]),
    );
    const refuse = (path: string, why: string) => {
      cleanup.report.errors.push({
        path,
        message: `${path} was kept: ${why}. Run "deep" to see what can be confirmed.`,
      });
      run.log.add(`REJECT: ${path} (${why})`);
    };

    const planned: Planned[] = [];
    for (const { path, version } of new Map(confirmed.map((each) => [each.path, each])).values()) {
      const { zone, reason } = planner.guard.check(path);
      const stats = zone === 'scratch' ? lstat(path) : undefined;
      const entry =
        tracked.get(path) ?? (stats && (await offerableEntry(run, planner, path, stats)));
      const item = entry && (await planner.judge(entry));
      if (!item) refuse(path, zone === 'scratch' ? 'no rule offers it' : reason);
      else if (item.action !== 'confirm')
        refuse(path, item.action === 'remove' ? 'it needs no confirmation' : item.reason);
      else if (version !== '' && version !== item.version)
        refuse(path, 'it changed after it was listed');
      else planned.push({ entry, item });
    }
    await cleanup.remove(planned);
    await cleanup.finish();
    return cleanup.report;
  };
  return options.permanent
    ? lockedUnlessFull(run, action, options.signal)
    : run.locked(action, options.signal);
}

export async function emptyTrash(run: Run, signal?: AbortSignal): Promise<PurgeResult> {
  await run.settings();
  if (!fs.existsSync(run.stateFile('trash'))) return { count: 0, freedBytes: 0, errors: [] };
  return lockedUnlessFull(
    run,
    async () => {
      const [trash, pace] = [new Trash(run), new Pace(signal)];
      const result = await purge(run, await trash.list(pace), pace);
      trash.tidy();
      return result;
    },
    signal,
  );
}
