// Connects Claude Code's events to the host's hooks.
import type { HookCall, HookOptions, SessionPayload } from '@hermes/plugin-api';
import type { SessionStartPayload, TurnEndPayload, TurnPayload } from '@hermes/plugin-api';
import type { RunningPlugin } from './running-plugin';
import { afterRedaction, afterTool, recordCall } from './after-tool';
import { beforeTool } from './before-tool';
import type { Action } from './events';
import type { CommandHook } from './read-hooks';
import { fire, gather, joinParagraphs } from './runner';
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
  const inSession =
    <Payload extends SessionPayload, Result>(handle: Handler<Payload, Result>) =>
    (payload: Payload, { signal }: HookCall) =>
      handle(sessionOf(plugin, payload), payload, signal);

  ctx.registerHook('on_session_start', inSession(onSessionStart), NO_DEADLINE);
  ctx.registerHook('on_session_end', inSession(onSessionEnd));
  ctx.registerHook('pre_user_message', inSession(beforeMessage), optionsFor(checking('prompt')));
  ctx.registerHook('pre_llm_call', inSession(beforeTurn));
  ctx.registerHook('pre_api_request', (payload) => {
    const { halt } = sessionOf(plugin, payload);
    return halt === undefined ? undefined : { block: halt };
  });
  // The other handlers also write the transcript, so any later hook needs them all.
  if (hooks.every(({ event }) => event === 'SessionStart')) return;

  // Each hook is a guard of its own, so the manager shows it what any other has rewritten.
  for (const hook of hooks.filter(({ event }) => event === 'PreToolUse')) {
    ctx.registerHook(
      'pre_tool_call',
      (payload, { signal }) => beforeTool(sessionOf(plugin, payload), hook, payload, signal),
      optionsFor([hook]),
    );
  }
  ctx.registerHook('post_tool_call', inSession(recordCall));
  if (hooks.some(({ event }) => event.includes('ToolUse'))) {
    ctx.registerHook('transform_tool_result', inSession(afterTool), optionsFor(checking('result')));
  }
  ctx.registerHook('transform_tool_result', inSession(afterRedaction), { observer: true });
  ctx.registerHook('pre_turn_end', inSession(beforeTurnEnd), NO_DEADLINE);
  ctx.registerHook('post_llm_call', ({ reply: text, ...payload }) => {
    const session = sessionOf(plugin, payload);
    if (text !== session.recordedReply) session.files.record('assistant', [{ type: 'text', text }]);
    session.recordedReply = undefined;
  });
}

async function onSessionStart(
  session: HookSession,
  start: SessionStartPayload,
  signal: AbortSignal,
) {
  const source = start.resumed ? 'resume' : 'startup';
  const answers = await fire('SessionStart', session, { source }, signal);
  const [context, complaint] = [gather(answers, 'context'), gather(answers, 'block')];
  if (context) session.context.push(context);
  // A start cannot be blocked, so Claude Code only shows the reason.
  if (complaint) session.plugin.ctx.notify(complaint, { sessionId: session.id });
  session.startHalt = gather(answers, 'halt');
}

async function onSessionEnd(session: HookSession, _: SessionPayload, signal: AbortSignal) {
  await fire('SessionEnd', session, { reason: 'other' }, signal);
}

async function beforeMessage(session: HookSession, turn: TurnPayload, signal: AbortSignal) {
  const { startHalt, checkedMessage } = session;
  const { userMessage: text } = turn;
  session.startHalt = session.checkedMessage = session.halt = undefined;
  if (startHalt) return { block: startHalt };
  const block = text !== checkedMessage && (await checkMessage(session, text, signal));
  return block ? { block } : undefined;
}

/** A message is recorded only now, since any plugin may have refused it for a secret in it. */
function beforeTurn(session: HookSession, { userMessage }: TurnPayload) {
  session.files.record('user', userMessage);
  return joinParagraphs(session.context.splice(0));
}

async function beforeTurnEnd(session: HookSession, turn: TurnEndPayload, signal: AbortSignal) {
  const { reply, continuations = 0 } = turn;
  session.files.record('assistant', [{ type: 'text', text: reply }]);
  session.recordedReply = reply;
  if (session.halt !== undefined) return undefined;

  const answers = await fire('Stop', session, { isContinuation: continuations > 0, reply }, signal);
  if (gather(answers, 'halt')) return undefined;
  session.checkedMessage = joinParagraphs([gather(answers, 'block'), gather(answers, 'context')]);
  return session.checkedMessage;
}
