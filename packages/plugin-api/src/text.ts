// Control characters, line separators, and the marks that reorder text on screen.
// eslint-disable-next-line no-control-regex -- they are what this finds
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function escape(character: string): string {
  const hex = character.charCodeAt(0).toString(16);
  const numbered = character < '\x80' ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
  return SHORT_ESCAPES[character] ?? numbered;
}

/** Makes someone else's text safe for one line of a terminal or a log. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escape);
}

/** Quotes a word so that a shell, or a slash command, reads it back unchanged. */
export function quoteArgument(word: string): string {
  if (/^[\w@%+:,./-]+$/.test(word)) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  return `$'${printable(word.replace(/[\\']/g, '\\$&'))}'`;
}

/** Turns a command that is a list of words into one line. Any other value is returned as it is. */
export function commandLine(command: unknown): unknown {
  return Array.isArray(command) ? command.map(String).map(quoteArgument).join(' ') : command;
}
