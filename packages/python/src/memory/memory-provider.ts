import {
  memoryScopeOf,
  type HookCall,
  type MemoryProvider,
  type SessionPayload,
  type ToolResultPayload,
} from '@hermes/plugin-api';
import { asSentence, mapTexts, settlesWithin, withDeadline } from '@hermes/system';
import { toMadeCalls } from '../calls/hermes-call';
import { toHermesMessages, toolMessages } from '../calls/hermes-messages';
import { showResult } from '../calls/hermes-result';
import { PythonError } from '../errors';
import type { Peers } from '../plugin/peers';
import type { RunningPlugin } from '../plugin/running-plugin';
import { startPlugin } from '../plugin/start-plugin';
import { hasText } from '../plugin/turn-hooks';
import type { Caller } from '../process/connection';
import { EarlyStart } from './early-start';
import { PeerEvents } from './peer-events';
import { applySettings } from './provider-settings';
import { ScopedProcesses } from './scoped-processes';
import { TurnWrites } from './turn-writes';

/** The deadline of `remember` and `recall`, to which the host passes no signal. */
const CALL_MS = 30_000;
/** The deadline of saving one turn, for which nobody waits. */
const SAVE_MS = 300_000;
/** How long an unload waits for turns that are still being saved. */
const DRAIN_MS = 20_000;

/** Starts a memory provider of the Python Hermes, with its tools and its hooks for each turn. */
export async function startMemoryProvider(
  running: RunningPlugin,
  peers: Peers,
): Promise<MemoryProvider> {
  const { ctx, timeoutMs } = running;
  const processes = new ScopedProcesses(running);
  const early = new EarlyStart(running, (where, call) => callNow('start_session', [], where, call));
  running.processOf = (session) => ({
    call: (...args) =>
      early.whenSafe(session, () => processes.callerFor(memoryScopeOf(session)).call(...args)),
  });
  const events = new PeerEvents(running);
  const writes = new TurnWrites(ctx.log);

  /** Calls a method of the bridge's `Memory` in the user's process, under a handler's deadline or its own. */
  function callNow(
    action: string,
    args: unknown[],
    { isNew = false, ...where }: Partial<SessionPayload> & { isNew?: boolean },
    limit: Partial<HookCall> | number,
  ) {
    const user = memoryScopeOf(where);
    // A provider keeps what it gets, often on a remote service.
    const masked = mapTexts(args, ctx.mask);
    const params = { action, args: masked, session: where.sessionId, is_new: isNew };
    const run = (provider: Caller, call: Partial<HookCall>) =>
      provider.call('call_memory_in_session', params, running.optionsFor(where, call));
    return typeof limit === 'number'
      ? processes.use(user, (provider) =>
          withDeadline(limit, (signal) => run(provider, { signal })),
        )
      : processes.use(user, (provider) => run(provider, limit), running.optionsFor(where, limit));
  }

  const callMemory: typeof callNow = (action, args, where, limit) => {
    early.skip();
    const onlyReads = action === 'recall';
    return early.whenSafe(where, () => callNow(action, args, where, limit), { onlyReads });
  };

  // This is registered first, as the plugin's other hook for this event deletes the history.
  ctx.registerHook('on_session_end', async (payload, call) => {
    const { history } = running.sessionOf(payload);
    if (history.length === 0) return;
    await writes.finished(memoryScopeOf(payload));
    await callMemory('end_session', [history], payload, call);
  });
  await startPlugin(running, peers, (name, args, invocation) =>
    callMemory('run_tool', [name, args], invocation, invocation),
  );
  processes.values = await applySettings(running);
  await assertAvailable(running);
  ctx.onUnload(() => settlesWithin(DRAIN_MS, writes.allFinished()));

  ctx.registerHook(
    'on_session_start',
    async (payload, call) => {
      await callMemory('start_session', [], { ...payload, isNew: !payload.resumed }, call);
      events.afterStart(payload);
    },
    { timeoutMs, needsUser: true },
  );
  ctx.registerHook(
    'pre_llm_call',
    async (payload, call) => {
      const { turn } = running.sessionOf(payload);
      const block = await callMemory('start_turn', [turn, payload.userMessage], payload, call);
      return hasText(block) ? block : undefined;
    },
    { timeoutMs },
  );
  ctx.registerHook(
    'pre_compact',
    (payload, call) => {
      const { messages } = payload;
      const history = messages ? toHermesMessages(messages) : running.sessionOf(payload).history;
      return callMemory('before_compacting', [history], payload, call);
    },
    { timeoutMs },
  );
  // An observer of this hook gets the result after the redactors, unlike `post_tool_call`.
  ctx.registerHook('transform_tool_result', (payload) => recordToolCall(running, payload), {
    observer: true,
  });
  ctx.registerHook('post_llm_call', (payload) => {
    const { userMessage, history } = running.sessionOf(payload);
    const message = payload.userMessage ?? userMessage;
    const args = [payload.sessionId, message, payload.reply, [...history]];
    if (message)
      writes.add(memoryScopeOf(payload), ctx.mask(message), () =>
        callMemory('end_turn', args, payload, SAVE_MS),
      );
  });

  return {
    async remember(text, { scope } = {}) {
      // Hosts remember each message after its turn, and `sync_turn` has had that already.
      if (!writes.takeSaved(scope, text))
        await callMemory('remember', [text], { user: scope }, CALL_MS);
    },
    async recall(query, { scope, limit = 1 } = {}) {
      const text = await callMemory('recall', [query], { user: scope }, CALL_MS);
      return hasText(text) && limit > 0 ? [{ text }] : [];
    },
    async forget({ scope }) {
      // Otherwise the end of an open session would hand the provider its messages again.
      for (const session of running.sessions.values())
        if (memoryScopeOf(session.start) === scope) session.history = [];
      await Promise.all([writes.finished(scope), events.beforeErasing(scope)]);
      await processes.erase(scope);
    },
  };
}

function recordToolCall(running: RunningPlugin, payload: ToolResultPayload): undefined {
  const [step = payload] = toMadeCalls(payload);
  const { text } = showResult(payload, step);
  running
    .sessionOf(payload)
    .history.push(...toolMessages(payload.toolCallId ?? '', step.toolName, step.args, text));
}

async function assertAvailable({ process, setup }: RunningPlugin): Promise<void> {
  const reason = await process.call<string | null>('call_memory', { action: 'why_unavailable' });
  if (reason === null) return;
  throw new PythonError(
    'provider-unavailable',
    `The provider says that it is not available${reason ? `: ${asSentence(reason)}` : '.'}`,
    `It may lack a package, or a setting in plugins.entries.${setup.name}.settings.`,
  );
}
