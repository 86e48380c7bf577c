import { errorMessage, isHermesError } from '@hermes/plugin-api';
import { Command, CommanderError } from 'commander';
import type { CliHost } from '../commands/host';
import { printMessage } from '../terminal/output';

/** Runs a command's work with the host as the flags have set it. A number is the exit code. */
export type Run = (work: (host: CliHost) => Promise<unknown>) => Promise<void>;

/** Builds a command line with `define`, runs it, and gives the exit code. It never ends the process. */
export async function runProgram(
  host: CliHost,
  argv: string[],
  define: (program: Command, run: Run) => void,
): Promise<number> {
  let exitCode = 0;
  const program = new Command(host.commandName)
    .configureOutput({ outputError: (text) => printMessage(text.trimEnd()) })
    .configureHelp({
      minWidthToWrap: 10,
      subcommandTerm: (command) => command.name(),
    })
    .exitOverride();
  define(program, async (work) => {
    const { profile = host.profile } = program.opts<{ profile?: string }>();
    const result = await work({ ...host, profile });
    if (typeof result === 'number') exitCode = result;
  });

  try {
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    printMessage(`${host.commandName}: ${errorMessage(error)}`);
    return isHermesError(error) && error.code === 'usage' ? 2 : 1;
  }
}
