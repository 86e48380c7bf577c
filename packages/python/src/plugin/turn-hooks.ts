import { errorMessage, isRecord } from '@hermes/plugin-api';
import type { ReplyPayload, SessionPayload, TurnEndPayload, TurnPayload } from '@hermes/plugin-api';
import { shortenContext } from './long-context';
import { hermesProfileName } from './python-plugin';
import type { HostEvent } from './running-plugin';

const MAX_SECTIONS = 32;
const MAX_SECTIONS_LENGTH = 8000;
/** How often in one turn the Python Hermes lets `pre_verify` keep the agent going. */
const MAX_VERIFICATIONS = 3;

/** Whether a hook's result is a string that is not blank. */
export const hasText = (value: unknown): value is string =>
  typeof value === 'string' && value.trim() !== '';

/** The plugin's context for a turn: its prompt sections, and what `pre_llm_call` returns. */
export async function contextForTurn(event: HostEvent<TurnPayload>) {
  const { running, payload, session, fire } = event;
  session.startTurn(payload);
  const sections = (session.sections ??= await renderSections(event));
  const results = await fire('pre_llm_call', {
    user_message: payload.userMessage,
    conversation_history: session.history,
    is_first_turn: payload.isFirstTurn ?? session.turn === 1,
    model: session.model,
    parent_session_id: '',
    sender_id: payload.user ?? '',
  });
  const contexts = results.map((result) => (isRecord(result) ? result.context : result));
  const shortened = [...new Set(contexts.filter(hasText))].map((text) =>
    shortenContext(running, payload, text),
  );
  return [...sections, ...(await Promise.all(shortened))].join('\n\n') || undefined;
}

async function renderSections({ running, payload, options }: HostEvent<TurnPayload>) {
  const { ctx, registered } = running;
  const { session_id, model, platform } = running.sessionOf(payload).keywords;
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
    const content = await running
      .processOf(payload)
      .call('render_section', { name, session }, options)
      .catch((error: unknown) => {
        options.signal?.throwIfAborted();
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

/** Fires `post_llm_call`. */
export function afterReply({ payload, session, fire }: HostEvent<ReplyPayload>) {
  session.hasReplied = true;
  session.history.push({ role: 'assistant', content: payload.reply });
  return fire('post_llm_call', {
    user_message: payload.userMessage ?? session.userMessage,
    assistant_response: payload.reply,
    conversation_history: session.history,
  });
}

/** Fires `on_session_end`, which the Python Hermes does after every turn. */
export function endTurn({ session: { hasReplied }, fire }: HostEvent<SessionPayload>) {
  return fire('on_session_end', {
    completed: hasReplied,
    interrupted: false,
    failed: !hasReplied,
    turn_exit_reason: hasReplied ? 'text_response' : 'unknown',
  });
}

/** Fires `pre_verify` if the turn changed files. Returns the message that keeps the agent going. */
export async function verifyTurn({ payload, session, fire }: HostEvent<TurnEndPayload>) {
  const { changedPaths, verifications } = session;
  if (changedPaths.size === 0 || verifications >= MAX_VERIFICATIONS) return undefined;
  const results = await fire('pre_verify', {
    coding: true,
    attempt: verifications,
    final_response: payload.reply,
    changed_paths: [...changedPaths].sort(),
  });
  const instruction = results
    .filter(isRecord)
    .filter(({ action, decision }) =>
      /^\s*(continue|block)\s*$/i.test([action, decision].find(hasText) ?? ''),
    )
    .flatMap(({ message, reason }) => [message, reason])
    .find(hasText);
  if (instruction) session.verifications++;
  return instruction;
}
