import path from 'node:path';
import { removeChosen } from '../apply/remove-chosen';
import { watchRoom } from '../disk/room';
import type { Policy } from '../guard/policy';
import type { CleanupOptions } from '../plan/context';
import { keep } from '../plan/item';
import type { Store } from '../state/store';
import type { Problem } from '../trash/purge';
import type { FreeItem } from './plan';

export interface FreeOutcome {
  removed: FreeItem[];
  /** What failed its last check, with the reason. */
  skipped: FreeItem[];
  /** The id for `restore` and `trash empty`, if anything moved to the trash. */
  cleanup?: string;
  /** How much more room the disks have, if anything was deleted permanently. */
  gainedBytes?: number;
  /** Something stayed because the disk had no room even for the trash's record. */
  isDiskFull: boolean;
  errors: Problem[];
  complete: boolean;
}

/** Removes items as one cleanup. Each is checked again first. */
export async function removeItems(
  store: Store,
  policy: Policy,
  items: FreeItem[],
  options: CleanupOptions,
): Promise<FreeOutcome> {
  const choices = items.map((item) => ({
    path: item.path,
    size: item.parts.reduce((rest, part) => rest - part.size, item.size),
    parts: item.parts,
    async recheck() {
      const reason = await item.recheck();
      return reason === undefined ? undefined : keep('changed', reason);
    },
  }));
  const gain = watchRoom(items.map((item) => path.dirname(item.path)));
  const report = await removeChosen(store, policy, choices, options);
  const isDeleted = report.removed.some(({ forGood }) => forGood);
  const gainedBytes = isDeleted ? gain() : undefined;

  const gone = new Set(report.removed.map((item) => item.path));
  const reasons = new Map(
    report.kept.concat(report.dropped).map((item) => [item.path, item.reason]),
  );
  const removed = items.filter((item) => gone.has(item.path));
  for (const item of removed) {
    const warning = options.signal?.aborted ? undefined : await item.afterRemoval?.();
    if (warning) store.log.warnings.add(warning);
  }
  const skipped = items.flatMap((item): FreeItem[] => {
    const reason = reasons.get(item.path);
    return reason === undefined ? [] : [{ ...item, verdict: 'keep', reason }];
  });
  const { cleanup, errors, complete, isDiskFull } = report;
  return { removed, skipped, cleanup, gainedBytes, isDiskFull, errors, complete };
}
