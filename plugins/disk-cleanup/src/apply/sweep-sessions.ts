// Keeps what is stored about ended sessions within bounds.
import { DAY_MS } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { TimeSlice } from '../disk/time-slice';
import type { History } from '../state/history';
import type { Store } from '../state/store';
import { Trash } from '../trash/trash';

/** Agents keep a conversation for 30 days, and its history must last longer. */
const HISTORY_MS = 35 * DAY_MS;
const MAX_HISTORIES = 1000;
const SWEEP_MS = 600_000;

/** Drops the histories that are old or too many, unless something still depends on them. */
export async function sweepEndedSessions(store: Store, slice: TimeSlice): Promise<void> {
  const { histories, sessions } = store;
  const hasState = ['history', 'processes'].some((name) => lstat(store.file(name)));
  if (!hasState || !store.isPeriodicTaskDue('history.swept', SWEEP_MS)) return;
  const trash = new Trash(store);
  const isNeeded = ({ scratch, removed }: History) =>
    (scratch && (lstat(scratch.folder) ?? sessions.read(scratch.id))) !== undefined ||
    removed.some(({ storedAt }) => storedAt !== undefined && trash.holds(storedAt));

  const newestFirst = (await histories.list(slice)).sort((a, b) => b.writtenAt - a.writtenAt);
  const surplus = newestFirst.filter(
    ({ writtenAt }, index) => index >= MAX_HISTORIES || store.now() - writtenAt > HISTORY_MS,
  );
  for await (const { key } of slice.eachUntilAborted(surplus)) {
    const history = histories.readByKey(key);
    if (history && !isNeeded(history)) histories.remove(key);
  }
  sessions.trimProcessIndex();
}
