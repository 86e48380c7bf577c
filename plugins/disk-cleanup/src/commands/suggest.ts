import { distance } from 'fastest-levenshtein';

/** A sentence that offers the nearest of the names, if one is near enough. */
export function didYouMean(typed: string, names: readonly string[]): string | undefined {
  const plain = (text: string) => text.toLowerCase().replace(/^-+/, '').slice(0, 100);
  const word = plain(typed);
  const [nearest] = names
    .map((name) => ({ name, edits: distance(word, plain(name)) }))
    .filter(
      ({ name, edits }) =>
        (edits < word.length && edits <= Math.max(2, word.length / 3)) ||
        (word.length > 2 && plain(name).startsWith(word)) ||
        (name.length > 3 && word.startsWith(plain(name))),
    )
    .sort((a, b) => a.edits - b.edits);
  return nearest && `Did you mean "${nearest.name}"?`;
}
