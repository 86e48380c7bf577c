// Throw-away files that no tool call was seen to create.
import type { Stats } from 'node:fs';
import { wasMadeDuring } from '../disk/identity';
import { categorizer, cronOutputFolder } from '../observe/categories';
import { findBornSince } from '../observe/findings';
import { isMoved, placementsOf } from '../observe/placements';
import { Scanner } from '../observe/scanner';
import type { AuditLog } from '../state/audit-log';
import { entryFor, type Category, type Entry } from '../state/entry';
import type { Ledger } from '../state/ledger';
import type { SessionRecord } from '../state/sessions';
import { walkUntracked } from './offers';
import type { Planner } from './planner';

/** New entries for the scheduler's output, and for what finished sessions left unseen. */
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

  for (const session of finished) {
    const { scratch, scratchSince, awaited, id } = session;
    const adopt = (file: string, category: Category, stats: Stats) =>
      entries.set(file, { ...entryFor(file, category, stats, now()), sessions: id ? [id] : [] });
    // What appeared after a session's last sign of life is someone else's.
    const to = session.endedAt ?? session.lastEventAt;
    if (scratch && scratchSince) {
      const moves = placementsOf(planner.sessions, session);
      await walkUntracked(planner, ledger, log, scratch, (file, stats) => {
        const isOwn = stats.isFile() && wasMadeDuring({ from: scratchSince, to }, stats);
        if (isOwn && !moves.some((move) => isMoved(move, file))) adopt(file, 'test', stats);
        return true;
      });
    }
    const scanner = new Scanner(guard, categorizer(guard.roots.home, scratch));
    const found = findBornSince(Object.keys(awaited ?? {}), (file) => awaited?.[file], to, scanner);
    for (const { path: file, category, stats } of found)
      if (!ledger.get(file) && guard.check(file).zone === 'scratch') adopt(file, category, stats);
  }
  return [...entries.values()];
}
