import fs from 'node:fs';
import path from 'node:path';
import { lstat } from '../disk/paths';
import { stateFolder } from '../run';

const ENTRY = 'hook.cjs';

export function bundleEntry(home: string): string {
  return path.join(stateFolder(home), 'bin', ENTRY);
}

/** The hook and the libraries that it loads, each with its copy's place. The hook comes last. */
export function bundleFiles(dist: string, home: string): { content: Buffer; copy: string }[] {
  return [...fs.readdirSync(dist).filter((name) => /^lib-.*\.cjs$/.test(name)), ENTRY].map(
    (name) => ({
      content: fs.readFileSync(path.join(dist, name)),
      copy: path.join(path.dirname(bundleEntry(home)), name),
    }),
  );
}

export function holds(file: string, content: Buffer): boolean {
  return lstat(file) !== undefined && fs.readFileSync(file).equals(content);
}
