// An item is renamed into the trash, never copied. So each device has a trash of its own.
import fs from 'node:fs';
import path from 'node:path';
import {
  hasErrorCode,
  ignoring,
  isAtOrBelow,
  isOwnedByUser,
  isSystemError,
  selfAndAncestors,
} from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { succeeds } from '../disk/succeeds';
import { CleanupError } from '../errors';
import type { Roots } from '../guard/roots';
import { deviceTrashIn, isDeviceTrash } from '../state/layout';

const NOT_WRITABLE = ['EACCES', 'EPERM', 'EROFS'];

/** Whether a file can be renamed from one of these folders to the other. */
export function isSameMount(one: string, other: string): boolean {
  if (fs.statSync(one).dev !== fs.statSync(other).dev) return false;
  // Two bind mounts of one device refuse a rename too. Linux says so before it looks for the file.
  const missing = `.hermes-no-such-file-${Math.random()}`;
  try {
    fs.renameSync(path.join(one, missing), path.join(other, missing));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    if (hasErrorCode(error, 'EXDEV')) return false;
  }
  return true;
}

/** In a shared temp folder, someone else may have taken the trash's name, as after a reboot. */
export function isOwnDeviceTrash(trash: string): boolean {
  const stats = isDeviceTrash(trash) ? ignoring(isSystemError, () => lstat(trash)) : undefined;
  return stats !== undefined && isOwnedByUser(stats) && realFolder(trash) === trash;
}

/**
 * Makes the trash for what is in `folder`. It goes in the Hermes home, the temp folder or the user's
 * home, if one of them is above `folder` on its device, and else in the topmost folder that takes it,
 * which for a folder in a root is in that root.
 */
export function openDeviceTrash(folder: string, roots: Roots): string {
  const above = selfAndAncestors(folder).filter((each) => isSameMount(folder, each));
  const root = roots.containing(folder);
  const usual = [roots.home, roots.userHome, ...roots.tempDirs, root && path.dirname(root)];
  const others = above.filter((each) => !root || isAtOrBelow(root, each)).reverse();
  for (const place of [...above.filter((each) => usual.includes(each)), ...others]) {
    const trash = deviceTrashIn(place, roots.home);
    succeeds(() => fs.mkdirSync(trash, 0o700), 'EEXIST', ...NOT_WRITABLE);
    if (isOwnDeviceTrash(trash) && lstat(trash)?.isDirectory()) return trash;
  }
  throw new CleanupError(
    'no-trash',
    `No folder on the device of ${folder} can hold a trash.`,
    'Check the owner and mode of that folder.',
  );
}
