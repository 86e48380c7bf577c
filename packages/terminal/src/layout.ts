// The wrapping libraries set up an Intl.Segmenter as they load, which would cost every command 20 ms.
import measure from 'fast-string-truncated-width';

const MIN_TEXT_COLUMNS = 10;
/** Matches before the spaces between two words, except between a size and its unit. */
const WORD_BREAK = /(?<=[^ ])(?= )(?!(?<=\d) [KMGTP]?B\b)/;
const AFTER_SLASH = /(?<=\/)/;

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  // A listing of a thousand plugins has thousands of cells, nearly all of them ASCII.
  return /^[ -~]*$/.test(text) ? text.length : measure(text).width;
}

/** Adds spaces until text takes a number of columns. */
export function pad(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - widthOf(text)));
}

/** Cuts the end of text to fit a number of columns, between words where it can, and marks the cut. */
export function truncate(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  const start = leading(text, columns - 1);
  const lastSpace = text.lastIndexOf(' ', start.length);
  return `${lastSpace > 0 ? text.slice(0, lastSpace) : start}…`;
}

/** Cuts the middle of text to fit a number of columns. Use it for a path, whose ends both matter. */
export function truncateMiddle(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  const reverse = (whole: string) => Array.from(whole).reverse().join('');
  const head = Math.floor(columns / 3);
  return `${leading(text, head)}…${reverse(leading(reverse(text), columns - head - 1))}`;
}

/** The start of text that fits a number of columns. */
function leading(text: string, columns: number): string {
  let { index } = measure(text, { limit: columns });
  // The library's index can be one too far after a dash, and can fall inside a surrogate pair.
  while (index > 0 && widthOf(text.slice(0, index)) > columns) index--;
  return text.slice(0, index).replace(/\p{Surrogate}$/u, '');
}

/**
 * Breaks text between words to fit a number of columns. The first line starts with `label`, and the
 * others are indented as far. A word that is too long stays whole, so that it can be copied, unless
 * `splitPaths` lets it continue after a slash.
 */
export function wrap(
  text: string,
  columns: number,
  label = '',
  { splitPaths = false } = {},
): string {
  const indent = widthOf(label);
  const room = Math.max(MIN_TEXT_COLUMNS, columns - indent);
  const lines = text
    .split('\n')
    .flatMap((line) => breakLine(line, room, WORD_BREAK))
    .flatMap((line) => (splitPaths ? breakLine(line, room, AFTER_SLASH) : line));
  return label + lines.join(`\n${' '.repeat(indent)}`);
}

function breakLine(line: string, room: number, breaks: RegExp): string[] {
  if (room === Infinity || widthOf(line) <= room) return [line];
  const lines: string[] = [];
  let current = '';
  for (const piece of line.trimEnd().split(breaks)) {
    const isFull = current !== '' && widthOf(current + piece) > room;
    if (isFull) lines.push(current);
    current = isFull ? piece.trimStart() : current + piece;
  }
  return [...lines, current];
}
