import type { SessionPayload } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { dispatch, type Handler, type Payload, type ReportFault } from './dispatch';
import type { Holders } from './holders';
import { runPaced } from './paced';
import { copyData } from './plain-data';
import type { Registry } from './registry/registry';

interface Start {
  payload: Payload;
  /** The plugins that asked for the user's store while the session was undecided. */
  askedForStore?: Set<string>;
  finishing?: Promise<unknown>;
}

/**
 * The `on_session_start` event of each open session.
 *
 * A session with neither `user` nor `owner` proves to be the owner's or a visitor's only when it is
 * first used, after `startSession` has resolved. Until then it is undecided, and gets no more than a
 * visitor would.
 */
export class SessionStarts {
  readonly #open = new Map<unknown, Start>();

  constructor(
    private readonly registry: Registry,
    private readonly holders: Holders,
    private readonly report: ReportFault,
  ) {}

  async open(payload: Payload): Promise<void> {
    const start = { payload };
    this.#open.set(payload.sessionId, start);
    await this.#send(start, this.registry.handlersOf('on_session_start'));
  }

  close(sessionId: unknown): void {
    this.#open.delete(sessionId);
  }

  /** Sends the start of every open session to plugins that have loaded since. */
  async sendAllTo(handlers: readonly Handler[]): Promise<void> {
    if (handlers.length === 0) return;
    const deadlineMs = Math.min(...handlers.map(({ timeoutMs }) => timeoutMs));
    await runPaced([...this.#open.values()], (start) => this.#send(start, handlers), deadlineMs);
  }

  isUndecided(sessionId: string): boolean {
    return this.#open.get(sessionId)?.payload.mayBeOwner === true;
  }

  /** Whether plugins were told that it counts as a visitor's, until its first use. */
  countsAsVisitor(sessionId: string): boolean {
    const payload = this.#open.get(sessionId)?.payload;
    return Boolean(payload?.mayBeOwner && payload.isAnonymous);
  }

  /** The plugin did not get the owner's store. It is sent the start again if the session proves to be the owner's. */
  noteAskedForStore(sessionId: string, plugin: string): void {
    const start = this.#open.get(sessionId);
    if (start) (start.askedForStore ??= new Set()).add(plugin);
  }

  /** From now on, a plugin that loads is told that the session is a visitor's. */
  markVisitor(sessionId: string): void {
    const start = this.#open.get(sessionId);
    if (start) start.payload = { ...start.payload, isAnonymous: true };
  }

  /** Runs the handlers that waited to learn whose session it is. Returns a promise only while any run. */
  decide({ sessionId, isAnonymous }: SessionPayload): Promise<unknown> | undefined {
    const start = this.#open.get(sessionId);
    if (!start?.payload.mayBeOwner) return start?.finishing;
    const { mayBeOwner, isAnonymous: assumed, ...rest } = start.payload;
    start.payload = { ...rest, ...(isAnonymous && { isAnonymous }) };
    const due = this.registry
      .handlersOf('on_session_start')
      .filter(
        ({ plugin, needsUser }) => needsUser || (!isAnonymous && start.askedForStore?.has(plugin)),
      );
    if (due.length === 0) return undefined;
    return (start.finishing = this.#send(start, due).finally(() => delete start.finishing));
  }

  /** Set while the handlers that `decide` has started still run. */
  finishing(sessionId: string): Promise<unknown> | undefined {
    return this.#open.get(sessionId)?.finishing;
  }

  #send(start: Start, handlers: readonly Handler[]): Promise<unknown> {
    const { payload } = start;
    const due = payload.mayBeOwner ? handlers.filter(({ needsUser }) => !needsUser) : handlers;
    const report: ReportFault = (plugin, during, error, details) => {
      // It has only come too early for the owner's store, which is no fault.
      const isPutOff = payload.mayBeOwner && start.askedForStore?.has(plugin);
      if (!isPutOff || !hasErrorCode(error, 'no-user')) this.report(plugin, during, error, details);
    };
    const rules = { event: payload, payloadFor: () => copyData(payload) };
    return this.holders.tell(payload.sessionId, due, () => dispatch(due, rules, report));
  }
}
