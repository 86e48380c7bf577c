// Untracked files that `deep` offers for confirmation.
import type { Stats } from 'node:fs';
import path from 'node:path';
import { lstat } from '../disk/paths';
import { walk } from '../disk/walk';
import { measure } from '../guard/measure';
import { keptFolders } from '../guard/zones';
import { isChromeProfile } from '../observe/categories';
import type { AuditLog } from '../state/audit-log';
import { entryFor, type Entry } from '../state/entry';
import { scratchFolderOf } from '../state/layout';
import type { Ledger } from '../state/ledger';
import type { Item } from './item';
import type { Planner } from './planner';
import { DAY_MS, isLarge } from './rules';

/** Visits what is untracked and in the scratch zone below a folder. */
export async function walkUntracked(
  { guard, slice }: Planner,
  ledger: Ledger,
  log: AuditLog,
  folder: string,
  visit: (file: string, stats: Stats) => boolean | Promise<boolean>,
): Promise<void> {
  try {
    if (!lstat(folder)?.isDirectory() || !guard.holdsScratch(folder)) return;
    await walk(folder, slice, {
      visit: (file, stats) =>
        !ledger.get(file) &&
        !scratchFolderOf(file) &&
        guard.check(file, { isFolder: stats.isDirectory() }).zone === 'scratch' &&
        visit(file, stats),
      onError: (file, error) => log.warnOf(error, 'read', file),
    });
  } catch (error) {
    log.warnOf(error, 'read', folder);
  }
}

/** A stand-in entry for an untracked path that `deep` may offer: a large file or a stale Chrome profile. */
export async function offerableEntry(
  planner: Planner,
  file: string,
  stats: Stats,
): Promise<Entry | undefined> {
  const { settings, slice } = planner;
  if (stats.isFile())
    return isLarge(stats.size, settings)
      ? entryFor(file, 'other', stats, stats.mtimeMs)
      : undefined;
  const days = settings.retention_days['chrome-profile'];
  if (!stats.isDirectory() || days === 'never' || !isChromeProfile(file)) return undefined;
  const { modified } = await measure(file, stats, slice);
  return planner.now() - modified > days * DAY_MS
    ? { ...entryFor(file, 'chrome-profile', stats, modified), modified }
    : undefined;
}

/** Scans all of scratch for untracked items that need confirmation. */
export async function findOffers(
  planner: Planner,
  ledger: Ledger,
  log: AuditLog,
  onProgress?: (scanned: number) => void,
): Promise<Item[]> {
  const { home } = planner.guard.roots;
  const items: Item[] = [];
  let scanned = 0;
  for (const folder of [
    home,
    ...keptFolders().map((name) => path.join(home, name)),
    ...planner.guard.roots.tempRoots(),
  ]) {
    await walkUntracked(planner, ledger, log, folder, async (file, stats) => {
      if (scanned++ % 500 === 0) onProgress?.(scanned);
      const entry = await offerableEntry(planner, file, stats);
      const item = entry && (await planner.judge(entry));
      if (item?.action === 'confirm')
        items.push({ ...item, reason: `not tracked; ${item.reason}` });
      // A profile is one item, so nothing inside it is offered apart.
      return stats.isDirectory() && !isChromeProfile(file);
    });
  }
  return items;
}
