import type { CoreHooks, Dispose, HookHandler, HookPayload } from '@hermes/plugin-api';
import { afterModelCall, beforeModelCall } from './model-hooks';
import type { HostEvent, RunningPlugin } from './running-plugin';
import {
  endSession,
  releaseSession,
  startSession,
  startSubagent,
  stopSubagent,
} from './session-hooks';
import { afterTool } from './tool-hooks';
import { afterReply, contextForTurn, endTurn, verifyTurn } from './turn-hooks';

/** How one of the host's hooks reaches hooks of the Python Hermes. */
interface Route {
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
    event: HostEvent<HookPayload<CoreHooks[Name]>>,
  ) => ReturnType<HookHandler<CoreHooks[Name]>>,
): Route {
  const register = (running: RunningPlugin) =>
    running.ctx.registerHook(hook, (payload, call) => handle(running.eventOf(payload, call)), {
      observer,
      // Whose session it is decides which of a memory provider's processes is told.
      needsUser: hook === 'on_session_start' && running.plugin.isMemoryProvider,
      timeoutMs: running.timeoutMs,
    });
  return { hook, ...fields, register };
}

/** Every hook but the guards and the transforms, each of whose callbacks is a handler of its own. */
export const ROUTES: readonly Route[] = [
  route('on_session_start', { fires: ['on_session_start'], tracksSession: true }, startSession),
  route('pre_llm_call', { fires: ['pre_llm_call'], tracksSession: true }, contextForTurn),
  // In the Python Hermes this hook cannot block a model call, so its failure must not block one here.
  route(
    'pre_api_request',
    { fires: ['pre_api_request'], tracksSession: true, observer: true },
    beforeModelCall,
  ),
  route('post_api_request', { fires: ['post_api_request', 'api_request_error'] }, afterModelCall),
  route('post_tool_call', { fires: ['post_tool_call'], tracksSession: true }, afterTool),
  route('pre_turn_end', { fires: ['pre_verify'] }, verifyTurn),
  route('post_llm_call', { fires: ['post_llm_call'], tracksSession: true }, afterReply),
  // The Python Hermes fires `on_session_end` after every turn, and `on_session_finalize` at the end.
  route('on_turn_end', { fires: ['on_session_end'] }, endTurn),
  route('on_subagent_start', { fires: ['subagent_start'] }, startSubagent),
  route('on_subagent_stop', { fires: ['subagent_stop'] }, stopSubagent),
  route('on_session_release', { fires: [], tracksSession: true }, releaseSession),
  route('on_session_end', { fires: ['on_session_finalize'], tracksSession: true }, endSession),
];
