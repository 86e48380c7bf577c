import { HermesError } from '@hermes/plugin-api';

const PIECE = /(\s+)|\$'((?:[^'\\]|\\[^])*)'|'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^]?)|([^'"])/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function decodeEscapes(text: string): string {
  return text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|[^])/gi, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

/** Splits a line by a shell's rules of quoting. Nothing is expanded, and no character is an operator. */
export function splitCommandLine(line: string): string[] {
  const words: string[] = [];
  const pattern = new RegExp(PIECE);
  let word: string | undefined;
  while (pattern.lastIndex < line.length) {
    const piece = pattern.exec(line);
    if (!piece) {
      throw new HermesError(
        'usage',
        'A quote is never closed.',
        'Close it, or put a backslash before it.',
      );
    }
    const [, space, escaped, single, double, backslashed, plain] = piece;
    if (space !== undefined) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else {
      const quoted =
        single ?? double?.replace(/\\([\\"$`])/g, '$1') ?? (escaped && decodeEscapes(escaped));
      word = (word ?? '') + (quoted ?? plain ?? (backslashed || '\\'));
    }
  }
  return word === undefined ? words : [...words, word];
}
