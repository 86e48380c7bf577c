import { ManagerError } from '../errors';

/** Whether one session is still open. An end or a release closes it to new work. */
export class Lifetime {
  #closing: Promise<void> | undefined;

  constructor(
    private readonly sessionId: string,
    /** Runs after work that has finished later than the session. */
    private readonly afterLateWork: () => Promise<void>,
  ) {}

  get isOver(): boolean {
    return this.#closing !== undefined;
  }

  /** Runs `close` the first time, with the error that later calls get. */
  close(close: (reason: Error) => Promise<void>): Promise<void> {
    return (this.#closing ??= close(this.#endedError()));
  }

  /** Starts new work, or rejects if the session is over. */
  async whileOpen<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.#closing) throw this.#endedError();
    return this.evenIfOver(start());
  }

  /** Awaits work that must be done even after the session is over, such as redacting a late result. */
  async evenIfOver<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } finally {
      if (this.#closing) await this.afterLateWork();
    }
  }

  #endedError(): Error {
    const problem = `The session ${this.sessionId} has ended.`;
    return new ManagerError('session-ended', problem, 'Start a new one.');
  }
}
