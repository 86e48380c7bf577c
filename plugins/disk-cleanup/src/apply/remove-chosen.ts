// Removes what a person has chosen, which may be outside the roots, as one cleanup.
import type { Awaitable } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { identityOf } from '../disk/identity';
import { lstat } from '../disk/paths';
import { sizeInLog } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { walk } from '../disk/walk';
import type { Guard } from '../guard/guard';
import type { Policy } from '../guard/policy';
import type { CleanupOptions } from '../plan/context';
import { GONE, keep, unmeasured, type Decision, type Item } from '../plan/item';
import type { Store } from '../state/store';
import { Trash, type Reservation } from '../trash/trash';
import { withMode } from './mode';
import { failure, removeItem } from './remover';
import { addToReport, emptyReport, type CleanupReport } from './report';

const CHOSEN: Decision = { action: 'remove', rule: 'chosen', reason: 'you chose it' };

/** One thing that a person chose to remove. */
export interface Choice {
  /** A real path. */
  path: string;
  size: number;
  /** What goes and comes back with it, such as a database's side files. They move after it. */
  parts?: { path: string; size: number }[];
  /** Makes the caller's own checks again, just before the removal. Returns why it must stay, if it must. */
  recheck(): Awaitable<Decision | undefined>;
}

export interface ChosenReport extends CleanupReport {
  /** Something stayed because the disk had no room for the lock or the trash's record. */
  isDiskFull: boolean;
}

interface Shared {
  guard: Guard;
  slice: TimeSlice;
}

/** What stays is in the report's `kept`, and `cleanup` is the id for `restore` and `emptyTrash`. */
export async function removeChosen(
  store: Store,
  policy: Policy,
  choices: Choice[],
  { permanent = false, signal, onItem }: CleanupOptions = {},
): Promise<ChosenReport> {
  const settings = await policy.settings();
  const forGood = permanent || !settings.trash.enabled;
  const isFull = (error: unknown) => hasErrorCode(error, 'ENOSPC', 'EDQUOT');
  return withMode(store, { freesSpace: true, signal }, async (mode) => {
    if (mode.kind === 'disk-full' && !forGood) {
      const message = `There is no room left for the trash in ${store.folder}. Add --permanent to delete with no undo.`;
      return { ...emptyReport(), errors: [{ path: store.folder, message }], isDiskFull: true };
    }
    const guard = await policy.guard(settings, store.readForgotten());
    const [trash, slice, report] = [new Trash(store), new TimeSlice(signal), emptyReport()];
    const groups = await slice.map(choices, (choice) => ({
      choice,
      members: [choice, ...(choice.parts ?? [])].map((each) => ({
        item: {
          ...plannedItem(each, forGood),
          isChosen: true,
          partOf: each === choice ? undefined : choice.path,
        },
      })),
    }));
    const toTrash = forGood ? [] : groups.flatMap(({ members }) => members);
    const places = new Map(await trash.reserve(toTrash, guard.roots, slice));
    if (mode.kind === 'locked') mode.lock.assertHeld();

    let done = 0;
    for await (const { choice, members } of slice.eachUntilAborted(groups)) {
      const placed = members.map((member) => ({ ...member, place: places.get(member) }));
      for (const item of await removeGroup(choice, placed, { guard, slice })) {
        addToReport(report, item);
        store.log.add(logLine(item));
      }
      onItem?.(++done);
    }
    if (trash.current) await trash.dropEmptyBatches([trash.current.id]);
    const ids = report.removed.length > 0 && trash.current;
    return {
      ...report,
      ...(ids && { batch: ids.number, cleanup: ids.id }),
      complete: !slice.isAborted,
      isDiskFull: [...places.values()].some((place) => 'error' in place && isFull(place.error)),
    };
  });
}

/** Why the guard refuses a chosen path or anything in it, if it does. */
async function refusalOf(top: string, { guard, slice }: Shared): Promise<Decision | undefined> {
  guard.expireIfStale();
  const stats = lstat(top);
  const verdict = guard.checkChosen(top);
  if (verdict || !stats?.isDirectory()) return verdict && keep(verdict.rule, verdict.reason);
  const refusals: Decision[] = [];
  await walk(top, slice, {
    visit(file, own) {
      const found = refusals.length === 0 && guard.checkInChosen(file, own, stats.dev);
      if (found) refusals.push(keep(found.rule, `it holds ${file}, and ${found.reason}`));
      return refusals.length === 0;
    },
  });
  return slice.isAborted ? keep('changed', 'it was not examined to the end') : refusals[0];
}

function plannedItem({ path, size }: { path: string; size: number }, forGood: boolean): Item {
  try {
    return { ...unmeasured(path, 'other', CHOSEN), size, forGood, ...currentState(path) };
  } catch (error) {
    return failure(unmeasured(path, 'other', CHOSEN), error);
  }
}

function currentState(file: string): Partial<Item> {
  const stats = lstat(file);
  if (!stats) return GONE;
  return { isFolder: stats.isDirectory(), version: `${identityOf(stats)}:${stats.mtimeMs}` };
}

/** All of a choice is checked before any of it moves, so that it is not split. */
async function removeGroup(
  choice: Choice,
  members: { item: Item; place?: Reservation }[],
  shared: Shared,
): Promise<Item[]> {
  const [main] = members;
  if (main?.item.action !== 'remove') return main ? [main.item] : [];
  const present = members.filter(({ item }) => item.rule !== 'gone');
  try {
    for (const { item, place } of present) {
      if (item.action === 'error') return [item];
      if (place && 'error' in place) throw place.error;
      const refusal = await refusalOf(item.path, shared);
      if (refusal) return [{ ...main.item, ...refusal }];
    }
    const objection = await choice.recheck();
    if (objection) return [{ ...main.item, ...objection }];
  } catch (error) {
    return [failure(main.item, error)];
  }

  const outcomes: Item[] = [];
  for (const { item, place } of present) {
    const lastCheck = () => ({ ...item, ...currentState(item.path) });
    const candidate = { item, prepareLastCheck: () => Promise.resolve(lastCheck) };
    outcomes.push(await removeItem(candidate, place ?? 'permanent'));
    if (outcomes[0]?.action !== 'remove') break;
  }
  return outcomes;
}

function logLine({ action, path, size, reason }: Item): string {
  if (action === 'remove') return `DELETED: ${path} (chosen, ${sizeInLog(size)})`;
  return action === 'error' ? `ERROR deleting ${path}: ${reason}` : `SKIP: ${path} (${reason})`;
}
