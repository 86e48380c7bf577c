// What a later request needs of a turn, in any process. It is written at once, and not when the
// session is released, so that a process may be killed at any time.
import type { Session } from '@hermes/plugin-runtime';
import type { Continuation } from './continuations';
import type { PendingCalls, Rewrite } from './tool-calls';

const PAUSED_KEY = 'adapter-paused-turns';
const REWRITES_KEY = 'adapter-rewrites';

/** A turn that waits for an approval, or for the result of a tool that the host runs. */
export interface PausedTurn {
  userMessage: string;
  continuations: Continuation[];
  calls: PendingCalls;
  isCompacted: boolean;
}

/** By the digest of the user's message. Two tabs on one chat may each have one. */
type PausedTurns = Partial<Record<string, PausedTurn>>;

export async function readPausedTurns({ store }: Session): Promise<PausedTurns> {
  return (await store.get<PausedTurns>(PAUSED_KEY)) ?? {};
}

export async function savePausedTurn({ store }: Session, digest: string, turn: PausedTurn) {
  await store.update<PausedTurns>(PAUSED_KEY, (turns) => ({ ...turns, [digest]: turn }));
}

/** Returns `false` if another request has removed it first. */
export async function removePausedTurn({ store }: Session, digest: string): Promise<boolean> {
  let wasThere = false;
  await store.update<PausedTurns | undefined>(PAUSED_KEY, ({ [digest]: turn, ...others } = {}) => {
    wasThere = turn !== undefined;
    return Object.keys(others).length > 0 ? others : undefined;
  });
  return wasThere;
}

/** The rewrites by call, for a framework whose history has no place for them. */
export async function readRewrites({ store }: Session): Promise<Record<string, Rewrite>> {
  return (await store.get<Record<string, Rewrite>>(REWRITES_KEY)) ?? {};
}

export async function saveRewrite({ store }: Session, toolCallId: string, rewrite: Rewrite) {
  await store.update<object>(REWRITES_KEY, (rewrites) => ({ ...rewrites, [toolCallId]: rewrite }));
}
