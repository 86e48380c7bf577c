import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Awaitable } from '@hermes/plugin-api';
import { IoError, hasErrorCode, ignoring } from '../errors';
import { fileError } from '../files/file-error';
import {
  checkEarlierOverwrite,
  overwriteFile,
  type OverwriteOptions,
} from '../files/overwrite-file';
import { inheritOwner, makeFolder } from '../files/owner';
import { readBytes, readTextFile, type ReadLimits } from '../files/read-text';
import { flush, replaceFile } from '../files/replace-file';
import { decodeText, encodeLike } from '../text/encoding';
import { sha256 } from '../text/sha256';
import { withLock } from './with-lock';

/** The file is a mount point, its folder is read-only, or a new file could not be given its owner. */
const CANNOT_REPLACE = ['EBUSY', 'EXDEV', 'EACCES', 'EROFS', 'EPERM', 'EINVAL'];

/**
 * Rewrites a text file under its lock, keeping its links, mode, owner, encoding and byte-order mark.
 * The write is atomic; where it cannot be, a copy of the old content is kept until it is done.
 * `edit` gets `undefined` for a missing file, and may run more than once. Returns whether it wrote.
 */
export async function editTextFile(
  file: string,
  edit: (text: string | undefined) => Awaitable<string>,
  limits?: ReadLimits,
): Promise<boolean> {
  // A first attempt without the lock leaves no trace when there is nothing to change.
  const seen = readTextFile(file, limits);
  const planned = await edit(seen);
  if (planned === (seen ?? '')) return false;

  const target = prepareTarget(file);
  const sidecar = sidecarPath(target);
  const copy = `${sidecar}.hermes-before`;
  return withLock(sidecar, async (lock) => {
    checkEarlierOverwrite(target, copy);
    const bytes = readBytes(target, limits);
    const current = bytes && decodeText(bytes, target);
    const edited = current === seen ? planned : await edit(current);
    if (edited === (current ?? '')) return false;
    await write(target, encodeLike(edited, bytes), {
      copy,
      beforeWrite() {
        lock.assertHeld();
        // A text editor takes no lock, and may have saved the file by now.
        if (readTextFile(target, limits) === current) return;
        throw new IoError(
          'changed-meanwhile',
          `Another program changed ${file} during the edit, so nothing was written.`,
          'Try again.',
        );
      },
    });
    return true;
  });
}

/**
 * Appends what `addition` returns to a text file, under the lock of {@link editTextFile} and in the
 * file's encoding. A new file is private. Returns how many bytes it wrote.
 */
export async function appendTextFile(
  file: string,
  addition: () => Awaitable<string>,
): Promise<number> {
  const target = prepareTarget(file);
  const sidecar = sidecarPath(target);
  return withLock(sidecar, async (lock) => {
    checkEarlierOverwrite(target, `${sidecar}.hermes-before`);
    const text = await addition();
    if (text === '') return 0;
    lock.assertHeld();
    return append(target, text).catch((error: unknown) => {
      throw fileError('write', file, error);
    });
  });
}

async function append(file: string, text: string): Promise<number> {
  const handle = await fs.promises.open(file, 'a+', 0o600);
  try {
    const { size } = await handle.stat();
    const { buffer: start } = await handle.read(Buffer.alloc(3), 0, 3, 0);
    const byteOrderMark = encodeLike('', start);
    const bytes = encodeLike(text, start).subarray(byteOrderMark.length);
    await handle.appendFile(bytes).catch(async (error: unknown) => {
      // Half of a character would make the whole file unreadable.
      await handle.truncate(size);
      throw error;
    });
    // Under Yarn's Plug'n'Play a file handle has no `sync`.
    await flush(file);
    if (size === 0) {
      inheritOwner(file);
      await flush(path.dirname(file));
    }
    return bytes.length;
  } finally {
    await handle.close();
  }
}

async function write(file: string, content: Buffer, options: OverwriteOptions): Promise<void> {
  const links = fs.statSync(file, { throwIfNoEntry: false })?.nlink ?? 0;
  // Replacing the file would leave its other hard links with the old content.
  if (links > 1) return overwriteFile(file, content, options);
  try {
    await replaceFile(file, content, { beforeReplace: options.beforeWrite });
  } catch (error) {
    if (links === 0 || !hasErrorCode(error, ...CANNOT_REPLACE)) throw error;
    await overwriteFile(file, content, options);
  }
}

/** What the lock and the copy are named after: the file itself, unless its folder is read-only. */
function sidecarPath(file: string): string {
  try {
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    return file;
  } catch (error) {
    if (!fs.existsSync(file)) throw fileError('write', file, error);
    return path.join(os.tmpdir(), `${path.basename(file)}-${sha256(file).slice(0, 16)}`);
  }
}

function prepareTarget(file: string): string {
  try {
    const target = followLinks(path.resolve(file));
    if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
    return target;
  } catch (error) {
    throw fileError('write', file, error);
  }
}

/** Unlike realpath, this also follows a link whose target does not exist yet. */
function followLinks(file: string): string {
  const real = ignoring(['ENOENT'], () => fs.realpathSync.native(file));
  if (real !== undefined) return real;
  makeFolder(path.dirname(file));
  const folder = fs.realpathSync.native(path.dirname(file));
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(path.resolve(folder, fs.readlinkSync(file)))
    : path.join(folder, path.basename(file));
}
