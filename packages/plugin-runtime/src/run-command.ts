import { errorMessage, isRecord, type CommandResult, type CommandUi } from '@hermes/plugin-api';
import { didYouMean, withDeadline } from '@hermes/system';
import { split } from 'shlex';
import type { Registry } from './registry';

export interface CommandOptions {
  /** Only where the host has a terminal. */
  ui?: CommandUi;
  signal?: AbortSignal;
  /** What the user types before a command's name. Default: `/`. */
  prefix?: string;
}

/** Where a command is typed. */
export interface CommandOrigin {
  cwd: string;
  sessionId?: string;
  user?: string;
}

export interface CommandHost {
  registry: Registry;
  timeoutMs: number;
  report: (plugin: string, during: string, error: unknown) => void;
  /** Says why no command has this name, if there is more to say than that. */
  explainUnknown: (name: string) => Promise<string[]>;
}

export async function runCommand(
  line: string | readonly string[],
  origin: CommandOrigin,
  { ui, signal: cancelled, prefix = '/' }: CommandOptions,
  host: CommandHost,
): Promise<CommandResult> {
  const { typed, argv, raw } = readLine(line);
  const command = host.registry.findCommand(typed);
  if (!command) return unknownCommand(typed, host);
  if (cancelled?.aborted) return { ok: false, text: `/${command.name} was cancelled.` };

  try {
    const invokedAs = prefix + (prefix === '/' ? typed.replace(/^\//, '') : command.name);
    const result: unknown = await withDeadline(
      // A person may take any time to answer.
      ui ? Infinity : host.timeoutMs,
      (signal) => command.handler({ argv, raw, invokedAs, ...origin, ui, signal }),
      cancelled,
    );
    return toCommandResult(result);
  } catch (error) {
    host.report(command.plugin, `/${command.name}`, error);
    return {
      ok: false,
      text: `/${command.name} of the plugin "${command.plugin}" failed: ${errorMessage(error)}`,
    };
  }
}

function readLine(line: string | readonly string[]) {
  if (typeof line !== 'string') {
    const [typed = '', ...argv] = line;
    return { typed, argv, raw: joinWords(argv) };
  }
  const [, typed = '', raw = ''] = /^(\S*)\s*([^]*)$/.exec(line.trimStart()) ?? [];
  try {
    return { typed, argv: split(raw), raw };
  } catch {
    // shlex throws only at a lone quote or a final backslash, and prose may have either.
    return { typed, argv: raw.trim().split(/\s+/), raw };
  }
}

/** The `raw` text of words that a shell has already split and unquoted. */
export function joinWords(argv: readonly string[]): string {
  return argv.join(' ');
}

/** Brings whatever a handler returned into one form. */
export function toCommandResult(result: unknown): CommandResult {
  if (isRecord(result) && (typeof result.text === 'string' || typeof result.prompt === 'string')) {
    const text = typeof result.text === 'string' ? result.text : '';
    return { ...result, ok: result.ok !== false, text };
  }
  if (result === undefined || result === null) return { ok: true, text: '' };
  const ok = !isRecord(result) || result.ok !== false;
  return { ok, text: typeof result === 'string' ? result : JSON.stringify(result) };
}

async function unknownCommand(typed: string, host: CommandHost): Promise<CommandResult> {
  const name = typed.replace(/^\//, '');
  const known = [...host.registry.commands.values()].map((command) => command.name);
  const first = `There is no command "${name}". ${didYouMean(name, known) ?? ''}`.trim();
  const reasons = await host.explainUnknown(name);
  const text = [first, ...reasons].join('\n');
  return reasons.length > 0 ? { ok: false, text } : { ok: false, text, failure: 'usage' };
}
