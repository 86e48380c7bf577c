import type { ToolResultPayload } from '@hermes/plugin-api';
import { toHermesCalls } from '../calls/hermes-call';
import {
  parseObject,
  toHermesResult,
  toHostResult,
  toTerminalResult,
} from '../calls/hermes-result';
import type { HostEvent } from './running-plugin';

const isString = (value: unknown) => typeof value === 'string';

function resultKeywords(payload: ToolResultPayload, result: string) {
  const { toolCallId = '', durationMs = 0, status: given = 'ok' } = payload;
  // Hermes's tools report a failure in their result.
  const error = parseObject(result)?.error;
  const status = given === 'ok' && error ? 'error' : given;
  return {
    result,
    status,
    tool_call_id: toolCallId,
    duration_ms: Math.round(durationMs),
    error_type: { ok: null, error: 'tool_error', blocked: 'plugin_block' }[status],
    error_message: status === 'ok' ? null : isString(error) ? error : result,
    middleware_trace: [],
  };
}

/** Fires `post_tool_call` for each of Hermes's calls that the host's call translates to. */
export async function afterTool({ running, payload, session, fire }: HostEvent<ToolResultPayload>) {
  session.recordChangedFiles(payload);
  if (!running.has('post_tool_call')) return;
  const keywords = resultKeywords(payload, toHermesResult(payload));
  for (const { toolName, args } of toHermesCalls(payload)) {
    await fire('post_tool_call', { ...keywords, tool_name: toolName, args });
  }
}

/** Fires `transform_terminal_output` and `transform_tool_result`. In each, the first string wins. */
export async function transformResult({ payload, fire }: HostEvent<ToolResultPayload>) {
  const [{ toolName, args }] = toHermesCalls(payload);
  const original = toHermesResult(payload);
  let result = original;

  const terminal = toTerminalResult(payload);
  if (terminal) {
    const keywords = {
      command: args.command,
      output: terminal.output,
      returncode: terminal.exit_code,
      env_type: 'local',
    };
    const output = (await fire('transform_terminal_output', keywords)).find(isString);
    if (output !== undefined && output !== terminal.output)
      result = JSON.stringify({ ...terminal, output });
  }
  const keywords = { ...resultKeywords(payload, result), tool_name: toolName, args };
  result = (await fire('transform_tool_result', keywords)).find(isString) ?? result;
  return result === original ? undefined : toHostResult(payload, result);
}
