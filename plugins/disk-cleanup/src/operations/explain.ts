import { fileError, isAtOrBelow, isBelow } from '@hermes/system';
import { rethrowUnexpected } from '../errors';
import { ScratchJudge } from '../plan/scratch';
import { allScratchFolders } from '../plan/scratch-folders';
import { scratchFolderOf } from '../state/layout';
import { findInTrash } from '../trash/put-back';
import { openPlan } from '../plan/plan';
import { keep } from '../plan/rules';
import { lstat, selfAndAncestors } from '../disk/paths';
import type { Zone } from '../guard/verdict';
import { cronOutputFolder } from '../observe/categories';
import type { Policy } from '../guard/policy';
import type { Store } from '../state/store';
import { Trash } from '../trash/trash';
import { planEmptyFolders } from '../plan/empty-folders';
import type { Decision, Item } from '../plan/item';
import { offerableEntry } from '../plan/offers';

/** What the next cleanup does with a path, and why. */
export interface Explanation extends Decision {
  path: string;
  zone: Zone;
  tracked: boolean;
  /** The tracked or offered item: this path, or a folder that holds it. */
  item?: Item;
  inTrash: boolean;
}

/** Which rule applies to a real path, and when it will go. */
export async function explain(store: Store, policy: Policy, file: string): Promise<Explanation> {
  const { planner, entries } = await openPlan(store, policy);
  const { roots } = policy;
  const byPath = new Map(entries.map((entry) => [roots.realPath(entry.path), entry]));
  const tracked = selfAndAncestors(file).flatMap((each) => byPath.get(each) ?? [])[0];
  const inTrash = findInTrash(await new Trash(store).list(planner.slice), file) !== undefined;
  try {
    const stats = roots.containing(file) ? lstat(file) : undefined;
    const { zone, ...verdict } = planner.guard.check(file, { isFolder: stats?.isDirectory() });
    const answer = ({ action, rule, reason }: Decision): Explanation => ({
      path: file,
      zone,
      tracked: tracked !== undefined,
      inTrash,
      action,
      rule,
      reason,
    });

    const folder =
      stats &&
      !tracked &&
      scratchFolderOf(file) &&
      allScratchFolders(store, roots).find(({ path }) => isAtOrBelow(path, file));
    if (folder) {
      const item = (await new ScratchJudge(planner, folder).judge()).find(({ path }) =>
        isAtOrBelow(path, file),
      );
      if (!item)
        return answer(
          keep('scratch', "it is a session's scratch folder, which goes when nothing in it stays"),
        );
      // The signs of a project mean nothing here, so the guard's zone holds only where it forbids.
      return { ...answer(item), zone: zone === 'work' ? 'scratch' : zone, item };
    }
    const entry =
      tracked ??
      (stats && zone === 'scratch' ? await offerableEntry(planner, file, stats) : undefined);
    const item = entry && (await planner.judge(entry));
    if (item) return { ...answer(item), item };
    if (zone !== 'scratch') return answer({ action: 'keep', ...verdict });
    if (!stats) return answer(keep('gone', 'it does not exist'));
    const empty = stats.isDirectory()
      ? await planEmptyFolders(planner, { paths: new Set(), madeFolders: new Map() })
      : [];
    if (empty.includes(file))
      return answer({ action: 'remove', rule: 'empty-folder', reason: 'an empty folder' });
    return stats.isFile() && isBelow(cronOutputFolder(roots.home), file)
      ? answer(
          keep('new-cron-output', 'it is cron output, and the next cleanup starts its retention'),
        )
      : answer(keep('untracked', 'no tool call was seen to create it as a throw-away file'));
  } catch (error) {
    rethrowUnexpected(error);
    throw fileError('examine', file, error);
  }
}
