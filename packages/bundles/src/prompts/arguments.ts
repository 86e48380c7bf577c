// `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0`, and `$name` for each name that the front matter declares.
import type { CommandInvocation } from '@hermes/plugin-api';

/** `$0`, but neither an amount such as `$1.50` or `$1,200` nor a field in an awk program. */
const POSITION = /(?<!\bawk\b[^'\n]*'[^'\n]*\{[^'\n]*)\d+\b(?!\.\d|,\d{3})/;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

export type TypedArguments = Pick<CommandInvocation, 'raw' | 'argv'>;

/** What the user typed after a command. */
export interface Arguments {
  /** Matches each placeholder. It has no groups that capture. */
  pattern: RegExp;
  /** A placeholder's value, or `undefined` if it stays as it is. */
  textOf(placeholder: string): string | undefined;
  /** The words that a shell makes of a placeholder, which may be given with its quotes. */
  wordsOf(placeholder: string): string[] | undefined;
}

export function readArguments(names: string[], { raw, argv }: TypedArguments): Arguments {
  // A word with a space in it shows that the user's own shell has already split the line.
  const isSplit = argv.join(' ') === raw && argv.some((word) => /\s/.test(word));
  // Unlike a shell, Claude Code keeps backslashes, and a quote that has no partner.
  const words = isSplit
    ? argv
    : (raw.match(WORD) ?? []).map((each) => each.replace(QUOTED, '$1$2'));
  const named = names.toSorted((a, b) => b.length - a.length).map((name) => `|${name}\\b`);

  function textOf(placeholder: string): string | undefined {
    const name = placeholder.slice(1);
    if (name === 'ARGUMENTS') return raw;
    const index = /^(?:ARGUMENTS\[)?(\d+)\]?$/.exec(name)?.[1];
    if (index !== undefined) return words[Number(index)];
    return names.includes(name) ? (words[names.indexOf(name)] ?? '') : undefined;
  }

  return {
    pattern: new RegExp(`\\$(?:ARGUMENTS\\[\\d+\\]|ARGUMENTS|${POSITION.source}${named.join('')})`),
    textOf,
    wordsOf(placeholder) {
      if (placeholder === '$ARGUMENTS') return words;
      const isQuoted = !placeholder.startsWith('$');
      const text = textOf(isQuoted ? placeholder.slice(1, -1) : placeholder);
      if (text === undefined) return undefined;
      return isQuoted || text !== '' ? [text] : [];
    },
  };
}
