// What the words after `free` stand for.
import { didYouMean, expandTilde, isAtOrBelow } from '@hermes/system';
import type { Environment } from '@hermes/plugin-api';
import { locate, lstat, realFolder } from '../disk/paths';
import { CleanupError } from '../errors';
import type { FoundPlace } from '../scan/find-places';
import type { Offer } from '../scan/offer';
import { PLACES } from '../scan/places';

/**
 * How closely a word names an item. An agent, or a folder above a kind's own, is `broad`: it only
 * narrows the list. A kind, or a folder in it, is `group`. The item's own path is `exact`.
 */
export type Match = 'broad' | 'group' | 'exact';

export interface Name {
  word: string;
  isPath: boolean;
  covers(found: FoundPlace): boolean;
  match(found: FoundPlace, offer: Offer): Match | undefined;
}

const ROWS = Object.entries(PLACES).flatMap(([agent, places]) =>
  Object.entries(places).map(([kind, place]) => ({ agent, kind, place })),
);

export const kindName = (agent: string, kind: string) => `${agent}:${kind}`;

/** Throws for a word that is neither a kind that `free` offers nor a path. */
export function parseName(word: string, cwd: string, env: Environment): Name {
  const isRow = (agent: string, kind: string) =>
    [agent, kind, kindName(agent, kind)].includes(word);
  const rows = ROWS.filter(({ agent, kind }) => isRow(agent, kind));
  if (rows.some(({ place }) => place.removal)) {
    const covers = ({ agent, kind }: FoundPlace) => isRow(agent.name, kind);
    const match = word in PLACES ? 'broad' : 'group';
    return { word, isPath: false, covers, match: (found) => (covers(found) ? match : undefined) };
  }
  const [row] = rows;
  if (row) {
    const { advice, command, ownCommand } = row.place;
    const how = command ?? ownCommand;
    throw new CleanupError(
      'refused',
      `free does not remove "${word}". ${advice}`,
      how ? `Run "${how}".` : 'Run "scan" for what it does remove.',
    );
  }
  const file = locate(expandTilde(word, env), cwd);
  if (lstat(file)) return pathName(word, lstat(file)?.isSymbolicLink() ? realFolder(file) : file);
  const kinds = ROWS.flatMap(({ agent, kind, place }) =>
    place.removal ? [kind, kindName(agent, kind), agent] : [],
  );
  throw new CleanupError(
    'usage',
    `"${word}" is neither a kind nor a path that exists.`,
    didYouMean(word, kinds) ?? 'Run "scan" to see the kinds.',
  );
}

function pathName(word: string, file: string): Name {
  const isInside = ({ paths }: FoundPlace) => paths.some((top) => isAtOrBelow(top, file));
  return {
    word,
    isPath: true,
    covers: (found) => isInside(found) || found.paths.some((top) => isAtOrBelow(file, top)),
    match(found, { path, parts }) {
      if (path === file || parts.some((part) => part.path === file)) return 'exact';
      if (!isAtOrBelow(file, path)) return undefined;
      return isInside(found) ? 'group' : 'broad';
    },
  };
}
