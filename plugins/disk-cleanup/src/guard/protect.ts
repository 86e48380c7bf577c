import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { expandTilde, isAtOrBelow, isBelow } from '@hermes/system';
import { realFolder } from '../disk/paths';
import { alternativesOf } from '../state/protect-pattern';

/** Returns the `protect` pattern that covers a real path, if one does. */
export type Protect = (file: string) => string | undefined;

/** Many file systems ignore case and the form of accents. Protecting more is safe, so all patterns do. */
const fold = (text: string) => text.normalize().toLowerCase();

export async function compileProtect(
  patterns: string[],
  home: string,
  env: Environment,
): Promise<Protect> {
  if (patterns.length === 0) return () => undefined;
  const { default: picomatch } = await import('picomatch');

  // A pattern is a real folder and a glob below it, and `data (1)/*.csv` does not say where the
  // glob starts. So every possible split is tried, and the whole as a literal path too. Protecting more is safe.
  const readings = patterns.flatMap((pattern) =>
    [...new Set([pattern, ...alternativesOf(pattern.replaceAll(path.sep, '/'))])].flatMap((each) =>
      splitsOf(each).map(({ literal, glob }) => ({
        pattern,
        base: fold(realFolder(path.resolve(home, expandTilde(literal, env)))).replace(/^\/$/, ''),
        matches: glob === '' || glob === '**' ? undefined : matcherOf(glob),
      })),
    ),
  );

  function matcherOf(glob: string): (file: string) => boolean {
    const options = { dot: true, posix: true, nobrace: true, keepQuotes: true };
    // Without bash's extglob, these are ordinary characters. With case ignored, `[!a]` would not match "A".
    const plain = glob.replace(/\\.|[()|+@]/gs, (found) => (found[1] ? found : `[${found}]`));
    const forms = [...new Set([glob, plain])].map((form) => form.normalize());
    const matchers = ['s', 'si'].map((flags) => picomatch(forms, { ...options, flags }));
    return (file) => matchers.some((matches) => matches(file));
  }

  return (real) => {
    const file = fold(real);
    return readings.find(({ base, matches }) => {
      if (!matches) return isAtOrBelow(base, file);
      if (!isBelow(base, file)) return false;
      const names = real.normalize().split(path.sep).slice(base.split(path.sep).length);
      return names.some((_, index) => matches(names.slice(0, index + 1).join('/')));
    })?.pattern;
  };
}

function splitsOf(pattern: string): { literal: string; glob: string }[] {
  const parts = pattern
    .replaceAll(path.sep, '/')
    .replace(/(?<=.)\/+$/, '')
    .split('/');
  const firstGlob = parts.findIndex((part) => /[*?[\]{}()\\]/.test(part));
  const splits = [...parts.keys()].filter((index) => firstGlob >= 0 && index >= firstGlob);
  return [...splits, parts.length].map((split) => ({
    literal: parts.slice(0, split).join('/') || (pattern.startsWith('/') ? '/' : '.'),
    glob: parts
      .slice(split)
      .filter((part) => part !== '' && part !== '.')
      .join('/'),
  }));
}
