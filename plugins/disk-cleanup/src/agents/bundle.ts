// The copy of the hook that agents run. It lives in the home, so it outlasts npx's cache.
import fs from 'node:fs';
import path from 'node:path';
import { fileError, replaceFile, withLock } from '@hermes/config';
import { stateFolder } from '../state/layout';

const ENTRY = 'hook.cjs';

export type BundleState = 'up to date' | 'out of date' | 'missing';

export function bundleEntry(home: string): string {
  return path.join(stateFolder(home), 'bin', ENTRY);
}

/** The copies that differ from the files in `dist`. The hook comes after the libraries that it loads. */
function outdatedCopies(dist: string, home: string): { content: Buffer; copy: string }[] {
  return [...fs.readdirSync(dist).filter((name) => /^lib-.*\.cjs$/.test(name)), ENTRY]
    .map((name) => ({
      content: fs.readFileSync(path.join(dist, name)),
      copy: path.join(path.dirname(bundleEntry(home)), name),
    }))
    .filter(({ content, copy }) => !fs.existsSync(copy) || !fs.readFileSync(copy).equals(content));
}

export function bundleState(dist: string, home: string): BundleState {
  if (!fs.existsSync(bundleEntry(home))) return 'missing';
  return outdatedCopies(dist, home).length > 0 ? 'out of date' : 'up to date';
}

export async function copyBundle(dist: string, home: string): Promise<void> {
  for (const { copy, content } of outdatedCopies(dist, home)) await writeStateFile(copy, content);
}

/** Replaces a file of ours atomically, in a private folder. */
export async function writeStateFile(file: string, content: Buffer): Promise<void> {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    await withLock(file, () => replaceFile(file, content));
  } catch (error) {
    throw fileError('write', file, error);
  }
}
