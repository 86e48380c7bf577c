import { parseArgs } from 'node:util';
import { errorMessage, printable, type CommandResult } from '@hermes/plugin-api';
import { errorCode } from '@hermes/system';
import { CleanupError } from '../errors';
import { didYouMean } from './suggest';
import type { View } from './view';

export interface Syntax {
  /** What follows the command's name, for the help. */
  takes: string;
  does: string;
  /** A paragraph for the command's own help. */
  details?: string;
  /** What each option does. One that takes a value is written as `to <folder>`. */
  options?: Record<string, string>;
  /** The fewest and the most operands. */
  operands?: [number, number];
}

export interface Arguments {
  flags: Set<string>;
  /** The values of the options that take one. */
  values: Map<string, string>;
  operands: string[];
}

export function usageError(problem: string, usage: string, suggestion?: string): Error {
  return new CleanupError('usage', problem, suggestion ?? `Usage: ${usage.trim()}`);
}

/** Reads a command's options and operands. Every command takes `--json` and `--all`. */
export function readArguments(
  argv: string[],
  { options = {}, operands: [fewest, most] = [0, 0] }: Syntax,
  usage: string,
): Arguments {
  const types = new Map(
    [...Object.keys(options), 'json', 'all'].map((option) => {
      const [name = '', value] = option.split(' ');
      return [name, { type: value ? 'string' : 'boolean' }] as const;
    }),
  );
  const { tokens, positionals } = parseArgs({
    args: argv,
    options: Object.fromEntries(types),
    strict: false,
    allowPositionals: true,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === 'option');
  const values = new Map<string, string>();
  for (const { name, index, value, inlineValue } of given) {
    const type = types.get(name)?.type;
    const typed = argv[index] ?? '';
    if (!type) {
      const known = [...types.keys()].map((each) => `--${each}`);
      throw usageError(`This command takes no ${typed}.`, usage, didYouMean(typed, known));
    }
    if (type === 'boolean' && inlineValue) throw usageError(`--${name} takes no value.`, usage);
    if (type === 'boolean') continue;
    if (!value || (!inlineValue && value.startsWith('-')))
      throw usageError(`--${name} needs a value.`, usage);
    values.set(name, value);
  }
  if (positionals.length < fewest || positionals.includes(''))
    throw usageError('Something is missing.', usage);
  if (positionals.length > most)
    throw usageError(
      `"${positionals[most] ?? ''}" is one word too many; quote a path that has spaces.`,
      usage,
    );
  return { flags: new Set(given.map(({ name }) => name)), values, operands: positionals };
}

export function toJson(data: unknown): string {
  // JSON.stringify leaves these control characters as they are.
  return JSON.stringify(data, null, 2).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function refusal(error: unknown, asJson: boolean, view: View): CommandResult {
  const [code = 'failed', message] = [errorCode(error), errorMessage(error)];
  if (code === 'usage') return { ok: false, text: view.wrap(printable(message)), failure: 'usage' };
  return asJson
    ? { ok: false, text: toJson({ error: { code, message } }), failure: 'report' }
    : { ok: false, text: view.wrap(printable(message)) };
}
