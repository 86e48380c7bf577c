import { confirm, isCancel, multiselect } from '@clack/prompts';
import { printable, type CommandUi } from '@hermes/plugin-api';
import { usesColor } from './output';
import { truncate } from './layout';

export function createCommandUi(): CommandUi {
  const columns = process.stdout.columns || 80;
  return {
    columns,
    color: usesColor(),
    confirm: async (message) =>
      (await confirm({ message: printable(message), initialValue: false })) === true,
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
