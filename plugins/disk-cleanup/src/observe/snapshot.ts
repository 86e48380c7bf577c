import path from 'node:path';
import { isAtOrBelow } from '@hermes/system';
import * as v from 'valibot';
import { identityOf } from '../disk/identity';
import { lstat, realFolder, selfAndAncestors } from '../disk/paths';
import { Placement } from '../state/sessions';
import type { Hints } from './hints';
import { destinationsOf } from './placements';
import type { Scanner } from './scanner';

const MAX_GLOBS = 50;

const Snapshot = v.object({
  ...Placement.entries,
  isCommand: v.boolean(),
  background: v.boolean(),
  /** Each named path: its identity, or null if it was absent. */
  paths: v.record(v.string(), v.nullable(v.string())),
  /** Each folder looked in: the names of its subfolders and its candidate files. */
  listings: v.record(v.string(), v.array(v.string())),
  writes: v.array(v.string()),
  /** For each `mktemp` template, as its start: the paths that already matched it. */
  templates: v.record(v.string(), v.array(v.string())),
});

/** What the places that a call names held just before it. */
export type Snapshot = v.InferOutput<typeof Snapshot>;

/**
 * Tests a name for a glob's literal parts, in order, as if every wildcard were `*`. A regular
 * expression could take minutes on a glob with many wildcards.
 */
function globMatcher(glob: string): (name: string) => boolean {
  const [first = '', ...rest] = glob.split(/(?:[*?]|\[[^\]]*\]|\{[^}]*\})+/);
  const last = rest.pop() ?? '';
  return (name) => {
    let at = first.length;
    const hasMiddle = () =>
      rest.every((part) => (at = name.indexOf(part, at) + part.length) >= part.length);
    return name.startsWith(first) && name.endsWith(last) && hasMiddle();
  };
}

export function isSnapshot(stored: unknown): stored is Snapshot {
  return v.is(Snapshot, stored);
}

export function takeSnapshot(hints: Hints, isCommand: boolean, scanner: Scanner): Snapshot {
  const { guard, categorize } = scanner;
  const inRoots = (files: string[]) =>
    scanner.realPaths(files).filter((file) => guard.roots.containing(file));
  const snapshot: Snapshot = {
    at: Date.now(),
    isCommand,
    paths: {},
    listings: {},
    writes: inRoots(hints.writes),
    templates: Object.fromEntries(
      inRoots(hints.templates).map((start) => [start, scanner.startingWith(start)]),
    ),
    movedTo: destinationsOf(hints),
    background: hints.background,
    unpacks: hints.unpacks,
  };

  function addPath(file: string): void {
    const root = guard.roots.containing(file);
    const stats = root || isCommand ? lstat(file) : undefined;
    if (isCommand && (stats?.isDirectory() || stats?.isSymbolicLink()))
      addListing(stats.isDirectory() ? file : realFolder(file));
    if (!root || (stats && !categorize(file))) return;
    snapshot.paths[file] = stats ? identityOf(stats) : null;
    for (const folder of stats ? [] : selfAndAncestors(file).slice(1)) {
      if (!isAtOrBelow(root, folder) || lstat(folder)) break;
      snapshot.paths[folder] = null;
    }
  }

  function addListing(folder: string): void {
    if (folder in snapshot.listings || !guard.holdsScratch(folder)) return;
    const names = scanner.list(folder);
    if (names) snapshot.listings[folder] = names;
  }

  scanner.each(new Set([...snapshot.writes, ...scanner.realPaths(hints.named)]), addPath);
  const matching = new Set<string>();
  for (const glob of scanner.realPaths([...new Set(hints.globs)].slice(0, MAX_GLOBS))) {
    const [folder, matches] = [path.dirname(glob), globMatcher(path.basename(glob))];
    for (const name of snapshot.listings[folder]?.filter(matches) ?? [])
      matching.add(folder + path.sep + name);
  }
  scanner.each([...matching].filter(categorize), addPath);
  return snapshot;
}
