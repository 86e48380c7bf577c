// Connects Claude Code's events to the host's hooks.
import type { HookCall, SessionPayload } from '@hermes/plugin-api';
import type { SessionStartPayload, TurnEndPayload, TurnPayload } from '@hermes/plugin-api';
import type { RunningPlugin } from './running-plugin';
import { afterTool } from './after-tool';
import { beforeTool, failsOpen } from './before-tool';
import { fire, hooksOf, gather, joinParagraphs } from './runner';
import { endSession, sessionOf, type HookSession } from './sessions';
import { checkMessage } from './user-prompt';

// Each command has a timeout of its own, which the manager's must not cut short.
const NO_DEADLINE = { timeoutMs: Infinity };

type Handler<Payload, Result> = (
  session: HookSession,
  payload: Payload,
  signal: AbortSignal,
) => Result;

export function registerHooks(plugin: RunningPlugin): void {
  const { ctx } = plugin;
  const inSession =
    <Payload extends SessionPayload, Result>(handle: Handler<Payload, Result>) =>
    (payload: Payload, { signal }: HookCall) =>
      handle(sessionOf(plugin, payload), payload, signal);

  ctx.registerHook('on_session_start', inSession(onSessionStart), NO_DEADLINE);
  ctx.registerHook('on_session_end', inSession(onSessionEnd));
  ctx.registerHook('pre_user_message', inSession(beforeMessage), NO_DEADLINE);
  ctx.registerHook('pre_llm_call', (payload) =>
    joinParagraphs(sessionOf(plugin, payload).context.splice(0)),
  );
  ctx.registerHook('pre_api_request', (payload) => {
    const { halt } = sessionOf(plugin, payload);
    return halt === undefined ? undefined : { block: halt };
  });
  // The other handlers also write the transcript, so any later hook needs them all.
  if (plugin.hooks.every(({ event }) => event === 'SessionStart')) return;

  // Each hook is a guard of its own, so the manager shows it what any other has rewritten.
  for (const hook of hooksOf(plugin, 'PreToolUse')) {
    ctx.registerHook(
      'pre_tool_call',
      (payload, { signal }) => beforeTool(sessionOf(plugin, payload), hook, payload, signal),
      { ...NO_DEADLINE, failOpen: failsOpen(hook, plugin.setup) },
    );
  }
  ctx.registerHook('transform_tool_result', inSession(afterTool), NO_DEADLINE);
  ctx.registerHook('pre_turn_end', inSession(beforeTurnEnd), NO_DEADLINE);
  ctx.registerHook('post_llm_call', ({ reply: text, ...payload }) => {
    const session = sessionOf(plugin, payload);
    if (text !== session.recordedReply) session.files.record('assistant', { type: 'text', text });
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
  if (complaint) session.plugin.ctx.log.warn(complaint);
  session.startHalt = gather(answers, 'halt');
}

async function onSessionEnd(session: HookSession, _: SessionPayload, signal: AbortSignal) {
  await fire('SessionEnd', session, { reason: 'other' }, signal).finally(() => endSession(session));
}

async function beforeMessage(session: HookSession, turn: TurnPayload, signal: AbortSignal) {
  const { startHalt, checkedMessage } = session;
  const { userMessage: text } = turn;
  session.startHalt = session.checkedMessage = session.halt = undefined;
  if (startHalt) return { block: startHalt };
  const block = text !== checkedMessage && (await checkMessage(session, text, signal));
  if (block) return { block };
  session.files.record('user', { type: 'text', text });
  return undefined;
}

async function beforeTurnEnd(session: HookSession, turn: TurnEndPayload, signal: AbortSignal) {
  const { reply, continuations = 0 } = turn;
  session.files.record('assistant', { type: 'text', text: reply });
  session.recordedReply = reply;
  if (session.halt !== undefined) return undefined;

  const answers = await fire('Stop', session, { isContinuation: continuations > 0, reply }, signal);
  const [block, context] = [gather(answers, 'block'), gather(answers, 'context')];
  if (block && !gather(answers, 'halt')) {
    session.checkedMessage = joinParagraphs([block, context]);
    return session.checkedMessage;
  }
  if (context) session.context.push(context);
  return undefined;
}
