import fs from 'node:fs';
import path from 'node:path';
import { ignoring, isAtOrBelow, isBelow, selfAndAncestors } from '@hermes/system';

/** Resolves every link, as far as the path exists. */
export function realFolder(folder: string): string {
  const missing: string[] = [];
  for (const candidate of selfAndAncestors(folder)) {
    if (fs.existsSync(candidate)) return path.join(fs.realpathSync.native(candidate), ...missing);
    missing.unshift(path.basename(candidate));
  }
  return path.resolve(folder);
}

/** Where a path really is: the links above it are resolved, and its last part is not followed. */
export function locate(file: string, cwd: string): string {
  // Not path.resolve, which would fold `link/..` without looking at the link.
  const absolute = path.isAbsolute(file) ? file : cwd + path.sep + file;
  const name = path.basename(absolute);
  return name === '.' || name === '..' || name === ''
    ? realFolder(absolute)
    : path.join(realFolder(path.dirname(absolute)), name);
}

/** Returns `undefined` only if there is no such file. Any other error is thrown. */
export function lstat(file: string): fs.Stats | undefined {
  return ignoring(['ENOTDIR'], () => fs.lstatSync(file, { throwIfNoEntry: false }));
}

/** The names in a folder, or `undefined` if there are more than `limit`. It reads no more than that. */
export function fewNamesIn(folder: string, limit: number): string[] | undefined {
  if (!lstat(folder)) return [];
  const directory = fs.opendirSync(folder);
  try {
    const names: string[] = [];
    for (let entry; (entry = directory.readSync());)
      if (names.push(entry.name) > limit) return undefined;
    return names;
  } finally {
    directory.closeSync();
  }
}

/** The name of the entry of `folder` that is or holds `file`, if `file` is below it. */
export function topLevelName(folder: string, file: string): string | undefined {
  if (!isBelow(folder, file)) return undefined;
  const end = file.indexOf(path.sep, folder.length + 1);
  return file.slice(folder.length + 1, end < 0 ? undefined : end);
}

/** Formats a time for use in a file name. */
export function fileStamp(time: number): string {
  return new Date(time).toISOString().replace(/[-:.]/g, '');
}

/** The deepest folder that is, or holds, each of these. */
export function commonFolder(folders: string[]): string {
  const [first = path.sep] = folders;
  return (
    selfAndAncestors(first).find((above) => folders.every((each) => isAtOrBelow(above, each))) ??
    path.parse(first).root
  );
}
