import { errorMessage } from '@hermes/plugin-api';
import { invalidFile } from '../errors';

/** Tells whether a hook is for a tool, or for a kind of start or end. */
export interface Matcher {
  test(value: string): boolean;
  /** Whether it lists this very name, as opposed to a pattern that happens to match. */
  names(value: string): boolean;
}

const LIST_OF_NAMES = /^[\w\s,|-]+$/;

export const MATCH_ALL: Matcher = { test: () => true, names: () => false };

export function eitherMatcher(first: Matcher, second: Matcher): Matcher {
  return {
    test: (value) => first.test(value) || second.test(value),
    names: (value) => first.names(value) || second.names(value),
  };
}

export function parseMatcher(matcher: unknown, file: string, { listsNames = true } = {}): Matcher {
  const text = matcher ?? '';
  const refuse = (fault: string) => invalidFile('bad-hooks', file, `a "matcher" ${fault}`);
  if (typeof text !== 'string') throw refuse('must be text');
  if (['', '*'].includes(text.trim())) return MATCH_ALL;
  const isList = LIST_OF_NAMES.test(text);
  const listed = isList ? text.split(/[,|]/).map((name) => name.trim()) : [];
  const names = (value: string) => listed.includes(value);
  if (isList && listsNames) return { test: names, names };
  try {
    const pattern = new RegExp(text);
    return { test: (value) => pattern.test(value), names };
  } catch (error) {
    throw refuse(`is not valid (${errorMessage(error)})`);
  }
}
