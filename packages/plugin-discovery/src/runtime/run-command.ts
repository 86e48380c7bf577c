import { errorMessage, isRecord, type CommandResult, type CommandUi } from '@hermes/plugin-api';
import { split } from 'shlex';
import { didYouMean } from '../catalog/names';
import { withDeadline } from './deadline';
import { commandKey, type RegisteredCommand } from './registry';

export interface CommandOptions {
  /** Only where the host has a terminal. */
  ui?: CommandUi;
  signal?: AbortSignal;
  /** What the user types before a command's name. Default: `/`. */
  prefix?: string;
}

export interface CommandRun extends CommandOptions {
  commands: ReadonlyMap<string, RegisteredCommand>;
  cwd: string;
  sessionId?: string;
  timeoutMs: number;
  report: (plugin: string, during: string, error: unknown) => void;
  /** Says why no command has this name, if there is more to say than that. */
  explainUnknown: (name: string) => Promise<string[]>;
}

export async function runCommand(
  line: string | readonly string[],
  run: CommandRun,
): Promise<CommandResult> {
  const { commands, cwd, sessionId, ui, prefix = '/' } = run;
  let words;
  try {
    words = typeof line === 'string' ? split(line) : line;
  } catch {
    const text = 'A quote is never closed. Close it, or put a backslash before it.';
    return { ok: false, text, failure: 'usage' };
  }
  const [typed = '', ...argv] = words;
  const command = commands.get(commandKey(typed));
  if (!command) return unknownCommand(typed, run);

  try {
    const invokedAs = prefix + (prefix === '/' ? typed.replace(/^\//, '') : command.name);
    const result: unknown = await withDeadline(
      // A person may take any time to answer.
      ui ? Infinity : run.timeoutMs,
      (signal) => command.handler({ argv, invokedAs, cwd, sessionId, ui, signal }),
      run.signal,
    );
    return toResult(result);
  } catch (error) {
    run.report(command.plugin, `/${command.name}`, error);
    return {
      ok: false,
      text: `/${command.name} of the plugin "${command.plugin}" failed: ${errorMessage(error)}`,
    };
  }
}

function toResult(result: unknown): CommandResult {
  if (isRecord(result) && typeof result.text === 'string') {
    return { ...result, ok: result.ok !== false, text: result.text };
  }
  if (result === undefined || result === null) return { ok: true, text: '' };
  return { ok: true, text: typeof result === 'string' ? result : JSON.stringify(result) };
}

async function unknownCommand(
  typed: string,
  { commands, explainUnknown }: CommandRun,
): Promise<CommandResult> {
  const name = typed.replace(/^\//, '');
  const known = [...commands.values()].map((command) => command.name);
  const first = `There is no command "${name}". ${didYouMean(name, known) ?? ''}`.trim();
  const reasons = await explainUnknown(name);
  const text = [first, ...reasons].join('\n');
  return reasons.length > 0 ? { ok: false, text } : { ok: false, text, failure: 'usage' };
}
