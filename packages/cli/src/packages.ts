import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const BINARY = { name: 'hermes', packageName: '@hermes/cli' };

/** The folder of this package. Every built file is directly in its `dist`. */
export const CLI_FOLDER = fileURLToPath(new URL('..', import.meta.url));

/** The folder of a dependency. An install from git has none for our own packages. */
export function dependencyFolder(name: string): string | undefined {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = folders.map((modules) => path.join(modules, name)).find(fs.existsSync);
  return folder && fs.realpathSync(folder);
}

/** The folder of disk-cleanup. A checkout, and an install from git, have it in `plugins`. */
export function cleanerFolder(): string | undefined {
  const repository = path.resolve(CLI_FOLDER, '../..');
  const file = path.join(repository, 'package.json');
  const isInRepository =
    fs.existsSync(file) && /"name": *"hermes-plugins"/.test(fs.readFileSync(file, 'utf8'));
  return isInRepository
    ? path.join(repository, 'plugins/disk-cleanup')
    : dependencyFolder('@hermes/disk-cleanup');
}
