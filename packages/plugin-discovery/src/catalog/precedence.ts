import type { Find, FoundPlugin } from '../sources/found-plugin';

/** A copy that a later source replaced. */
export interface ReplacedCopy {
  source: string;
  path: string;
  version: string;
}

export interface Winner extends FoundPlugin {
  overrides: ReplacedCopy[];
  /** Other copies in the same source, which keep it from loading. */
  rivals?: ReplacedCopy[];
}

/** Keeps one copy of each name, from finds in rising precedence. Sorted by name. */
export function applyPrecedence(finds: Find[]): Winner[] {
  const byName = new Map<string, Find[]>();
  for (const find of withoutRepeats(finds)) {
    const copies = byName.get(find.name);
    if (copies) copies.push(find);
    else byName.set(find.name, [find]);
  }
  return [...byName.values()].flatMap(pickWinner).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** One folder reached twice counts once, under its first source. */
function withoutRepeats(finds: Find[]): Find[] {
  const kept = new Map<string, Find[]>();
  return finds.filter((find) => {
    const earlier = kept.get(find.realPath) ?? [];
    // One package may declare several entry points, each under its own name.
    const isRepeat = earlier.some(
      ({ name, packageName }) => name === find.name || packageName === undefined,
    );
    if (!isRepeat && find.realPath) kept.set(find.realPath, earlier.concat(find));
    return !isRepeat;
  });
}

function pickWinner(copies: Find[]): Winner[] {
  const last = copies.at(-1);
  if (!last) return [];
  const { name, source, path, manifest, code, problem, packageName } = last;
  const winner: Winner = { name, source, path, manifest, code, problem, overrides: [] };
  if (copies.length === 1) return [winner];
  // The same package installed in two places is an upgrade, not a clash.
  const rivals = copies.filter(
    (copy) =>
      copy !== last &&
      copy.source === last.source &&
      !(packageName && copy.packageName === packageName),
  );
  const overrides = copies.filter((copy) => copy !== last && !rivals.includes(copy)).map(asCopy);
  if (rivals.length === 0) return [{ ...winner, overrides }];
  const places = [...rivals, last].map((copy) => copy.path || 'an inline plugin').join(' and ');
  return [
    {
      ...winner,
      overrides,
      rivals: rivals.map(asCopy),
      problem: `${places} share the name "${last.name}". Rename or remove one.`,
    },
  ];
}

function asCopy({ source, path, manifest }: Find): ReplacedCopy {
  return { source, path, version: manifest.version };
}
