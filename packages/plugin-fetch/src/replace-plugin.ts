import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, makeFolder, renameFile } from '@hermes/system';
import { isCode } from './files/file-list';
import { canFetchAgain, fileDigests, isAsInstalled, readReceipt, type Receipt } from './receipt';

export interface Replacement {
  /** The plugin's place in the plugins folder. Nothing need be there. */
  target: string;
  /** What takes that place. Without it the plugin is removed. */
  replacement?: string;
  /** The staging folder, which is deleted afterwards with all that it holds. */
  stage: string;
}

/**
 * Replaces or removes a plugin. What the plugin wrote into its folder goes on into a new version
 * from the same source. If the old files may be the only copy, this gives where they are kept.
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

  // The old files wait where they would be kept, so that a crash at any point loses none.
  const removed = path.join(path.dirname(stage), '.removed');
  const aside = path.join(
    removed,
    `${path.basename(target)}-${new Date().toISOString().replace(/\D/g, '')}`,
  );
  makeFolder(removed);
  await renameFile(target, aside);
  try {
    if (replacement) await renameFile(replacement, target);
  } catch (error) {
    await renameFile(aside, target);
    throw error;
  }
  if (isUpdate && !isUnchanged) isDisposable = await carryOver(aside, before, target, after);
  if (!isDisposable) return aside;
  await renameFile(aside, path.join(stage, 'old'));
  if (fs.readdirSync(removed).length === 0) fs.rmdirSync(removed);
  return undefined;
}

function withoutRef(origin: string): string {
  return origin.replace(/^git\+|#[^:]*$|(?<=#)[^:]*|(?<=^npm:.+)@[^/]*$/g, '');
}

/**
 * Moves into the new version each file that was added to the old one, and each data file that was
 * changed there and is the same in both versions. Tells whether that leaves no change behind.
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

/** `false` if the new version has a folder where the file goes, or a file where its folder goes. */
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
