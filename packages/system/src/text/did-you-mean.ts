import { distance } from 'fastest-levenshtein';

/** A sentence that offers the name nearest to a mistyped word, if one is near enough. */
export function didYouMean(word: string, names: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 100);
  const [nearest] = names
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase().slice(0, 100)) }))
    .filter(
      ({ name, edits }) =>
        edits <= Math.max(2, typed.length / 3) || (typed.length > 2 && name.includes(typed)),
    )
    .sort((a, b) => a.edits - b.edits);
  return nearest && `Did you mean "${nearest.name}"?`;
}
