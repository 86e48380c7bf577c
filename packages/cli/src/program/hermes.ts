import type { Command } from 'commander';
import { version } from '../../package.json';
import type { CliHost } from '../commands/host';
import { addPluginsCommand } from './plugins';
import { runProgram } from './program';
import { addProviderCommands } from './providers';

const OWN_COMMANDS = ['help', 'plugins', 'memory', 'context', 'mcp'];
const HELP = ['-h', '--help', 'help'];

/** Runs the whole `hermes` command line, and gives the exit code. */
export function runHermes(base: CliHost, argv: string[]): Promise<number> {
  const [first = argv.length, second] = wordPositions(argv);
  const word = argv[first];
  // What follows a plugin's command is that command's own, flags included.
  const isPluginCommand = word !== undefined && !OWN_COMMANDS.includes(word);
  const isHelp = word === undefined || (word === 'help' && second === undefined);
  const ownArgv = isHelp
    ? argv.filter((each) => !HELP.includes(each))
    : isPluginCommand
      ? argv.slice(0, first)
      : argv;

  return runProgram(base, ownArgv, (program, run) => {
    program
      .description('List, enable and run Hermes plugins.')
      .version(version, '-V, --version', 'print the version')
      .option('-p, --profile <name>', 'use a profile of the home')
      .helpCommand('help [command]', "show a command's help");
    addPluginsCommand(program, run, second !== undefined);
    addProviderCommands(program, run);
    program
      .command('mcp')
      .summary('serve the plugins to an MCP client')
      .description(
        "Serve the enabled plugins' tools, and their commands and skills as prompts, over stdio. Give your agent this command as an MCP server.",
      )
      .action(() => run(async (host) => (await import('../commands/mcp')).serveMcp(host)));

    if (isHelp) program.action(() => run((host) => showHelp(program, host)));
    if (isPluginCommand) {
      program.action(() =>
        run(async (host) => {
          const { runPluginCommand } = await import('../commands/plugin-command');
          return runPluginCommand(host, argv.slice(first), commandNames(program));
        }),
      );
    }
  });
}

/** The indexes of the arguments that are neither a flag nor the profile's name. */
function wordPositions(argv: string[]): number[] {
  const isWord = (word: string, before = '') =>
    !word.startsWith('-') && before !== '-p' && before !== '--profile';
  return argv.flatMap((word, index) => (isWord(word, argv[index - 1]) ? index : []));
}

/** Our own part comes first, so that no plugin can keep it from being shown. */
async function showHelp(program: Command, host: CliHost): Promise<void> {
  program.outputHelp();
  await (await import('../commands/plugin-help')).listPluginCommands(host);
}

function commandNames(program: Command): string[] {
  return program.commands.flatMap((group) => [
    group.name(),
    ...group.commands.map((command) => `${group.name()} ${command.name()}`),
  ]);
}
