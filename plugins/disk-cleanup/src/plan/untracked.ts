// Files that no tool call was seen to create. Some are adopted into the ledger, and some are offered by `deep`.
import type { Stats } from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '@hermes/system';
import { lstat } from '../disk/paths';
import { walk, type Walk } from '../disk/walk';
import { measure } from '../guard/measure';
import { KEPT_FOLDERS } from '../guard/zones';
import { cronOutputFolder, isChromeProfile } from '../observe/categories';
import { findBornSince } from '../observe/findings';
import { Scanner } from '../observe/scanner';
import { entryFor, type Entry } from '../state/entry';
import { scratchFolderOf } from '../state/layout';
import type { SessionRecord } from '../state/sessions';
import type { PlanContext } from './context';
import { isLarge } from './rules';
import { SchedulerOutput } from './scheduler-output';

/** Returns new entries for the scheduler's output, and for the files of finished sessions' background commands. */
export async function adoptUntracked(
  context: PlanContext,
  finished: SessionRecord[],
): Promise<Entry[]> {
  const { guard, ledger, store } = context;
  const entries = new Map<string, Entry>();
  const output = new SchedulerOutput();
  await walkUntracked(context, cronOutputFolder(guard.roots.home), (file, stats) => {
    if (stats.isFile() && output.has(file))
      entries.set(file, entryFor(file, 'cron-output', stats, store.now()));
    return true;
  });

  const scanner = new Scanner(guard);
  for (const { awaited, id, endedAt, lastEventAt } of finished) {
    // What appeared after a session's last event is someone else's.
    const until = endedAt ?? lastEventAt;
    const files = Object.keys(awaited ?? {});
    const found = findBornSince(files, (file) => awaited?.[file], until, scanner);
    for (const { path: file, category, stats } of found) {
      if (ledger.get(file) || guard.check(file).zone !== 'scratch') continue;
      const entry = entryFor(file, category, stats, store.now());
      entries.set(file, { ...entry, sessions: id ? [id] : [] });
    }
  }
  return [...entries.values()];
}

/** Returns an entry, which is never saved, for a large file or a stale Chrome profile that `deep` may offer. */
export async function offerableEntry(
  { settings, slice, store }: PlanContext,
  file: string,
  stats: Stats,
): Promise<Entry | undefined> {
  if (stats.isFile())
    return isLarge(stats.size, settings)
      ? entryFor(file, 'other', stats, stats.mtimeMs)
      : undefined;
  const days = settings.retention_days['chrome-profile'];
  if (!stats.isDirectory() || days === 'never' || !isChromeProfile(file)) return undefined;
  const { modified } = await measure(file, stats, slice);
  return store.now() - modified > days * DAY_MS
    ? { ...entryFor(file, 'chrome-profile', stats, modified), modified }
    : undefined;
}

/** Visits everything untracked in the scratch zone. A Chrome profile is one item, so it is not entered. */
export async function walkUntrackedInRoots(
  context: PlanContext,
  visit: (file: string, stats: Stats) => Promise<void>,
): Promise<void> {
  const { roots } = context.guard;
  const kept = [...KEPT_FOLDERS].map((name) => path.join(roots.home, name));
  for (const folder of [roots.home, ...kept, ...roots.tempRoots()]) {
    await walkUntracked(context, folder, async (file, stats) => {
      await visit(file, stats);
      return stats.isDirectory() && !isChromeProfile(file);
    });
  }
}

async function walkUntracked(
  { guard, ledger, slice, store }: PlanContext,
  folder: string,
  visit: Walk['visit'],
): Promise<void> {
  try {
    if (!lstat(folder)?.isDirectory() || !guard.holdsScratch(folder)) return;
    await walk(folder, slice, {
      visit: (file, stats) =>
        !ledger.get(file) &&
        !scratchFolderOf(file) &&
        guard.check(file, { isFolder: stats.isDirectory() }).zone === 'scratch' &&
        visit(file, stats),
      onError: (file, error) => store.log.warnOf(error, 'read', file),
    });
  } catch (error) {
    store.log.warnOf(error, 'read', folder);
  }
}
