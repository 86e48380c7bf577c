// PreToolUse.
import { isDeepStrictEqual } from 'node:util';
import type { GateDecision, PluginSetup, ToolCallPayload } from '@hermes/plugin-api';
import type { JsonObject } from '../folder/files';
import { gather, type Answer } from './answer';
import type { HookHost } from './hook-host';
import type { CommandHook } from './read-hooks';
import { changedFields, translateRewrite } from './rewrite';
import type { HookSession } from './sessions';
import type { ToolUse } from './tool-input';
import { ToolUses } from './tool-uses';

type Decision = GateDecision<JsonObject> | undefined;

/** Asks one hook about a call. */
export async function beforeTool(
  host: HookHost,
  hook: CommandHook,
  payload: ToolCallPayload,
  signal: AbortSignal,
): Promise<Decision> {
  const session = host.sessions.of(payload);
  const uses = new ToolUses(payload, session.variables.cwd, host);
  if (uses.hidesEditsFrom(hook)) {
    return {
      block: `Blocked, because "${host.setup.name}" checks edits and this patch names no file.`,
    };
  }
  const matching = uses.matching(hook);
  if (matching.length === 0) return undefined;

  const answers = await answersOf(host, hook, session, uses, payload.toolCallId, signal);
  const context = gather(answers, 'context');
  if (context) {
    const id = payload.toolCallId ?? '';
    session.callContext.set(id, [...(session.callContext.get(id) ?? []), context]);
  }
  const block = gather(answers, 'halt') ?? gather(answers, 'block');
  if (block) return { block };

  const decision = askOrRewrite(host.setup.name, uses, matching, answers);
  const failure = answers.find((answer) => answer.failure)?.failure;
  // A failure that is allowed must not lose what the hook said about another file of the call.
  if (failure && !(decision && failsOpen(hook, host.setup))) throw failure;
  return decision;
}

/** Whether a call goes on when this hook crashes or times out, as it would in Claude Code. */
export function failsOpen({ blocksOnFailure }: CommandHook, { onFailure }: PluginSetup): boolean {
  return onFailure === 'allow' && !blocksOnFailure;
}

function askOrRewrite(
  plugin: string,
  uses: ToolUses,
  matching: ToolUse[],
  answers: Answer[],
): Decision {
  const ask = gather(answers, 'ask');
  const rewrites = matching.flatMap((use, index) => {
    const updated = answers[index]?.updatedInput;
    return updated && changedFields(use.input, updated).length > 0 ? [{ use, updated }] : [];
  });
  const [rewrite] = rewrites;
  if (!rewrite) return ask ? { ask } : undefined;

  const { use, updated } = rewrite;
  const isWholeCall = uses.translated.length === 1;
  const args =
    use === uses.original ? updated : isWholeCall && translateRewrite(uses.call, use, updated);
  if (args) return ask ? { ask, args } : { args };
  const fields = changedFields(use.input, updated).join(', ');
  return {
    block: `Blocked, because "${plugin}" changed ${fields} in a way that ${uses.call.toolName} cannot be given.`,
  };
}

/**
 * The manager calls guards one by one, and Claude Code runs them side by side. So the first hook
 * that a call meets starts the later ones too, and their answers wait for the manager.
 */
async function answersOf(
  { runner }: HookHost,
  hook: CommandHook,
  session: HookSession,
  uses: ToolUses,
  callId: string | undefined,
  signal: AbortSignal,
): Promise<Answer[]> {
  const run = (each: CommandHook) =>
    uses.runEach(each, (use) => runner.run(each, session, uses.fieldsOf(use), signal));
  if (callId === undefined) return run(hook);

  const waiting = session.answers.get(callId);
  const ready = waiting && isDeepStrictEqual(waiting.call, uses.call) && waiting.byHook.get(hook);
  waiting?.byHook.delete(hook);
  if (ready) return ready;

  const guards = runner.hooksOf('PreToolUse');
  // A hook that has had its turn is run again only when the manager asks, after a rewrite.
  const later = waiting
    ? guards.filter((each) => waiting.byHook.has(each))
    : guards.slice(guards.indexOf(hook) + 1);
  const [own = [], ...others] = await Promise.all([hook, ...later].map(run));
  const byHook = new Map(later.map((each, index) => [each, others[index] ?? []]));
  session.answers.set(callId, { call: uses.call, byHook });
  // A refusal wins over a rewrite that would otherwise keep the manager from asking for it.
  return [...own, ...others.flat().filter(({ block, halt }) => block ?? halt)];
}
