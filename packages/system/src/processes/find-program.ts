import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import which from 'which';

/**
 * The executable file that a program's name stands for. Relative folders on the PATH are ignored, so
 * that a repository cannot supply the program.
 */
export function findProgram(name: string, env: Environment): string | undefined {
  const folders = (env.PATH ?? env.Path ?? '/usr/local/bin:/usr/bin').split(path.delimiter);
  const candidates = path.isAbsolute(name)
    ? [name]
    : folders.filter((folder) => path.isAbsolute(folder)).map((folder) => path.join(folder, name));
  // Given only a name, `which` would also try the working folder on Windows.
  return candidates.map((file) => which.sync(file, { nothrow: true })).find(Boolean) ?? undefined;
}
