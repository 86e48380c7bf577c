// Every file and folder of our own that is not replaced atomically is made and read here.
import fs from 'node:fs';
import { hasErrorCode } from '@hermes/config';
import { parseJson } from './json';

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** `a` appends in one write, which other processes' writes cannot split. */
export function writePrivateFile(file: string, text: string, flag: 'w' | 'a' | 'r+' = 'w'): void {
  fs.writeFileSync(file, text, { flag, mode: 0o600 });
}

/** The values of a file with one JSON value to a line. A damaged line gives `undefined`, and a missing file none. */
export function readJsonLines(file: string): unknown[] {
  try {
    return fs.readFileSync(file, 'utf8').split('\n').filter(Boolean).map(parseJson);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return [];
    throw error;
  }
}
