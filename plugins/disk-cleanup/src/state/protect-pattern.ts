// A `protect` pattern means what it means in bash. One that would be read differently is refused.
import { expand } from 'brace-expansion';

const MAX_ALTERNATIVES = 1000;
const MAX_LENGTH = 4096;

const FAULTS: [pattern: RegExp, fault: string][] = [
  [/(?<!\\)\$[A-Za-z_]/, 'has a variable with no braces. Write ${NAME}, or \\$ for a dollar sign'],
  [/(?<!\\)(\$\(|`)/, 'has a command in it, which is never run'],
  [/^~[^/\\]/, "names another user's home with ~. Write the whole path"],
  [/[*?[].*\/\.\.(\/|$)/s, 'has ".." after a wildcard. Write the path without it'],
  [/\[[=.].*[=.]\]\]/s, 'has a class such as [[=a=]], which is not supported. List the characters'],
  [/(^|\/)["'].*["'](\/|$)/s, 'has quotes around a name. Leave them out, or put \\ before them'],
];

/** The pattern with its braces expanded, as in `{2020..2030}`. Backslashes stay, for the glob. */
export function alternativesOf(pattern: string): string[] {
  const escapes = pattern.match(/\\./gs) ?? [];
  let index = 0;
  // The expansion would drop them, and no path holds a NUL.
  return expand(
    pattern.replace(/\\./gs, () => `\0${index++}\0`),
    { max: MAX_ALTERNATIVES + 1 },
  ).map((each) => each.replace(/\0(\d+)\0/g, (_, at: string) => escapes[Number(at)] ?? ''));
}

/** Why a pattern is refused, if it is. */
export function faultOf(pattern: string): string | undefined {
  if (pattern.length > MAX_LENGTH) return `has more than ${MAX_LENGTH} characters. Shorten it`;
  const alternatives = alternativesOf(pattern);
  if (alternatives.length > MAX_ALTERNATIVES)
    return `stands for more than ${MAX_ALTERNATIVES} patterns. Use a wildcard`;
  return FAULTS.find(([fault]) => alternatives.some((each) => fault.test(each)))?.[1];
}
