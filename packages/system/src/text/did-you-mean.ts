import { distance } from 'fastest-levenshtein';

const MAX_COMPARED = 100;

/** The name nearest to a mistyped word, if one is near enough. */
export function nearestName(word: string, names: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, MAX_COMPARED);
  const maxEdits = Math.max(2, typed.length / 3);
  const [nearest] = names
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase().slice(0, MAX_COMPARED)) }))
    .filter(
      ({ name, edits }) =>
        // Two edits turn a short name into almost any word.
        (edits <= maxEdits && edits < Math.min(typed.length, name.length)) ||
        (typed.length > 2 && name.includes(typed)) ||
        (name.length > 3 && typed.startsWith(name)),
    )
    .sort((a, b) => a.edits - b.edits);
  return nearest?.name;
}

/** A sentence that offers the name nearest to a mistyped word, if one is near enough. */
export function didYouMean(word: string, names: readonly string[]): string | undefined {
  const name = nearestName(word, names);
  return name && `Did you mean "${name}"?`;
}
