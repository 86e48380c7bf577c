import type {
  CoreHooks,
  HookCall,
  HookHandler,
  MemoryProvider,
  SessionPayload,
} from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import { PythonError } from '../errors';
import type { Peers } from '../plugin/peers';
import type { RunningPlugin } from '../plugin/running-plugin';
import { startPlugin } from '../plugin/start-plugin';
import { hasText } from '../plugin/turn-hooks';
import { applySettings } from './provider-settings';
import { ScopedProcesses } from './scoped-processes';

/** The deadline of `remember` and `recall`, to which the host passes no signal. */
const CALL_MS = 30_000;

type Handler<Name extends keyof CoreHooks> = HookHandler<CoreHooks[Name]>;

/** Starts a memory provider of the Python Hermes, with its tools and its hooks for each turn. */
export async function startMemoryProvider(
  running: RunningPlugin,
  peers: Peers,
): Promise<MemoryProvider> {
  const { ctx, timeoutMs } = running;
  const processes = new ScopedProcesses(running);

  /** Calls a method of the bridge's `Memory`, in the process of that session's user. */
  function callMemory(
    action: string,
    args: unknown[],
    where: Partial<SessionPayload>,
    call?: Pick<HookCall, 'signal'>,
  ) {
    const params = { action, args, session: where.sessionId };
    const run = (signal: AbortSignal) =>
      processes.use(where.user, (provider) =>
        provider.call('call_memory_in_session', params, running.optionsFor(where, { signal })),
      );
    return call ? run(call.signal) : withDeadline(CALL_MS, run);
  }

  // This is registered first, as the plugin's other hook for this event deletes the history.
  ctx.registerHook('on_session_end', (payload, call) => {
    const { history } = running.sessionOf(payload);
    return history.length > 0 ? callMemory('end_session', [history], payload, call) : undefined;
  });
  await startPlugin(running, peers, (name, args, invocation) =>
    callMemory('run_tool', [name, args], invocation, invocation),
  );
  processes.values = await applySettings(running);
  await assertAvailable(running);

  const onStart: Handler<'on_session_start'> = (payload, call) =>
    callMemory('register_tools', [], payload, call);
  const beforeTurn: Handler<'pre_llm_call'> = async (payload, call) => {
    const { turn } = running.sessionOf(payload);
    const block = await callMemory('start_turn', [turn, payload.userMessage], payload, call);
    return hasText(block) ? block : undefined;
  };
  const afterTurn: Handler<'post_llm_call'> = (payload, call) => {
    const { userMessage, history } = running.sessionOf(payload);
    const args = [payload.userMessage ?? userMessage, payload.reply, history];
    return callMemory('end_turn', args, payload, call);
  };
  ctx.registerHook('on_session_start', onStart, { timeoutMs });
  ctx.registerHook('pre_llm_call', beforeTurn, { timeoutMs });
  ctx.registerHook('post_llm_call', afterTurn, { timeoutMs });

  return {
    async remember(text, { scope } = {}) {
      await callMemory('remember', [text], { user: scope });
    },
    async recall(query, { scope, limit = 1 } = {}) {
      const text = await callMemory('recall', [query], { user: scope });
      return hasText(text) && limit > 0 ? [{ text }] : [];
    },
  };
}

async function assertAvailable({ process, setup }: RunningPlugin): Promise<void> {
  const reason = await process.call<string | null>('call_memory', { action: 'why_unavailable' });
  if (reason === null) return;
  throw new PythonError(
    'provider-unavailable',
    `The provider says that it is not available${reason ? `: ${reason.replace(/\.?$/, '.')}` : '.'}`,
    `It may lack a package, or a setting in plugins.entries.${setup.name}.settings.`,
  );
}
