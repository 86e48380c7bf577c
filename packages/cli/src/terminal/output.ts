import { printable } from '@hermes/plugin-api';
import picocolors from 'picocolors';
import { wrap } from './layout';

export type Color = 'bold' | 'dim' | 'red' | 'green' | 'yellow';

export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

export function usesColor(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

const colors = picocolors.createColors(usesColor());

export function paint(color: Color | undefined, text: string): string {
  return color ? colors[color](text) : text;
}

/** Escapes every control character but line ends, tabs and, if asked, colour codes. */
function escapeControls(text: string, keepColors: boolean): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  // eslint-disable-next-line no-control-regex -- colour codes start with ESC
  const allowed = keepColors ? /(\r?\n|\t|\x1b\[\d{1,2}m)/ : /(\r?\n|\t)/;
  return text
    .split(allowed)
    .map((part, index) => (index % 2 === 1 ? part : printable(part)))
    .join('');
}

/** A result, on stdout. */
export function print(text: string): void {
  if (text !== '')
    process.stdout.write(`${escapeControls(text, usesColor()).replace(/\n$/, '')}\n`);
}

/** A result that is one sentence or field, fitted to the terminal. */
export function printLine(text: string, label?: string): void {
  print(wrap(oneLine(text), label));
}

export function printJson(value: unknown): void {
  // JSON.stringify leaves DEL alone, and `printable` would write it in a form that JSON lacks.
  print(JSON.stringify(value, null, 2).replaceAll('\x7f', '\\u007f'));
}

/** A message, on stderr. */
export function printMessage(text: string): void {
  process.stderr.write(`${wrap(escapeControls(text, false), '', process.stderr)}\n`);
}

export function printWarning(text: string): void {
  printMessage(`Warning: ${oneLine(text)}`);
}

/** Makes untrusted text one printable line. */
export function oneLine(text: string): string {
  return /^[ -~]*$/.test(text) ? text : printable(text.replace(/\s*\n\s*/g, ' '));
}
