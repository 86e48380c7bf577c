import { parseArgs } from 'node:util';
import { errorCode, errorMessage, printable, type CommandResult } from '@hermes/plugin-api';
import { CleanupError } from '../errors';

export interface Syntax {
  /** What follows the command's name, for the help. */
  takes: string;
  does: string;
  flags?: string[];
  /** The fewest and the most operands. */
  operands?: [number, number];
}

export interface Arguments {
  flags: Set<string>;
  operands: string[];
}

export function usageError(problem: string, usage: string): Error {
  return new CleanupError('usage', problem, `Usage: ${usage.trim()}`);
}

/** Reads a command's flags and operands. Every command takes `--json`. */
export function readArguments(
  argv: string[],
  { flags = [], operands: [fewest, most] = [0, 0] }: Syntax,
  usage: string,
): Arguments {
  const { tokens, positionals } = parseArgs({
    args: argv,
    strict: false,
    allowPositionals: true,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === 'option');
  const odd = given.find(
    ({ name, inlineValue }) => inlineValue ?? (name !== 'json' && !flags.includes(name)),
  );
  if (odd) throw usageError(`This command takes no ${argv[odd.index] ?? ''}.`, usage);
  if (positionals.length < fewest || positionals.includes(''))
    throw usageError('Something is missing.', usage);
  if (positionals.length > most)
    throw usageError(
      `"${positionals[most] ?? ''}" is one word too many; quote a path that has spaces.`,
      usage,
    );
  return { flags: new Set(given.map(({ name }) => name)), operands: positionals };
}

export function helpLines(commands: Record<string, Syntax>): string {
  return Object.entries(commands)
    .map(([name, { takes, does }]) => `  ${`${name} ${takes}`.trim()}\n      ${does}`)
    .join('\n');
}

export function toJson(data: unknown): string {
  // JSON.stringify leaves these control characters as they are.
  return JSON.stringify(data, null, 2).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function refusal(error: unknown, asJson: boolean): CommandResult {
  const [code = 'failed', message] = [errorCode(error), errorMessage(error)];
  if (code === 'usage') return { ok: false, text: printable(message), failure: 'usage' };
  return asJson
    ? { ok: false, text: toJson({ error: { code, message } }), failure: 'report' }
    : { ok: false, text: printable(message) };
}
