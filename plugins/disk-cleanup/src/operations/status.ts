import path from 'node:path';
import { lstat } from '../disk/paths';
import { largestFirst, totalSize } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { walk } from '../disk/walk';
import type { Policy } from '../guard/policy';
import { zoneInHome } from '../guard/zones';
import type { Item } from '../plan/item';
import { Plan } from '../plan/plan';
import type { AuditLog } from '../state/audit-log';
import { CATEGORIES, type Category } from '../state/entry';
import type { Store } from '../state/store';
import { Trash } from '../trash/trash';

export interface Total {
  count: number;
  size: number;
}

export interface Status {
  home: string;
  categories: (Total & { category: Category })[];
  largest: Item[];
  /** What stays in the scratch folders of sessions that are over, the largest first. */
  kept: Item[];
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

export async function status(store: Store, policy: Policy): Promise<Status> {
  const { warnings } = store.log;
  const plan = await Plan.open(store, policy, {}, await policy.settingsOrDefaults(warnings));
  const items: Item[] = [];
  const kept: Item[] = [];
  for await (const { item, entry } of plan.candidates()) {
    if (item.action === 'error') warnings.add(item.reason);
    else if (item.action !== 'drop') items.push(item);
    const stays = item.action === 'confirm' || item.action === 'keep';
    if (!entry && stays && item.rule !== 'session-running') kept.push(item);
  }
  return {
    home: policy.roots.home,
    categories: CATEGORIES.map((category) => ({
      category,
      ...total(items.filter((item) => item.category === category)),
    })).filter(({ count }) => count > 0),
    largest: items.sort(largestFirst).slice(0, 10),
    kept: kept.sort(largestFirst),
    trash: total(await new Trash(store).list(plan.context.slice)),
  };
}

/** Where all of the home's space goes. */
export async function usage(home: string, log: AuditLog, signal?: AbortSignal): Promise<Usage> {
  const entries = new Map<string, Usage['entries'][number]>();
  const linked = new Set<number>();
  if (lstat(home)) {
    await walk(home, new TimeSlice(signal), {
      visit(file, stats) {
        const [name = ''] = file.slice(home.length + 1).split(path.sep, 1);
        const zone = entries.get(name)?.zone ?? zoneInHome([name, 'x'])?.zone ?? 'scratch';
        const entry = entries.get(name) ?? { name, count: 0, size: 0, zone };
        entries.set(name, entry);
        if (stats.isDirectory() || linked.has(stats.ino)) return true;
        if (stats.nlink > 1) linked.add(stats.ino);
        entry.count++;
        entry.size += stats.size;
        return true;
      },
      onError: (file, error) => log.warnOf(error, 'read', file),
    });
  }
  return { home, entries: [...entries.values()].sort(largestFirst) };
}
