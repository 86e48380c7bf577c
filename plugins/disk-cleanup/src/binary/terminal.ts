import { confirm, isCancel, multiselect } from '@clack/prompts';
import { printable, type CommandUi } from '@hermes/plugin-api';
import truncate from 'cli-truncate';
import { screenSettings } from './screen';

export interface Terminal extends CommandUi {
  /** Like `confirm`, but gives `undefined` when the user cancels. */
  ask(message: string): Promise<boolean | undefined>;
}

async function ask(message: string): Promise<boolean | undefined> {
  const answer = await confirm({ message: printable(message), initialValue: false });
  return isCancel(answer) ? undefined : answer;
}

export function createTerminal(): Terminal {
  const { columns, color } = screenSettings();
  return {
    columns,
    color,
    ask,
    confirm: async (message) => (await ask(message)) === true,
    async select(message, choices, ticked) {
      const answer = await multiselect({
        message: printable(message),
        options: choices.map(({ value, label, hint }) => ({
          value,
          label: printable(label),
          hint: hint && printable(hint),
        })),
        initialValues: ticked,
        required: false,
      });
      return isCancel(answer) ? undefined : answer;
    },
    // Not clack's spinner, which exits the process at Ctrl-C instead of letting the command stop.
    progress(message) {
      const update = (text: string) =>
        void process.stdout.write(`\r\x1b[K${truncate(printable(text), columns - 1)}`);
      update(message);
      return { update, stop: () => update('') };
    },
  };
}
