import fs from 'node:fs';
import path from 'node:path';
import { flush, inheritOwner } from '@hermes/system';
import { lstat } from '../disk/paths';
import { succeeds } from '../disk/succeeds';
import { TimeSlice } from '../disk/time-slice';
import { walk } from '../disk/walk';

/** The ending of a copy that is not yet whole. Its original still exists. */
export const PARTIAL = '.hermes-partial';

/** Copies into a folder, flushes the copy, and returns its temporary name. */
export async function copyDurably(from: string, folder: string): Promise<string> {
  const copy = path.join(folder, PARTIAL);
  await fs.promises.rm(copy, { recursive: true, force: true });
  try {
    await fs.promises.cp(from, copy, {
      recursive: true,
      preserveTimestamps: true,
      verbatimSymlinks: true,
      mode: fs.constants.COPYFILE_FICLONE,
      filter: (file) => !isSpecial(fs.lstatSync(file)),
    });
    inheritOwner(copy, { recursive: true });
    await flushTree(copy);
    return copy;
  } catch (error) {
    await fs.promises.rm(copy, { recursive: true, force: true });
    throw error;
  }
}

/** A socket or a pipe has no content to copy. */
export function isSpecial(stats: fs.Stats): boolean {
  return stats.isSocket() || stats.isFIFO();
}

/** Flushes many files at once, so that the file system can commit them together. */
async function flushTree(top: string): Promise<void> {
  const files = lstat(top)?.isSymbolicLink() ? [] : [top];
  if (lstat(top)?.isDirectory())
    await walk(top, new TimeSlice(), {
      visit: (file, stats) => stats.isSymbolicLink() || files.push(file) > 0,
    });
  while (files.length > 0) await Promise.all(files.splice(-64).map(flush));
}

/**
 * Moves an item to a path that must be free. A plain rename would overwrite. It copies only for
 * `restore --to`, and for an item that an earlier release copied into the home's trash.
 */
export async function moveWithoutOverwriting(from: string, to: string): Promise<void> {
  if (succeeds(() => moveToFreePath(from, to), 'EXDEV')) return;
  await copyWithoutOverwriting(from, to);
  await fs.promises.rm(from, { recursive: true });
}

export async function copyWithoutOverwriting(from: string, to: string): Promise<void> {
  const copy = await copyDurably(from, path.dirname(to));
  try {
    moveToFreePath(copy, to);
  } finally {
    await fs.promises.rm(copy, { recursive: true, force: true });
  }
  await flush(path.dirname(to));
}

function moveToFreePath(from: string, to: string): void {
  const stats = fs.lstatSync(from);
  const isFolder = stats.isDirectory();
  // On macOS, a hard link to a symlink would name its target.
  if (stats.isFile() && succeeds(() => fs.linkSync(from, to), 'EPERM', 'ENOTSUP', 'ENOSYS')) {
    fs.unlinkSync(from);
    return;
  }
  // Both of these fail if the name is taken, and the rename then replaces only our own placeholder.
  if (isFolder) fs.mkdirSync(to);
  else fs.writeFileSync(to, '', { flag: 'wx' });
  if (isFolder && process.platform === 'win32') {
    // Windows renames nothing onto a folder, not even an empty one.
    fs.rmdirSync(to);
    fs.renameSync(from, to);
    return;
  }
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (isFolder) fs.rmdirSync(to);
    else fs.unlinkSync(to);
    throw error;
  }
}
