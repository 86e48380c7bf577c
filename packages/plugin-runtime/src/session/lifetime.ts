import { ManagerError } from '../errors';

/** Whether one session is still open. An end or a release closes it to new work. */
export class Lifetime {
  #closing: Promise<void> | undefined;

  constructor(
    private readonly sessionId: string,
    /** Runs before any work, which waits if it returns a promise. */
    private readonly beforeWork: () => Promise<unknown> | undefined,
    /** Runs after work that has finished later than the session. */
    private readonly afterLateWork: () => Promise<void>,
  ) {}

  get isOver(): boolean {
    return this.#closing !== undefined;
  }

  /** Runs `close` the first time. */
  close(close: () => Promise<void>): Promise<void> {
    return (this.#closing ??= close());
  }

  /** Starts new work, or rejects if the session is over. */
  async whileOpen<Result>(start: () => Promise<Result>): Promise<Result> {
    const ready = this.#closing ? undefined : this.beforeWork();
    if (ready) await ready;
    if (this.#closing) throw endedError(this.sessionId);
    return this.evenIfOver(start);
  }

  /** Does work that must be done even after the session is over, such as redacting a late result. */
  async evenIfOver<Result>(start: () => Promise<Result>): Promise<Result> {
    const ready = this.#closing ? undefined : this.beforeWork();
    if (ready) await ready;
    try {
      return await start();
    } finally {
      if (this.#closing) await this.afterLateWork();
    }
  }
}

export function endedError(sessionId: string): Error {
  const problem = `The session ${sessionId} has ended.`;
  return new ManagerError('session-ended', problem, 'Start a new one.');
}
