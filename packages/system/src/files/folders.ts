import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, ignoring, isSystemError } from '../errors';
import { fileError } from './file-error';

/** Whether a path is a folder, or a link to one. */
export function isFolder(location: string): boolean {
  return fs.existsSync(`${location}${path.sep}.`);
}

/** The names in a folder. A missing folder, or a file, has none; any other failure throws. */
export function listFolder(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR')) return [];
    throw fileError('read', folder, error);
  }
}

/**
 * The files at or below a path, through links too. A folder is entered once, and one that cannot be
 * read is left out. `skip` gets the name of each file and folder below the path.
 */
export function findFiles(start: string, skip: (name: string) => boolean): string[] {
  const entered = new Set<string>();
  function visit(location: string): string[] {
    if (!fs.statSync(location).isDirectory()) return [location];
    const real = fs.realpathSync.native(location);
    if (entered.has(real)) return [];
    entered.add(real);
    const names = fs.readdirSync(location).filter((name) => !skip(name));
    return names.flatMap((name) => visitIfReadable(location + path.sep + name));
  }
  const visitIfReadable = (location: string) =>
    ignoring(isSystemError, () => visit(location)) ?? [];
  return visitIfReadable(start);
}
