import fs from 'node:fs';
import { readTextFile } from '@hermes/system';
import { parse } from 'jsonc-parser';
import * as v from 'valibot';

/** One item that `attach` added: `text` took the place of `old`, which is nothing or a `null`. */
const Insertion = v.object({
  text: v.string(),
  old: v.string(),
  /** How far before the text a comma was added too, where a comment lies between. */
  commaBefore: v.optional(v.number()),
});
type Insertion = v.InferOutput<typeof Insertion>;

/** What `attach` did to a settings file. It holds none of the user's settings. */
const Receipt = v.object({
  version: v.literal(1),
  file: v.string(),
  /** The file and the keys that were not there before. */
  createdFile: v.boolean(),
  createdKeys: v.array(v.string()),
  insertions: v.array(Insertion),
  /** The entries added to the agent's permissions. */
  permissions: v.optional(v.array(v.string())),
});
export type Receipt = v.InferOutput<typeof Receipt>;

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

/** A damaged receipt counts as none: our hooks are then found by their command. */
export function readReceipt(file: string, settingsFile: string): Receipt | undefined {
  const data: unknown = parse(readTextFile(file) ?? '');
  if (!v.is(Receipt, data)) return undefined;
  // The file moves with a renamed profile or user's folder.
  return data.file === settingsFile || !fs.existsSync(data.file) ? data : undefined;
}
