import fs from 'node:fs';
import path from 'node:path';
import type { Awaitable } from '@hermes/plugin-api';
import { ConfigError, hasErrorCode } from '../errors';
import { fileError } from '../files/file-error';
import { readBytes, readTextFile, type ReadLimits } from '../files/read-text';
import { replaceFile } from '../files/replace-file';
import { decodeText, encodeText, markedEncoding } from '../text/encoding';
import { withLock } from './with-lock';

/**
 * Rewrites a text file under its lock: atomically, through a symlink, keeping its mode, owner,
 * encoding and byte-order mark. `edit` gets `undefined` for a missing file, and may run more than
 * once. Tells whether anything was written.
 */
export async function editTextFile(
  file: string,
  edit: (text: string | undefined) => Awaitable<string>,
  limits?: ReadLimits,
): Promise<boolean> {
  // A first try without the lock leaves no trace when there is nothing to change.
  const seen = readTextFile(file, limits);
  const planned = await edit(seen);
  if (planned === (seen ?? '')) return false;

  const target = prepareTarget(file);
  return withLock(target, async (lock) => {
    const bytes = readBytes(target, limits);
    const current = bytes && decodeText(bytes, target);
    const edited = current === seen ? planned : await edit(current);
    if (edited === (current ?? '')) return false;
    await replaceFile(target, encodeText(edited, bytes && markedEncoding(bytes)), {
      beforeReplace() {
        lock.assertHeld();
        // A text editor takes no lock, and may have saved the file by now.
        if (readTextFile(target, limits) === current) return;
        throw new ConfigError(
          'changed-meanwhile',
          `Another program changed ${file} during the edit, so nothing was written.`,
          'Try again.',
        );
      },
    });
    return true;
  });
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
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT')) throw error;
  }
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const folder = fs.realpathSync.native(path.dirname(file));
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(path.resolve(folder, fs.readlinkSync(file)))
    : path.join(folder, path.basename(file));
}
