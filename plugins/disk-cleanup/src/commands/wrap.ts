import widthOf from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

const NO_BREAK_SPACE = '\u00a0';
const SPACE_IN_SIZE = /(?<=\d)[ \u00a0](?=[KMGTP]?B\b)/g;

/**
 * Breaks text into lines between words. The first line starts with `prefix`, and the others are
 * indented as far.
 */
export function wrapText(text: string, columns: number, prefix = ''): string {
  const indent = widthOf(prefix);
  const width = Math.max(columns - indent, 10);
  const lines = text.split('\n').flatMap((line) => {
    if (widthOf(line) <= width) return line;
    const pieces = line
      .replace(/\S+/g, (word) => breakAtSlashes(word, width))
      .replace(SPACE_IN_SIZE, NO_BREAK_SPACE);
    return wrapAnsi(pieces, width).replace(SPACE_IN_SIZE, ' ').split('\n');
  });
  return prefix + lines.join(`\n${' '.repeat(indent)}`);
}

/** A path that is wider than a line goes on after a slash. */
function breakAtSlashes(word: string, width: number): string {
  const pieces: string[] = [];
  let piece = '';
  for (const part of word.split(/(?<=\/)/)) {
    if (piece !== '' && widthOf(piece + part) > width) {
      pieces.push(piece);
      piece = '';
    }
    piece += part;
  }
  return [...pieces, piece].join('\n');
}
