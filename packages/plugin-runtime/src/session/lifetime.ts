import { ManagerError } from '../errors';
import type { Holder, Holders } from '../holders';
import type { SessionManager } from './session-types';

/** Whether one session is still open. An end or a release closes it to new work. */
export class Lifetime {
  #closing: Promise<void> | undefined;

  constructor(
    private readonly holder: Holder,
    private readonly holders: Holders,
    private readonly manager: Pick<SessionManager, 'beforeUse' | 'afterLateEvent'>,
  ) {}

  get isOver(): boolean {
    return this.#closing !== undefined;
  }

  /** Runs `close` the first time. */
  close(close: () => Promise<void>): Promise<void> {
    return (this.#closing ??= close());
  }

  /** Returns a promise only if work must wait for handlers of the session's start. */
  beforeUse(): Promise<unknown> | undefined {
    return this.#closing ? undefined : this.manager.beforeUse();
  }

  /** Starts new work, or rejects if the session is over. */
  async whileOpen<Result>(start: () => Promise<Result>): Promise<Result> {
    const ready = this.beforeUse();
    if (ready) await ready;
    if (this.#closing) throw endedError(this.holder.payload.sessionId);
    return this.evenIfOver(start);
  }

  /** Does work that must be done even after the session is over, such as redacting a late result. */
  async evenIfOver<Result>(start: () => Promise<Result>): Promise<Result> {
    // What plugins store meanwhile must still go to this session's user.
    this.holders.add(this.holder);
    const stopHolding = () => this.holders.remove(this.holder);
    try {
      const ready = this.beforeUse();
      if (ready) await ready;
      return await start();
    } finally {
      if (this.#closing) await this.manager.afterLateEvent().finally(stopHolding);
      else stopHolding();
    }
  }
}

export function endedError(sessionId: string): Error {
  const problem = `The session ${sessionId} has ended.`;
  return new ManagerError('session-ended', problem, 'Start a new one.');
}
