import { printable } from '@hermes/plugin-api';

const COLORS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

export type Color = keyof typeof COLORS;

export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

export function usesColor(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function paint(color: Color | undefined, text: string): string {
  return color && usesColor() ? `\x1b[${COLORS[color]}m${text}\x1b[0m` : text;
}

/** Lets through line ends, tabs and, where they are wanted, colours. No other control character. */
function safe(text: string, colors: boolean): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  // eslint-disable-next-line no-control-regex -- colour codes start with ESC
  const allowed = colors ? /(\r?\n|\t|\x1b\[\d{1,2}m)/ : /(\r?\n|\t)/;
  return text
    .split(allowed)
    .map((part, index) => (index % 2 === 1 ? part : printable(part)))
    .join('');
}

/** A result, on stdout. */
export function print(text: string): void {
  if (text !== '') process.stdout.write(`${safe(text, usesColor()).replace(/\n$/, '')}\n`);
}

export function printJson(value: unknown): void {
  // JSON.stringify leaves DEL alone, and `printable` would write it in a form that JSON lacks.
  print(JSON.stringify(value, null, 2).replaceAll('\x7f', '\\u007f'));
}

/** A message, on stderr. */
export function tell(text: string): void {
  process.stderr.write(`${safe(text, false)}\n`);
}

/** Someone else's text, as one line. */
export function oneLine(text: string): string {
  return /^[ -~]*$/.test(text) ? text : printable(text.replace(/\s*\n\s*/g, ' '));
}
