import type { CoreHooks, Dispose, HookCall, HookHandler, HookPayload } from '@hermes/plugin-api';
import { afterModelCall, beforeModelCall } from './model-hooks';
import type { RunningPlugin } from './running-plugin';
import { afterTool, transformResult } from './tool-hooks';
import { contextForTurn, hasText, verifyTurn } from './turn-hooks';

/** How one of the host's hooks reaches hooks of the Python Hermes. */
export interface Route {
  hook: keyof CoreHooks;
  /** The hooks of the Python Hermes that it calls. */
  fires: string[];
  /**
   * It updates the session's state for other hooks, so it runs even if the plugin has none of
   * `fires`.
   */
  tracksSession?: boolean;
  register(running: RunningPlugin): Dispose;
}

function route<Name extends keyof CoreHooks>(
  hook: Name,
  { observer, ...fields }: Pick<Route, 'fires' | 'tracksSession'> & { observer?: boolean },
  handle: (
    running: RunningPlugin,
    payload: HookPayload<CoreHooks[Name]>,
    call: HookCall,
  ) => ReturnType<HookHandler<CoreHooks[Name]>>,
): Route {
  const register = (running: RunningPlugin) =>
    running.ctx.registerHook(hook, (payload, call) => handle(running, payload, call), {
      observer,
      timeoutMs: running.timeoutMs,
    });
  return { hook, ...fields, register };
}

/** Every hook but `pre_tool_call`, whose callbacks are guards of their own. */
export const ROUTES: readonly Route[] = [
  route(
    'on_session_start',
    { fires: ['on_session_start'], tracksSession: true },
    async (running, payload, call) => {
      try {
        if (running.registered.some(({ isAvailable }) => isAvailable !== undefined)) {
          await running.process.call('check_tools', {}, running.optionsFor(payload, call));
        }
        if (!payload.resumed) await running.fire('on_session_start', payload, call, {});
      } finally {
        // A restart fires this hook for every open session, so opening it earlier could fire it twice.
        running.sessions.open(payload);
      }
    },
  ),
  route('pre_llm_call', { fires: ['pre_llm_call'], tracksSession: true }, contextForTurn),
  // In the Python Hermes this hook cannot block a model call, so its failure must not block one here.
  route(
    'pre_api_request',
    { fires: ['pre_api_request'], tracksSession: true, observer: true },
    beforeModelCall,
  ),
  route('post_api_request', { fires: ['post_api_request', 'api_request_error'] }, afterModelCall),
  route('post_tool_call', { fires: ['post_tool_call'], tracksSession: true }, afterTool),
  route(
    'transform_tool_result',
    { fires: ['transform_tool_result', 'transform_terminal_output'] },
    transformResult,
  ),
  route(
    'transform_llm_output',
    { fires: ['transform_llm_output'] },
    async (running, payload, call) => {
      const results = await running.fire('transform_llm_output', payload, call, {
        response_text: payload.reply,
      });
      return results.find(hasText);
    },
  ),
  route('pre_turn_end', { fires: ['pre_verify'] }, verifyTurn),
  route(
    'post_llm_call',
    { fires: ['post_llm_call'], tracksSession: true },
    (running, payload, call) => {
      const { history, userMessage } = running.sessions.of(payload);
      history.push({ role: 'assistant', content: payload.reply });
      return running.fire('post_llm_call', payload, call, {
        user_message: payload.userMessage ?? userMessage,
        assistant_response: payload.reply,
        conversation_history: history,
      });
    },
  ),
  // The Python Hermes fires `on_session_end` after every turn, and `on_session_finalize` at the end.
  route('on_turn_end', { fires: ['on_session_end'] }, (running, payload, call) => {
    const outcome = {
      completed: true,
      interrupted: false,
      failed: false,
      turn_exit_reason: 'text_response',
    };
    return running.fire('on_session_end', payload, call, outcome);
  }),
  route(
    'on_session_end',
    { fires: ['on_session_finalize'], tracksSession: true },
    (running, payload, call) =>
      running
        .fire('on_session_finalize', payload, call, { reason: 'shutdown' })
        .finally(() => running.sessions.close(payload)),
  ),
];
