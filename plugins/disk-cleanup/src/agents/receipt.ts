import fs from 'node:fs';
import { isRecord } from '@hermes/plugin-api';

/** One item that `attach` added: `text` took the place of `old`, which is nothing or a `null`. */
export interface Insertion {
  text: string;
  old: string;
  /** How far before the text a comma was added too, where a comment lies between. */
  commaBefore?: number;
}

/** What `attach` did to a settings file. It holds none of the user's settings. */
export interface Receipt {
  version: 1;
  file: string;
  /** The file and the keys that were not there before. */
  createdFile: boolean;
  createdKeys: string[];
  insertions: Insertion[];
}

export function insertionBetween(before: string, after: string): Insertion {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  const room = Math.min(before.length, after.length) - start;
  while (end < room && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [old, text] = [
    before.slice(start, before.length - end),
    after.slice(start, after.length - end),
  ];
  return old !== '' && text.startsWith(`,${old}`)
    ? { text: text.slice(old.length + 1), old: '', commaBefore: old.length + 1 }
    : { text, old };
}

/** The text without the insertions, if each is still there as it was written. */
export function undo(attached: string, { insertions }: Receipt): string | undefined {
  let current = attached;
  for (const { text, old, commaBefore } of insertions.toReversed()) {
    const at = current.lastIndexOf(text);
    if (at < 0 || (commaBefore && current[at - commaBefore] !== ',')) return undefined;
    current = current.slice(0, at) + old + current.slice(at + text.length);
    if (commaBefore)
      current = current.slice(0, at - commaBefore) + current.slice(at - commaBefore + 1);
  }
  return current;
}

export function readReceipt(file: string, settingsFile: string): Receipt | undefined {
  try {
    const data: unknown = JSON.parse(fs.readFileSync(file, 'utf8'));
    const isInsertion = (each: unknown) =>
      isRecord(each) && typeof each.text === 'string' && typeof each.old === 'string';
    const isWhole =
      isRecord(data) &&
      Array.isArray(data.createdKeys) &&
      Array.isArray(data.insertions) &&
      data.insertions.every(isInsertion);
    return isWhole && data.file === settingsFile ? (data as unknown as Receipt) : undefined;
  } catch {
    return undefined;
  }
}
