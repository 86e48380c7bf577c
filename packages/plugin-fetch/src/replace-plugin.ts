import fs from 'node:fs';
import path from 'node:path';
import {
  hasErrorCode,
  ignoring,
  makeFolder,
  readTextFile,
  renameFile,
  replaceFile,
  REPLACEMENT_JOURNAL,
  tryParseJson,
} from '@hermes/system';
import * as v from 'valibot';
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

/** The record of a replacement that has begun. Its paths are relative to the plugins folder. */
const Journal = v.object({
  target: v.string(),
  replacement: v.optional(v.string()),
  backup: v.string(),
  /** What is to become of the old files. */
  old: v.picklist(['delete', 'keep', 'carry-over']),
});
type Journal = v.InferOutput<typeof Journal>;

/**
 * Replaces or removes a plugin. In an update from the same origin, files that the plugin wrote move
 * into the new version. If the old files may be the only copy, returns the folder where they are kept.
 */
export async function replacePlugin({
  target,
  replacement,
  stage,
}: Replacement): Promise<string | undefined> {
  if (!fs.lstatSync(target, { throwIfNoEntry: false })) {
    if (replacement) await renameFile(replacement, target);
    return undefined;
  }
  const root = path.dirname(stage);
  const realTarget = path.join(fs.realpathSync.native(path.dirname(target)), path.basename(target));
  const timestamp = new Date().toISOString().replace(/\D/g, '');
  const journal: Journal = {
    target: path.relative(root, realTarget),
    replacement: replacement && path.relative(root, replacement),
    backup: path.join('.removed', `${path.basename(target)}-${timestamp}`),
    old: fateOfOldFiles(target, replacement),
  };
  await replaceFile(path.join(root, REPLACEMENT_JOURNAL), JSON.stringify(journal));
  const backup = path.join(root, journal.backup);
  try {
    makeFolder(path.dirname(backup));
    await renameFile(target, backup);
    if (replacement) await renameFile(replacement, target);
  } catch (error) {
    if (!isPresent(target)) await renameFile(backup, target);
    fs.rmSync(path.join(root, REPLACEMENT_JOURNAL));
    throw error;
  }
  return finishReplacement(stage);
}

/**
 * Finishes the replacement that the journal records, from wherever it stopped. Call it under the lock,
 * before old staging folders are deleted. Returns where the old files are kept, if they are.
 */
export async function finishReplacement(stage: string): Promise<string | undefined> {
  const root = path.dirname(stage);
  const journal = tryParseJson(readTextFile(path.join(root, REPLACEMENT_JOURNAL)));
  const isBegun = v.is(Journal, journal) && isPresent(path.join(root, journal.backup));
  const keptAt = isBegun ? await settle(journal, stage) : undefined;
  fs.rmSync(path.join(root, REPLACEMENT_JOURNAL), { force: true });
  ignoring(['ENOENT', 'ENOTEMPTY', 'EEXIST'], () => fs.rmdirSync(path.join(root, '.removed')));
  return keptAt;
}

async function settle(journal: Journal, stage: string): Promise<string | undefined> {
  const at = (file: string) => path.join(path.dirname(stage), file);
  const [target, backup] = [at(journal.target), at(journal.backup)];
  if (journal.replacement && !isPresent(target)) {
    const canGoOn = isPresent(at(journal.replacement));
    await renameFile(canGoOn ? at(journal.replacement) : backup, target);
    if (!canGoOn) return undefined;
  }
  const [before, after] = [readReceipt(backup), readReceipt(target)];
  const isCarriedOver =
    journal.old === 'carry-over' &&
    before &&
    after &&
    (await carryOver(backup, before, target, after));
  if (journal.old !== 'delete' && !isCarriedOver) return backup;
  await renameFile(backup, path.join(stage, path.basename(backup)));
  return undefined;
}

function fateOfOldFiles(target: string, replacement: string | undefined): Journal['old'] {
  if (fs.lstatSync(target).isSymbolicLink()) return 'delete';
  const before = readReceipt(target);
  if (!before) return 'keep';
  const after = replacement === undefined ? undefined : readReceipt(replacement);
  const isUpdate = after && withoutRef(before.origin) === withoutRef(after.origin);
  if (!isAsInstalled(target, before)) return isUpdate ? 'carry-over' : 'keep';
  return isUpdate || canFetchAgain(target, before) ? 'delete' : 'keep';
}

function isPresent(file: string): boolean {
  return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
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
