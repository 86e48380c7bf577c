import type { CommandResult } from '@hermes/plugin-api';
import { escapeControls, formatJson, oneLine } from './escape';
import { wrap } from './layout';
import { paint, usesColor, type Color } from './screen';

/** A pipe gets whole lines, so that a program can search them. */
const columnsOf = (stream: NodeJS.WriteStream) => (stream.isTTY && stream.columns) || Infinity;

/** Prints a result on stdout, with control characters escaped. */
export function print(text: string): void {
  if (text !== '')
    process.stdout.write(`${escapeControls(text, usesColor()).replace(/\n$/, '')}\n`);
}

/** Prints one sentence or field on stdout, after a label, and wrapped to the terminal. */
export function printLine(text: string, label?: string, color?: Color): void {
  print(paint(color, wrap(oneLine(text), columnsOf(process.stdout), label)));
}

/** Prints a value as JSON on stdout. */
export function printJson(value: unknown): void {
  print(formatJson(value));
}

/** Prints a message on stderr, with control characters escaped, and wrapped to the terminal. */
export function printMessage(text: string): void {
  process.stderr.write(`${wrap(escapeControls(text, false), columnsOf(process.stderr))}\n`);
}

/** Prints a warning on stderr. */
export function printWarning(text: string): void {
  printMessage(`Warning: ${oneLine(text)}`);
}

/** Prints a command's result on the right stream, and returns its exit code. */
export function printResult({ ok, text, failure }: CommandResult, signal?: AbortSignal): number {
  if (ok || failure === 'report') print(text);
  else printMessage(text);
  if (signal?.aborted) return 130;
  if (ok) return 0;
  return failure === 'usage' ? 2 : 1;
}
