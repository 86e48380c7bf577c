// One walk over a scratch folder, which gathers the facts that its entries are judged by.
import type { Stats } from 'node:fs';
import path from 'node:path';
import { fileError } from '@hermes/system';
import { timesOf } from '../disk/identity';
import { lstat, topLevelName } from '../disk/paths';
import { walk } from '../disk/walk';
import type { Authorship } from './authorship';
import type { PlanContext } from './context';
import { keep, type Decision } from './item';

/** What is in one top-level entry. */
export interface Contents {
  isFolder: boolean;
  count: number;
  size: number;
  /** The newest modification time. */
  modified: number;
  /** Changes when any file in it is added, removed, replaced or modified. */
  checksum: number;
  /** Why it may not go even if the user confirms it. */
  obstacle?: Decision;
  /** A file that the session's calls do not account for. */
  foreign?: string;
  /** Such files that have several hard links. One counts only if all its links are in this folder. */
  foreignLinks?: Map<number, string>;
  /** The folders in it that hold a `.git`. */
  workTrees?: string[];
  /** A bare, Mercurial or Subversion repository, which cannot be checked for unsaved work. */
  otherRepository?: string;
  /** A socket or a pipe, whose use cannot be seen. */
  special?: string;
}

/** Reads the entries of a scratch folder, or only the one at `top`. */
export async function readContents(
  { guard, slice }: PlanContext,
  folder: string,
  { top = folder, authorship }: { top?: string; authorship?: Authorship },
): Promise<Map<string, Contents>> {
  const entries = new Map<string, Contents>();
  const device = lstat(folder)?.dev;
  /** For each file with several names: how many of them have not been seen. */
  const unseenNames = new Map<number, number>();

  function contentsOf(name: string, isFolder: boolean): Contents {
    let contents = entries.get(name);
    if (!contents)
      entries.set(name, (contents = { isFolder, count: 0, size: 0, modified: 0, checksum: 0 }));
    return contents;
  }

  function visit(file: string, stats: Stats): boolean {
    const name = topLevelName(folder, file) ?? '';
    const isFolder = stats.isDirectory();
    const contents = contentsOf(name, isFolder);
    contents.count++;
    if (!isFolder) contents.size += stats.size;
    contents.modified = Math.max(contents.modified, stats.mtimeMs);
    contents.checksum =
      (contents.checksum + (stats.ino % 2 ** 32) + Math.round(stats.mtimeMs * 1000)) % 2 ** 48;

    const verdict = contents.obstacle ? undefined : guard.checkUserRules(file);
    if (verdict)
      contents.obstacle = keep(
        verdict.rule,
        path.dirname(file) === folder ? verdict.reason : `it holds ${file}, and ${verdict.reason}`,
      );
    // On overlayfs a file can report the device of its layer, so only folders are compared.
    if (isFolder && stats.dev !== device)
      contents.obstacle ??= keep('other-device', `${file} is on another device`);
    if (!authorship) return true;

    if (isFolder || file.endsWith('.git')) noteRepository(contents, file);
    if (stats.isSocket() || stats.isFIFO()) contents.special ??= file;
    if (contents.foreign !== undefined && stats.nlink === 1) return true;
    const times = timesOf(stats);
    const isTop = file.length === folder.length + 1 + name.length;
    if (authorship.isOwn(name, times, isFolder) && (!isTop || authorship.isOwnName(name, times)))
      return true;
    if (isFolder || stats.nlink === 1) contents.foreign ??= file;
    else {
      (contents.foreignLinks ??= new Map()).set(stats.ino, file);
      unseenNames.set(stats.ino, (unseenNames.get(stats.ino) ?? stats.nlink) - 1);
    }
    return true;
  }

  function onError(file: string, error: Error): void {
    const name = topLevelName(folder, file);
    if (name === undefined) throw error;
    contentsOf(name, true).obstacle = keep('error', fileError('examine', file, error).problem);
  }

  const stats = lstat(top);
  if (stats && top !== folder) visit(top, stats);
  if (stats?.isDirectory()) await walk(top, slice, { visit, onError });
  for (const contents of entries.values())
    for (const [inode, file] of contents.foreignLinks ?? [])
      if (unseenNames.get(inode) === 0) contents.foreign ??= file;
  return entries;
}

function noteRepository(contents: Contents, file: string): void {
  const [name, parent] = [path.basename(file), path.dirname(file)];
  if (name === '.git') (contents.workTrees ??= []).push(parent);
  const isBare =
    name === 'refs' &&
    !parent.split(path.sep).includes('.git') &&
    lstat(path.join(parent, 'objects')) &&
    lstat(path.join(parent, 'HEAD'));
  if (isBare || name === '.hg' || name === '.svn') contents.otherRepository ??= parent;
}
