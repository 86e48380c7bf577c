import {
  errorMessage,
  printable,
  type CommandInvocation,
  type CommandResult,
  type Environment,
} from '@hermes/plugin-api';
import { didYouMean, errorCode } from '@hermes/system';
import { formatJson, runProgram } from '@hermes/terminal';
import type { Command } from 'commander';
import type { Cleaner } from '../cleaner';
import { addCommand, addSharedCommands, type Action } from './program';
import { createRequest } from './request';
import { View } from './view';

/** Where the binary differs from the slash command. */
export interface Frontend {
  /** Returns the cleaner for a parsed command, and what the user types to reach that cleaner. */
  open(command: Command): { cleaner: Cleaner; invokedAs: string };
  /** Adds options and commands of its own. */
  extend?(program: Command, action: Action): void;
  /** What to show when no command is given. Default: the help. */
  welcome?(view: View): string;
}

/** Words that people try, and the command that does what they want. */
const SYNONYMS = new Map([
  ['clean', 'quick'],
  ['cleanup', 'quick'],
  ['undo', 'restore --last'],
  ['list', 'status'],
  ['ls', 'status'],
  ['du', 'scan'],
  ['empty', 'trash empty'],
]);

/** Runs the plugin's command, as `/disk-cleanup` in a chat or as `hermes disk-cleanup`. */
export function runCommand(
  cleaner: Cleaner,
  invocation: CommandInvocation,
  env: Environment,
): Promise<CommandResult> {
  const { invokedAs } = invocation;
  return runCommandLine(invocation, env, { open: () => ({ cleaner, invokedAs }) });
}

/** Parses a command line and runs it. Help and errors are results too, so it prints neither. */
export async function runCommandLine(
  invocation: Omit<CommandInvocation, 'raw'>,
  env: Environment,
  frontend: Frontend,
): Promise<CommandResult> {
  const { argv } = invocation;
  const view = new View(invocation, env);
  let result: CommandResult = { ok: true, text: '' };
  const action: Action = (handler) =>
    async function () {
      // An empty path, as from an unset shell variable, would mean the working folder.
      if (this.args.includes('')) this.error('An argument is empty.');
      const { cleaner, invokedAs } = frontend.open(this);
      result = await handler(createRequest(this, cleaner, { ...invocation, invokedAs }, env));
    };

  const define = (program: Command) => {
    program
      .usage('<command> [options]')
      .helpOption('-h, --help', 'Show the help')
      .option('--all', 'Show long lists whole')
      .option('--json', 'Print the result as JSON');
    addSharedCommands(program, action);
    frontend.extend?.(program, action);
    // commander's own help command suggests nothing for a typo.
    addCommand(program, 'help [command]', "Show a command's help").action((name?: string) =>
      (name === undefined ? program : findCommand(program, name)).help(),
    );
    program
      .argument('[words...]')
      .allowUnknownOption()
      .action(([word]: string[]) => {
        if (word !== undefined) rejectCommand(program, word);
        result = { ok: true, text: frontend.welcome?.(view) ?? program.help() };
      });
  };

  try {
    const early = await runProgram(view.invokedAs, argv, define, view);
    return early?.ok === false ? { ...early, text: view.wrap(early.text) } : (early ?? result);
  } catch (error) {
    return toFailure(error, argv.includes('--json'), view);
  }
}

function findCommand(program: Command, word: string): Command {
  const matches = (command: Command) => [command.name(), ...command.aliases()].includes(word);
  return program.commands.find(matches) ?? rejectCommand(program, word);
}

function rejectCommand(program: Command, word: string): never {
  const names = program.commands.map((command) => command.name());
  const synonym = SYNONYMS.get(word);
  const suggestion = synonym ? `Did you mean "${synonym}"?` : didYouMean(word, names);
  return program.error(`There is no command "${word}". ${suggestion ?? ''}`);
}

function toFailure(error: unknown, asJson: boolean, view: View): CommandResult {
  const [code = 'failed', message] = [errorCode(error), errorMessage(error)];
  const text = view.wrap(printable(message));
  if (code === 'usage') return { ok: false, text, failure: 'usage' };
  return asJson
    ? { ok: false, text: formatJson({ error: { code, message } }), failure: 'report' }
    : { ok: false, text };
}
