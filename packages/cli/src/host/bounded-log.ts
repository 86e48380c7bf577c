import fs from 'node:fs';
import { ignoring, inheritOwner, isSystemError, readTextFile } from '@hermes/system';

/** A full file is moved aside and replaces the one before it, so a log takes about twice this. */
export const MAX_LOG_BYTES = 2 ** 20;

/** Appends a line to a log that several hosts share. A full disk must not block a call, so it may be dropped. */
export function appendLine(file: string, line: string): void {
  ignoring(isSystemError, () => {
    const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_LOG_BYTES) fs.renameSync(file, `${file}.1`);
    fs.appendFileSync(file, `${line}\n`, { mode: 0o600 });
    if (size === 0 || size > MAX_LOG_BYTES) inheritOwner(file);
  });
}

/** The lines that a log still has, oldest first. */
export function readLines(file: string): string[] {
  return [`${file}.1`, file].flatMap((each) => readTextFile(each)?.split('\n') ?? []);
}
