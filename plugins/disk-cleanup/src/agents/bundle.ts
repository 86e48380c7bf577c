// The copy of the hook that agents run. It lives in the home, so it outlasts npx's cache.
import fs from 'node:fs';
import path from 'node:path';
import { editTextFile, readTextFile } from '@hermes/config';
import { stateFolder } from '../state/layout';

const ENTRY = 'hook.cjs';

export type BundleState = 'up to date' | 'out of date' | 'missing';

export function bundleEntry(home: string): string {
  return path.join(stateFolder(home), 'bin', ENTRY);
}

/** The copies that differ from the files in `dist`. The hook comes after the libraries that it loads. */
function outdatedCopies(dist: string, home: string): { content: string; copy: string }[] {
  return [...fs.readdirSync(dist).filter((name) => /^lib-.*\.cjs$/.test(name)), ENTRY]
    .map((name) => ({
      content: fs.readFileSync(path.join(dist, name), 'utf8'),
      copy: path.join(path.dirname(bundleEntry(home)), name),
    }))
    .filter(({ content, copy }) => readTextFile(copy) !== content);
}

export function bundleState(dist: string, home: string): BundleState {
  if (!fs.existsSync(bundleEntry(home))) return 'missing';
  return outdatedCopies(dist, home).length > 0 ? 'out of date' : 'up to date';
}

export async function copyBundle(dist: string, home: string): Promise<void> {
  for (const { copy, content } of outdatedCopies(dist, home))
    await editTextFile(copy, () => content);
}
