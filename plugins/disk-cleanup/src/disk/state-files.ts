// Reads and writes the state files that are not replaced atomically.
import fs from 'node:fs';
import path from 'node:path';
import { ignoring, inheritOwner, makeFolder, tryParseJson } from '@hermes/system';
import { lstat } from './paths';

/** Writes a file, and makes its folder if that is missing. `a` appends in one write, which other processes cannot split. */
export function writePrivateFile(file: string, text: string, flag: 'w' | 'a' | 'r+' = 'w'): void {
  if (!fs.existsSync(path.dirname(file))) makeFolder(path.dirname(file));
  fs.writeFileSync(file, text, { flag, mode: 0o600 });
  inheritOwner(file);
}

/** A line of an append-only file. The newline comes first, so a line cut short by a crash spoils no other. */
export function jsonLine(value: unknown): string {
  return `\n${JSON.stringify(value)}`;
}

export function appendJsonLine(file: string, value: unknown): void {
  writePrivateFile(file, jsonLine(value), 'a');
}

/** The values of a file with one JSON value to a line. A damaged line becomes `undefined`, and a missing file has no lines. */
export function readJsonLines(file: string): unknown[] {
  // Most of these files are usually missing, and an exception costs more than a check.
  if (!lstat(file)) return [];
  const text = ignoring(['ENOENT'], () => fs.readFileSync(file, 'utf8')) ?? '';
  return text.split('\n').filter(Boolean).map(tryParseJson);
}
