import type { ToolResultPayload } from '@hermes/plugin-api';
import { toMadeCalls } from '../calls/hermes-call';
import { parseObject, showResult } from '../calls/hermes-result';
import type { HostEvent } from './running-plugin';

/** The keywords that describe how a call has ended. */
export function resultKeywords(payload: ToolResultPayload, result: string) {
  const { durationMs = 0, status: given = 'ok' } = payload;
  // Hermes's tools report a failure in their result.
  const error = parseObject(result)?.error;
  const status = given === 'ok' && error ? 'error' : given;
  return {
    result,
    status,
    duration_ms: Math.round(durationMs),
    error_type: { ok: null, error: 'tool_error', blocked: 'plugin_block' }[status],
    error_message: status === 'ok' ? null : typeof error === 'string' ? error : result,
  };
}

/** Fires `post_tool_call` for each of Hermes's calls that the host's call translates to. */
export async function afterTool({ running, payload, session, fire }: HostEvent<ToolResultPayload>) {
  session.recordChangedFiles(payload);
  if (!running.has('post_tool_call')) return;
  for (const step of toMadeCalls(payload)) {
    const outcome = resultKeywords(payload, showResult(payload, step).text);
    await fire('post_tool_call', { ...running.toolKeywords(payload, step), ...outcome });
  }
}
