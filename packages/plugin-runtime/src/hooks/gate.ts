import { errorMessage, type ToolEffect } from '@hermes/plugin-api';
import { untilAborted } from '@hermes/system';
import type { Handler, Payload } from '../dispatch';
import { copyData, isSameData } from '../plain-data';
import { askApprover, type ApprovalRequest, type Approver } from './approval';
import { createRound, runRound, type Gate, type Objection, type Round } from './gate-round';
import { applyRewrite } from './rewrites';

/** Stands for the plugin's name in a block that no plugin asked for. */
export const MANAGER = '(manager)';

interface PassOptions {
  approve?: Approver;
  /** Arguments that the user has already approved. They answer an ask for these, and for no others. */
  approved?: unknown;
  /** Stops before the approver and the observers, so that the gate can be passed later. */
  guardsOnly?: boolean;
  signal?: AbortSignal;
}

interface GateResult {
  block?: Objection;
  /** With `guardsOnly`, the question that is still open. */
  ask?: ApprovalRequest;
}

/**
 * Takes an action through a gate. It passes only when every guard has seen the final arguments, so
 * a rewrite starts a new round for the others, and a reload brings in its new guards. Rejects only
 * when the signal aborts. Any other failure blocks the action.
 */
export async function passGate(
  gate: Gate,
  options: PassOptions,
): Promise<GateResult & { args: unknown; effect?: ToolEffect }> {
  const decision = await untilAborted(decide(gate, options), options.signal).catch(
    (error: unknown) => {
      const reason = `Blocked, because the guards could not check it: ${errorMessage(error)}`;
      return { block: { plugin: MANAGER, reason: gate.runtime.secrets.mask(reason) } };
    },
  );
  options.signal?.throwIfAborted();
  const { args, effect } = copyData(gate.round?.payload ?? gate.payload);
  return { args, effect: effect as ToolEffect | undefined, ...decision };
}

async function decide(gate: Gate, options: PassOptions): Promise<GateResult> {
  const { lifecycle } = gate.runtime;
  const { guardsOnly, signal } = options;
  let handlers: readonly Handler[] = [];
  let version: number | undefined;
  for (;;) {
    do await lifecycle.ready();
    while (lifecycle.pending);
    signal?.throwIfAborted();
    if (version !== lifecycle.version) [version, handlers] = [lifecycle.version, refresh(gate)];
    const round = (gate.round ??= createRound(gate, gate.payload.args));
    round.block ??= objectToPlaceholder(gate, round);
    if (round.block) return { block: gate.runtime.secrets.mask(round.block) };

    const unseen = handlers.filter((handler) => !round.seen.has(handler));
    const guards = unseen.filter(({ observer, afterApproval }) => !observer && !afterApproval);
    const lateGuards = unseen.filter(({ observer, afterApproval }) => !observer && afterApproval);
    if (round.rewrite) {
      const { rewrite } = round;
      round.rewrite = undefined;
      gate.round = await applyRewrite(gate, round, rewrite).catch((error: unknown) => {
        const { plugin } = rewrite.handler;
        const reason = `Blocked, because "${plugin}" rewrote the arguments: ${errorMessage(error)}`;
        return { ...round, block: { plugin, reason } };
      });
    } else if (guards.length > 0) {
      if (round.effectFailure) throw round.effectFailure.error;
      await runRound(gate, round, nextGuards(gate, guards), signal);
      for (const handler of round.seen) gate.called.add(handler);
    } else if (round.asks.size > 0 && !round.isApproved) {
      if (guardsOnly) return { ask: questionOf(gate, round) };
      await askUser(gate, round, options);
      // A plugin may have added a guard while the user was thinking.
      version = undefined;
    } else if (guardsOnly || unseen.length === 0) {
      return {};
    } else if (lateGuards.length > 0) {
      if (round.effectFailure) throw round.effectFailure.error;
      // One at a time, so that an ask by one is answered before the next runs.
      await runRound(gate, round, lateGuards.slice(0, 1), signal);
    } else {
      await runRound(gate, round, unseen, signal);
    }
  }
}

/** A guard runs again only after all have run once, which saves a call for each rewrite. */
function nextGuards({ called }: Gate, waiting: Handler[]): Handler[] {
  const guards = waiting.filter(({ setsUpShell }) => !setsUpShell);
  const uncalled = guards.filter((handler) => !called.has(handler));
  return [uncalled, guards].find(({ length }) => length > 0) ?? waiting;
}

/** Returns the current handlers. If a reload replaced one that rewrote, the gate starts again. */
function refresh(gate: Gate): readonly Handler[] {
  const handlers = gate.runtime.registry.handlersOf(gate.hook);
  if ([...gate.rewritten.keys()].some((rewriter) => !handlers.includes(rewriter))) {
    gate.round = undefined;
    gate.rewritten.clear();
    gate.called.clear();
  }
  return handlers;
}

function objectToPlaceholder({ runtime }: Gate, { payload }: Round): Objection | undefined {
  const placeholder = runtime.secrets.placeholderIn(payload.effect as ToolEffect | undefined);
  if (!placeholder) return undefined;
  const reason = `${placeholder} only stands for a secret, so it must not be written or run. Edit around it.`;
  return { plugin: MANAGER, reason };
}

function questionOf({ hook, runtime }: Gate, { asks, payload }: Round): ApprovalRequest {
  const all = [...asks.values()];
  return {
    plugin: all[0]?.plugin ?? MANAGER,
    reason: runtime.secrets.mask([...new Set(all.map(({ reason }) => reason))].join('\n')),
    toolName: typeof payload.toolName === 'string' ? payload.toolName : hook,
    args: copyData(payload.args ?? {}) as Payload,
  };
}

async function askUser(gate: Gate, round: Round, options: PassOptions): Promise<void> {
  const { approve, approved, signal = new AbortController().signal } = options;
  if (approved === undefined || !isSameData(approved, round.payload.args)) {
    const question = questionOf(gate, round);
    const { sessionId, toolCallId } = round.payload as Record<string, string | undefined>;
    const reason = await askApprover(approve, question, { sessionId, toolCallId, signal });
    if (reason) round.block = { plugin: question.plugin, reason };
  }
  round.isApproved = !round.block;
}
