import type { CommandResult } from '@hermes/plugin-api';
import type { Command } from 'commander';
import { oneLine } from './escape';
import { wrap } from './layout';
import { paint, type Screen } from './screen';

const USAGE = 'Usage: ';

/**
 * Builds a command line with `define`, and runs it on `argv`. It prints nothing and never ends the
 * process, so that it also works in a chat. Returns the help, the version or a usage error, or
 * `undefined` if an action ran. An action's error is thrown.
 */
export async function runProgram(
  name: string,
  argv: readonly string[],
  define: (program: Command) => void,
  { columns, color }: Screen = { columns: 80, color: false },
): Promise<CommandResult | undefined> {
  // A plugin's command and the listing start without commander, which is slow to load.
  const { Command, CommanderError } = await import('commander');
  const captured = { out: '', err: '' };
  const fitUsage = (usage: string) => wrap(usage, columns, USAGE).slice(USAGE.length);
  const program = new Command(name)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => (captured.out += text),
      writeErr: (text) => (captured.err += text),
      outputError: (text, write) => write(`${oneLine(text.trimEnd())}\n`),
      getOutHelpWidth: () => columns,
      getErrHelpWidth: () => columns,
      getOutHasColors: () => color,
      getErrHasColors: () => false,
    })
    .configureHelp({
      minWidthToWrap: 10,
      showGlobalOptions: true,
      commandUsage: (command) => fitUsage(usageOf(command)),
      subcommandTerm: (command) => command.name(),
      styleTitle: (title) => paint('bold', title, color),
    });
  define(program);
  addNextSteps(program);

  try {
    await program.parseAsync(argv, { from: 'user' });
    return undefined;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === 'commander.excessArguments')
      captured.err = captured.err.replace('\n', ' Quote an argument that has spaces.\n');
    // The error's own exit code would not do, since commander takes that of help from the process.
    return captured.err === ''
      ? { ok: true, text: captured.out.trimEnd() }
      : { ok: false, text: captured.err.trimEnd(), failure: 'usage' };
  }
}

/** Ends each command's usage errors with what to type instead. */
function addNextSteps(command: Command): void {
  command.showHelpAfterError(
    command.commands.length > 0
      ? `Run "${fullName(command)} help" to see the commands.`
      : USAGE + usageOf(command),
  );
  command.commands.forEach(addNextSteps);
}

function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

function usageOf(command: Command): string {
  return `${fullName(command)} ${command.usage()}`;
}
