import type { SessionPayload } from '@hermes/plugin-api';
import { dispatch, type Handler, type Payload, type ReportFault } from './dispatch';
import { runPaced } from './paced';
import { copyData } from './plain-data';

/**
 * The `on_session_start` event of each open session.
 *
 * A session with neither `user` nor `owner` proves to be the owner's or a visitor's only when it is
 * first used, after `startSession` has resolved. A handler that needs to know is therefore paused:
 * the start goes on without it, and the first use waits for it to finish.
 */
export class SessionStarts {
  readonly #open = new Map<unknown, SessionStart>();

  constructor(private readonly report: ReportFault) {}

  async open(payload: Payload, handlers: readonly Handler[]): Promise<void> {
    const start = new SessionStart(payload, this.report);
    this.#open.set(payload.sessionId, start);
    await start.sendTo(handlers);
  }

  close(sessionId: unknown): void {
    this.#open.delete(sessionId);
  }

  /** Sends the start of every open session to plugins that have loaded since. */
  async sendAllTo(handlers: readonly Handler[]): Promise<void> {
    if (handlers.length === 0) return;
    const deadlineMs = Math.min(...handlers.map(({ timeoutMs }) => timeoutMs));
    await runPaced([...this.#open.values()], (start) => start.sendTo(handlers), deadlineMs);
  }

  /** Whether it is still unknown whose session this is. */
  isUndecided(sessionId: string): boolean {
    return this.#open.get(sessionId)?.isUndecided ?? false;
  }

  /** Pauses the start's running handler, if it has one, until it is known whose session this is. */
  async untilDecided(sessionId: string): Promise<void> {
    await this.#open.get(sessionId)?.untilDecided();
  }

  /** From now on, a plugin that loads is told that the session is a visitor's. */
  markVisitor(sessionId: string): void {
    this.#open.get(sessionId)?.markVisitor();
  }

  /** Comes before each use of a session. Returns a promise only if paused handlers must finish first. */
  decide(session: Pick<SessionPayload, 'sessionId' | 'isAnonymous'>): Promise<unknown> | undefined {
    return this.#open.get(session.sessionId)?.decide(session.isAnonymous);
  }
}

class SessionStart {
  readonly #paused: Handler[] = [];
  readonly #waiting: (() => void)[] = [];
  #pauseRunning: (() => void) | undefined;
  #finishing: Promise<unknown> | undefined;

  constructor(
    private payload: Payload,
    private readonly report: ReportFault,
  ) {}

  get isUndecided(): boolean {
    return this.payload.mayBeOwner === true;
  }

  sendTo(handlers: readonly Handler[]): Promise<unknown> {
    const rules = { event: this.payload, payloadFor: () => copyData(this.payload) };
    const runs = this.isUndecided ? handlers.map((each) => this.#pausable(each)) : handlers;
    return dispatch(runs, rules, this.report);
  }

  async untilDecided(): Promise<void> {
    // Nothing but a handler of the start may wait, since the session may never be used.
    if (!this.isUndecided || (!this.#pauseRunning && this.#waiting.length === 0)) return;
    this.#pauseRunning?.();
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  markVisitor(): void {
    this.payload = { ...this.payload, isAnonymous: true };
  }

  decide(isAnonymous: boolean | undefined): Promise<unknown> | undefined {
    if (!this.isUndecided) return this.#finishing;
    const { mayBeOwner, isAnonymous: assumed, ...rest } = this.payload;
    this.payload = { ...rest, ...(isAnonymous && { isAnonymous }) };
    for (const resume of this.#waiting.splice(0)) resume();
    if (this.#paused.length === 0) return undefined;
    // Each gets its whole deadline from now on.
    const finishing = this.sendTo(this.#paused.splice(0));
    return (this.#finishing = finishing.finally(() => (this.#finishing = undefined)));
  }

  #pausable(handler: Handler): Handler {
    const run: Handler['run'] = async (payload, call) => {
      const paused = new Promise<boolean>((resolve) => (this.#pauseRunning = () => resolve(true)));
      try {
        const result = Promise.resolve(handler.run(payload, call));
        const isPaused = await Promise.race([result.then(() => false), paused]);
        if (isPaused) this.#paused.push({ ...handler, run: () => result });
      } finally {
        this.#pauseRunning = undefined;
      }
    };
    return { ...handler, run };
  }
}
