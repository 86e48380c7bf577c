import type { CliHost } from '../commands/host';

const OWN_COMMANDS = ['help', 'plugins', 'memory', 'context', 'mcp'];

/** Runs the whole `hermes` command line, and returns the exit code. */
export async function runHermes(host: CliHost, argv: string[]): Promise<number> {
  const [first = argv.length, second] = wordPositions(argv);
  const word = argv[first];
  const own = () => import('./hermes');
  if (word === undefined || OWN_COMMANDS.includes(word)) {
    const words = [word, second === undefined ? undefined : argv[second]].filter(
      (each) => each !== undefined,
    );
    return (await own()).runOwnCommand(host, argv, words);
  }

  // What follows a plugin's command is that command's own, flags included.
  const work = async (options: CliHost) => {
    const { runPluginCommand } = await import('../commands/plugin-command');
    return runPluginCommand(options, argv.slice(first), async () =>
      (await own()).ownCommandNames(),
    );
  };
  // With no flag of ours to read, commander need not load.
  return first === 0 ? work(host) : (await own()).runWithFlags(host, argv.slice(0, first), work);
}

/** The indexes of the arguments that are neither a flag nor the profile's name. */
function wordPositions(argv: string[]): number[] {
  const isWord = (word: string, before = '') =>
    !word.startsWith('-') && before !== '-p' && before !== '--profile';
  return argv.flatMap((word, index) => (isWord(word, argv[index - 1]) ? index : []));
}
