import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { hasErrorCode, isSystemError } from '../errors';
import { fileError } from './file-error';
import { inheritOwner } from './owner';

const WINDOWS_RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 500, 1000];

export interface ReplaceOptions {
  /** Where the version being replaced is kept. */
  backup?: string;
  /** Runs when the new content is on disk, just before it takes the file's place. It may run twice. */
  beforeReplace?: () => void;
}

/** Where {@link replaceFile} writes a file's new content. A process that is killed may leave it there. */
export function temporaryFileOf(file: string): string {
  return path.join(path.dirname(file), `.${path.basename(file)}.hermes-new`);
}

/**
 * Replaces a file atomically and durably, keeping its mode and owner. A new file is private.
 * The caller holds the file's lock, which is why one temporary name is enough.
 */
export async function replaceFile(
  file: string,
  content: string | Uint8Array | Uint8Array[],
  { backup, beforeReplace }: ReplaceOptions = {},
): Promise<void> {
  const temporary = temporaryFileOf(file);
  try {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    fs.rmSync(temporary, { force: true });
    const descriptor = fs.openSync(temporary, 'wx', 0o600);
    try {
      for (const piece of Array.isArray(content) ? content : [content])
        fs.writeFileSync(descriptor, piece);
      if (old) copyOwnership(descriptor, old);
      else inheritOwner(temporary);
      await promisify(fs.fsync)(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    if (backup && old) {
      beforeReplace?.();
      await keepBackup(file, backup);
    }
    await renameFile(temporary, file, beforeReplace);
    await flush(path.dirname(file));
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary, { force: true });
    throw isSystemError(error) ? fileError('write', file, error) : error;
  }
}

/**
 * Renames a file or a folder. Windows refuses that while another program, such as a virus scanner,
 * has either path open, so there it tries again for two seconds. `check` runs before each try.
 */
export async function renameFile(from: string, to: string, check?: () => void): Promise<void> {
  const delays = process.platform === 'win32' ? [...WINDOWS_RETRY_DELAYS_MS] : [];
  for (;;) {
    check?.();
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (delays.length === 0 || !hasErrorCode(error, 'EPERM', 'EACCES', 'EBUSY')) throw error;
      await sleep(delays.shift());
    }
  }
}

/** Waits until a file's content, or a folder's list of names, is on the disk. */
export async function flush(file: string): Promise<void> {
  let descriptor;
  try {
    descriptor = fs.openSync(file, 'r');
    await promisify(fs.fsync)(descriptor);
  } catch (error) {
    // Windows and some network file systems cannot flush a folder.
    if (!hasErrorCode(error, 'EINVAL', 'ENOTSUP', 'EISDIR', 'EPERM')) throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function copyOwnership(descriptor: number, old: fs.Stats): void {
  const created = fs.fstatSync(descriptor);
  if (created.uid !== old.uid || created.gid !== old.gid) {
    fs.fchownSync(descriptor, old.uid, old.gid);
  }
  fs.fchmodSync(descriptor, old.mode & 0o7777);
}

async function keepBackup(file: string, backup: string): Promise<void> {
  const temporary = `${backup}.new`;
  fs.rmSync(temporary, { force: true });
  try {
    // The old version is already on disk, so a hard link to it is a durable copy at no cost.
    fs.linkSync(file, temporary);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    fs.copyFileSync(file, temporary);
    inheritOwner(temporary);
    await flush(temporary);
  }
  await promisify(fs.rename)(temporary, backup);
}
