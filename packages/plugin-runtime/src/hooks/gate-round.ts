import { isRecord, type Awaitable } from '@hermes/plugin-api';
import { isPlainObject } from '@hermes/system';
import { dispatch, type Handler, type Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { copyData, isSameData } from '../plain-data';
import type { Runtime } from '../runtime';
import { becauseItFailed, decisionsOn } from './decisions';
import type { DescribeCall } from './effects';

/** How the arguments of one action are described and checked. */
export interface GateRules {
  describe?: DescribeCall;
  /** Returns the arguments to go on with after a rewrite. A throw blocks the action. */
  checkRewrite?: (args: Payload) => Awaitable<Payload>;
  /** For a hook whose handlers know its arguments by another name: what they are shown. */
  toPayload?: (payload: Payload) => Payload;
  /** For such a hook, turns a handler's result into the usual decision. A throw is its failure. */
  toDecision?: (result: unknown) => unknown;
}

/** One action on its way through a gate. */
export interface Gate extends GateRules {
  runtime: Runtime;
  hook: string;
  /** The payload as the host gave it. */
  payload: Payload;
  round?: Round;
  /** The handlers that have run in any round. */
  called: Set<Handler>;
  /** For each handler that has rewritten arguments, those that it was given. */
  rewritten: Map<Handler, unknown[]>;
}

/** What the handlers of a gate have said about one set of arguments. */
export interface Round {
  /** No handler gets this object, only copies of it. */
  payload: Payload;
  /** The handlers that have seen these arguments. */
  seen: Set<Handler>;
  asks: Map<Handler, Objection>;
  block?: Objection;
  rewrite?: Rewrite;
  isApproved?: boolean;
  /** Why the effect of these arguments could not be derived. */
  effectFailure?: { error: unknown };
}

export interface Objection {
  plugin: string;
  reason: string;
}

export interface Rewrite {
  args: unknown;
  handler: Handler;
}

export function createGate(runtime: Runtime, hook: string, given: Payload, rules: GateRules): Gate {
  const payload = copyData(given);
  return { ...rules, runtime, hook, payload, called: new Set(), rewritten: new Map() };
}

export function createRound(gate: Gate, args: unknown): Round {
  const payload = args === undefined ? gate.payload : { ...gate.payload, args };
  const round: Round = { payload, seen: new Set(), asks: new Map() };
  try {
    const effect = copyData(gate.describe?.(copyData(args) as Payload));
    if (effect) round.payload = { ...payload, effect };
  } catch (error) {
    // Without its effect a call may still run, but only as long as no guard needs to see that.
    round.effectFailure = { error };
  }
  return round;
}

/** Shows a round's arguments to these handlers, until one blocks or rewrites them. */
export async function runRound(
  { runtime, toPayload = (same) => same, toDecision = (same) => same }: Gate,
  round: Round,
  handlers: readonly Handler[],
  signal?: AbortSignal,
): Promise<void> {
  await dispatch(
    handlers,
    {
      event: round.payload,
      payloadFor(handler) {
        round.seen.add(handler);
        return copyData(toPayload(round.payload));
      },
      onResult(result, handler) {
        const { plugin } = handler;
        const { block, ask, args } = readDecision(toDecision(result), round.payload, plugin);
        if (block) {
          round.block = { plugin, reason: block };
          return { verdict: 'blocked', reason: block };
        }
        if (ask) round.asks.set(handler, { plugin, reason: ask });
        if (args !== undefined && !isSameData(args, round.payload.args))
          round.rewrite = { args: copyData(args), handler };
        return ask ? { verdict: 'asked', reason: ask } : round.rewrite && { verdict: 'changed' };
      },
      failClosed(cause, { plugin }) {
        const reason = `Blocked ${becauseItFailed(runtime, plugin, cause)}`;
        round.block = { plugin, reason };
        return { verdict: 'blocked', reason };
      },
      onRuling: decisionsOn(runtime, round.payload),
      unredacted: round.payload.userMessage,
      isDone: () => Boolean(round.block ?? round.rewrite ?? signal?.aborted),
    },
    runtime.report,
  );
}

/** Reads what a guard returned. With no field, it allows the action as it is. */
function readDecision(
  result: unknown,
  payload: Payload,
  plugin: string,
): { block?: string; ask?: string; args?: unknown } {
  if (!result || (isPlainObject(result) && Object.keys(result).length === 0)) return {};
  // The plugin may have meant any other answer as a refusal, so none is taken for permission.
  if (!isRecord(result)) refuse(`It returned ${JSON.stringify(result)}, which is no decision.`);
  if (!('block' in result || 'ask' in result || 'args' in result)) {
    refuse('It returned an object with none of "block", "ask" and "args".');
  }
  const reasonIn = (value: unknown, fallback: string) => {
    if (!value && value !== '') return undefined;
    const reasons = [value, result.reason].filter((text) => typeof text === 'string');
    return reasons.find(Boolean) ?? fallback;
  };
  const block = reasonIn(result.block, `Blocked by ${plugin}.`);
  if (block) return { block };

  const { args } = result;
  if (args !== undefined && !('args' in payload)) refuse('This hook has no "args" to replace.');
  if (args !== undefined && typeof payload.toolName === 'string' && !isRecord(args)) {
    refuse('It returned "args" that are not an object.');
  }
  return { ask: reasonIn(result.ask, `${plugin} asks for approval.`), args };
}

function refuse(problem: string): never {
  throw new ManagerError('bad-result', problem, 'Return nothing to allow, or { block: reason }.');
}
