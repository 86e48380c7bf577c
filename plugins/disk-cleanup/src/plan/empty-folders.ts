import fs from 'node:fs';
import path from 'node:path';
import { errorCode, hasErrorCode, isAtOrBelow, selfAndAncestors } from '@hermes/system';
import { bornAt } from '../disk/identity';
import { lstat } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import { KEPT_FOLDERS } from '../guard/zones';
import type { AuditLog } from '../state/audit-log';
import { scratchFolderOf } from '../state/layout';
import type { PlanContext } from './context';

const YOUNG_MS = 3_600_000;

/** What a cleanup has removed, or in a dry run would have. */
export interface Removed {
  paths: Set<string>;
  /** The folders of removed files that a tracked call made, each with the topmost one that it made. */
  madeFolders: Map<string, string>;
}

/** The empty folders that may go, each after those inside it. */
export async function planEmptyFolders(
  { guard, settings, slice, store, openFiles }: PlanContext,
  removed: Removed,
  log?: AuditLog,
): Promise<string[]> {
  if (settings.empty_dirs === 'none') return [];
  const { home } = guard.roots;
  const going = new Set<string>();
  const anySessionRuns = store.sessions.isAnyRunning();

  /** What is left in a folder, or `undefined` if the folder is not to be entered or cannot be read. */
  async function remainingIn(folder: string, mayEnter: (folder: string) => boolean) {
    try {
      if (slice.isAborted || scratchFolderOf(folder) || !mayEnter(folder)) return undefined;
      return (await fs.promises.readdir(folder, { withFileTypes: true }))
        .map((entry) => ({ file: folder + path.sep + entry.name, isFolder: entry.isDirectory() }))
        .filter(({ file }) => !removed.paths.has(file) && !going.has(file));
    } catch (error) {
      rethrowUnexpected(error);
      if (!hasErrorCode(error, 'ENOENT'))
        log?.add(`SKIP: ${folder} (it cannot be examined: ${errorCode(error) ?? ''})`);
      return undefined;
    }
  }

  const isScratch = (folder: string) => guard.check(folder, { isFolder: true }).zone === 'scratch';
  const isInRoots = (folder: string) =>
    guard.checkPlace(folder, { isFolder: true }).zone !== 'outside';
  const holdsScratch = (folder: string) => guard.holdsScratch(folder);

  // Another session may be about to fill a folder that it has just made.
  function isTooYoung(folder: string): boolean {
    const stats = anySessionRuns && lstat(folder);
    return stats ? store.now() - Math.min(bornAt(stats), stats.mtimeMs) < YOUNG_MS : false;
  }

  async function holdsNoFile(folder: string, mayEnter = isInRoots): Promise<boolean> {
    const entries = await remainingIn(folder, mayEnter);
    if (!entries?.every(({ isFolder }) => isFolder)) return false;
    for (const { file } of entries) if (!(await holdsNoFile(file))) return false;
    return true;
  }

  /** Plans every empty scratch folder below this one, and returns whether that leaves it empty. */
  async function planBelow(folder: string, mayEnter: typeof isScratch): Promise<boolean> {
    const entries = await remainingIn(folder, mayEnter);
    for (const { file, isFolder } of entries ?? []) if (isFolder) await plan(file);
    return entries?.every(({ file }) => going.has(file)) ?? false;
  }

  async function plan(folder: string): Promise<void> {
    if ((await planBelow(folder, isScratch)) && !isTooYoung(folder)) going.add(folder);
  }

  const emptied = [...removed.madeFolders].flatMap(([folder, top]) =>
    selfAndAncestors(folder).filter((each) => isAtOrBelow(top, each)),
  );
  for (const folder of [...new Set(emptied)].sort((a, b) => b.length - a.length))
    if ((await remainingIn(folder, isScratch))?.length === 0) going.add(folder);

  // An empty folder beside files is often part of a structure: a database, a mailbox, a profile.
  const isAll = settings.empty_dirs === 'all';
  for (const { file, isFolder } of (await remainingIn(home, isInRoots)) ?? [])
    if (isFolder && (isAll || (await holdsNoFile(file, isScratch)))) await plan(file);
  for (const name of KEPT_FOLDERS) {
    const tree = path.join(home, name.split('/')[0] ?? '');
    if (isAll || (await holdsNoFile(tree))) await planBelow(path.join(home, name), holdsScratch);
  }
  for (const root of isAll ? guard.roots.tempRoots() : []) await planBelow(root, holdsScratch);
  if (going.size > 0) await openFiles.refresh(slice);
  return [...going].filter((folder) => !openFiles.has(folder));
}
