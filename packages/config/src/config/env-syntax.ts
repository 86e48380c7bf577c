// The Python Hermes reads and writes the same .env, in python-dotenv's dialect. Node's own parser
// would misread secrets in it: it ends `a#b` at the `#`, and a quoted value at `\"`.

/** One `NAME=value` of a .env file. */
export interface Assignment {
  name: string;
  /** Without quotes and escapes. */
  value: string;
  /** Where its first line starts, where its typed value is, and where the next line starts. */
  offsets: { start: number; valueStart: number; valueEnd: number; end: number };
}

const SPACE = String.raw`[^\S\r\n]`;
const NAME = String.raw`(?:export${SPACE}+)?(?<name>[^=#\s]+)`;
const VALUE = String.raw`"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|(?!["'\s])(?:${SPACE}*[^\s#]|#)*`;
const END = String.raw`${SPACE}*(?:#[^\r\n]*)?(?:\r\n?|\n|$)`;
const LINE = new RegExp(
  String.raw`(?<head>${SPACE}*${NAME}${SPACE}*=${SPACE}*(?!${SPACE}))(?<typed>${VALUE}|)${END}|${END}|(?<invalid>[^\r\n]+)`,
  'g',
);
const ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** Returns the assignments in their order, and the offset of each line that is not one. */
export function parseEnv(text: string): { assignments: Assignment[]; invalidAt: number[] } {
  const assignments: Assignment[] = [];
  const invalidAt: number[] = [];
  for (const { 0: line, index: start, groups = {} } of text.matchAll(LINE)) {
    const { head = '', name, typed = '', invalid } = groups;
    if (invalid !== undefined) invalidAt.push(start);
    if (name === undefined) continue;
    const valueStart = start + head.length;
    const valueEnd = valueStart + typed.length;
    const offsets = { start, valueStart, valueEnd, end: start + line.length };
    assignments.push({ name, value: unquote(typed), offsets });
  }
  return { assignments, invalidAt };
}

function unquote(typed: string): string {
  const quote = typed[0];
  if (quote !== '"' && quote !== "'") return typed;
  const escapes = quote === '"' ? /\\([\\'"abfnrtv])/g : /\\([\\'])/g;
  return typed
    .slice(1, -1)
    .replace(/\r\n?/g, '\n')
    .replace(escapes, (_, letter: string) => ESCAPES[letter] ?? letter);
}

/** Quotes a value, if it needs that, so that {@link parseEnv} reads it back. */
export function quoteEnvValue(value: string): string {
  if (/^[\w@%+=:,./-]*$/.test(value)) return value;
  // In single quotes, a shell that sources the file does not run `$(…)` either.
  if (!/['\\\r\n]/.test(value)) return `'${value}'`;
  return `"${value.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}
