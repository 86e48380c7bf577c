import { errorMessage } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { currentScreen, printMessage, printResult, runProgram } from '@hermes/terminal';
import type { Command } from 'commander';
import type { CliHost } from '../commands/host';

/** Runs a command's work with the host as the flags have set it. A number is the exit code. */
export type Run = (work: (host: CliHost) => Promise<unknown>) => Promise<void>;

/** Builds a host's command line with `define`, runs it, and returns the exit code. */
export async function runHostProgram(
  host: CliHost,
  argv: string[],
  define: (program: Command, run: Run) => void,
): Promise<number> {
  let exitCode = 0;
  const defineWithHost = (program: Command) =>
    define(program, async (work) => {
      const { profile = host.profile } = program.opts<{ profile?: string }>();
      const result = await work({ ...host, profile });
      if (typeof result === 'number') exitCode = result;
    });

  try {
    const early = await runProgram(host.commandName, argv, defineWithHost, currentScreen());
    return early ? printResult(early) : exitCode;
  } catch (error) {
    printMessage(`${host.commandName}: ${errorMessage(error)}`);
    return hasErrorCode(error, 'usage') ? 2 : 1;
  }
}
