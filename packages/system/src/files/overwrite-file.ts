import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { errorMessage } from '@hermes/plugin-api';
import { IoError, hasErrorCode } from '../errors';
import { fileError } from './file-error';
import { readBytes } from './read-text';
import { flush, replaceFile } from './replace-file';

export interface OverwriteOptions {
  /** Holds the old content until the new content is on disk. */
  copy: string;
  /** Runs just before the file is touched. */
  beforeWrite: () => void;
}

/** Writes into the file itself, for one that cannot be replaced. That is not atomic, hence the copy. */
export async function overwriteFile(
  file: string,
  content: Uint8Array,
  { copy, beforeWrite }: OverwriteOptions,
): Promise<void> {
  const old = fs.readFileSync(file);
  await replaceFile(copy, old, { beforeReplace: beforeWrite });
  try {
    beforeWrite();
    await writeOrUndo(file, content, old, copy);
  } catch (error) {
    if (!hasErrorCode(error, 'interrupted-edit')) fs.rmSync(copy);
    throw fileError('write', file, error);
  }
  fs.rmSync(copy);
  await flush(path.dirname(copy));
}

/** Throws if an earlier overwrite was interrupted, since the file may be incomplete. */
export function checkEarlierOverwrite(file: string, copy: string): void {
  const old = readBytes(copy);
  if (!old) return;
  if (!readBytes(file)?.equals(old)) throw interrupted(file, copy, 'was interrupted');
  fs.rmSync(copy, { force: true });
}

async function writeOrUndo(file: string, content: Uint8Array, old: Uint8Array, copy: string) {
  const descriptor = fs.openSync(file, 'r+');
  try {
    await writeAll(descriptor, content);
  } catch (error) {
    await writeAll(descriptor, old).catch(() => {
      throw interrupted(file, copy, `failed (${errorMessage(error)})`);
    });
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

// The file is truncated last, so that the old content still has its blocks if the disk turns out full.
async function writeAll(descriptor: number, content: Uint8Array): Promise<void> {
  for (let done = 0; done < content.length;) {
    done += fs.writeSync(descriptor, content, done, content.length - done, done);
  }
  fs.ftruncateSync(descriptor, content.length);
  await promisify(fs.fsync)(descriptor);
}

function interrupted(file: string, copy: string, how: string) {
  return new IoError(
    'interrupted-edit',
    `An edit of ${file} ${how}, so the file may be incomplete. ${copy} holds its earlier content.`,
    'Compare the two, keep the right content in the first, and delete the second.',
  );
}
