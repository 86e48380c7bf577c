// Removing an item cannot tell how its place looked before: `{}` or `{ }`, a `null` or an empty
// list. So each addition is recorded as text, and undone as text where that text still stands.
import * as v from 'valibot';

/** One addition: `text` took the place of `old`, which is nothing or a `null`. */
export const Insertion = v.object({
  text: v.string(),
  old: v.string(),
  /** How far before the text a comma was added too, where a comment lies between. */
  commaBefore: v.optional(v.number()),
});
export type Insertion = v.InferOutput<typeof Insertion>;

export function insertionBetween(before: string, after: string): Insertion {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  const room = Math.min(before.length, after.length) - start;
  while (end < room && before.at(-1 - end) === after.at(-1 - end)) end++;
  const old = before.slice(start, before.length - end);
  const text = after.slice(start, after.length - end);
  return old !== '' && text.startsWith(`,${old}`)
    ? { text: text.slice(old.length + 1), old: '', commaBefore: old.length + 1 }
    : { text, old };
}

/** The text without the insertions, if each is still there as it was written. */
export function undoInsertions(attached: string, insertions: Insertion[]): string | undefined {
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
