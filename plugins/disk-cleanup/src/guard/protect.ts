import path from 'node:path';
import { expandTilde } from '@hermes/config';
import type { Environment } from '@hermes/plugin-api';
import { isAtOrBelow, isBelow, realFolder, selfAndAncestors } from '../disk/paths';

/** Gives the `protect` pattern that covers a real path, if one does. */
export type Protect = (file: string) => string | undefined;

export async function compileProtect(
  patterns: string[],
  home: string,
  env: Environment,
): Promise<Protect> {
  if (patterns.length === 0) return () => undefined;
  const { default: picomatch } = await import('picomatch');

  // A pattern is a real folder and a glob below it, and `data (1)/*.csv` does not say where the
  // glob starts. So every reading counts, the wholly literal one too: protecting more is safe.
  const readings = patterns.flatMap((pattern) => {
    const parts = pattern.replace(/(?<=.)\/+$/, '').split('/');
    const firstGlob = parts.findIndex((part) => /[*?[\]{}()\\]/.test(part));
    const splits = parts
      .map((_, index) => index)
      .filter((index) => firstGlob >= 0 && index >= firstGlob);
    return [...splits, parts.length].map((split) => {
      const literal = parts.slice(0, split).join('/') || (pattern.startsWith('/') ? '/' : '.');
      const base = realFolder(path.resolve(home, expandTilde(literal, env)));
      const glob = parts.slice(split).join('/');
      const matches =
        glob === '' || glob === '**' ? undefined : picomatch(glob, { dot: true, flags: 's' });
      return { pattern, base: base === path.sep ? '' : base, matches };
    });
  });

  return (file) =>
    readings.find(({ base, matches }) => {
      if (!matches) return isAtOrBelow(base, file);
      return (
        isBelow(base, file) &&
        selfAndAncestors(file.slice(base.length + 1)).some((part) => part !== '.' && matches(part))
      );
    })?.pattern;
}
