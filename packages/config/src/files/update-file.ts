import fs from 'node:fs';
import path from 'node:path';
import { errorCode, HermesError, type Awaitable } from '@hermes/plugin-api';
import { withLock } from '../lock/with-lock';
import { fileError } from './file-error';
import { encodeText, readText } from './read-text';
import { replaceFile } from './replace-file';

/**
 * Rewrites a text file under its lock: atomically, through a symlink, keeping mode, owner and
 * encoding. `update` gets `undefined` for a missing file, and may run more than once.
 * Tells whether anything was written.
 */
export async function updateFile(
  file: string,
  update: (text: string | undefined) => Awaitable<string>,
  limits: { maxBytes?: number } = {},
): Promise<boolean> {
  // A first try without the lock leaves no trace when there is nothing to change.
  const seen = readText(file, limits)?.text;
  const planned = await update(seen);
  if (planned === (seen ?? '')) return false;

  const target = prepareTarget(file);
  return withLock(target, async (lock) => {
    const current = readText(target, limits);
    const text = current?.text === seen ? planned : await update(current?.text);
    if (text === (current?.text ?? '')) return false;
    await replaceFile(target, encodeText({ text, encoding: current?.encoding ?? 'utf-8' }), {
      beforeReplace() {
        lock.assertHeld();
        // Editors take no lock.
        if (readText(target, limits)?.text === current?.text) return;
        throw new HermesError(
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
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const folder = fs.realpathSync.native(path.dirname(file));
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(path.resolve(folder, fs.readlinkSync(file)))
    : path.join(folder, path.basename(file));
}
