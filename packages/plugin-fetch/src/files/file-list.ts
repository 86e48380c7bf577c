import fs from 'node:fs';
import path from 'node:path';

/** The files and links at or below a path, relative to `root` and separated by `/`. No link is followed. */
export function listFiles(
  root: string,
  start = '',
  skip: (file: string) => boolean = () => false,
): string[] {
  if (skip(start)) return [];
  const location = path.join(root, start);
  if (!fs.lstatSync(location).isDirectory()) return [start];
  return fs
    .readdirSync(location)
    .flatMap((name) => listFiles(root, path.posix.join(start, name), skip));
}

/** Whether a file is code, as opposed to data. */
export function isCode(file: string): boolean {
  return /\.([cm]?[jt]sx?|py|sh|node|wasm)$/.test(file);
}
