// The placeholders for what the user typed after a command.
import type { CommandInvocation } from '@hermes/plugin-api';

/** `$0`, but neither an amount such as `$1.50` or `$1,200` nor a field in an awk program. */
const POSITION =
  /(?=\d)(?<!\bawk\b[^'\n]{0,500}'[^'\n]{0,500}\{[^'\n{]{0,500})\d+\b(?!\.\d|,\d{3})/;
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
  wordsOf?(placeholder: string): string[] | undefined;
}

function splitWords({ raw, argv }: TypedArguments): string[] {
  // A word with a space in it shows that the user's own shell has already split the line.
  if (argv.join(' ') === raw && argv.some((word) => /\s/.test(word))) return argv;
  // Unlike a shell, Claude Code keeps backslashes, and a quote that has no partner.
  return (raw.match(WORD) ?? []).map((each) => each.replace(QUOTED, '$1$2'));
}

/** Claude Code's `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0`, and `$name` for each of `names`. */
export function claudeArguments(typed: TypedArguments, names: string[]): Arguments {
  const { raw } = typed;
  const words = splitWords(typed);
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

/** Gemini CLI's `{{args}}`, which a script gets as one word. */
export function geminiArguments({ raw }: TypedArguments): Arguments {
  const pattern = /\{\{args\}\}/;
  return {
    pattern,
    textOf: () => raw,
    wordsOf: (placeholder) => (pattern.test(placeholder) ? [raw] : undefined),
  };
}

/** pi's `$1`, `${1:-default}`, `$@`, `$ARGUMENTS` and `${@:start:length}`, which count from 1. */
export function piArguments(typed: TypedArguments): Arguments {
  const words = splitWords(typed);
  const forms = String.raw`@|ARGUMENTS|\{(?:\d+|@|ARGUMENTS):-[^}]{0,1000}\}|\{@(?::\d+){1,2}\}`;
  return {
    pattern: new RegExp(String.raw`\$(?:${forms}|${POSITION.source})`),
    textOf(placeholder) {
      const [, name, fallback = '', start = '1', length = 'Infinity'] =
        /^\$\{?(\w+|@)(?::-([^}]*)|:(\d+)(?::(\d+))?)?/.exec(placeholder) ?? [];
      const from = Math.max(Number(start) - 1, 0);
      const chosen = /^\d/.test(name ?? '')
        ? words[Number(name) - 1]
        : words.slice(from, from + Number(length)).join(' ');
      return chosen || fallback;
    },
  };
}

/** A text that has no placeholders. */
export const noArguments = (): Arguments => ({ pattern: /\b\B/, textOf: () => undefined });
