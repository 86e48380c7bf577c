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
