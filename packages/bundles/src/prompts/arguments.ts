import type { Placeholders, ScriptValue } from '../shell/script';

/** What the user typed after a command's name. */
export interface TypedArguments {
  raw: string;
  argv: readonly string[];
}

/** `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0`, and `$name` for each name that the front matter declares. */
export function argumentPlaceholders(names: string[], { raw, argv }: TypedArguments): Placeholders {
  const named = names.toSorted((a, b) => b.length - a.length).map((name) => `|${name}\\b`);
  const word = (text: string | undefined): ScriptValue | undefined =>
    text === undefined ? undefined : { text };
  return {
    pattern: new RegExp(`\\$(?:ARGUMENTS\\[\\d+\\]|ARGUMENTS|\\d+\\b${named.join('')})`),
    valueOf(placeholder) {
      const name = placeholder.slice(1);
      if (name === 'ARGUMENTS') return { text: raw, words: argv };
      const index = /^(?:ARGUMENTS\[)?(\d+)\]?$/.exec(name)?.[1];
      if (index !== undefined) return word(argv[Number(index)]);
      if (!names.includes(name)) return undefined;
      return word(argv[names.indexOf(name)]) ?? { text: '', words: [] };
    },
  };
}
