import type { CliHost } from './commands/host';
import { addPluginsCommand } from './program/plugins';
import { runHostProgram } from './program/program';

export type { CliHost };

/**
 * Runs the `plugins` commands for a host, under its own name and with its own home, hooks and
 * formats. `argv` is what follows the word `plugins`. It prints to stdout and stderr, and returns the
 * exit code without ending the process.
 */
export function runPluginsCommand(argv: readonly string[], host: CliHost): Promise<number> {
  return runHostProgram(host, ['plugins', ...argv], (program, run) =>
    addPluginsCommand(program, run, argv.length > 0),
  );
}
