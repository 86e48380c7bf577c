import type { ToolEffect } from '@hermes/plugin-api';
import type { Policy } from '../guard/policy';
import type { SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import { awaitFiles, collectAwaited } from './background';
import { categorizer } from './categories';
import { findBornSince, findChanges, type Finding } from './findings';
import { recordFindings } from './record-findings';
import { Scanner } from './scanner';
import { isSnapshot, takeSnapshot, type Snapshot } from './snapshot';
import {
  callKey,
  hintsOf,
  resultPath,
  type FinishedToolCall,
  type PathContext,
  type ToolCall,
} from './tool-call';

/** Finds out what one session's tool calls create, and tracks it. */
export class Observer {
  readonly #scanner: Scanner;

  constructor(
    private readonly store: Store,
    private readonly policy: Policy,
    private readonly session: SessionRecord,
    private readonly context: PathContext,
  ) {
    const categorize = categorizer(policy.roots.home, session.scratch);
    this.#scanner = new Scanner(policy.builtInGuard(), categorize, store.log);
  }

  async before(call: ToolCall, effect: ToolEffect): Promise<void> {
    const { session, store } = this;
    const hints = await hintsOf(call, effect, session.shellCwd, this.context);
    const snapshot = await takeSnapshot(hints, 'command' in effect, this.#scanner);
    store.sessions.writeCall(session, callKey(call), snapshot);
    if (snapshot.isCommand)
      store.sessions.note(session, { firstCommandAt: session.firstCommandAt ?? snapshot.at });
  }

  /**
   * Tracks what a call created, and gives those paths. With no snapshot, only a file born after
   * `earliestStart` can be the call's.
   */
  async after(
    call: FinishedToolCall,
    effect: ToolEffect,
    earliestStart?: number,
  ): Promise<string[]> {
    const { session } = this;
    const { sessions } = this.store;
    if ('command' in effect) sessions.noteCommandEnd(session);
    const stored = sessions.readCall(session, callKey(call));
    const snapshot = isSnapshot(stored) ? stored : undefined;
    try {
      if (call.status === 'blocked') return [];
      let findings = snapshot
        ? await findChanges(snapshot, this.#scanner)
        : await this.#findWithoutSnapshot(call, effect, earliestStart);

      // A relative path was looked for in two places, and the tool has said which it was.
      const written =
        'writes' in effect && effect.writes.length === 1 && resultPath(call, 'resolved_path');
      if (written)
        findings = findings.filter(({ path }) => this.#scanner.realPaths([written]).includes(path));
      if (snapshot) this.#remember(snapshot);
      return await this.#record(
        collectAwaited(sessions, session, this.#scanner, snapshot).concat(findings),
      );
    } finally {
      sessions.removeCall(session, callKey(call));
    }
  }

  /** Tracks the files of background commands that have appeared by now. */
  async collectBackground(): Promise<void> {
    await this.#record(collectAwaited(this.store.sessions, this.session, this.#scanner));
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
    const { sessions } = this.store;
    if (background) awaitFiles(sessions, this.session, snapshot, this.#scanner);
    // Calls that overlap this one must not take the files that it moved or unpacked for new ones.
    const movedTo = snapshot.movedTo.filter((to) => this.policy.roots.containing(to));
    if (movedTo.length === 0 && !(unpacks && Object.keys(listings).length > 0)) return;
    const key = `${at}-${process.pid}-${movedTo[0] ?? ''}`;
    sessions.note(this.session, {
      displacements: { [key]: { at, until: Date.now(), movedTo, unpacks } },
    });
  }
}
