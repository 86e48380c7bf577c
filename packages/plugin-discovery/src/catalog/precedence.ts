import { LoadError } from '../sources/errors';
import { toProblem, type Candidate, type FoundPlugin } from '../sources/found-plugin';

/** A copy that a later source replaced. */
export interface ReplacedCopy {
  source: string;
  path: string;
  version: string;
}

/** The copy of a plugin that wins. */
export interface SelectedPlugin extends FoundPlugin {
  overrides: ReplacedCopy[];
  /** Other copies in the same source, which keep it from loading. */
  conflicts?: FoundPlugin[];
}

/** Keeps one copy of each name, from candidates in rising precedence. Sorted by name. */
export function applyPrecedence(candidates: Candidate[]): SelectedPlugin[] {
  const byName = new Map<string, Candidate[]>();
  for (const candidate of withoutDuplicates(candidates)) {
    const copies = byName.get(candidate.name);
    if (copies) copies.push(candidate);
    else byName.set(candidate.name, [candidate]);
  }
  return [...byName.values()].flatMap(selectCopy).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** One folder reached twice counts once, under its first source. */
function withoutDuplicates(candidates: Candidate[]): Candidate[] {
  const kept = new Map<string, Candidate[]>();
  return candidates.filter((candidate) => {
    const earlier = kept.get(candidate.realPath) ?? [];
    // One package may declare several entry points, each under its own name.
    const isDuplicate = earlier.some(
      ({ name, packageName }) => name === candidate.name || packageName === undefined,
    );
    if (!isDuplicate && candidate.realPath) kept.set(candidate.realPath, earlier.concat(candidate));
    return !isDuplicate;
  });
}

function selectCopy(copies: Candidate[]): SelectedPlugin[] {
  const last = copies.at(-1);
  if (!last) return [];
  const { name, source, path, manifest, format, kind, definition, declaredHooks } = last;
  const { problem, problemCode, problemLocation } = last;
  const winner: SelectedPlugin = {
    name,
    source,
    path,
    manifest,
    format,
    kind,
    definition,
    ...(declaredHooks && { declaredHooks }),
    problem,
    problemCode,
    problemLocation,
    overrides: [],
  };
  if (copies.length === 1) return [winner];
  // The same package installed in two paths is an upgrade, not a clash.
  const conflicts = copies.filter(
    (copy) =>
      copy !== last &&
      copy.source === last.source &&
      !(last.packageName && copy.packageName === last.packageName),
  );
  const overrides = copies
    .filter((copy) => copy !== last && !conflicts.includes(copy))
    .map(describeCopy);
  if (conflicts.length === 0) return [{ ...winner, overrides }];
  const paths = [...conflicts, last].map((copy) => copy.path || 'an inline plugin').join(' and ');
  const problemText = `${paths} share the name "${name}".`;
  const clash = toProblem(new LoadError('name-clash', problemText, 'Rename or remove one.'));
  return [{ ...winner, overrides, conflicts, ...clash }];
}

export function describeCopy({ source, path, manifest }: FoundPlugin): ReplacedCopy {
  return { source, path, version: manifest.version };
}
