import path from 'node:path';
import type { CommandInvocation, CommandResult, Environment } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import { readArguments, refusal, toJson, usageError, type Syntax } from './arguments';
import { COMMANDS } from './commands';
import { commandName, helpFor, unknownCommand } from './help';
import { paragraphs, View } from './view';

/** Runs the words of a command, for the plugin and the binary alike. `more` has the binary's own commands. */
export async function runCommand(
  cleaner: Cleaner,
  invocation: CommandInvocation,
  env: Environment,
  more: Record<string, Syntax> = {},
): Promise<CommandResult> {
  const { argv, cwd, invokedAs, ui, signal } = invocation;
  const view = new View(invocation, env, { all: argv.includes('--all') });
  try {
    const help = helpFor(argv, view, more);
    if (help !== undefined) return { ok: true, text: help };

    const at = argv.findIndex((word) => word !== '--json');
    const typed = argv[at] ?? '';
    const name = commandName(typed);
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!command) throw unknownCommand(typed, Object.keys({ ...COMMANDS, ...more }), view);
    const usage = `${invokedAs} ${name} ${command.takes}`;
    const given = readArguments(argv.toSpliced(at, 1), command, usage);

    const { data, text } = await command.run({
      ...given,
      cleaner,
      env,
      view,
      cwd,
      ui,
      signal,
      absolute: (word) =>
        path.isAbsolute(word) || /^~(\/|$)/.test(word) ? word : cwd + path.sep + word,
      misuse(problem, suggestion) {
        throw usageError(problem, usage, suggestion);
      },
    });
    const warnings = view.list('Warnings:', data.warnings, (warning) => view.text(warning));
    const output = given.flags.has('json') ? toJson(data) : paragraphs(text(), warnings);
    return data.errors?.length || data.complete === false
      ? { ok: false, text: output, failure: 'report' }
      : { ok: true, text: output };
  } catch (error) {
    return refusal(error, argv.includes('--json'), view);
  }
}
