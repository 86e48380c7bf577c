import type { HookCall, MemoryProvider, SessionPayload } from '@hermes/plugin-api';
import { PythonError } from '../errors';
import type { Peers } from '../plugin/peers';
import type { RunningPlugin } from '../plugin/running-plugin';
import { startPlugin } from '../plugin/start-plugin';
import { hasText } from '../plugin/turn-hooks';
import { applySettings } from './provider-settings';
import { ScopedProcesses } from './scoped-processes';

/** The host gives `remember` and `recall` no signal, and a call that hangs must still be ended. */
const CALL_MS = 30_000;

/** Starts a memory provider of the Python Hermes, with its tools and its part in each turn. */
export async function startMemoryProvider(
  running: RunningPlugin,
  peers: Peers,
): Promise<MemoryProvider> {
  const { ctx, sessions, timeoutMs } = running;
  const processes = new ScopedProcesses(running);
  const use = (
    action: string,
    args: unknown[],
    where: Partial<SessionPayload>,
    call?: HookCall,
  ) => {
    const options = running.optionsFor(
      where,
      call ?? { signal: AbortSignal.timeout(timeoutMs ?? CALL_MS) },
    );
    return processes.use(where.user, (provider) =>
      provider.call('use_memory', { action, args, session: where.sessionId }, options),
    );
  };

  // This comes before the plugin's own hooks, which forget the session's history at its end.
  ctx.registerHook('on_session_end', (payload, call) => {
    const { history } = sessions.of(payload);
    return history.length > 0 ? use('end_session', [history], payload, call) : undefined;
  });
  await startPlugin(running, peers, (name, args, invocation) =>
    use('run_tool', [name, args], invocation, invocation),
  );
  if (await applySettings(running)) await running.process.restart();
  await assertAvailable(running);

  ctx.registerHook(
    'on_session_start',
    (payload, call) => use('register_tools', [], payload, call),
    { timeoutMs },
  );
  ctx.registerHook(
    'pre_llm_call',
    async (payload, call) => {
      const block = await use(
        'start_turn',
        [sessions.of(payload).turn, payload.userMessage],
        payload,
        call,
      );
      return hasText(block) ? block : undefined;
    },
    { timeoutMs },
  );
  ctx.registerHook(
    'post_llm_call',
    (payload, call) => {
      const { userMessage, history } = sessions.of(payload);
      return use(
        'end_turn',
        [payload.userMessage ?? userMessage, payload.reply, history],
        payload,
        call,
      );
    },
    { timeoutMs },
  );

  return {
    async remember(text, { scope } = {}) {
      await use('remember', [text], { user: scope });
    },
    async recall(query, { scope, limit = 1 } = {}) {
      const text = await use('recall', [query], { user: scope });
      return hasText(text) && limit > 0 ? [{ text }] : [];
    },
  };
}

async function assertAvailable({ process, setup }: RunningPlugin): Promise<void> {
  const reason = await process.call<string | null>('set_up_memory', {
    action: 'why_unavailable',
    args: [],
  });
  if (reason === null) return;
  throw new PythonError(
    'provider-unavailable',
    `The provider says that it is not available${reason ? `: ${reason.replace(/\.?$/, '.')}` : '.'}`,
    `It may lack a package, or a setting in plugins.entries.${setup.name}.settings.`,
  );
}
