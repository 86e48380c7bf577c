import fs from 'node:fs';
import path from 'node:path';
import { namesIn } from '../interpreter/site-folders';

const SOURCE = /\.(py|ya?ml)$|^SKILL\.md$/;
const NEVER_SOURCE = /^(\.|(__pycache__|node_modules|site-packages|venv|tests?)$)/;
const MAX_DEPTH = 8;

/** The files in a plugin's folder whose change calls for a reload. */
export function sourceFiles(folder: string, depth = 0): string[] {
  return namesIn(folder)
    .filter((name) => !NEVER_SOURCE.test(name))
    .flatMap((name) => {
      const file = path.join(folder, name);
      if (SOURCE.test(name)) return [file];
      const isFolder = fs.lstatSync(file, { throwIfNoEntry: false })?.isDirectory();
      return isFolder && depth < MAX_DEPTH ? sourceFiles(file, depth + 1) : [];
    });
}

/** The files of a distribution's metadata that change when pip installs it again. */
export function packageFiles(metadata: string): string[] {
  return namesIn(metadata).filter((name) => name === 'RECORD' || name === 'entry_points.txt');
}
