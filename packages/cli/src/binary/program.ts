import { runAndExit } from '@hermes/terminal';
import { BINARY } from '../packages';
import { ownCommandNames, runOwnCommand, runWithFlags } from '../program/hermes';
import { OWN_COMMANDS } from './command-names';
import { HERMES_HOST } from './hermes-host';

export { ownCommandNames };

/** Whether an argument is neither a flag nor the profile's name. */
const isWord = (word: string, index: number, argv: string[]) =>
  !word.startsWith('-') && !['-p', '--profile'].includes(argv[index - 1] ?? '');

/** Runs the binary's own commands, and a plugin's command that follows a flag. */
export function main(): void {
  runAndExit(BINARY.name, async () => {
    const argv = process.argv.slice(2);
    const words = argv.filter(isWord);
    if (words[0] === undefined || OWN_COMMANDS.includes(words[0]))
      return runOwnCommand(HERMES_HOST, argv, words);

    // What follows a plugin's command is that command's own, flags included.
    const first = argv.findIndex(isWord);
    const { runPluginCommand } = await import('../commands/plugin-command');
    return runWithFlags(HERMES_HOST, argv.slice(0, first), (host) =>
      runPluginCommand(host, argv.slice(first), ownCommandNames),
    );
  });
}
