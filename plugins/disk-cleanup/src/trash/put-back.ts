import fs from 'node:fs';
import path from 'node:path';
import { isAtOrBelow, makeFolder, selfAndAncestors } from '@hermes/system';
import { commonFolder, lstat, realFolder } from '../disk/paths';
import { CleanupError } from '../errors';
import type { Guard } from '../guard/guard';
import { isDeviceTrash } from '../state/layout';
import { copyWithoutOverwriting, moveWithoutOverwriting } from './move';
import type { TrashItem } from './trash';

/** An item in the trash whose origin is known, or a lasting copy. */
export interface Restorable extends Partial<Pick<TrashItem, 'cleanup' | 'isChosen' | 'partOf'>> {
  path: string;
  storedAt: string;
  size: number;
  /** It is a lasting copy, so it stays where it is. */
  isCopy?: boolean;
}
type Stored = Omit<Restorable, 'size'>;

export function isKnown(item: TrashItem): item is TrashItem & Restorable {
  return item.path !== undefined;
}

/** The newest copy of a path: an item, or a part of a folder that was removed whole. */
export function findInTrash(items: Restorable[], file: string): Restorable | undefined {
  for (const item of items.toReversed()) {
    if (item.path === file) return item;
    if (!isAtOrBelow(item.path, file)) continue;
    const storedAt = item.storedAt + file.slice(item.path.length);
    // A link in the folder could lead out of the trash.
    const stats = realFolder(path.dirname(storedAt)) === path.dirname(storedAt) && lstat(storedAt);
    if (stats) return { ...item, path: file, storedAt, size: stats.isDirectory() ? 0 : stats.size };
  }
  return undefined;
}

export function takenError({ path: file, storedAt }: Stored): Error {
  return new CleanupError(
    'exists',
    `${file} exists, and restore never overwrites.`,
    `Move it away first, restore with --to <folder>, or take the copy at ${storedAt}.`,
  );
}

/** A restore that was killed half-way leaves one file under both names. */
function isHalfRestored({ path: file, storedAt }: Stored): boolean {
  const [there, stored] = [lstat(file), lstat(storedAt)];
  return there !== undefined && there.dev === stored?.dev && there.ino === stored.ino;
}

export function assertRestorable(item: Stored, guard: Guard): void {
  if (item.isChosen) assertNoLinkAbove(item);
  else assertInRoots(item, guard);
  if (lstat(item.path) && !isHalfRestored(item)) throw takenError(item);
}

function assertInRoots(item: Stored, guard: Guard): void {
  guard.expireIfStale();
  const { zone, reason } = guard.checkPlace(path.resolve(item.path));
  if (zone === 'outside')
    throw new CleanupError(
      'outside',
      `${item.path} cannot be restored: ${reason}.`,
      `Restore it with --to <folder>, or take the copy at ${item.storedAt}.`,
    );
}

/** Moves an item from the trash to where it was. */
export async function putBack(item: Stored, guard: Guard): Promise<void> {
  assertRestorable(item, guard);
  const root = guard.roots.containing(item.path);
  // A temp root that is made again must be as private as it was.
  if (root && root !== item.path) makeFolder(root);
  makeFolder(path.dirname(item.path), 0o777);
  if (isHalfRestored(item)) fs.unlinkSync(item.storedAt);
  else await bringBack(item);
}

function bringBack({ storedAt, path: file, isCopy }: Stored): Promise<void> {
  return (isCopy ? copyWithoutOverwriting : moveWithoutOverwriting)(storedAt, file);
}

/**
 * Returns the items with their new paths in `folder`. Each of the `asked` paths goes there under its own
 * name, with what was below it. If two have one name, all keep the folders that tell them apart.
 */
export function relocate(items: Restorable[], asked: string[], folder: string): Restorable[] {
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
  const fault =
    isAtOrBelow(trashFolder, folder) || selfAndAncestors(folder).some(isDeviceTrash)
      ? 'it is in the trash'
      : lstat(folder)?.isDirectory() === false && 'it is not a folder';
  if (!fault) return;
  throw new CleanupError('refused', `Cannot restore into ${folder}: ${fault}.`, 'Choose another.');
}

export function assertFree(item: Stored): void {
  if (lstat(item.path)) throw takenError(item);
  assertNoLinkAbove(item);
}

function assertNoLinkAbove(item: Stored): void {
  const folder = path.dirname(item.path);
  if (realFolder(folder) !== folder)
    throw new CleanupError(
      'outside',
      `${item.path} cannot be restored: a folder above it is a link.`,
      'Restore it with --to <another folder>.',
    );
}

/** Moves an item into a folder of the user's choice, which may be outside the roots. Nothing is removed there. */
export async function putElsewhere(item: Stored): Promise<void> {
  assertFree(item);
  makeFolder(path.dirname(item.path), 0o777);
  await bringBack(item);
}
