// Restoring into a folder of the user's choice, which may be outside the roots. Nothing is removed there.
import path from 'node:path';
import { isAtOrBelow, makeFolder } from '@hermes/system';
import { commonFolder } from '../disk/common-folder';
import { lstat, realFolder, selfAndAncestors } from '../disk/paths';
import { CleanupError } from '../errors';
import { moveWithoutOverwriting } from './move';
import { takenError, type KnownItem } from './put-back';

/**
 * Returns the items with their new paths in `folder`. Each of the `asked` paths goes there under its own
 * name, with what was below it. If two have one name, all keep the folders that tell them apart.
 */
export function relocate(items: KnownItem[], asked: string[], folder: string): KnownItem[] {
  const wanted = new Set(asked);
  const topOf = (file: string) =>
    selfAndAncestors(file).findLast((each) => wanted.has(each)) ?? file;
  const tops = [...new Set(items.map((item) => topOf(item.path)))];
  const isClash = new Set(tops.map((top) => path.basename(top))).size < tops.length;
  const shared = isClash ? commonFolder(tops.map((top) => path.dirname(top))) : undefined;
  return items.map((item) => ({
    ...item,
    path: path.join(folder, path.relative(shared ?? path.dirname(topOf(item.path)), item.path)),
  }));
}

export function assertUsableFolder(folder: string, trashFolder: string): void {
  const fault = isAtOrBelow(trashFolder, folder)
    ? 'it is in the trash'
    : lstat(folder)?.isDirectory() === false && 'it is not a folder';
  if (fault)
    throw new CleanupError(
      'refused',
      `Cannot restore into ${folder}: ${fault}.`,
      'Choose another.',
    );
}

export function assertFree(item: KnownItem): void {
  if (lstat(item.path)) throw takenError(item);
  const folder = path.dirname(item.path);
  if (realFolder(folder) !== folder)
    throw new CleanupError(
      'outside',
      `${item.path} cannot be restored: a folder above it is a link.`,
      'Choose another folder.',
    );
}

export async function putElsewhere(item: KnownItem): Promise<void> {
  assertFree(item);
  makeFolder(path.dirname(item.path), 0o777);
  await moveWithoutOverwriting(item.storedAt, item.path);
}
