import { memoryScopeOf, type HookCall, type SessionPayload } from '@hermes/plugin-api';
import type { RunningPlugin } from '../plugin/running-plugin';

/**
 * Initialises the owner's process with the first undecided session. A host may read the tools before it
 * first uses a session, and some providers list theirs only after `initialize`.
 *
 * A provider may file all later turns under the id that it was initialised with, and that session may
 * be a visitor's. So the process is replaced before it does anything else for the owner.
 */
export class EarlyStart {
  /** Settles when the provider has listed its tools. */
  #listing: Promise<unknown> | undefined;
  /** The session whose id the owner's process has, until that proves to be the owner's. */
  #borrowed: { sessionId: string; isUndecided: boolean } | undefined;
  #replacing: Promise<unknown> | undefined;

  constructor(
    private readonly running: RunningPlugin,
    initialise: (session: SessionPayload, call: HookCall) => Promise<unknown>,
  ) {
    const { ctx, timeoutMs } = running;
    ctx.registerHook(
      'on_session_start',
      async ({ mayBeOwner, sessionId, cwd }, call) => {
        if (!mayBeOwner) return;
        // A failure is reported once, and the next session's first use tries again.
        if (this.#listing) await Promise.allSettled([this.#listing]);
        else {
          this.#borrowed = { sessionId, isUndecided: true };
          await (this.#listing = initialise({ sessionId, cwd }, call));
        }
      },
      { timeoutMs },
    );
    const leave = ({ sessionId }: SessionPayload) => {
      if (this.#borrowed?.sessionId === sessionId) this.#borrowed.isUndecided = false;
    };
    ctx.registerHook('on_session_start', leave, { needsUser: true });
    ctx.registerHook('on_session_release', leave);
    ctx.registerHook('on_session_end', leave);
  }

  /** Another call has the provider list its tools, so no session needs an early start. */
  skip(): void {
    this.#listing ??= Promise.resolve();
  }

  /** Makes a call for a session, after replacing the owner's process if that is due. */
  whenSafe<Result>(
    where: Partial<SessionPayload>,
    call: () => Promise<Result>,
    { onlyReads = false } = {},
  ): Promise<Result> {
    if (memoryScopeOf(where) !== undefined) return call();
    const borrowed = this.#borrowed;
    // A host with one user may recall, with no session, just before that session's first turn.
    if (borrowed && !(onlyReads && borrowed.isUndecided)) {
      this.#borrowed = undefined;
      if (where.sessionId !== borrowed.sessionId)
        this.#replacing = Promise.allSettled([this.#listing])
          .then(() => this.running.process.restart())
          .finally(() => (this.#replacing = undefined));
    }
    return this.#replacing?.then(call) ?? call();
  }
}
