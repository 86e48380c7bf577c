// A lock file is a symlink whose target names the process that holds it. Unlike a folder, a symlink
// gets its content in the step that creates it, and needs no free block on the disk. Where there
// are no symlinks, it is a folder and names nobody.
import fs from 'node:fs';
import { IoError, hasErrorCode, ignoring } from '../errors';
import { processStamp } from './process-stamp';

export interface LockFile {
  /** The holder's process stamp. */
  holder: string | undefined;
  heartbeatAt: number;
  /** Differs for any other lock file at the same path, and after each heartbeat. */
  version: string;
}

export function createLockFile(file: string): void {
  try {
    fs.symlinkSync(processStamp(), file);
  } catch (error) {
    if (!hasErrorCode(error, 'EPERM', 'ENOTSUP', 'ENOSYS')) throw error;
    fs.mkdirSync(file);
  }
}

export function readLockFile(file: string): LockFile | undefined {
  return ignoring(['ENOENT', 'EINVAL'], () => {
    const stats = fs.lstatSync(file, { bigint: true });
    if (stats.isFile() && stats.size > 0) {
      throw new IoError('lock-in-the-way', `${file} is where a lock must go.`, 'Move it away.');
    }
    const holder = stats.isSymbolicLink() ? fs.readlinkSync(file) : undefined;
    // Every release must build the same version, as they may take over the same lock at once.
    const version = `${stats.ino}-${stats.ctimeNs}-${holder?.replace(/\W/g, '') ?? ''}`;
    return { holder, heartbeatAt: Number(stats.mtimeMs), version };
  });
}

export function removeLockFile(file: string): void {
  ignoring(['ENOENT'], () => {
    if (fs.lstatSync(file).isDirectory()) fs.rmdirSync(file);
    else fs.unlinkSync(file);
  });
}

type Callback = (error: unknown, value?: unknown) => void;

function callBack(done: Callback, action: () => unknown): void {
  let value;
  try {
    value = action();
  } catch (error) {
    done(error);
    return;
  }
  done(null, value);
}

/**
 * The file system for proper-lockfile, in which its lock folder is our lock file. The calls are
 * synchronous, so that no heartbeat is still under way at release and touches the next holder's lock.
 */
export function lockFileSystem(): object {
  return {
    mkdir: (file: string, done: Callback) => callBack(done, () => createLockFile(file)),
    rmdir: (file: string, done: Callback) => callBack(done, () => removeLockFile(file)),
    stat: (file: string, done: Callback) => callBack(done, () => fs.lstatSync(file)),
    utimes: (file: string, accessed: Date, modified: Date, done: Callback) =>
      callBack(done, () => fs.lutimesSync(file, accessed, modified)),
    // The library calls this at exit, even for a lock that was lost and now has another holder.
    rmdirSync(file: string) {
      if ((readLockFile(file)?.holder ?? processStamp()) === processStamp()) removeLockFile(file);
    },
  };
}
