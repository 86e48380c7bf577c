import { lstat } from '../disk/paths';
import { totalSize } from '../disk/size';
import { adoptUntracked } from '../plan/adopt';
import type { Item } from '../plan/item';
import type { Plan } from '../plan/plan';
import { DAY_MS } from '../plan/rules';
import { ScratchJudge } from '../plan/scratch';
import {
  allScratchFolders,
  isSessionRunning,
  scratchOfSession,
  type ScratchFolder,
} from '../plan/scratch-folders';
import { parseTimestamp, type Entry } from '../state/entry';
import { scratchFolderOf } from '../state/layout';
import type { PendingSession } from '../state/pending';
import { fileName, SESSION_IDLE_MS, type SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import { Cleanup, type Planned } from './cleanup';
import type { Mode } from './mode';
import type { CleanupReport } from './report';
import { mayHaveLitter, retireSessions } from './retire-sessions';

// One flush of the trash's record covers this many items.
const CHUNK = 2000;
/** Agents keep a conversation for 30 days, so a history outlives it. */
const HISTORY_DAYS = 35;
const MAX_KEPT_IN_NOTICE = 100;

export interface Trigger {
  /** An automatic cleanup looks only at the sessions that are pending, and leaves a notice for the user. */
  isAutomatic?: boolean;
  trimsTrash?: boolean;
}

/**
 * A session that is over is pending, so an automatic cleanup need not judge the test files of the
 * others. After a day it does, in case a session's record was lost.
 */
function owedTo(pendingIds: Set<string>, now: number): (entry: Entry) => boolean {
  return ({ sessions = [], timestamp }) =>
    sessions.length === 0 ||
    sessions.some((id) => pendingIds.has(id)) ||
    now - parseTimestamp(timestamp) > SESSION_IDLE_MS;
}

/** The safe cleanup, for `quick`, `dry-run` and a session's end: all that needs no confirmation. */
export class SafeCleanup {
  readonly #cleanup: Cleanup;
  readonly #due: Planned[] = [];
  /** The session of each scratch folder that was looked at. */
  readonly #sessionOfScratch = new Map<string, string | undefined>();

  constructor(
    private readonly store: Store,
    private readonly plan: Plan,
    mode: Mode,
    private readonly trigger: Trigger = {},
  ) {
    const onReserved = (batch: number) =>
      trigger.isAutomatic && store.pending.markUnfinished(batch);
    this.#cleanup = new Cleanup(store, plan, mode, onReserved);
    if (mode.kind === 'locked') this.#cleanup.trash.continueBatch(store.pending.unfinishedBatch());
  }

  async run(): Promise<CleanupReport> {
    const { store, plan, trigger } = this;
    const cleanup = this.#cleanup;
    const pending = await this.plan.planner.slice.map(store.pending.names(), (name) =>
      store.pending.read(name),
    );
    const pendingIds = [...new Set(pending.flatMap(({ id }) => id ?? []))];
    const finished = await this.#overSessions(
      trigger.isAutomatic ? pendingIds.map(fileName) : store.sessions.names(),
    );

    // What is most likely due goes first, in case the cleanup is cut short.
    const isTest = ({ category }: Entry) => category === 'test';
    const isOwed = trigger.isAutomatic ? owedTo(new Set(pendingIds), store.now()) : () => true;
    await this.#cleanEntries(plan.entries.filter(isTest).filter(isOwed));
    await this.#cleanScratch(
      trigger.isAutomatic
        ? (
            await this.plan.planner.slice.map(pendingIds, (id) => scratchOfSession(store, id) ?? [])
          ).flat()
        : allScratchFolders(store, plan.planner.guard.roots),
    );
    const adopted = await adoptUntracked(plan.planner, plan.ledger, finished, store.log);
    for (const entry of adopted) cleanup.adopt(entry);
    await this.#cleanEntries(plan.entries.filter((entry) => !isTest(entry)).concat(adopted));
    await cleanup.removeEmptyFolders();

    const isDone = await cleanup.finish(trigger);
    if (trigger.isAutomatic) this.#leaveNotice(pending);
    if (isDone) await this.#settle(pending, finished, plan.entries.concat(adopted));
    return cleanup.report;
  }

  async #cleanEntries(entries: Entry[]): Promise<void> {
    const { planner } = this.plan;
    for await (const entry of planner.slice.eachUntilAborted(entries)) {
      const item = await planner.judge(entry);
      const returnsTo =
        item.action === 'remove' && entry.category === 'test'
          ? planner.overSessions(entry.sessions)
          : [];
      await this.#take({ item, entry, returnsTo, judgeAgain: () => planner.judgeAgain(entry) });
    }
    await this.#cleanup.remove(this.#due.splice(0));
  }

  async #cleanScratch(folders: ScratchFolder[]): Promise<void> {
    const { planner } = this.plan;
    const over: ScratchFolder[] = [];
    for await (const folder of planner.slice.eachUntilAborted(folders)) {
      const judge = new ScratchJudge(planner, folder);
      const isOver = !isSessionRunning(this.store, folder);
      const returnsTo = isOver && folder.sessionId !== undefined ? [folder.sessionId] : [];
      for (const item of await judge.judge())
        await this.#take({ item, returnsTo, judgeAgain: () => judge.judgeAgain(item) });
      if (isOver) over.push(folder);
      this.#sessionOfScratch.set(folder.path, folder.sessionId);
    }
    await this.#cleanup.remove(this.#due.splice(0));
    await this.plan.planner.slice.map(
      over,
      (folder) => this.#mayDropFolder(folder) && this.#cleanup.removeIfEmpty(folder.path),
    );
  }

  /** A folder with no known session may be in use for another home, until it has been idle for a day. */
  #mayDropFolder(folder: ScratchFolder): boolean {
    const { guard, openFiles, now } = this.plan.planner;
    const stats = lstat(folder.path);
    if (!stats || isSessionRunning(this.store, folder) || openFiles.has(folder.path)) return false;
    if (
      guard.checkPlace(folder.path, { isFolder: true }).zone === 'outside' ||
      guard.checkUserRules(folder.path)
    )
      return false;
    return folder.sessionId !== undefined || now() - stats.mtimeMs > SESSION_IDLE_MS;
  }

  async #take(planned: Planned): Promise<void> {
    if (planned.item.action !== 'remove') this.#cleanup.record(planned.item, planned.entry);
    else if (this.#due.push(planned) >= CHUNK) await this.#cleanup.remove(this.#due.splice(0));
  }

  /** The user hears of what stayed only for the sessions that have just ended. */
  #leaveNotice(pending: PendingSession[]): void {
    const { report, trash } = this.#cleanup;
    const ended = new Set(pending.filter(({ isRetry }) => !isRetry).map(({ id }) => id));
    const stayed = [...report.needsConfirmation, ...report.kept].filter(
      (item) =>
        item.rule !== 'session-running' &&
        item.category === 'test' &&
        this.#ownersOf(item).some((id) => ended.has(id)),
    );
    const deleted = report.removed.filter(({ forGood }) => forGood);
    if (trash.currentBatch === undefined && stayed.length + deleted.length === 0) return;
    this.store.notices.add({
      batch: trash.currentBatch,
      deleted: { count: deleted.length, size: totalSize(deleted) },
      kept: stayed.slice(0, MAX_KEPT_IN_NOTICE).map(({ path }) => path),
    });
  }

  #ownersOf({ path }: Item): string[] {
    const id = this.#sessionOfScratch.get(scratchFolderOf(path) ?? '');
    return id === undefined ? (this.plan.ledger.get(path)?.sessions ?? []) : [id];
  }

  /** After a whole cleanup, nothing is owed any more but another look at what was busy. */
  async #settle(
    pending: PendingSession[],
    finished: SessionRecord[],
    entries: Entry[],
  ): Promise<void> {
    const { store } = this;
    const { settings, slice } = this.plan.planner;
    const busy = this.#cleanup.report.kept.filter(
      ({ category, rule }) => category === 'test' && (rule === 'in-use' || rule === 'changed'),
    );
    for (const id of new Set(busy.flatMap((item) => this.#ownersOf(item))))
      store.pending.add(id, { isRetry: true });

    // A session that ended earlier may have been waiting for one of the entries that went.
    const released = entries
      .filter((entry) => !this.#cleanup.keeps(entry))
      .flatMap(({ sessions = [] }) => sessions);
    const earlier = (await this.#overSessions([...new Set(released)].map(fileName))).filter(
      (session) => !mayHaveLitter(session),
    );
    await retireSessions(
      store,
      finished.concat(earlier),
      entries.filter((entry) => this.#cleanup.keeps(entry)),
      slice,
    );
    await this.plan.planner.slice.map(pending, (request) => store.pending.remove(request));
    store.pending.markFinished();
    const { days } = settings.trash;
    if (
      days !== 'never' &&
      lstat(store.file('history')) &&
      store.isChoreDue('history.swept', DAY_MS)
    )
      await store.histories.dropOlderThan(
        store.now() - Math.max(days, HISTORY_DAYS) * DAY_MS,
        slice,
      );
  }

  async #overSessions(names: string[]): Promise<SessionRecord[]> {
    const { sessions } = this.store;
    const records = await this.plan.planner.slice.map(names, (name) => {
      const record = sessions.readNamed(name);
      return record && !sessions.isRunning(record) ? record : [];
    });
    return records.flat();
  }
}
