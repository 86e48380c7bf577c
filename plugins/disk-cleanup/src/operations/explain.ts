import { fileError } from '@hermes/config';
import { openPlan } from '../apply/cleanup';
import { isBelow, lstat, selfAndAncestors } from '../disk/paths';
import type { Zone } from '../guard/guard';
import { cronOutputFolder } from '../observe/categories';
import type { Run } from '../run';
import { Trash } from '../trash/trash';
import { planEmptyFolders } from '../plan/empty-folders';
import type { Item } from '../plan/planner';
import { offerableEntry } from '../plan/untracked';

export interface Explanation {
  path: string;
  zone: Zone;
  tracked: boolean;
  /** What the next cleanup does with it. */
  action: Item['action'];
  reason: string;
  /** The tracked or offered item: this path, or a folder that holds it. */
  item?: Item;
  inTrash: boolean;
}

/** Which rule applies to a real path, and when it will go. */
export async function explain(run: Run, file: string): Promise<Explanation> {
  const { planner, entries } = await openPlan(run, await run.settings());
  const { guard } = planner;
  const byPath = new Map(entries.map((entry) => [guard.respell(entry.path), entry]));
  const tracked = selfAndAncestors(file).flatMap((each) => byPath.get(each) ?? [])[0];
  const inTrash = (await new Trash(run).list(planner.pace)).some((item) => item.path === file);
  try {
    const stats = run.roots.containing(file) ? lstat(file) : undefined;
    const { zone, reason } = guard.check(file, { isFolder: stats?.isDirectory() });
    const base = { path: file, zone, tracked: tracked !== undefined, inTrash };
    const keep = (why: string): Explanation => ({ ...base, action: 'keep', reason: why });

    const entry =
      tracked ??
      (stats && zone === 'scratch' ? await offerableEntry(run, planner, file, stats) : undefined);
    const item = entry && (await planner.judge(entry));
    if (item) return { ...base, action: item.action, reason: item.reason, item };
    if (zone !== 'scratch') return keep(reason);
    if (!stats) return keep('it does not exist');
    if (stats.isDirectory()) {
      const anySessionRuns = run.sessions.all().some((session) => run.sessions.isRunning(session));
      const empty = await planEmptyFolders(
        run,
        planner,
        { paths: new Set(), madeFolders: new Map() },
        anySessionRuns,
      );
      if (empty.includes(file)) return { ...base, action: 'remove', reason: 'an empty folder' };
    }
    return stats.isFile() && isBelow(cronOutputFolder(run.roots.home), file)
      ? keep('it is cron output, and the next cleanup starts its retention')
      : keep('no tool call was seen to create it as a throw-away file');
  } catch (error) {
    throw fileError('examine', file, error);
  }
}
