// UserPromptSubmit and UserPromptExpansion.
import { gather, type Answer } from './answer';
import type { HookRunner } from './runner';
import type { HookSession } from './sessions';

/** Shows the user's message to the hooks. Returns the reason if they refuse it. */
export async function checkMessage(
  runner: HookRunner,
  session: HookSession,
  prompt: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  return conclude(session, await runner.fire('UserPromptSubmit', session, { prompt }, { signal }));
}

/** Shows one of the plugin's own commands to the hooks as it was typed, not as it expands. */
export async function checkCommand(
  runner: HookRunner,
  session: HookSession,
  { name, line, raw, signal }: { name: string; line: string; raw: string; signal: AbortSignal },
): Promise<string | undefined> {
  const fields = {
    expansionType: 'slash_command',
    commandName: name,
    commandArgs: raw,
    commandSource: 'plugin',
    prompt: line,
  };
  const answers = await runner.fire('UserPromptExpansion', session, fields, {
    subject: name,
    signal,
  });
  return conclude(session, answers) ?? checkMessage(runner, session, line, signal);
}

function conclude(session: HookSession, answers: Answer[]): string | undefined {
  const refusal = gather(answers, 'halt') ?? gather(answers, 'block');
  const context = gather(answers, 'context');
  session.halt = undefined;
  if (context && !refusal) session.context.push(context);
  return refusal;
}
