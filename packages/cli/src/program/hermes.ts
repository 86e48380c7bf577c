import { print } from '@hermes/terminal';
import { Command } from 'commander';
import { version } from '../../package.json';
import type { CliHost } from '../commands/host';
import { addAttachCommands, updatingAgents } from './attach';
import { addDecisionCommands } from './decisions';
import { addPluginsCommand } from './plugins';
import { runHostProgram, type Run } from './program';
import { addProviderCommands } from './providers';

const HELP = ['-h', '--help', 'help'];

/** Runs one of the binary's own commands. `words` are the arguments that are not flags. */
export function runOwnCommand(host: CliHost, argv: string[], words: string[]): Promise<number> {
  const isHelp = words.length === 0 || words.join() === 'help';
  const withoutHelp = argv.filter((each) => !HELP.includes(each));
  if (isHelp) return runWithFlags(host, withoutHelp, showHelp);
  return runHostProgram(host, argv, (program, run) =>
    defineCommands(program, words[0] === 'plugins' ? updatingAgents(run) : run, words.length > 1),
  );
}

/** Reads the flags that come before any command, and then does `work`. */
export function runWithFlags(
  base: CliHost,
  flags: string[],
  work: (host: CliHost, program: Command) => Promise<unknown>,
): Promise<number> {
  return runHostProgram(base, flags, (program, run) => {
    defineCommands(program, run, true);
    program.action(() => run((host) => work(host, program)));
  });
}

/** The names of the binary's own commands, such as `plugins` and `plugins list`. */
export function ownCommandNames(): string[] {
  const program = new Command();
  defineCommands(program, () => Promise.resolve(), true);
  return program.commands.flatMap((group) => [
    group.name(),
    ...group.commands.map((command) => `${group.name()} ${command.name()}`),
  ]);
}

function defineCommands(program: Command, run: Run, hasSubcommand: boolean): void {
  program
    .description('List, enable and run Hermes plugins.')
    .version(version, '-V, --version', 'print the version')
    .option('-p, --profile <name>', 'use a profile of the home')
    .helpCommand('help [command]', "show a command's help");
  addPluginsCommand(program, run, hasSubcommand);
  addDecisionCommands(program, run);
  addAttachCommands(program, run);
  addProviderCommands(program, run);
  program
    .command('mcp')
    .summary('serve the plugins to an MCP client')
    .description(
      "Serve the enabled plugins' tools, and their commands and skills as prompts, over stdio. Give your agent this command as an MCP server.",
    )
    .action(() => run(async (host) => (await import('../commands/mcp')).serveMcp(host)));
}

/** Our own part comes first, so that no plugin can keep it from being shown. */
async function showHelp(host: CliHost, program: Command): Promise<void> {
  print(program.helpInformation());
  await (await import('../commands/plugin-help')).listPluginCommands(host);
}
