// Connects a plugin's events to the host's hooks.
import type { CompactPayload, SubagentPayload, SubagentStopPayload } from '@hermes/plugin-api';
import type { HookCall, HookOptions, SessionPayload } from '@hermes/plugin-api';
import type { SessionStartPayload, TurnEndPayload, TurnPayload } from '@hermes/plugin-api';
import type { RunningPlugin } from './running-plugin';
import { afterTool, recordCall, recordResult, startAsyncHooks, withContext } from './after-tool';
import { beforeTool } from './before-tool';
import type { Action, EventName } from './events';
import type { CommandHook } from './read-hooks';
import { fire, gather, joinDistinct, type Answer } from './runner';
import { sessionOf, type HookSession } from './sessions';
import { checkMessage } from './user-prompt';

// Each command has a timeout of its own, which the manager's must not cut short.
const NO_DEADLINE = { timeoutMs: Infinity };

type Handler<Payload, Result> = (
  session: HookSession,
  payload: Payload,
  signal: AbortSignal,
) => Result;

/** A hook's `onFailure: "block"` holds even if the user lets the plugin fail open. */
function optionsFor(hooks: CommandHook[]): HookOptions {
  return hooks.some((hook) => hook.blocksOnFailure)
    ? { ...NO_DEADLINE, failOpen: false }
    : NO_DEADLINE;
}

export function registerHooks(plugin: RunningPlugin): void {
  const { ctx, hooks } = plugin;
  const checking = (action: Action) => hooks.filter((hook) => hook.action === action);
  const has = (name: EventName) => hooks.some(({ event }) => event === name);
  const inSession =
    <Payload extends SessionPayload, Result>(handle: Handler<Payload, Result>) =>
    (payload: Payload, { signal }: HookCall) =>
      handle(sessionOf(plugin, payload), payload, signal);
  /** For a handler that starts no hook. Making a signal would cost more than its work. */
  const withoutSignal =
    <Payload extends SessionPayload, Result>(
      handle: (session: HookSession, payload: Payload) => Result,
    ) =>
    (payload: Payload) =>
      handle(sessionOf(plugin, payload), payload);

  ctx.registerHook('on_session_start', inSession(onSessionStart), NO_DEADLINE);
  ctx.registerHook('on_session_end', inSession(onSessionEnd));
  ctx.registerHook('pre_user_message', inSession(beforeMessage), optionsFor(checking('prompt')));
  ctx.registerHook('pre_llm_call', inSession(beforeTurn));
  ctx.registerHook('pre_api_request', withoutSignal(blockIfHalted), { failOpen: true });
  if (has('PreCompact') || has('SessionStart'))
    ctx.registerHook('pre_compact', inSession(beforeCompact), NO_DEADLINE);
  // The other handlers also write the transcript, so any later hook needs them all.
  if (hooks.every(({ event }) => event === 'SessionStart')) return;

  // Not every coding agent announces its calls of the model, so there its tools are stopped.
  ctx.registerHook('pre_tool_call', withoutSignal(blockIfHalted), { failOpen: true });
  // Each hook is a guard of its own, so the manager shows it what any other has rewritten.
  for (const hook of hooks.filter(({ event }) => event === 'PreToolUse')) {
    ctx.registerHook(
      'pre_tool_call',
      (payload, { signal }) => beforeTool(sessionOf(plugin, payload), hook, payload, signal),
      optionsFor([hook]),
    );
  }
  ctx.registerHook('post_tool_call', withoutSignal(recordCall));
  const afterHooks = hooks.filter(({ event }) => event.startsWith('PostToolUse'));
  if (afterHooks.length > 0)
    ctx.registerHook('transform_tool_result', inSession(afterTool), optionsFor(checking('result')));
  else if (has('PreToolUse')) ctx.registerHook('transform_tool_result', withoutSignal(withContext));
  ctx.registerHook('transform_tool_result', withoutSignal(recordResult), { observer: true });
  if (afterHooks.some(({ isAsync }) => isAsync))
    ctx.registerHook('transform_tool_result', inSession(startAsyncHooks), { observer: true });
  ctx.registerHook('on_subagent_start', inSession(onSubagentStart), NO_DEADLINE);
  if (has('SubagentStop'))
    ctx.registerHook('on_subagent_stop', inSession(onSubagentStop), NO_DEADLINE);
  ctx.registerHook('pre_turn_end', inSession(beforeTurnEnd), NO_DEADLINE);
  ctx.registerHook('post_llm_call', ({ reply: text, ...payload }) => {
    const session = sessionOf(plugin, payload);
    if (text !== session.recordedReply) session.files.record('assistant', [{ type: 'text', text }]);
    session.recordedReply = undefined;
  });
}

function blockIfHalted({ halt }: HookSession) {
  return halt === undefined ? undefined : { block: halt };
}

async function onSessionStart(
  session: HookSession,
  start: SessionStartPayload,
  signal: AbortSignal,
) {
  if (!start.wasReleased) await fireStart(session, start.resumed ? 'resume' : 'startup', signal);
}

/** After the history was shortened, the session-start hooks run again to restore their context. */
async function beforeCompact(
  session: HookSession,
  { trigger }: CompactPayload,
  signal: AbortSignal,
) {
  await fire('PreCompact', session, { trigger }, signal);
  const { sourceAfterCompact } = session.plugin.dialect;
  if (sourceAfterCompact) await fireStart(session, sourceAfterCompact, signal);
}

async function fireStart(session: HookSession, source: string, signal: AbortSignal) {
  const answers = await fire('SessionStart', session, { source }, signal);
  const [context, complaint] = [gather(answers, 'context'), gather(answers, 'block')];
  if (context) session.context.push(context);
  // A start cannot be blocked, so Claude Code only shows the reason.
  if (complaint) session.plugin.ctx.notify(complaint, { sessionId: session.id });
  session.startHalt = gather(answers, 'halt');
  for (const { env } of answers) if (env) session.env = { ...session.env, ...env };
}

async function onSubagentStart(session: HookSession, start: SubagentPayload, signal: AbortSignal) {
  const { subagentId = '', subagentType = '' } = start;
  return gather(
    await fire('SubagentStart', session, { subagentId, subagentType }, signal),
    'context',
  );
}

async function onSubagentStop(
  session: HookSession,
  stop: SubagentStopPayload,
  signal: AbortSignal,
) {
  const { subagentId = '', subagentType = '', reply, continuations = 0 } = stop;
  const fields = {
    subagentId,
    subagentType,
    subagentTranscriptPath: session.files.transcriptOf(reply),
    reply,
    continuations,
    isContinuation: continuations > 0,
  };
  return nextInstruction(await fire('SubagentStop', session, fields, signal));
}

async function onSessionEnd(session: HookSession, _: SessionPayload, signal: AbortSignal) {
  const { endReason: reason = 'other' } = session.plugin.dialect;
  await fire('SessionEnd', session, { reason }, signal);
}

async function beforeMessage(session: HookSession, turn: TurnPayload, signal: AbortSignal) {
  const { startHalt, checkedMessage } = session;
  if (!turn.isEarlier) {
    session.startHalt = session.checkedMessage = session.halt = undefined;
    if (startHalt) return { block: startHalt };
  }
  const block = turn.userMessage !== checkedMessage && (await checkMessage(session, turn, signal));
  return block ? { block } : undefined;
}

/** A message is recorded only now, since any plugin may have refused it for a secret in it. */
function beforeTurn(session: HookSession, { userMessage }: TurnPayload) {
  session.files.record('user', userMessage);
  return joinDistinct(session.context.splice(0));
}

async function beforeTurnEnd(session: HookSession, turn: TurnEndPayload, signal: AbortSignal) {
  const { reply, continuations = 0 } = turn;
  session.files.record('assistant', [{ type: 'text', text: reply }]);
  session.recordedReply = reply;
  if (session.halt !== undefined) return undefined;

  await fire('Reply', session, { reply }, signal);
  // Only Gemini CLI repeats the user's message here.
  const prompt = session.plugin.bundle.format === 'gemini' ? (turn.userMessage ?? '') : undefined;
  const fields = { prompt, reply, continuations, isContinuation: continuations > 0 };
  session.checkedMessage = nextInstruction(await fire('Stop', session, fields, signal));
  return session.checkedMessage;
}

/** What makes an agent that has replied go on, if anything does. */
function nextInstruction(answers: Answer[]): string | undefined {
  if (gather(answers, 'halt')) return undefined;
  return joinDistinct([gather(answers, 'block'), gather(answers, 'context')]);
}
