// The safe cleanup, for `quick`, `dry-run` and a session's end. It removes all that needs no confirmation.
import { lstat } from '../disk/paths';
import type { PlanContext } from '../plan/context';
import type { Plan } from '../plan/plan';
import { isSessionRunning, scratchOfSession, type ScratchFolder } from '../plan/scratch-folders';
import { adoptUntracked } from '../plan/untracked';
import { parseTimestamp, type Entry } from '../state/entry';
import { fileName, SESSION_IDLE_MS, type SessionRecord } from '../state/sessions';
import { Executor } from './executor';
import { isWanted, keepWanted } from './keep-wanted';
import { leaveNotice } from './leave-notice';
import type { Mode } from './mode';
import type { CleanupReport } from './report';
import { mayHaveLitter, retireSessions } from './retire-sessions';
import { sweepEndedSessions } from './sweep-sessions';

export interface SafeCleanupOptions {
  /** An automatic cleanup looks only at the sessions that are pending, and leaves a notice for the user. */
  isAutomatic?: boolean;
  trimsTrash?: boolean;
}

export async function runSafeCleanup(
  plan: Plan,
  mode: Mode,
  { isAutomatic = false, trimsTrash = true }: SafeCleanupOptions = {},
): Promise<CleanupReport> {
  const { context } = plan;
  const { store, slice } = context;
  const executor = new Executor(plan, mode, (batch) => {
    if (isAutomatic) store.pending.markUnfinished(batch);
  });
  if (mode.kind === 'locked') await executor.trash.continueBatch(store.pending.unfinishedBatch());

  const requests = await slice.map(store.pending.names(), (name) => store.pending.read(name));
  const pendingIds = new Set(requests.flatMap(({ id }) => id ?? []));
  const finished = await sessionsThatAreOver(
    context,
    isAutomatic ? [...pendingIds].map(fileName) : store.sessions.names(),
  );

  // Test files are the most likely to be due, so they go first, in case the cleanup is cut short.
  const tests = plan.entries.filter(
    (entry) =>
      entry.category === 'test' && (!isAutomatic || mayBeDue(entry, pendingIds, store.now())),
  );
  await executor.removeDue(plan.candidates({ entries: tests }));

  const scratchFolders = isAutomatic
    ? (await slice.map(pendingIds, (id) => scratchOfSession(store, id) ?? [])).flat()
    : plan.scratchFolders();
  await executor.removeDue(plan.candidates({ scratchFolders }));
  for await (const folder of slice.eachUntilAborted(scratchFolders))
    if (mayRemoveWhenEmpty(context, folder)) executor.removeIfEmpty(folder.path);

  const adopted = await adoptUntracked(context, finished);
  for (const entry of adopted) executor.adopt(entry);
  const others = plan.entries.filter(({ category }) => category !== 'test');
  await executor.removeDue(plan.candidates({ entries: others.concat(adopted) }));
  await executor.removeEmptyFolders();

  const endedIds = new Set(requests.filter(({ isRetry }) => !isRetry).map(({ id }) => id));
  const ended = finished.filter(({ id }) => endedIds.has(id));
  const handedOver = await slice
    .map(ended, ({ id = '' }) => store.histories.read(id)?.handedOver ?? [])
    .then((lists) => lists.flat());
  const wanted = executor.stayed.flatMap(({ item }) => (isWanted(item) ? item.path : []));
  // The copies come before the ledger is written, so that a cleanup that is cut short still knows of them.
  if (mode.kind === 'locked')
    executor.report.uncopied = await keepWanted(context, wanted.concat(handedOver), {
      isAutomatic,
    });

  const isDone = await executor.finish({ trimsTrash });
  if (isAutomatic) leaveNotice(store, executor, { ended, handedOver });
  if (!isDone) return executor.report;

  // Clear the pending requests, and queue a retry for the files that were in use or changing.
  const busy = executor.stayed.filter(
    ({ item }) => item.action === 'keep' && (item.rule === 'in-use' || item.rule === 'changed'),
  );
  for (const id of new Set(busy.flatMap(({ owners }) => owners)))
    store.pending.add(id, { isRetry: true });
  await retireOwners(context, executor, finished, plan.entries.concat(adopted));
  await slice.map(requests, (request) => store.pending.remove(request));
  store.pending.markFinished();
  await sweepEndedSessions(store, slice);
  // Printing a long report is one step, so it gets a time slice to itself.
  await slice.yield();
  return executor.report;
}

/**
 * Every session that is over has a pending request, so an automatic cleanup can skip the test files
 * of the other sessions. It judges those older than a day anyway, in case a session's record was lost.
 */
function mayBeDue(entry: Entry, pendingIds: Set<string>, now: number): boolean {
  const { sessions = [], timestamp } = entry;
  return (
    sessions.length === 0 ||
    sessions.some((id) => pendingIds.has(id)) ||
    now - parseTimestamp(timestamp) > SESSION_IDLE_MS
  );
}

/** A folder with no known session may be in use for another home, until it has been idle for a day. */
function mayRemoveWhenEmpty(context: PlanContext, folder: ScratchFolder): boolean {
  const { guard, openFiles, store } = context;
  const stats = lstat(folder.path);
  if (!stats || isSessionRunning(store, folder) || openFiles.has(folder.path)) return false;
  const { zone } = guard.checkPlace(folder.path, { isFolder: true });
  if (zone === 'outside' || guard.checkUserRules(folder.path)) return false;
  return folder.sessionId !== undefined || store.now() - stats.mtimeMs > SESSION_IDLE_MS;
}

/** Retires the finished sessions, and the earlier ones whose record was kept for an entry that is now gone. */
async function retireOwners(
  context: PlanContext,
  executor: Executor,
  finished: SessionRecord[],
  entries: Entry[],
): Promise<void> {
  const ownerIds = new Set<string>();
  const remaining: Entry[] = [];
  await context.slice.map(entries, (entry) => {
    if (executor.keeps(entry)) remaining.push(entry);
    else for (const id of entry.sessions ?? []) ownerIds.add(id);
  });
  const earlier = await sessionsThatAreOver(context, [...ownerIds].map(fileName));
  await retireSessions(
    context.store,
    finished.concat(earlier.filter((session) => !mayHaveLitter(session))),
    remaining,
    context.slice,
  );
}

async function sessionsThatAreOver(
  { store, slice }: PlanContext,
  names: string[],
): Promise<SessionRecord[]> {
  const records = await slice.map(names, (name) => {
    const record = store.sessions.readNamed(name);
    return record && store.sessions.phaseOf(record) !== 'running' ? record : [];
  });
  return records.flat();
}
