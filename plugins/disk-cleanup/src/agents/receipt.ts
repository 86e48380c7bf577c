import fs from 'node:fs';
import { sha256 } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';

/** At this offset, `length` new characters took the place of `old`. */
export interface Splice {
  at: number;
  length: number;
  old: string;
}

/** What `attach` did to a settings file. It holds offsets and hashes, and none of the user's settings. */
export interface Receipt {
  version: 1;
  file: string;
  /** The file and the keys that were not there before. */
  createdFile: boolean;
  createdKeys: string[];
  hashBefore: string;
  hashAfter: string;
  splices: Splice[];
}

/** The characters that `after` has and `before` lacks. `attach` only inserts, or replaces a `null`. */
export function splicesBetween(before: string, after: string): Splice[] {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (
    end < Math.min(before.length, after.length) - start &&
    before.at(-1 - end) === after.at(-1 - end)
  )
    end++;
  const old = before.slice(start, before.length - end);
  // A comma before a comment and an item after it are two splices; as one they would store the comment.
  if (old !== '' && after.startsWith(`,${old}`, start)) {
    return [
      { at: start, length: 1, old: '' },
      ...splicesBetween(`${before.slice(0, start)},${before.slice(start)}`, after),
    ];
  }
  return [{ at: start, length: after.length - end - start, old }];
}

/** The text exactly as it was before `attach`, if nobody has changed it since. */
export function undo(text: string, receipt: Receipt | undefined): string | undefined {
  if (receipt?.hashAfter !== sha256(text)) return undefined;
  const original = receipt.splices.reduceRight(
    (current, { at, length, old }) => current.slice(0, at) + old + current.slice(at + length),
    text,
  );
  return sha256(original) === receipt.hashBefore ? original : undefined;
}

export function readReceipt(file: string, settingsFile: string): Receipt | undefined {
  try {
    const data: unknown = JSON.parse(fs.readFileSync(file, 'utf8'));
    const isWhole =
      isRecord(data) &&
      Array.isArray(data.createdKeys) &&
      Array.isArray(data.splices) &&
      data.splices.every(isRecord);
    return isWhole && data.file === settingsFile ? (data as unknown as Receipt) : undefined;
  } catch {
    return undefined;
  }
}
