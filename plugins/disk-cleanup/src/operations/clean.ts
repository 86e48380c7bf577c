// `dry-run`, `quick` and `deep`.
import { withMode } from '../apply/mode';
import type { CleanupReport } from '../apply/report';
import { runSafeCleanup } from '../apply/safe-cleanup';
import { formatSize } from '../disk/size';
import type { Policy } from '../guard/policy';
import { Plan } from '../plan/plan';
import type { CleanupOptions } from '../plan/context';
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
  return runSafeCleanup(await Plan.open(store, policy, options), { kind: 'dry-run' });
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
      const report = await runSafeCleanup(await Plan.open(store, policy, options), mode);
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
  const plan = await Plan.open(store, policy, options);
  const found = await plan.findOffers(options.onProgress);
  const needsConfirmation = report.needsConfirmation.concat(found).sort((a, b) => b.size - a.size);
  return { ...report, needsConfirmation, complete: !plan.context.slice.isAborted };
}

function quickSummary({ removed, emptyFolders, trashedBytes, freedBytes }: CleanupReport): string {
  return `QUICK_SUMMARY: ${removed.length} files, ${emptyFolders.length} dirs, ${formatSize(trashedBytes + freedBytes)}`;
}
