// `dry-run`, `quick` and `deep`.
import { withMode } from '../apply/mode';
import type { CleanupReport } from '../apply/report';
import { SafeCleanup } from '../apply/safe-cleanup';
import { formatSize } from '../disk/size';
import type { Policy } from '../guard/policy';
import { findOffers } from '../plan/offers';
import { openPlan } from '../plan/plan';
import type { CleanupOptions } from '../plan/planner';
import type { Store } from '../state/store';

export interface DeepOptions extends CleanupOptions {
  /** Gets the number of entries scanned so far. */
  onProgress?: (scanned: number) => void;
}

export async function dryRun(
  store: Store,
  policy: Policy,
  options: CleanupOptions,
): Promise<CleanupReport> {
  return new SafeCleanup(store, await openPlan(store, policy, options), { kind: 'dry-run' }).run();
}

export function quick(
  store: Store,
  policy: Policy,
  options: CleanupOptions,
): Promise<CleanupReport> {
  return withMode(
    store,
    { freesSpace: options.permanent, signal: options.signal },
    async (mode) => {
      const report = await new SafeCleanup(
        store,
        await openPlan(store, policy, options),
        mode,
      ).run();
      store.log.add(quickSummary(report));
      return report;
    },
  );
}

export async function deep(
  store: Store,
  policy: Policy,
  options: DeepOptions,
): Promise<CleanupReport> {
  const report = await quick(store, policy, options);
  if (!report.complete) return report;
  // The scan takes long and changes nothing, so it holds no lock.
  const { planner, ledger } = await openPlan(store, policy, options);
  const found = await findOffers(planner, ledger, store.log, options.onProgress);
  const needsConfirmation = report.needsConfirmation.concat(found).sort((a, b) => b.size - a.size);
  return { ...report, needsConfirmation, complete: !planner.slice.isAborted };
}

function quickSummary({ removed, emptyFolders, trashedBytes, freedBytes }: CleanupReport): string {
  return `QUICK_SUMMARY: ${removed.length} files, ${emptyFolders.length} dirs, ${formatSize(trashedBytes + freedBytes)}`;
}
