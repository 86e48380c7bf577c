import fs from 'node:fs';
import path from 'node:path';
import { isAtOrBelow, makeFolder } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { CleanupError } from '../errors';
import type { Guard } from '../guard/guard';
import { moveWithoutOverwriting } from './move';
import type { TrashItem } from './trash';

export type KnownItem = TrashItem & { path: string };
type Stored = Pick<KnownItem, 'path' | 'storedAt'>;

export function isKnown(item: TrashItem): item is KnownItem {
  return item.path !== undefined;
}

/** The newest copy of a path: an item, or a part of a folder that was removed whole. */
export function findInTrash(items: TrashItem[], file: string): KnownItem | undefined {
  for (const item of items.filter(isKnown).reverse()) {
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
  guard.expireIfStale();
  const { zone, reason } = guard.checkPlace(path.resolve(item.path));
  if (zone === 'outside')
    throw new CleanupError(
      'outside',
      `${item.path} cannot be restored: ${reason}.`,
      `Restore it with --to <folder>, or take the copy at ${item.storedAt}.`,
    );
  if (lstat(item.path) && !isHalfRestored(item)) throw takenError(item);
}

/** Moves an item from the trash to where it was. */
export async function putBack(item: Stored, guard: Guard): Promise<void> {
  assertRestorable(item, guard);
  const root = guard.roots.containing(item.path);
  // A temp root that is made again must be as private as it was.
  if (root) makeFolder(root);
  makeFolder(path.dirname(item.path), 0o777);
  if (isHalfRestored(item)) fs.unlinkSync(item.storedAt);
  else await moveWithoutOverwriting(item.storedAt, item.path);
}
