import { errorMessage } from '@hermes/plugin-api';
import { configure } from 'safe-stable-stringify';
import { IoError } from '../errors';

const stringify = configure({ deterministic: false });

/** Parses JSON. The error names `source`, and quotes none of the text, which may hold a key. */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [cause = ''] = errorMessage(error).split(/, (?:\.\.\.)?"/);
    throw new IoError('bad-json', `${source} is not valid JSON: ${cause}.`, 'Correct it.', {
      location: { file: source },
    });
  }
}

/** Parses JSON, or returns `undefined` for anything else. */
export function tryParseJson(text: string | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Any value as JSON, also one with a cycle or a BigInt. `undefined` becomes `null`. */
export function toJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

/** A tool's result as text: a string as it is, nothing as an empty string, and the rest as JSON. */
export function resultText(result: unknown): string {
  if (result === undefined) return '';
  return typeof result === 'string' ? result : toJson(result);
}
