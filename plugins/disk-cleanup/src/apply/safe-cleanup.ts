import { adoptUntracked } from '../plan/adopt';
import type { Plan } from '../plan/plan';
import type { Store } from '../state/store';
import { Cleanup, type Planned } from './cleanup';
import type { Mode } from './mode';
import type { CleanupReport } from './report';
import { retireSessions } from './retire-sessions';

// One flush of the trash's record covers this many items.
const CHUNK = 2000;

/** The safe cleanup, for `quick`, `dry-run` and a session's end: all that needs no confirmation. */
export async function safeCleanup(store: Store, plan: Plan, mode: Mode): Promise<CleanupReport> {
  const { planner, ledger } = plan;
  const { slice } = planner;
  const cleanup = new Cleanup(store, plan, mode);
  const finished = store.sessions.all().filter((session) => !store.sessions.isRunning(session));

  const adopted = await adoptUntracked(planner, ledger, finished, store.log);
  for (const entry of adopted) cleanup.adopt(entry);
  // Test files first, so that a cleanup that is cut short has done what is most likely due.
  const all = plan.entries.concat(adopted);
  const entries = all
    .filter(({ category }) => category === 'test')
    .concat(all.filter(({ category }) => category !== 'test'));

  for (let start = 0; start < entries.length && !slice.isAborted; start += CHUNK) {
    const due: Planned[] = [];
    for (const entry of entries.slice(start, start + CHUNK)) {
      if (slice.isUsedUp) await slice.yield();
      const item = await planner.judge(entry);
      if (item.action === 'remove') due.push({ entry, item });
      else cleanup.record(entry, item);
    }
    await cleanup.remove(due);
  }

  await cleanup.removeEmptyFolders();
  if (await cleanup.finish())
    await retireSessions(
      store,
      planner,
      entries.filter((entry) => cleanup.keeps(entry)),
      finished,
    );
  return cleanup.report;
}
