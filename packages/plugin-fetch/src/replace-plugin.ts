import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, makeFolder, renameFile } from '@hermes/system';
import { isCode } from './files/file-list';
import { canFetchAgain, fileDigests, isAsInstalled, readReceipt, type Receipt } from './receipt';

/** What `replacePlugin` replaces, and with what. */
interface Replacement {
  /** The plugin's path in the plugins folder. It need not exist. */
  target: string;
  /** The staged folder or link to move there. Without it, the plugin is removed. */
  replacement?: string;
  /** The staging folder. Old files that are not needed are moved into it, and deleted with it. */
  stage: string;
}

/**
 * Replaces or removes a plugin. In an update from the same origin, files that the plugin wrote move
 * into the new version. If the old files may be the only copy, returns the folder where they are kept.
 */
export async function replacePlugin({
  target,
  replacement,
  stage,
}: Replacement): Promise<string | undefined> {
  const old = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!old) {
    if (replacement) await renameFile(replacement, target);
    return undefined;
  }
  const before = readReceipt(target);
  const after = replacement === undefined ? undefined : readReceipt(replacement);
  const isUpdate = before && after && withoutRef(before.origin) === withoutRef(after.origin);
  const isUnchanged = before !== undefined && isAsInstalled(target, before);
  let isDisposable =
    old.isSymbolicLink() || (isUnchanged && (isUpdate || canFetchAgain(target, before)));

  // Move the old files to .removed first, so that a crash at any later point cannot lose them.
  const removed = path.join(path.dirname(stage), '.removed');
  const timestamp = new Date().toISOString().replace(/\D/g, '');
  const backup = path.join(removed, `${path.basename(target)}-${timestamp}`);
  makeFolder(removed);
  await renameFile(target, backup);
  try {
    if (replacement) await renameFile(replacement, target);
  } catch (error) {
    await renameFile(backup, target);
    throw error;
  }
  if (isUpdate && !isUnchanged) isDisposable = await carryOver(backup, before, target, after);
  if (!isDisposable) return backup;
  await renameFile(backup, path.join(stage, 'old'));
  if (fs.readdirSync(removed).length === 0) fs.rmdirSync(removed);
  return undefined;
}

function withoutRef(origin: string): string {
  return origin.replace(/^git\+|#[^:]*$|(?<=#)[^:]*|(?<=^npm:.+)@[^/]*$/g, '');
}

/**
 * Moves into the new version each file that was added to the old one, and each data file that was
 * changed there and is the same in both versions. Returns whether every change was moved.
 */
async function carryOver(
  from: string,
  before: Receipt,
  to: string,
  after: Receipt,
): Promise<boolean> {
  const installed = new Map(Object.entries(before.files ?? {}));
  const incoming = new Map(Object.entries(after.files ?? {}));
  // With no list of files, added ones cannot be told from those that the new version dropped.
  let isComplete = before.files !== undefined;
  for (const [file, digest] of fileDigests(from)) {
    if (digest === installed.get(file) || digest === incoming.get(file)) continue;
    const isAdded = before.files !== undefined && !installed.has(file);
    const isData = !isCode(file) && !/^(node_modules|plugin\.ya?ml|package\.json)$/.test(file);
    const mayMove = installed.get(file) === incoming.get(file) && (isAdded || isData);
    if (!mayMove || !(await moveFile(path.join(from, file), path.join(to, file))))
      isComplete = false;
  }
  return isComplete;
}

/** Returns `false` if the new version has a folder where the file goes, or a file where its folder goes. */
async function moveFile(from: string, to: string): Promise<boolean> {
  try {
    makeFolder(path.dirname(to), fs.statSync(path.dirname(from)).mode);
    await renameFile(from, to);
    return true;
  } catch (error) {
    if (!hasErrorCode(error, 'EEXIST', 'EISDIR', 'ENOTDIR', 'ENOTEMPTY', 'EACCES')) throw error;
    return false;
  }
}
