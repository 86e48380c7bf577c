import measure from 'fast-string-truncated-width';

const NARROWEST_TEXT = 10;

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  // A listing of a thousand plugins has thousands of cells, nearly all of them ASCII.
  return /^[ -~]*$/.test(text) ? text.length : measure(text).width;
}

/** Cuts text to a number of columns, between words where it can, and marks the cut. */
export function truncate(text: string, limit: number): string {
  if (widthOf(text) <= limit) return text;
  let { index } = measure(text, { limit, ellipsis: '…' });
  // After a character such as a dash, the library's index is one too far.
  while (index > 0 && widthOf(text.slice(0, index)) >= limit) index--;
  const lastSpace = text.lastIndexOf(' ', index);
  return `${text.slice(0, lastSpace > 0 ? lastSpace : index)}…`;
}

/**
 * Breaks text between words to fit a terminal, after a label, with later lines indented as far.
 * A word is never split, so that a path can be copied. Output to a pipe is left in one line.
 */
export function wrap(
  text: string,
  label = '',
  stream: { isTTY: boolean; columns: number } = process.stdout,
): string {
  const indent = widthOf(label);
  const room =
    stream.isTTY && stream.columns ? Math.max(NARROWEST_TEXT, stream.columns - indent) : Infinity;
  const lines = text.split('\n').flatMap((line) => breakLine(line, room));
  return label + lines.join(`\n${' '.repeat(indent)}`);
}

// The wrapping libraries set up an Intl.Segmenter as they load, which would cost every command 20 ms.
function breakLine(line: string, room: number): string[] {
  if (widthOf(line) <= room) return [line];
  const lines: string[] = [];
  let current = '';
  for (const word of line.match(/ *[^ ]+/g) ?? []) {
    const isFull = current !== '' && widthOf(current + word) > room;
    if (isFull) lines.push(current);
    current = isFull ? word.trimStart() : current + word;
  }
  return [...lines, current];
}
