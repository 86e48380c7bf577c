// PreToolUse.
import { isDeepStrictEqual } from 'node:util';
import { changedKeys } from '@hermes/plugin-api';
import type { GateDecision, ToolCallPayload } from '@hermes/plugin-api';
import type { JsonObject } from '../folder/files';
import type { ToolUse } from './dialects/dialect';
import type { CommandHook } from './read-hooks';
import { hooksOf, isInForce, runHook, gather, throwFailure, type Answer } from './runner';
import type { RunningPlugin } from './running-plugin';
import type { HookSession } from './sessions';
import { ToolUses } from './tool-uses';

type Decision = GateDecision<JsonObject> | undefined;

/** Asks one hook about a call. */
export async function beforeTool(
  session: HookSession,
  hook: CommandHook,
  payload: ToolCallPayload,
  signal: AbortSignal,
): Promise<Decision> {
  const { setup } = session.plugin;
  if (!isInForce(hook, session)) return undefined;
  const uses = new ToolUses(payload, session.plugin);
  if (uses.hidesEditsFrom(hook)) {
    return { block: `Blocked, because "${setup.name}" checks edits and this patch names no file.` };
  }
  const matching = await uses.matching(hook);
  if (matching.length === 0) return undefined;

  const answers = await answersOf(hook, session, uses, payload.toolCallId, signal);
  const context = gather(answers, 'context');
  if (context) {
    const id = payload.toolCallId ?? '';
    session.callContext.set(id, [...(session.callContext.get(id) ?? []), context]);
  }
  const block = gather(answers, 'halt') ?? gather(answers, 'block');
  if (block) return { block };

  throwFailure(answers);
  return askOrRewrite(session.plugin, uses, matching, answers);
}

function askOrRewrite(
  { setup, dialect }: RunningPlugin,
  uses: ToolUses,
  matching: ToolUse[],
  answers: Answer[],
): Decision {
  const ask = gather(answers, 'ask');
  const rewrites = matching.flatMap((use, index) => {
    const given = answers[index]?.updatedInput;
    const updated = given && dialect.mergesInput ? { ...use.toolInput, ...given } : given;
    return updated && uses.isChanged(use, updated) ? [{ use, updated }] : [];
  });
  const [rewrite] = rewrites;
  if (!rewrite) return ask ? { ask } : undefined;

  const { use, updated } = rewrite;
  const args = uses.toHostArguments(use, updated);
  if (args) return ask ? { ask, args } : { args };
  const fields = changedKeys(use.toolInput, updated).join(', ');
  return {
    block: `Blocked, because "${setup.name}" changed ${fields} in a way that ${uses.call.toolName} cannot be given.`,
  };
}

/**
 * The manager calls guards one by one, and Claude Code runs them side by side. So the first hook
 * of a call starts the later ones too, and their answers are kept until the manager asks.
 */
async function answersOf(
  hook: CommandHook,
  session: HookSession,
  uses: ToolUses,
  callId: string | undefined,
  signal: AbortSignal,
): Promise<Answer[]> {
  const run = (each: CommandHook) =>
    uses.runEach(each, (use) => runHook(each, session, use, signal));
  if (callId === undefined) return run(hook);

  const waiting = session.answers.get(callId);
  const ready = waiting && isDeepStrictEqual(waiting.call, uses.call) && waiting.byHook.get(hook);
  waiting?.byHook.delete(hook);
  if (ready) return ready;

  const guards = hooksOf(session, 'PreToolUse');
  // A hook that has had its turn is run again only when the manager asks, after a rewrite.
  const later = waiting
    ? guards.filter((each) => waiting.byHook.has(each))
    : guards.slice(guards.indexOf(hook) + 1);
  const [own = [], ...others] = await Promise.all([hook, ...later].map(run));
  const byHook = new Map(later.map((each, index) => [each, others[index] ?? []]));
  session.answers.set(callId, { call: uses.call, byHook });
  // Later hooks' blocks are returned now, because a rewrite restarts the round and would lose them.
  return [...own, ...others.flat().filter(({ block, halt }) => block ?? halt)];
}
