import path from 'node:path';
import type { CommandInvocation, CommandResult, Environment } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import { helpLines, readArguments, refusal, toJson, usageError, type Syntax } from './arguments';
import { COMMANDS } from './commands';
import { paragraphs, View } from './view';

export function helpText(invokedAs: string, more: Record<string, Syntax> = {}): string {
  return `Usage: ${invokedAs} <command> [--json]\n\n${helpLines({ ...COMMANDS, ...more })}`;
}

/** Runs the words of a command, for the plugin and the binary alike. */
export async function runCommand(
  cleaner: Cleaner,
  invocation: CommandInvocation,
  env: Environment,
): Promise<CommandResult> {
  const { argv, cwd, invokedAs, ui, signal } = invocation;
  const at = argv.findIndex((word) => word !== '--json');
  const name = argv[at]?.replace('_', '-');
  if (!name || name === 'help' || argv.includes('--help') || argv.includes('-h'))
    return { ok: true, text: helpText(invokedAs) };
  try {
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!command)
      throw usageError(
        `There is no command "${argv[at] ?? ''}".`,
        `${invokedAs} ${Object.keys(COMMANDS).join('|')}`,
      );
    const usage = `${invokedAs} ${name} ${command.takes}`;
    const { flags, operands } = readArguments(argv.toSpliced(at, 1), command, usage);
    const paths = operands.map((word) =>
      path.isAbsolute(word) || /^~(\/|$)/.test(word) ? word : cwd + path.sep + word,
    );
    const view = new View(invocation, env);
    const misuse = (problem: string) => {
      throw usageError(problem, usage);
    };

    const { data, text } = await command.run({
      cleaner,
      flags,
      operands,
      paths,
      view,
      ui,
      signal,
      misuse,
    });
    const warnings = view.list('Warnings:', data.warnings, (warning) => view.text(warning));
    const output = flags.has('json') ? toJson(data) : paragraphs(text(), warnings);
    return data.errors?.length || data.complete === false
      ? { ok: false, text: output, failure: 'report' }
      : { ok: true, text: output };
  } catch (error) {
    return refusal(error, argv.includes('--json'));
  }
}
