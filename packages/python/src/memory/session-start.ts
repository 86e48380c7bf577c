import { memoryScopeOf, type HookCall, type SessionPayload } from '@hermes/plugin-api';
import type { RunningPlugin } from '../plugin/running-plugin';

type Start = (session: SessionPayload & { isNew?: boolean }, call: HookCall) => Promise<unknown>;

/**
 * Tells a provider of each session, once it is known whose that is.
 *
 * A host may read the tools before it first uses a session, and some providers list theirs only after
 * `initialize`. So the first undecided session initialises the owner's process at once. A provider may
 * file all later turns under that session's id, so the process is replaced unless it is the owner's.
 */
export function registerSessionStart(
  running: RunningPlugin,
  start: Start,
  ownersTurnsSaved: () => Promise<unknown>,
): void {
  const { ctx, timeoutMs } = running;
  /** Settles when the provider has listed its tools. */
  let listing: Promise<unknown> | undefined;
  /** The undecided session whose id the owner's process has. */
  let borrowedId: string | undefined;

  async function replaceOwnersProcess({ untimed }: HookCall) {
    borrowedId = undefined;
    await untimed(ownersTurnsSaved().then(() => running.process.restart()));
  }

  ctx.registerHook(
    'on_session_start',
    async ({ mayBeOwner, sessionId, cwd }, call) => {
      if (!mayBeOwner) return;
      // A failure is reported once, and the next session's first use tries again.
      if (listing) await Promise.allSettled([listing]);
      else {
        borrowedId = sessionId;
        await (listing = start({ sessionId, cwd }, call));
      }
    },
    { timeoutMs },
  );
  ctx.registerHook(
    'on_session_start',
    async (payload, call) => {
      const isBorrowed = payload.sessionId === borrowedId;
      if (isBorrowed) borrowedId = undefined;
      try {
        await start({ ...payload, isNew: !payload.resumed }, call);
        listing = Promise.resolve();
      } finally {
        if (isBorrowed && memoryScopeOf(payload) !== undefined) await replaceOwnersProcess(call);
      }
    },
    { timeoutMs, needsUser: true },
  );
  // It has not been used, and may go on as a visitor's in another process.
  ctx.registerHook('on_session_release', async ({ sessionId }, call) => {
    if (sessionId !== borrowedId) return;
    listing = undefined;
    await replaceOwnersProcess(call);
  });
}
