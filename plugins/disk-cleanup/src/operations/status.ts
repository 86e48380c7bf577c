import path from 'node:path';
import { fileError } from '@hermes/config';
import { errorMessage } from '@hermes/plugin-api';
import { openPlan } from '../apply/cleanup';
import { Pace } from '../disk/pace';
import { lstat } from '../disk/paths';
import { totalSize } from '../disk/size';
import { walk } from '../disk/walk';
import { zoneInHome } from '../guard/zones';
import { CATEGORIES, type Category } from '../state/entry';
import type { Run } from '../run';
import { DEFAULT_SETTINGS } from '../state/settings';
import { Trash } from '../trash/trash';
import type { Item } from '../plan/planner';

export interface Total {
  count: number;
  size: number;
}

export interface Status {
  home: string;
  categories: (Total & { category: Category })[];
  largest: Item[];
  trash: Total;
}

export interface Usage {
  home: string;
  /** The home's top-level entries, the largest first. A file with several names counts once. */
  entries: (Total & { name: string; zone: 'state' | 'work' | 'scratch' })[];
}

function total(items: { size: number }[]): Total {
  return { count: items.length, size: totalSize(items) };
}

export async function status(run: Run): Promise<Status> {
  const settings = await run.settings().catch((error: unknown) => {
    run.warn(errorMessage(error));
    return DEFAULT_SETTINGS;
  });
  const { planner, entries } = await openPlan(run, settings);
  const items: Item[] = [];
  for (const entry of entries) {
    if (planner.pace.needsRest) await planner.pace.rest();
    const item = await planner.judge(entry);
    if (item.action === 'error') run.warn(item.reason);
    else if (item.action !== 'drop') items.push(item);
  }
  return {
    home: run.roots.home,
    categories: CATEGORIES.map((category) => ({
      category,
      ...total(items.filter((item) => item.category === category)),
    })).filter(({ count }) => count > 0),
    largest: items.sort((a, b) => b.size - a.size).slice(0, 10),
    trash: total(await new Trash(run).list(planner.pace)),
  };
}

/** Where all of the home's space goes. */
export async function usage(run: Run, signal?: AbortSignal): Promise<Usage> {
  const { home } = run.roots;
  const entries = new Map<string, Usage['entries'][number]>();
  const linked = new Set<number>();
  if (lstat(home)) {
    await walk(home, new Pace(signal), {
      visit(file, stats) {
        const [name = ''] = file.slice(home.length + 1).split(path.sep, 1);
        const entry = entries.get(name) ?? {
          name,
          count: 0,
          size: 0,
          zone: zoneInHome([name, 'x'])?.zone ?? 'scratch',
        };
        entries.set(name, entry);
        if (stats.isDirectory() || linked.has(stats.ino)) return true;
        if (stats.nlink > 1) linked.add(stats.ino);
        entry.count++;
        entry.size += stats.size;
        return true;
      },
      onError: (file, error) => run.warn(fileError('read', file, error).message),
    });
  }
  return { home, entries: [...entries.values()].sort((a, b) => b.size - a.size) };
}
