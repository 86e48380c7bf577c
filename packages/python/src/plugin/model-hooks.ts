import {
  errorMessage,
  isRecord,
  type ModelRequestPayload,
  type ModelResponsePayload,
} from '@hermes/plugin-api';
import { toJson } from '@hermes/system';
import { toHermesMessages } from '../calls/hermes-messages';
import type { HostEvent } from './running-plugin';
import type { SessionState } from './session-state';

// A callback that names a keyword fails without it, so those that no host provides are sent empty.
const UNKNOWN = { provider: '', base_url: '', api_mode: '', retry_count: 0 };

/** The keywords that every hook and middleware of a model call gets. */
export function modelKeywords(session: SessionState, model: string) {
  return { ...session.keywords, ...UNKNOWN, model, api_call_count: session.apiCalls };
}

/** Fires `pre_api_request`. */
export async function beforeModelCall(event: HostEvent<ModelRequestPayload>) {
  const { running, payload, session, fire } = event;
  const { model } = payload;
  session.model = model;
  session.apiCalls++;
  session.messageCount = payload.messages.length;
  if (!running.has('pre_api_request')) return;
  const messages = toHermesMessages(payload.messages);
  const { length } = toJson(messages);
  await fire('pre_api_request', {
    ...modelKeywords(session, model),
    user_message: session.userMessage,
    conversation_history: session.history,
    request_messages: messages,
    system_prompt: messages.find(({ role }) => role === 'system')?.content ?? '',
    message_count: messages.length,
    tool_count: 0,
    approx_input_tokens: Math.ceil(length / 4),
    request_char_count: length,
    max_tokens: null,
    started_at: running.ctx.now() / 1000,
    middleware_trace: [],
    request: { method: 'POST', body: { model, messages } },
  });
}

/** Fires `post_api_request` or, for a call that failed, `api_request_error`. */
export async function afterModelCall(event: HostEvent<ModelResponsePayload>) {
  const { running, payload, session, fire } = event;
  const { model, usage: counted, durationMs = 0, error } = payload;
  const now = running.ctx.now();
  const timing = {
    ...modelKeywords(session, model),
    api_duration: durationMs / 1000,
    started_at: (now - durationMs) / 1000,
    ended_at: now / 1000,
  };
  if (error !== undefined) {
    const fields = isRecord(error) ? error : {};
    await fire('api_request_error', {
      ...timing,
      status_code: fields.statusCode ?? fields.status ?? null,
      max_retries: null,
      retryable: null,
      reason: null,
      error: { type: fields.name ?? 'Error', message: errorMessage(error) },
      request: {},
    });
    return;
  }
  const usage = {
    input_tokens: counted.inputTokens,
    output_tokens: counted.outputTokens,
    prompt_tokens: counted.inputTokens,
    total_tokens: counted.inputTokens + counted.outputTokens,
    cache_read_tokens: 0,
    cache_write_tokens: 0,
    reasoning_tokens: 0,
    request_count: 1,
  };
  await fire('post_api_request', {
    ...timing,
    usage,
    finish_reason: null,
    message_count: session.messageCount,
    response_model: model,
    response: { model, usage },
    assistant_message: null,
    assistant_content_chars: 0,
    assistant_tool_call_count: 0,
    moa_references: null,
  });
}
