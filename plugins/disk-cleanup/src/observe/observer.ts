import type { ToolEffect } from '@hermes/plugin-api';
import { lstat } from '../disk/paths';
import type { Policy } from '../guard/policy';
import { addFinishedMove } from '../state/finished-moves';
import type { HistoryEvent } from '../state/history';
import { sessionKey } from '../state/layout';
import type { Ledger } from '../state/ledger';
import type { SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import { planCopies, type PlannedCopy } from './copies';
import { findBornSince, findChanges, type Finding } from './findings';
import type { Hints } from './hints';
import { isPlaced } from './placements';
import { recordFindings } from './record-findings';
import { Scanner } from './scanner';
import { describeCall } from './scratch-call';
import { concealWords, isSnapshot, revealWords, takeSnapshot, type Snapshot } from './snapshot';
import {
  callKey,
  hintsOf,
  resultPath,
  type FinishedToolCall,
  type PathContext,
  type ToolCall,
} from './tool-call';

/** How long the event after a call may take to arrive. */
const REPORT_DELAY_MS = 1000;

/** Finds out what one session's tool calls create, and tracks it. */
export class Observer {
  readonly #scanner: Scanner;
  #ledger: Ledger | undefined;

  constructor(
    private readonly store: Store,
    private readonly policy: Policy,
    private readonly session: SessionRecord,
    private readonly context: PathContext,
  ) {
    this.#scanner = new Scanner(policy.builtInGuard(), store.log);
  }

  async before(call: ToolCall, effect: ToolEffect): Promise<void> {
    const { session, store } = this;
    const hints = await hintsOf(call, effect, session.shellCwd, this.context);
    const isCommand = effect.command !== undefined;
    const snapshot = takeSnapshot(hints, isCommand, this.#scanner);
    const copies = planCopies(hints, this.#scanner, (file) => this.#isTracked(file));
    const stored = { ...concealWords(snapshot, this.#scanner), copies, shellCwd: session.shellCwd };
    store.calls.write(session, callKey(call), stored);
    if (isCommand || snapshot.movedTo.length > 0) store.calls.markActive(session);
    if (isCommand)
      store.sessions.note(session, { firstCommandAt: session.firstCommandAt ?? snapshot.at });
    this.#recordStart(call, hints, copies, snapshot.at);
  }

  /**
   * Tracks what a call created, and returns those paths. With no snapshot, only a file born after
   * `earliestStart` can be the call's.
   */
  async after(
    call: FinishedToolCall,
    effect: ToolEffect,
    earliestStart?: number,
  ): Promise<string[]> {
    const { session } = this;
    const { calls } = this.store;
    const stored = calls.read(session, callKey(call));
    const snapshot = isSnapshot(stored) ? stored : undefined;
    const from = runningSince(call, snapshot?.at ?? 0);
    if (effect.command !== undefined) calls.noteCommandEnd(session);
    if (effect.command !== undefined || snapshot?.movedTo.length) calls.markActive(session);
    try {
      await this.#recordEnd(call, effect, from, snapshot);
      // An earlier turn's end may have assumed that this call runs in the background.
      if (snapshot && (call.status === 'blocked' || !snapshot.background)) {
        const isOwn = (file: string) => session.awaited?.[file] === snapshot.at;
        this.#stopAwaiting(session, Object.keys(session.awaited ?? {}).filter(isOwn));
      }
      if (call.status === 'blocked') return [];
      let findings = snapshot
        ? await findChanges(await this.#reveal(snapshot, call, effect), from, this.#scanner)
        : await this.#findWithoutSnapshot(call, effect, earliestStart);

      // A relative path was looked for in two places, and the tool has said which it was.
      const written =
        effect.patch === undefined &&
        effect.writes?.length === 1 &&
        resultPath(call, 'resolved_path');
      if (written)
        findings = findings.filter(({ path }) => this.#scanner.realPaths([written]).includes(path));
      if (snapshot) this.#remember(snapshot);
      return await this.#record(this.#collectAwaited(session, snapshot).concat(findings));
    } finally {
      calls.remove(session, callKey(call));
    }
  }

  /** At the end of a turn or of the session, a command with no after-event counts as a background one. */
  async endTurn(): Promise<void> {
    const { sessions, calls } = this.store;
    const isNew = ({ isCommand, at }: Snapshot) =>
      isCommand && at > (this.session.turnEndedAt ?? 0);
    const unfinished = calls.open(this.session).filter(isSnapshot).filter(isNew);
    for (const command of unfinished) this.#awaitFiles(command, { hasReturned: false });
    if (unfinished.length > 0) sessions.note(this.session, { turnEndedAt: Date.now() });
    const session = unfinished.length > 0 ? sessions.read(this.session.id ?? '') : this.session;
    if (session) await this.#record(this.#collectAwaited(session));
  }

  /**
   * A background command returns before its files exist, so the absent files that it names are watched
   * until each appears, or the session ends. If it `hasReturned`, those that it has made are tracked already.
   */
  #awaitFiles(call: Snapshot, { hasReturned }: { hasReturned: boolean }): void {
    const awaited: Record<string, number> = {};
    this.#scanner.each(Object.keys(call.paths), (file) => {
      if (call.paths[file] !== null || !this.#scanner.categorize(file)) return;
      if (isPlaced(call, file, call.writes.includes(file)) || (hasReturned && lstat(file))) return;
      awaited[file] = call.at;
    });
    if (Object.keys(awaited).length > 0) this.store.sessions.note(this.session, { awaited });
  }

  #stopAwaiting(session: SessionRecord, files: string[]): void {
    const awaited = Object.fromEntries(files.map((file) => [file, null]));
    if (files.length > 0) this.store.sessions.note(session, { awaited });
  }

  /** Returns the watched files that have appeared, and stops watching them. `call` has just finished. */
  #collectAwaited(session: SessionRecord, call?: Snapshot): Finding[] {
    const awaited = session.awaited ?? {};
    const appeared: string[] = [];
    this.#scanner.each(Object.keys(awaited), (file) => lstat(file) && appeared.push(file));
    this.#stopAwaiting(session, appeared);
    const own = appeared.filter((file) => !call || !isPlaced(call, file, false));
    return findBornSince(own, (file) => awaited[file], Date.now(), this.#scanner);
  }

  /** The history of a session with a scratch folder says when its calls ran. */
  #recordStart(call: ToolCall, hints: Hints, copies: PlannedCopy[], at: number): void {
    const { id, scratchFolder } = this.session;
    const facts =
      scratchFolder &&
      describeCall(scratchFolder, { hints, copies, command: call.effect?.command }, this.#scanner);
    if (id && facts) this.#addToHistory(id, { type: 'call', key: callKey(call), at, ...facts });
  }

  async #recordEnd(
    call: FinishedToolCall,
    effect: ToolEffect,
    from: number,
    snapshot?: Snapshot,
  ): Promise<void> {
    const { id, scratchFolder, shellCwd, sendsBefore } = this.session;
    if (!id || !scratchFolder) return;
    const at = Date.now();
    if (!snapshot && !sendsBefore && call.durationMs !== undefined) {
      const hints = await hintsOf(call, effect, shellCwd, this.context);
      // The originals are not known as they were before the call.
      const copies = planCopies(hints, this.#scanner, () => false).map(({ to }) => ({ to }));
      this.#recordStart(call, hints, copies, at - call.durationMs);
    }
    const isBlocked = call.status === 'blocked';
    const late = snapshot && from > snapshot.at && { from };
    this.#addToHistory(id, { type: 'call-end', key: callKey(call), at, isBlocked, ...late });
  }

  async #reveal(stored: Snapshot, call: ToolCall, effect: ToolEffect): Promise<Snapshot> {
    if (!stored.absent?.length) return stored;
    const hints = await hintsOf(call, effect, stored.shellCwd, this.context);
    return revealWords(stored, hints, this.#scanner);
  }

  #isTracked(file: string): boolean {
    const mayBe = this.policy.roots.containing(file) && this.#scanner.categorize(file);
    return Boolean(mayBe && (this.#ledger ??= this.store.readLedger()).get(file)?.sessions);
  }

  #addToHistory(id: string, event: HistoryEvent): void {
    this.store.histories.addByKey(this.session.historyKey ?? sessionKey(id), event);
  }

  #record(findings: Finding[]): Promise<string[]> {
    return recordFindings(this.store, this.policy, this.session, findings);
  }

  async #findWithoutSnapshot(
    call: FinishedToolCall,
    effect: ToolEffect,
    earliestStart = -Infinity,
  ): Promise<Finding[]> {
    const { sendsBefore, startedAt = -Infinity, shellCwd } = this.session;
    const start = Math.max(earliestStart, startedAt, Date.now() - (call.durationMs ?? Infinity));
    const isProvable = !sendsBefore && Number.isFinite(start);
    const { writes } = await hintsOf(call, effect, shellCwd, this.context);
    const files = this.#scanner.realPaths(writes);
    return findBornSince(files, () => (isProvable ? start : undefined), Date.now(), this.#scanner);
  }

  #remember(snapshot: Snapshot): void {
    const { at, unpacks, background, listings } = snapshot;
    if (background) this.#awaitFiles(snapshot, { hasReturned: true });
    // Calls that overlap this one must not take the files that it moved or unpacked for new ones.
    const movedTo = snapshot.movedTo.filter((to) => this.policy.roots.containing(to));
    if (movedTo.length === 0 && !(unpacks && Object.keys(listings).length > 0)) return;
    addFinishedMove(this.session, { at, until: Date.now(), movedTo, unpacks });
  }
}

/** The earliest time at which a call may have begun to run. Until then it waited for approval. */
function runningSince({ durationMs }: FinishedToolCall, announcedAt: number): number {
  // A host that did not time the call reports 0.
  if (!durationMs || durationMs < 0) return announcedAt;
  return Math.max(announcedAt, Date.now() - durationMs - REPORT_DELAY_MS);
}
