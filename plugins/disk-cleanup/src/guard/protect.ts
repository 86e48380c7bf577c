import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { expandTilde, isAtOrBelow, isBelow } from '@hermes/system';
import { realFolder, selfAndAncestors } from '../disk/paths';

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
  const readings = patterns.flatMap((pattern) => {
    const parts = pattern
      .replaceAll(path.sep, '/')
      .replace(/(?<=.)\/+$/, '')
      .split('/');
    const firstGlob = parts.findIndex((part) => /[*?[\]{}()\\]/.test(part));
    const splits = parts
      .map((_, index) => index)
      .filter((index) => firstGlob >= 0 && index >= firstGlob);
    return [...splits, parts.length].map((split) => {
      const literal = parts.slice(0, split).join('/') || (pattern.startsWith('/') ? '/' : '.');
      const base = fold(realFolder(path.resolve(home, expandTilde(literal, env))));
      const glob = parts.slice(split).join('/');
      const matches =
        glob === '' || glob === '**'
          ? undefined
          : picomatch(glob.normalize(), { dot: true, flags: 'si' });
      return { pattern, base: base === path.sep ? '' : base, matches };
    });
  });

  return (real) => {
    const file = fold(real);
    return readings.find(({ base, matches }) => {
      if (!matches) return isAtOrBelow(base, file);
      const parts = isBelow(base, file) ? selfAndAncestors(file.slice(base.length + 1)) : [];
      return parts.some((part) => part !== '.' && matches(part.replaceAll(path.sep, '/')));
    })?.pattern;
  };
}
