// A lock on disk is a symlink whose target names its owner. Unlike a folder, that is made and
// signed in one step, and needs no free block. Where there are no symlinks it is a folder.
import fs from 'node:fs';
import { errorCode } from '@hermes/plugin-api';
import { ConfigError } from '../errors';
import { processStamp } from './process-stamp';

export interface Marker {
  /** The owner's process stamp, or '' for a marker that names none. */
  owner: string;
  touchedAt: number;
  /** Differs for any other marker at the same path, and after each heartbeat. */
  version: string;
}

export function createMarker(file: string): void {
  try {
    fs.symlinkSync(processStamp(), file);
  } catch (error) {
    if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes(errorCode(error) ?? '')) throw error;
    fs.mkdirSync(file);
  }
}

export function readMarker(file: string): Marker | undefined {
  try {
    const stats = fs.lstatSync(file, { bigint: true });
    if (stats.isFile() && stats.size > 0) {
      throw new ConfigError('lock-in-the-way', `${file} is where a lock must go.`, 'Move it away.');
    }
    const owner = stats.isSymbolicLink() ? fs.readlinkSync(file) : '';
    const version = `${stats.ino}-${stats.ctimeNs}-${owner.replace(/\W/g, '')}`;
    return { owner, touchedAt: Number(stats.mtimeMs), version };
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'EINVAL') return undefined;
    throw error;
  }
}

export function removeMarker(file: string): void {
  try {
    if (fs.lstatSync(file).isDirectory()) fs.rmdirSync(file);
    else fs.unlinkSync(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

type Callback = (error: unknown, value?: unknown) => void;

function report(done: Callback, action: () => unknown): void {
  let value;
  try {
    value = action();
  } catch (error) {
    done(error);
    return;
  }
  done(null, value);
}

/** The file system as proper-lockfile should see it, so that its folder is our marker. */
export function markerFileSystem(): object {
  return {
    mkdir: (file: string, done: Callback) => report(done, () => createMarker(file)),
    rmdir: (file: string, done: Callback) => report(done, () => removeMarker(file)),
    stat: (file: string, done: Callback) => report(done, () => fs.lstatSync(file)),
    utimes: (file: string, accessed: Date, modified: Date, done: Callback) =>
      report(done, () => fs.lutimesSync(file, accessed, modified)),
    rmdirSync: removeMarker,
  };
}
