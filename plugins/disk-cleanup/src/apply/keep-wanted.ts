// What a cleanup leaves in a temp folder because someone wants it must outlast a reboot.
import { selfAndAncestors } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { PlanContext } from '../plan/context';
import type { Item, Rule } from '../plan/item';
import { LastingCopies } from '../trash/lasting-copies';

const WANTED: Rule[] = [
  'named-in-reply',
  'not-by-agent',
  'unsaved-work',
  'only-copy',
  'edited',
  'replaced',
  'protected',
  'forgotten',
];
/** An automatic cleanup brings all the earlier copies up to date only this often. */
const REFRESH_MS = 3_600_000;

export function isWanted({ rule }: Pick<Item, 'rule'>): boolean {
  return WANTED.includes(rule);
}

/** Copies these paths to the home, and updates the earlier copies. Returns the paths that it could not copy. */
export async function keepWanted(
  { store, guard, slice }: PlanContext,
  wanted: string[],
  { isAutomatic }: { isAutomatic: boolean },
): Promise<string[]> {
  const copies = new LastingCopies(store);
  const isDue = () =>
    lstat(store.file('kept')) && store.isPeriodicTaskDue('kept.swept', REFRESH_MS);
  const earlier = !isAutomatic || isDue() ? await copies.list(slice) : [];
  const current = earlier.filter(({ isOnlyCopy }) => !isOnlyCopy).map(({ path }) => path);
  return copies.keep(wanted.concat(current), guard.roots, slice);
}

/** Runs a removal that a person confirmed, and then drops the lasting copies of what it removed. */
export async function withoutCopies(
  { store, slice }: Pick<PlanContext, 'store' | 'slice'>,
  remove: () => Promise<Item[]>,
): Promise<void> {
  const copies = new LastingCopies(store);
  // These are listed before the removal. Afterwards they would look like copies of files lost in a reboot.
  const current = (await copies.list(slice)).filter(({ isOnlyCopy }) => !isOnlyCopy);
  const removed = new Set((await remove()).map(({ path }) => path));
  for (const copy of current)
    if (selfAndAncestors(copy.path).some((each) => removed.has(each))) await copies.remove(copy);
}
