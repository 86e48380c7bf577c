import { printable, type Choice, type CommandUi, type Progress } from '@hermes/plugin-api';
import { oneLine } from './escape';
import { truncate } from './layout';
import { currentScreen, isInteractive } from './screen';

/** The library is slow to load, and most commands ask nothing. */
const loadClack = () => import('@clack/prompts');

/** The library returns a symbol when the user cancels. */
const unlessCancelled = <Answer>(answer: Answer) =>
  typeof answer === 'symbol' ? undefined : (answer as Exclude<Answer, symbol>);

const toOption = ({ value, label, hint }: Choice) => ({
  value,
  label: printable(label),
  hint: hint && oneLine(hint),
});

/** Asks for yes or no, with no as the default. Returns `undefined` when the user cancels. */
export async function confirm(message: string): Promise<boolean | undefined> {
  const clack = await loadClack();
  return unlessCancelled(await clack.confirm({ message: printable(message), initialValue: false }));
}

/** Asks for one of the choices, and returns its value, or `undefined` when the user cancels. */
export async function pickOne(
  message: string,
  choices: Choice[],
  initialValue?: string,
): Promise<string | undefined> {
  const { select } = await loadClack();
  const options = choices.map(toOption);
  return unlessCancelled(await select({ message: printable(message), options, initialValue }));
}

/** Shows a checklist, and returns the ticked values, or `undefined` when the user cancels. */
export async function pickMany(
  message: string,
  choices: Choice[],
  initialValues?: string[],
): Promise<string[] | undefined> {
  const { multiselect } = await loadClack();
  const options = choices.map(toOption);
  return unlessCancelled(
    await multiselect({ message: printable(message), options, initialValues, required: false }),
  );
}

/** A question whose answer is typed. */
export interface Question {
  message: string;
  /** Keeps the answer off the screen. */
  secret: boolean;
  placeholder?: string;
  /** Returns what is wrong with an answer, which is then asked for again. */
  check?: (answer: string) => Promise<string | undefined>;
}

/** Asks for text, and returns the answer, which may be empty, or `undefined` when the user cancels. */
export async function ask(question: Question): Promise<string | undefined> {
  const { log, password, text } = await loadClack();
  const { secret, placeholder = '', check } = question;
  const message = oneLine(question.message);
  for (;;) {
    const answer = unlessCancelled(
      await (secret ? password({ message }) : text({ message, placeholder: oneLine(placeholder) })),
    );
    if (answer === undefined) return undefined;
    const fault = await check?.(answer);
    if (!fault) return answer;
    log.error(oneLine(fault));
  }
}

/** The library's spinner would exit the process at Ctrl-C, instead of letting the command stop. */
function showProgress(message: string): Progress {
  const update = (text: string) =>
    void process.stdout.write(`\r\x1b[K${truncate(printable(text), currentScreen().columns - 1)}`);
  update(message);
  return { update, stop: () => update('') };
}

/** The terminal as a plugin's command sees it, or `undefined` if nobody is there to answer. */
export function createCommandUi(): CommandUi | undefined {
  if (!isInteractive()) return undefined;
  return {
    ...currentScreen(),
    confirm: async (message) => (await confirm(message)) === true,
    select: pickMany,
    progress: showProgress,
  };
}
