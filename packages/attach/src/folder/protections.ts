// What must be refused while no host answers. A host says so in advance, as a list of words whose
// meaning is its handler's, such as `before-tool`.
import fs from 'node:fs';
import path from 'node:path';
import { inheritOwner, isSystemError, readTextFile } from '@hermes/system';
import type { HostFiles } from './host-files';

/** Holds what all hosts have protected since the config last changed. It serves when none can start. */
export const SHARED_PROTECTIONS = 'protects';

/** The list in a file, unless the config has changed since it was written. */
function readCurrent(file: string, configFile: string): string[] | undefined {
  const changedAt = (each: string) => fs.statSync(each, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt(configFile) > changedAt(file)) return undefined;
  return readTextFile(file)?.split(/\s/).filter(Boolean);
}

function write(file: string, words: readonly string[]): void {
  const temporary = `${file}.${process.pid}`;
  try {
    fs.writeFileSync(temporary, `${words.join(' ')}\n`, { mode: 0o600 });
    inheritOwner(temporary);
    fs.renameSync(temporary, file);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    // On a full disk the host goes on, and no list is better than an outdated one.
    for (const each of [temporary, file]) fs.rmSync(each, { force: true });
  }
}

const sharedFile = ({ run }: HostFiles) => path.join(path.dirname(run), SHARED_PROTECTIONS);

/** Records what this host protects. With `configFile`, it is also added to the shared list. */
export function writeProtections(files: HostFiles, words: readonly string[], configFile?: string) {
  write(files.protections, words);
  if (configFile === undefined) return;
  const shared = readCurrent(sharedFile(files), configFile);
  if (!shared || words.some((word) => !shared.includes(word)))
    write(sharedFile(files), [...new Set([...(shared ?? []), ...words])]);
}

/** Whether a host protects this. Where that is not known, it does. */
export function isProtected(files: HostFiles, word: string, configFile: string): boolean {
  const file = fs.existsSync(files.protections) ? files.protections : sharedFile(files);
  return readCurrent(file, configFile)?.includes(word) ?? true;
}
