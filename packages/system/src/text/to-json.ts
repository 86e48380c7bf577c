import { configure } from 'safe-stable-stringify';

const stringify = configure({ deterministic: false });

/** Any value as JSON, also one with a cycle or a BigInt. `undefined` becomes `null`. */
export function toJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

/** A tool's result as text: a string as it is, nothing as an empty string, and the rest as JSON. */
export function resultText(result: unknown): string {
  if (result === undefined) return '';
  return typeof result === 'string' ? result : toJson(result);
}
