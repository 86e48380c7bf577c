import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';

/**
 * Finds a program's executable file. Relative folders on the PATH are ignored, so
 * that a repository cannot supply the program.
 */
export function findProgram(name: string, env: Environment): string | undefined {
  const folders = (env.PATH ?? env.Path ?? '/usr/local/bin:/usr/bin').split(path.delimiter);
  const candidates = path.isAbsolute(name)
    ? [name]
    : folders.filter((folder) => path.isAbsolute(folder)).map((folder) => path.join(folder, name));
  const needsExtension = process.platform === 'win32' && !path.extname(name);
  const extensions = needsExtension ? (env.PATHEXT ?? '.COM;.EXE;.BAT;.CMD').split(';') : [''];
  return candidates.flatMap((file) => extensions.map((end) => file + end)).find(isExecutable);
}

// The package `which` does this too, but loading it adds 2 ms to every listing.
function isExecutable(file: string): boolean {
  try {
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    fs.accessSync(file, fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
