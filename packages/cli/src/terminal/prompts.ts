import { isCancel, log, password, select, text } from '@clack/prompts';
import type { Choice } from '@hermes/plugin-api';
import { oneLine } from './output';

/** Gives the chosen value, or `undefined` when the user cancels. */
export async function pickOne(
  message: string,
  choices: Choice[],
  initialValue?: string,
): Promise<string | undefined> {
  const options = choices.map(({ value, label, hint }) => ({
    value,
    label: oneLine(label),
    hint: hint && oneLine(hint),
  }));
  const answer = await select({ message, options, initialValue });
  return isCancel(answer) ? undefined : answer;
}

export interface Question {
  message: string;
  /** Keeps the answer off the screen. */
  secret: boolean;
  placeholder?: string;
  /** Says what is wrong with an answer, which is then asked for again. */
  check?: (answer: string) => Promise<string | undefined>;
}

/** Gives the answer, which may be empty, or `undefined` when the user cancels. */
export async function ask({
  secret,
  placeholder = '',
  check,
  ...question
}: Question): Promise<string | undefined> {
  const message = oneLine(question.message);
  for (;;) {
    const answer = await (secret
      ? password({ message })
      : text({ message, placeholder: oneLine(placeholder) }));
    if (isCancel(answer)) return undefined;
    const fault = await check?.(answer);
    if (!fault) return answer;
    log.error(oneLine(fault));
  }
}
