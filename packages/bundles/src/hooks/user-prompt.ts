// UserPromptSubmit and UserPromptExpansion.
import type { TurnPayload } from '@hermes/plugin-api';
import { fire, gather, throwFailure, type Answer } from './runner';
import type { HookSession } from './sessions';

/** Shows the user's message to the hooks. Returns the reason if they refuse it. */
export async function checkMessage(session: HookSession, turn: TurnPayload, signal: AbortSignal) {
  const answers = await fire('UserPromptSubmit', session, { prompt: turn.userMessage }, signal);
  // A message from the history starts no turn that its context could go with.
  return conclude(session, turn.isEarlier ? answers.map(({ context, ...rest }) => rest) : answers);
}

/** Shows one of the plugin's own commands to the hooks as it was typed, not as it expands. */
export async function checkCommand(
  session: HookSession,
  command: { commandName: string; commandArgs: string; prompt: string },
  signal: AbortSignal,
): Promise<string | undefined> {
  const fields = { expansionType: 'slash_command', commandSource: 'plugin', ...command };
  const answers = await fire('UserPromptExpansion', session, fields, signal);
  return conclude(session, answers);
}

function conclude(session: HookSession, answers: Answer[]): string | undefined {
  const refusal = gather(answers, 'halt') ?? gather(answers, 'block');
  const context = gather(answers, 'context');
  session.halt = undefined;
  if (!refusal) throwFailure(answers);
  if (context && !refusal) session.context.push(context);
  return refusal;
}
