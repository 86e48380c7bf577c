// Throw-away files that no tool call was seen to create.
import type { Stats } from 'node:fs';
import path from 'node:path';
import { fileError } from '@hermes/config';
import { identityOf, wasMadeDuring } from '../disk/identity';
import { lstat } from '../disk/paths';
import { walk } from '../disk/walk';
import { keptFolders } from '../guard/zones';
import { formatTimestamp, type Category, type Entry } from '../state/entry';
import type { Ledger } from '../state/ledger';
import type { SessionRecord } from '../state/sessions';
import { cronOutputFolder, isChromeProfile } from '../observe/categories';
import { displacementsOf, isMoved } from '../observe/displacement';
import { findBornSince } from '../observe/findings';
import { lookerFor } from '../observe/observer';
import type { Run } from '../run';
import { measure } from '../guard/measure';
import type { Item, Planner } from './planner';
import { DAY_MS, isLarge } from './rules';

function entryFor(file: string, category: Category, stats: Stats, time: number): Entry {
  return {
    path: file,
    timestamp: formatTimestamp(time),
    category,
    size: stats.size,
    identity: identityOf(stats),
    modified: stats.mtimeMs,
  };
}

/** Visits the untracked scratch below a folder. */
async function walkScratch(
  run: Run,
  { guard, pace }: Planner,
  ledger: Ledger,
  folder: string,
  visit: (file: string, stats: Stats) => boolean | Promise<boolean>,
): Promise<void> {
  const onError = (file: string, error: unknown) =>
    run.warn(fileError('read', file, error).message);
  try {
    if (!lstat(folder)?.isDirectory() || !guard.holdsScratch(folder)) return;
  } catch (error) {
    onError(folder, error);
    return;
  }
  await walk(folder, pace, {
    visit: (file, stats) =>
      !ledger.get(file) &&
      guard.check(file, { isFolder: stats.isDirectory() }).zone === 'scratch' &&
      visit(file, stats),
    onError,
  });
}

/** New entries for the scheduler's output, and for what finished sessions left unseen. */
export async function adoptUntracked(
  run: Run,
  planner: Planner,
  ledger: Ledger,
  finished: SessionRecord[],
): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  await walkScratch(run, planner, ledger, cronOutputFolder(run.roots.home), (file, stats) => {
    if (stats.isFile()) entries.set(file, entryFor(file, 'cron-output', stats, run.now()));
    return true;
  });

  for (const session of finished) {
    const { scratch, scratchSince, awaited, id } = session;
    const adopt = (file: string, category: Category, stats: Stats) =>
      entries.set(file, {
        ...entryFor(file, category, stats, run.now()),
        sessions: id ? [id] : [],
      });
    // What appeared after a session's last sign of life is someone else's.
    const to = session.endedAt ?? session.lastEventAt;
    if (scratch && scratchSince) {
      const moves = displacementsOf(run.sessions, session);
      await walkScratch(run, planner, ledger, scratch, (file, stats) => {
        if (
          stats.isFile() &&
          wasMadeDuring({ from: scratchSince, to }, stats) &&
          !moves.some((move) => isMoved(move, file))
        )
          adopt(file, 'test', stats);
        return true;
      });
    }
    const looker = { ...lookerFor(run, session), skip: () => undefined };
    for (const { path: file, category, stats } of findBornSince(
      Object.entries(awaited ?? {}),
      to,
      looker,
    )) {
      if (!ledger.get(file) && planner.guard.check(file).zone === 'scratch')
        adopt(file, category, stats);
    }
  }
  return [...entries.values()];
}

/** A stand-in entry for an untracked path that `deep` may offer: a large file or a stale Chrome profile. */
export async function offerableEntry(
  run: Run,
  planner: Planner,
  file: string,
  stats: Stats,
): Promise<Entry | undefined> {
  const { settings, pace } = planner;
  if (stats.isFile())
    return isLarge(stats.size, settings)
      ? entryFor(file, 'other', stats, stats.mtimeMs)
      : undefined;
  const days = settings.retention_days['chrome-profile'];
  if (!stats.isDirectory() || days === 'never' || !isChromeProfile(file)) return undefined;
  const { modified } = await measure(file, stats, pace);
  return run.now() - modified > days * DAY_MS
    ? { ...entryFor(file, 'chrome-profile', stats, modified), modified }
    : undefined;
}

/** Scans all of scratch for untracked items that need confirmation. */
export async function scanScratch(
  run: Run,
  planner: Planner,
  ledger: Ledger,
  onProgress?: (scanned: number) => void,
): Promise<Item[]> {
  const { home } = run.roots;
  const items: Item[] = [];
  let scanned = 0;
  for (const folder of [
    home,
    ...keptFolders().map((name) => path.join(home, name)),
    ...run.roots.tempRoots(),
  ]) {
    await walkScratch(run, planner, ledger, folder, async (file, stats) => {
      if (scanned++ % 500 === 0) onProgress?.(scanned);
      const entry = await offerableEntry(run, planner, file, stats);
      const item = entry && (await planner.judge(entry));
      if (item?.action === 'confirm')
        items.push({ ...item, reason: `not tracked; ${item.reason}` });
      // A profile is one item, so nothing inside it is offered apart.
      return stats.isDirectory() && !isChromeProfile(file);
    });
  }
  return items;
}
