import type { Word, WordPart } from 'unbash';

/** Replaces a part of a word that is not known without running the command. No path can contain it. */
export const UNKNOWN = '\0';

export type Variables = (name: string) => string | undefined;

/** A word's value as far as it is known. A glob is left as it was typed. */
export function expandWord(word: Word, variables: Variables): string {
  const value = word.parts?.map((part) => expandPart(part, variables)).join('') ?? word.value;
  return /^~(\/|$)/.test(word.text) ? (variables('HOME') ?? UNKNOWN) + value.slice(1) : value;
}

export function isGlob(word: Word): boolean {
  return word.parts?.some(({ type }) => type === 'Glob' || type === 'BraceExpansion') ?? false;
}

/**
 * Tests a name for a glob's literal parts, in order, as if every wildcard were `*`. A regular
 * expression could take minutes on a glob with many wildcards.
 */
export function globMatcher(glob: string): (name: string) => boolean {
  const [first = '', ...rest] = glob.split(/(?:[*?]|\[[^\]]*\]|\{[^}]*\})+/);
  const last = rest.pop() ?? '';
  return (name) => {
    let at = first.length;
    const hasMiddle = () =>
      rest.every((part) => (at = name.indexOf(part, at) + part.length) >= part.length);
    return name.startsWith(first) && name.endsWith(last) && hasMiddle();
  };
}

function expandPart(part: WordPart, variables: Variables): string {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'Glob':
    case 'BraceExpansion':
      return part.text;
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.map((inner) => expandPart(inner, variables)).join('');
    case 'SimpleExpansion':
      return variables(part.text.slice(1)) ?? UNKNOWN;
    case 'ParameterExpansion': {
      const { operation, parameter, prefix, index } = part;
      if (prefix || index) return UNKNOWN;
      if (!operation) return variables(parameter) ?? UNKNOWN;
      const hasDefault = operation.type === 'Default' && /[-=]$/.test(operation.operator);
      return hasDefault
        ? variables(parameter) || expandWord(operation.operand, variables)
        : UNKNOWN;
    }
    case 'CommandExpansion':
      return /^(\$\(pwd\)|`pwd`)$/.test(part.text) ? (variables('PWD') ?? UNKNOWN) : UNKNOWN;
    default:
      return UNKNOWN;
  }
}
