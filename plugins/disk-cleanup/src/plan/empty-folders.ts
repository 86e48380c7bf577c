import fs from 'node:fs';
import path from 'node:path';
import { bornAt } from '../disk/identity';
import { isAtOrBelow, lstat, selfAndAncestors } from '../disk/paths';
import { keptFolders } from '../guard/zones';
import type { Run } from '../run';
import type { Planner } from './planner';

const YOUNG_MS = 3_600_000;

/** What a cleanup has taken, or in a dry run would have. */
export interface Taken {
  paths: Set<string>;
  /** The folders of removed files that a tracked call made, each with the topmost one that it made. */
  madeFolders: Map<string, string>;
}

/** The empty folders that may go, each after those inside it. */
export async function planEmptyFolders(
  run: Run,
  planner: Planner,
  taken: Taken,
  anySessionRuns: boolean,
): Promise<string[]> {
  const { guard, settings, pace } = planner;
  if (settings.empty_dirs === 'none') return [];
  const { home } = run.roots;
  const going = new Set<string>();

  /** What is left in a folder, or `undefined` if that cannot be known. */
  async function remainingIn(
    folder: string,
  ): Promise<{ file: string; isFolder: boolean }[] | undefined> {
    const entries = await fs.promises
      .readdir(folder, { withFileTypes: true })
      .catch(() => undefined);
    return entries
      ?.map((entry) => ({ file: folder + path.sep + entry.name, isFolder: entry.isDirectory() }))
      .filter(({ file }) => !taken.paths.has(file) && !going.has(file));
  }

  function check<Answer>(question: () => Answer): Answer | undefined {
    try {
      return question();
    } catch {
      return undefined;
    }
  }

  const isScratch = (folder: string) =>
    check(() => guard.check(folder, { isFolder: true }).zone) === 'scratch';

  // Another session may be about to fill a folder that it has just made.
  function isTooYoung(folder: string): boolean {
    const stats = anySessionRuns && check(() => lstat(folder));
    return stats ? run.now() - Math.min(bornAt(stats), stats.mtimeMs) < YOUNG_MS : false;
  }

  async function holdsNoFile(folder: string): Promise<boolean> {
    const entries =
      check(() => guard.check(folder, { isFolder: true }).zone) === 'outside'
        ? undefined
        : await remainingIn(folder);
    if (!entries?.every(({ isFolder }) => isFolder) || pace.isAborted) return false;
    for (const { file } of entries) if (!(await holdsNoFile(file))) return false;
    return true;
  }

  /** Plans every empty scratch folder below this one, and tells whether that leaves it empty. */
  async function takeBelow(folder: string): Promise<boolean> {
    const entries = pace.isAborted ? undefined : await remainingIn(folder);
    for (const { file, isFolder } of entries ?? []) if (isFolder) await take(file);
    return entries?.every(({ file }) => going.has(file)) ?? false;
  }

  async function take(folder: string): Promise<void> {
    if (isScratch(folder) && (await takeBelow(folder)) && !isTooYoung(folder)) going.add(folder);
  }

  const emptied = [...taken.madeFolders].flatMap(([folder, top]) =>
    selfAndAncestors(folder).filter((each) => isAtOrBelow(top, each)),
  );
  for (const folder of [...new Set(emptied)].sort((a, b) => b.length - a.length)) {
    if (!pace.isAborted && isScratch(folder) && (await remainingIn(folder))?.length === 0)
      going.add(folder);
  }

  // An empty folder beside files is often part of a structure: a database, a mailbox, a profile.
  const mayEnter = async (tree: string) => settings.empty_dirs === 'all' || holdsNoFile(tree);
  for (const { file, isFolder } of (await remainingIn(home)) ?? []) {
    if (isFolder && isScratch(file) && (await mayEnter(file))) await take(file);
  }
  for (const name of keptFolders()) {
    const folder = path.join(home, name);
    const tree = path.join(home, name.split('/')[0] ?? '');
    if (check(() => lstat(folder) && guard.holdsScratch(folder)) && (await mayEnter(tree)))
      await takeBelow(folder);
  }
  for (const root of settings.empty_dirs === 'all' ? run.roots.tempRoots() : []) {
    if (check(() => guard.holdsScratch(root))) await takeBelow(root);
  }
  return [...going];
}
