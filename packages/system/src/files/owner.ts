import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode } from '../errors';

/** Whether a file belongs to the user who runs this process. On Windows, every file does. */
export function isOwnedByUser({ uid }: fs.Stats): boolean {
  return uid === (process.geteuid?.() ?? uid);
}

/**
 * Sets the owner of a file that root has just created to that of its folder, who could otherwise
 * not use it. For any other user it does nothing. It follows no link.
 */
export function inheritOwner(file: string, { recursive = false } = {}): void {
  if (process.geteuid?.() !== 0) return;
  const { uid, gid } = fs.statSync(path.dirname(file));
  if (uid === 0) return;
  try {
    fs.lchownSync(file, uid, gid);
  } catch (error) {
    // In a container, root may lack the right, or the owner may be unknown.
    if (hasErrorCode(error, 'EPERM', 'EINVAL')) return;
    throw error;
  }
  if (!recursive || !fs.lstatSync(file).isDirectory()) return;
  for (const name of fs.readdirSync(file)) inheritOwner(path.join(file, name), { recursive });
}

/** Makes a folder and any missing ones above it, each with {@link inheritOwner}. */
export function makeFolder(folder: string, mode = 0o700): void {
  const first = fs.mkdirSync(folder, { recursive: true, mode });
  if (first === undefined) return;
  let made = path.resolve(first);
  inheritOwner(made);
  for (const name of path.relative(made, folder).split(path.sep).filter(Boolean)) {
    made = path.join(made, name);
    inheritOwner(made);
  }
}
