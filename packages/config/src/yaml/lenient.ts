// PyYAML lets the later lines of a `[…]`, a `{…}` or a quoted string start in any column, and people
// rely on it. Such a value is parsed as if it were on one line, with every offset unchanged.
import YAML, { type Document } from 'yaml';

const MAX_REPAIRS = 20;
const TOKEN = /(?<=^|[\s,:[{])(?:"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*')|(?<=\s)#.*|[[\]{}]/g;

export function parseLeniently(
  text: string,
  parse: (text: string) => Document.Parsed,
): Document.Parsed {
  const parseText = (source: string) => {
    const document = parse(source);
    document.errors = document.errors.filter(
      ({ message }) => !message.startsWith('Comments must be separated'),
    );
    return document;
  };

  let [source, document] = [text, parseText(text)];
  for (let repairs = 0; document.errors[0] && repairs < MAX_REPAIRS; repairs++) {
    const { code, pos } = document.errors[0];
    const start =
      code === 'BAD_INDENT' || code === 'MISSING_CHAR'
        ? openingBefore(document, pos[0])
        : undefined;
    const joined = start === undefined ? undefined : joinLines(source.slice(start));
    if (start === undefined || joined === undefined) break;
    const repaired = source.slice(0, start) + joined + source.slice(start + joined.length);
    const next = parseText(repaired);
    // A value that is really unclosed keeps its own error.
    if ((next.errors[0]?.pos[0] ?? Infinity) <= start + joined.length + 1) break;
    [source, document] = [repaired, next];
  }
  return document;
}

/** Where the last bracketed or quoted value before an offset begins. */
function openingBefore(document: Document.Parsed, offset: number): number | undefined {
  let opening;
  YAML.visit(document, {
    Value(_, node) {
      const start = node.range?.[0] ?? 0;
      if (start >= offset) return YAML.visit.BREAK;
      if (!(YAML.isScalar(node) ? node.type?.startsWith('QUOTE') : node.flow)) return undefined;
      opening = start;
      return YAML.visit.SKIP;
    },
  });
  return opening;
}

/** The value that a text starts with, its line ends and comments made spaces. */
function joinLines(text: string): string | undefined {
  let [depth, joined] = [0, ''];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (joined === '' && index > 0) return undefined;
    joined +=
      text.slice(joined.length, index) + (token.startsWith('#') ? ' '.repeat(token.length) : token);
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (depth === 0) return joined.replace(/[\r\n]/g, ' ');
  }
  return undefined;
}
