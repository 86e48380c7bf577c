import { Cleanup, type Planned } from '../apply/cleanup';
import { withMode } from '../apply/mode';
import type { CleanupReport } from '../apply/report';
import { lstat } from '../disk/paths';
import type { Policy } from '../guard/policy';
import { offerableEntry } from '../plan/offers';
import { openPlan } from '../plan/plan';
import type { CleanupOptions } from '../plan/planner';
import type { Store } from '../state/store';

/**
 * Removes those of the confirmed paths that still need confirmation, and refuses the rest.
 * Each comes with the version that the user was shown, if that is known.
 */
export function confirm(
  store: Store,
  policy: Policy,
  confirmed: Map<string, string | undefined>,
  options: CleanupOptions,
): Promise<CleanupReport> {
  return withMode(
    store,
    { freesSpace: options.permanent, signal: options.signal },
    async (mode) => {
      const plan = await openPlan(store, policy, options);
      const { planner } = plan;
      const cleanup = new Cleanup(store, plan, mode);
      const tracked = new Map(
        plan.entries.map((entry) => [policy.roots.realPath(entry.path), entry]),
      );
      const refuse = (path: string, why: string) => {
        cleanup.report.errors.push({
          path,
          message: `${path} was kept: ${why}. Run "deep" to see what can be confirmed.`,
        });
        store.log.add(`REJECT: ${path} (${why})`);
      };

      const planned: Planned[] = [];
      for (const [path, version] of confirmed) {
        const { zone, reason } = planner.guard.check(path);
        const stats = zone === 'scratch' ? lstat(path) : undefined;
        const entry = tracked.get(path) ?? (stats && (await offerableEntry(planner, path, stats)));
        const item = entry && (await planner.judge(entry));
        if (!item) refuse(path, zone === 'scratch' ? 'no rule offers it' : reason);
        else if (item.action === 'remove') refuse(path, 'it needs no confirmation');
        else if (item.action !== 'confirm') refuse(path, item.reason);
        else if (version && version !== item.version)
          refuse(path, 'it changed after it was listed');
        else planned.push({ entry, item });
      }
      await cleanup.remove(planned);
      await cleanup.finish();
      return cleanup.report;
    },
  );
}
