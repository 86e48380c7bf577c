import type { ToolEffect } from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { copyData, isSameData } from '../plain-data';
import { createRound, runRound, type Gate, type Rewrite, type Round } from './gate-round';

const MAX_REWRITES_BY_ONE_HANDLER = 4;

/**
 * Applies a rewrite, and returns the round to go on with. A throw blocks the call.
 *
 * A handler may want a second rewrite after another plugin's. If it is a sanitiser, which leaves its
 * own output alone, that must apply, or it would be bypassed. If it is a wrapper, which changes its
 * own output too, that must not apply, or a command would be wrapped twice.
 */
export async function applyRewrite(
  gate: Gate,
  round: Round,
  { args, handler }: Rewrite,
): Promise<Round> {
  const current = round.payload.args;
  const earlier = gate.rewritten.get(handler) ?? [];
  const wasUndone = earlier.some((input) => isSameData(input, current));
  let next = createRound(gate, args);
  if (earlier.length > 0 && !wasUndone) {
    await runRound(gate, next, [handler]);
    const isWrapper = next.rewrite !== undefined;
    if (isWrapper) return round;
  }
  next.seen.add(handler);

  const checked = gate.checkRewrite ? await gate.checkRewrite(copyData(args) as Payload) : args;
  if (!next.block && isSameData(checked, current)) return round;
  if (!isSameData(checked, args)) next = createRound(gate, copyData(checked));
  if (next.effectFailure) throw next.effectFailure.error;
  if (wasUndone || earlier.length >= MAX_REWRITES_BY_ONE_HANDLER) {
    const problem = 'Another plugin keeps undoing that.';
    throw new ManagerError('rewrites-conflict', problem, 'Disable one of the two.');
  }

  gate.rewritten.set(handler, [...earlier, current]);
  if (handler.setsUpShell && onlyAddsLines(round.payload, next.payload))
    return { ...round, payload: next.payload, block: next.block, isApproved: false };
  // A handler that asks and rewrites asks about its own rewrite, so that question stays open.
  for (const [asker, ask] of round.asks) if (gate.rewritten.has(asker)) next.asks.set(asker, ask);
  return next;
}

/** Whether two calls are the same, but for whole lines in front of the second one's command. */
function onlyAddsLines(before: Payload, after: Payload): boolean {
  const [command, longer] = [before, after].map(
    ({ effect }) => (effect as ToolEffect | undefined)?.command,
  );
  if (command === undefined || !longer?.endsWith(`\n${command}`)) return false;
  const shortened = Object.entries(after.args as Payload).map(([key, value]) => [
    key,
    value === longer ? command : value,
  ]);
  return isSameData(Object.fromEntries(shortened), before.args);
}
