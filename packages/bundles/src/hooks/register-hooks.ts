// Connects Claude Code's events to the host's hooks.
import { afterTool } from './after-tool';
import { gather, joinParagraphs } from './answer';
import { beforeTool, failsOpen } from './before-tool';
import type { RunningPlugin } from './runner';
import { checkMessage } from './user-prompt';

// Each command has a timeout of its own, which the manager's must not cut short.
const NO_DEADLINE = { timeoutMs: Infinity };

export function registerHooks(plugin: RunningPlugin): void {
  registerSessionHooks(plugin);
  registerTurnStart(plugin);
  // The other handlers also write the transcript, so any later hook needs them all.
  if (plugin.runner.hooks.every(({ event }) => event === 'SessionStart')) return;
  registerToolHooks(plugin);
  registerTurnEnd(plugin);
}

function registerSessionHooks({ ctx, runner, sessions }: RunningPlugin): void {
  ctx.registerHook(
    'on_session_start',
    async (payload, { signal }) => {
      const session = sessions.of(payload);
      const source = payload.resumed ? 'resume' : 'startup';
      const answers = await runner.fire(
        'SessionStart',
        session,
        { source },
        { subject: source, signal },
      );
      const [context, complaint] = [gather(answers, 'context'), gather(answers, 'block')];
      if (context) session.context.push(context);
      // A start cannot be blocked, so Claude Code only shows the reason.
      if (complaint) ctx.log.warn(complaint);
      session.startHalt = gather(answers, 'halt');
    },
    NO_DEADLINE,
  );
  ctx.registerHook('on_session_end', async (payload, { signal }) => {
    const session = sessions.of(payload);
    try {
      await runner.fire('SessionEnd', session, { reason: 'other' }, { subject: 'other', signal });
    } finally {
      sessions.end(session);
    }
  });
}

function registerTurnStart({ ctx, runner, sessions }: RunningPlugin): void {
  ctx.registerHook(
    'pre_user_message',
    async (payload, { signal }) => {
      const session = sessions.of(payload);
      const { startHalt, checkedMessage } = session;
      const { userMessage: text } = payload;
      session.startHalt = session.checkedMessage = session.halt = undefined;
      if (startHalt) return { block: startHalt };
      const block = text !== checkedMessage && (await checkMessage(runner, session, text, signal));
      if (block) return { block };
      session.files.record('user', { type: 'text', text });
      return undefined;
    },
    NO_DEADLINE,
  );
  ctx.registerHook('pre_llm_call', (payload) =>
    joinParagraphs(sessions.of(payload).context.splice(0)),
  );
  ctx.registerHook('pre_api_request', (payload) => {
    const { halt } = sessions.of(payload);
    return halt === undefined ? undefined : { block: halt };
  });
}

function registerToolHooks(plugin: RunningPlugin): void {
  const { ctx, runner, setup } = plugin;
  // Each hook is a guard of its own, so the manager shows it what any other has rewritten.
  for (const hook of runner.hooksOf('PreToolUse')) {
    ctx.registerHook(
      'pre_tool_call',
      (payload, { signal }) => beforeTool(plugin, hook, payload, signal),
      { ...NO_DEADLINE, failOpen: failsOpen(hook, setup) },
    );
  }
  ctx.registerHook(
    'transform_tool_result',
    (payload, { signal }) => afterTool(plugin, payload, signal),
    NO_DEADLINE,
  );
}

function registerTurnEnd({ ctx, runner, sessions }: RunningPlugin): void {
  ctx.registerHook(
    'pre_turn_end',
    async (payload, { signal }) => {
      const session = sessions.of(payload);
      const { reply, continuations = 0 } = payload;
      session.files.record('assistant', { type: 'text', text: reply });
      session.recordedReply = reply;
      if (session.halt !== undefined) return undefined;

      const fields = { isContinuation: continuations > 0, reply };
      const answers = await runner.fire('Stop', session, fields, { signal });
      const [block, context] = [gather(answers, 'block'), gather(answers, 'context')];
      if (block && !gather(answers, 'halt')) {
        session.checkedMessage = joinParagraphs([block, context]);
        return session.checkedMessage;
      }
      if (context) session.context.push(context);
      return undefined;
    },
    NO_DEADLINE,
  );
  ctx.registerHook('post_llm_call', ({ reply: text, ...payload }) => {
    const session = sessions.of(payload);
    if (text !== session.recordedReply) session.files.record('assistant', { type: 'text', text });
    session.recordedReply = undefined;
  });
}
