// Looks at the originals of what a command is about to copy.
import fs from 'node:fs';
import path from 'node:path';
import { isAtOrBelow, listFolder } from '@hermes/system';
import * as v from 'valibot';
import { StoredOriginal, type Original, versionOf } from '../disk/original';
import { realFolder } from '../disk/paths';
import type { Hints } from './hints';
import type { Scanner } from './scanner';
import { globMatcher } from './shell-words';

const MAX_ORIGINALS = 200;

export const PlannedCopy = v.object({
  /** The copy, or a folder above it. Missing if that is not known. */
  to: v.optional(v.string()),
  /** Missing if they cannot be named, so that nothing can show the copy to be spare. */
  originals: v.optional(v.array(StoredOriginal)),
});
export type PlannedCopy = v.InferOutput<typeof PlannedCopy>;

/** The copies that may land in the roots. A source that is absent or `isLitter` is the agent's own work. */
export function planCopies(
  { copies }: Hints,
  scanner: Scanner,
  isLitter: (file: string) => boolean,
): PlannedCopy[] {
  const planned: PlannedCopy[] = [];
  const at = Date.now();
  for (const { from, to: target } of copies) {
    scanner.each([target ?? ''], () => {
      const to = target && realFolder(target);
      if (to && !scanner.guard.roots.containing(to)) return;
      const sources = from && expand(from, scanner);
      if (!sources || sources.length > MAX_ORIGINALS) return void planned.push({ to });
      const originals: Original[] = [];
      scanner.each(sources, (source) => {
        const [stats, real] = [fs.statSync(source), realFolder(source)];
        if ((stats.isFile() || stats.isDirectory()) && !isLitter(real))
          originals.push({ path: real, version: versionOf(stats), at });
      });
      if (originals.length > 0) planned.push({ to, originals });
    });
  }
  return planned;
}

/** The paths that a source may stand for, or `undefined` for a glob with wildcards in its folder. */
function expand({ path: file, isGlob }: { path: string; isGlob: boolean }, scanner: Scanner) {
  if (!isGlob) return [file];
  const [folder, matches] = [path.dirname(file), globMatcher(path.basename(file))];
  if (/[*?[{]/.test(folder)) return undefined;
  const files: string[] = [];
  scanner.each([folder], () => {
    for (const name of listFolder(folder).filter(matches)) files.push(path.join(folder, name));
  });
  return files;
}

/** The originals that a new file may be a copy of, or `undefined` if one of them cannot be named. */
export function originalsOf(file: string, copies: PlannedCopy[]): Original[] | undefined {
  const relevant = copies.filter(({ to }) => to === undefined || isAtOrBelow(to, file));
  if (relevant.some(({ originals }) => !originals)) return undefined;
  const originals = relevant.flatMap((copy) => copy.originals ?? []);
  const parts = file.split(path.sep);
  const sameName = originals.filter((each) => parts.includes(path.basename(each.path)));
  const isNamedTarget = relevant.some(({ to }) => to === file);
  return sameName.length > 0 && !isNamedTarget ? sameName : originals;
}
