import { runAndExit } from '@hermes/terminal';
import type { CliHost } from '../commands/host';
import { BINARY } from '../packages';
import { HERMES_HOST } from './hermes-host';

const OWN_COMMANDS = ['help', 'plugins', 'memory', 'context', 'mcp', 'attach', 'detach', 'doctor'];

const own = () => import('../program/hermes');

/** Whether an argument is neither a flag nor the profile's name. */
const isWord = (word: string, index: number, argv: string[]) =>
  !word.startsWith('-') && !['-p', '--profile'].includes(argv[index - 1] ?? '');

runAndExit(BINARY.name, async () => {
  const argv = process.argv.slice(2);
  const words = argv.filter(isWord);
  if (words[0] === undefined || OWN_COMMANDS.includes(words[0]))
    return (await own()).runOwnCommand(HERMES_HOST, argv, words);

  // What follows a plugin's command is that command's own, flags included.
  const first = argv.findIndex(isWord);
  const work = async (host: CliHost) => {
    const { runPluginCommand } = await import('../commands/plugin-command');
    return runPluginCommand(host, argv.slice(first), async () => (await own()).ownCommandNames());
  };
  // With no flag of ours to read, commander need not load.
  if (first === 0) return work(HERMES_HOST);
  return (await own()).runWithFlags(HERMES_HOST, argv.slice(0, first), work);
});
