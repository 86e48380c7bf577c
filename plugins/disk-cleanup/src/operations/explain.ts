import { fileError, isAtOrBelow, isBelow } from '@hermes/system';
import { lstat } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import type { Policy } from '../guard/policy';
import type { Zone } from '../guard/verdict';
import { cronOutputFolder } from '../observe/categories';
import { planEmptyFolders } from '../plan/empty-folders';
import { keep, type Decision, type Item } from '../plan/item';
import { Plan } from '../plan/plan';
import { SchedulerOutput } from '../plan/scheduler-output';
import type { Store } from '../state/store';
import { LastingCopies } from '../trash/lasting-copies';
import { findInTrash, isKnown } from '../trash/put-back';
import { Trash } from '../trash/trash';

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
  const plan = await Plan.open(store, policy);
  const { guard, slice } = plan.context;
  const { roots } = guard;
  const trashed = await new Trash(store).list(slice);
  const onlyCopies = (await new LastingCopies(store).list(slice)).filter((copy) => copy.isOnlyCopy);
  const inTrash = findInTrash([...onlyCopies, ...trashed.filter(isKnown)], file) !== undefined;
  try {
    const stats = roots.containing(file) ? lstat(file) : undefined;
    const { zone, ...verdict } = guard.check(file, { isFolder: stats?.isDirectory() });
    const scope = await plan.scopeOf([file]);
    const tracked = scope.entries.some((entry) => plan.entries.includes(entry));
    const facts = { path: file, zone, tracked, inTrash };
    const answer = ({ action, rule, reason }: Decision) => ({ ...facts, action, rule, reason });

    for await (const { item, entry } of plan.candidates(scope)) {
      if (!isAtOrBelow(item.path, file)) continue;
      // Project markers protect nothing in a scratch folder, so no path there is someone's work.
      return { ...answer(item), zone: !entry && zone === 'work' ? 'scratch' : zone, item };
    }
    if (scope.scratchFolders.length > 0)
      return answer(
        keep('scratch', "it is a session's scratch folder, which goes when nothing in it stays"),
      );
    if (zone !== 'scratch') return answer({ action: 'keep', ...verdict });
    if (!stats) return answer(keep('gone', 'it does not exist'));
    const empty = stats.isDirectory()
      ? await planEmptyFolders(plan.context, { paths: new Set(), madeFolders: new Map() })
      : [];
    if (empty.includes(file))
      return answer({ action: 'remove', rule: 'empty-folder', reason: 'an empty folder' });
    return stats.isFile() &&
      isBelow(cronOutputFolder(roots.home), file) &&
      new SchedulerOutput().has(file)
      ? answer(
          keep('new-cron-output', 'it is cron output, and the next cleanup starts its retention'),
        )
      : answer(keep('untracked', 'no tool call was seen to create it as a throw-away file'));
  } catch (error) {
    rethrowUnexpected(error);
    throw fileError('examine', file, error);
  }
}
