import {
  errorMessage,
  isRecord,
  type HookCall,
  type TurnEndPayload,
  type TurnPayload,
} from '@hermes/plugin-api';
import { hermesProfileName } from './python-plugin';
import type { RunningPlugin } from './running-plugin';

const MAX_SECTIONS = 32;
const MAX_SECTIONS_LENGTH = 8000;

/** Whether a hook's result is a string that is not blank. */
export const hasText = (value: unknown): value is string =>
  typeof value === 'string' && value.trim() !== '';

/** The plugin's context for a turn: its prompt sections, and what `pre_llm_call` returns. */
export async function contextForTurn(running: RunningPlugin, payload: TurnPayload, call: HookCall) {
  const session = running.sessions.of(payload);
  session.startTurn(payload);
  const sections = (session.sections ??= await renderSections(running, payload, call));
  const results = await running.fire('pre_llm_call', payload, call, {
    user_message: payload.userMessage,
    conversation_history: session.history,
    is_first_turn: payload.isFirstTurn ?? session.turn === 1,
    model: session.model,
    parent_session_id: '',
    sender_id: payload.user ?? '',
  });
  const contexts = results.map((result) => (isRecord(result) ? result.context : result));
  return [...sections, ...contexts.filter(hasText)].join('\n\n') || undefined;
}

async function renderSections(running: RunningPlugin, payload: TurnPayload, call: HookCall) {
  const { ctx, registered } = running;
  const { session_id, model, platform } = running.sessions.of(payload).keywords;
  const options = running.optionsFor(payload, call);
  const session = {
    session_id,
    model,
    platform,
    provider: '',
    profile_name: hermesProfileName(ctx.home),
    cwd: options.cwd,
  };
  const sections = registered
    .filter(({ kind }) => kind === 'section')
    .sort((a, b) => (a.name < b.name ? -1 : 1));

  const rendered: string[] = [];
  for (const { name, maxLength = 0 } of sections) {
    const content = await running.process
      .call('render_section', { name, session }, options)
      .catch((error: unknown) => {
        call.signal.throwIfAborted();
        ctx.log.error(`The prompt section "${name}" failed: ${errorMessage(error)}`);
      });
    if (!hasText(content)) continue;
    const text = content.trim();
    const limit = Math.min(maxLength, MAX_SECTIONS_LENGTH - rendered.join('').length);
    if (rendered.length < MAX_SECTIONS && text.length <= limit) rendered.push(text);
    else
      ctx.log.warn(
        `The prompt section "${name}" is left out, as it is above the limit of ${limit} characters or ${MAX_SECTIONS} sections.`,
      );
  }
  return rendered;
}

/**
 * Fires `pre_verify` if the turn has changed files, and returns the message that keeps the agent
 * going.
 */
export async function verifyTurn(running: RunningPlugin, payload: TurnEndPayload, call: HookCall) {
  const { changedPaths } = running.sessions.of(payload);
  if (changedPaths.size === 0) return undefined;
  const results = await running.fire('pre_verify', payload, call, {
    coding: true,
    attempt: payload.continuations ?? 0,
    final_response: payload.reply,
    changed_paths: [...changedPaths].sort(),
  });
  return results
    .filter(isRecord)
    .filter(({ action, decision }) =>
      /^\s*(continue|block)\s*$/i.test([action, decision].find(hasText) ?? ''),
    )
    .flatMap(({ message, reason }) => [message, reason])
    .find(hasText);
}
