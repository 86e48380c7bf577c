// Folders whose every file is ours.
import fs from 'node:fs';
import path from 'node:path';
import { listFolder, makeFolder, readTextFile, replaceFile } from '@hermes/system';
import type { Files } from '../agent-plugin';

export function hasFiles(folder: string, files: Files): boolean {
  return Object.entries(files).every(
    ([name, text]) => readTextFile(path.join(folder, name)) === text,
  );
}

/** Writes only what differs, and each file atomically, as a running agent may read it meanwhile. */
export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, name);
    if (readTextFile(file) === text) continue;
    makeFolder(path.dirname(file));
    await replaceFile(file, text);
  }
}

/** Removes each entry of a subfolder that holds none of these files. */
export function removeOthers(folder: string, subfolder: string, files: Files): void {
  for (const name of listFolder(path.join(folder, subfolder))) {
    const entry = `${subfolder}/${name}`;
    if (Object.hasOwn(files, entry)) continue;
    if (Object.keys(files).some((file) => file.startsWith(`${entry}/`)))
      removeOthers(folder, entry, files);
    else fs.rmSync(path.join(folder, entry), { recursive: true, force: true });
  }
}

/** The files below a subfolder, by their paths in it. */
export function filesBelow(subfolder: string, files: Files): Files {
  const inside = Object.entries(files).filter(([name]) => name.startsWith(`${subfolder}/`));
  return Object.fromEntries(inside.map(([name, text]) => [name.slice(subfolder.length + 1), text]));
}
