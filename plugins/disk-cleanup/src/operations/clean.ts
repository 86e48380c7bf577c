// `dry-run`, `quick`, `deep`, and the confirmation of what `deep` offers.
import { Executor } from '../apply/executor';
import { withoutCopies } from '../apply/keep-wanted';
import { withMode } from '../apply/mode';
import type { CleanupReport } from '../apply/report';
import { runSafeCleanup } from '../apply/safe-cleanup';
import { sizeInLog, largestFirst } from '../disk/size';
import type { Policy } from '../guard/policy';
import type { CleanupOptions } from '../plan/context';
import type { Candidate } from '../plan/item';
import { Plan } from '../plan/plan';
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
  const { permanent, signal } = options;
  return withMode(store, { freesSpace: permanent, signal }, async (mode) => {
    const report = await runSafeCleanup(await Plan.open(store, policy, options), mode);
    const { removed, emptyFolders, trashedBytes, freedBytes } = report;
    const size = sizeInLog(trashedBytes + freedBytes);
    store.log.add(`QUICK_SUMMARY: ${removed.length} files, ${emptyFolders.length} dirs, ${size}`);
    return report;
  });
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
  const needsConfirmation = report.needsConfirmation.concat(found).sort(largestFirst);
  return { ...report, needsConfirmation, complete: !plan.context.slice.isAborted };
}

export interface ConfirmOptions extends CleanupOptions {
  /** The `batch` of the `deep` that offered the items, so that one undo covers both steps. */
  batch?: number;
}

/**
 * Removes those of the confirmed paths that still need confirmation, and refuses the rest.
 * Each comes with the version that the user was shown, if that is known.
 */
export function confirm(
  store: Store,
  policy: Policy,
  confirmed: Map<string, string | undefined>,
  options: ConfirmOptions,
): Promise<CleanupReport> {
  const { permanent, signal, batch } = options;
  return withMode(store, { freesSpace: permanent, signal }, async (mode) => {
    const plan = await Plan.open(store, policy, options);
    const { guard, slice } = plan.context;
    const executor = new Executor(plan, mode);
    if (mode.kind === 'locked') await executor.trash.continueBatch(batch);
    const refuse = (path: string, why: string) => {
      const message = `${path} was kept: ${why}. Run "deep" to see what can be confirmed.`;
      executor.report.errors.push({ path, message });
      store.log.add(`REJECT: ${path} (${why})`);
    };

    const byPath = new Map<string, Candidate>();
    for await (const candidate of plan.candidates(await plan.scopeOf([...confirmed.keys()])))
      if (!byPath.has(candidate.item.path)) byPath.set(candidate.item.path, candidate);

    const accepted: Candidate[] = [];
    for await (const [path, version] of slice.eachUntilAborted(confirmed)) {
      const found = byPath.get(path);
      const { zone, reason } = guard.check(path);
      if (!found) refuse(path, zone === 'scratch' ? 'no rule offers it' : reason);
      else if (found.item.action === 'remove') refuse(path, 'it needs no confirmation');
      else if (found.item.action !== 'confirm') refuse(path, found.item.reason);
      else if (version && version !== found.item.version)
        refuse(path, 'it changed after it was listed');
      else accepted.push(found);
    }
    await withoutCopies(plan.context, () =>
      executor.remove(accepted).then(() => executor.report.removed),
    );
    await executor.finish();
    return executor.report;
  });
}
