// Throw-away files that no tool call was seen to create.
import { categorizer, cronOutputFolder } from '../observe/categories';
import { findBornSince } from '../observe/findings';
import { Scanner } from '../observe/scanner';
import type { AuditLog } from '../state/audit-log';
import { entryFor, type Entry } from '../state/entry';
import type { Ledger } from '../state/ledger';
import type { SessionRecord } from '../state/sessions';
import { walkUntracked } from './offers';
import type { Planner } from './planner';

/** New entries for the scheduler's output, and for the files of finished sessions' background commands. */
export async function adoptUntracked(
  planner: Planner,
  ledger: Ledger,
  finished: SessionRecord[],
  log: AuditLog,
): Promise<Entry[]> {
  const { guard, now } = planner;
  const entries = new Map<string, Entry>();
  await walkUntracked(planner, ledger, log, cronOutputFolder(guard.roots.home), (file, stats) => {
    if (stats.isFile()) entries.set(file, entryFor(file, 'cron-output', stats, now()));
    return true;
  });

  const scanner = new Scanner(guard, categorizer(guard.roots.home));
  for (const { awaited, id, endedAt, lastEventAt } of finished) {
    // What appeared after a session's last event is someone else's.
    const found = findBornSince(
      Object.keys(awaited ?? {}),
      (file) => awaited?.[file],
      endedAt ?? lastEventAt,
      scanner,
    );
    for (const { path: file, category, stats } of found) {
      if (!ledger.get(file) && guard.check(file).zone === 'scratch')
        entries.set(file, { ...entryFor(file, category, stats, now()), sessions: id ? [id] : [] });
    }
  }
  return [...entries.values()];
}
