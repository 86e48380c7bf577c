import { Cleanup, type Planned } from '../apply/cleanup';
import { withMode } from '../apply/mode';
import type { CleanupReport } from '../apply/report';
import { lstat } from '../disk/paths';
import type { Policy } from '../guard/policy';
import { ScratchJudge } from '../plan/scratch';
import { allScratchFolders } from '../plan/scratch-folders';
import { scratchFolderOf } from '../state/layout';
import { offerableEntry } from '../plan/offers';
import { openPlan } from '../plan/plan';
import type { CleanupOptions } from '../plan/planner';
import type { Store } from '../state/store';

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
  return withMode(
    store,
    { freesSpace: options.permanent, signal: options.signal },
    async (mode) => {
      const plan = await openPlan(store, policy, options);
      const { planner } = plan;
      const cleanup = new Cleanup(store, plan, mode);
      if (mode.kind === 'locked') cleanup.trash.continueBatch(options.batch);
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

      const inScratch = new Map<string, Planned>();
      const folders = new Set([...confirmed.keys()].flatMap((path) => scratchFolderOf(path) ?? []));
      for (const folder of folders.size > 0 ? allScratchFolders(store, policy.roots) : []) {
        const judge = new ScratchJudge(planner, folder);
        for (const item of folders.has(folder.path) ? await judge.judge() : [])
          inScratch.set(item.path, { item, judgeAgain: () => judge.judgeAgain(item) });
      }

      async function find(path: string): Promise<Planned | undefined> {
        if (scratchFolderOf(path) && !tracked.has(path)) return inScratch.get(path);
        const stats = planner.guard.check(path).zone === 'scratch' ? lstat(path) : undefined;
        const entry = tracked.get(path) ?? (stats && (await offerableEntry(planner, path, stats)));
        return (
          entry && {
            entry,
            item: await planner.judge(entry),
            judgeAgain: () => planner.judgeAgain(entry),
          }
        );
      }

      const planned: Planned[] = [];
      for (const [path, version] of confirmed) {
        const found = await find(path);
        const { zone, reason } = planner.guard.check(path);
        if (!found) refuse(path, zone === 'scratch' ? 'no rule offers it' : reason);
        else if (found.item.action === 'remove') refuse(path, 'it needs no confirmation');
        else if (found.item.action !== 'confirm') refuse(path, found.item.reason);
        else if (version && version !== found.item.version)
          refuse(path, 'it changed after it was listed');
        else planned.push(found);
      }
      await cleanup.remove(planned);
      await cleanup.finish();
      return cleanup.report;
    },
  );
}
