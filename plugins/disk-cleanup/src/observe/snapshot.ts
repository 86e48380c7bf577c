import path from 'node:path';
import * as v from 'valibot';
import { identityOf } from '../disk/identity';
import { isAtOrBelow, lstat, realFolder, selfAndAncestors } from '../disk/paths';
import { Placement } from '../state/sessions';
import type { Hints } from './hints';
import { destinationsOf } from './placements';
import type { Scanner } from './scanner';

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

export function isSnapshot(stored: unknown): stored is Snapshot {
  return v.is(Snapshot, stored);
}

export async function takeSnapshot(
  hints: Hints,
  isCommand: boolean,
  scanner: Scanner,
): Promise<Snapshot> {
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
  for (const glob of scanner.realPaths(hints.globs)) {
    const names = snapshot.listings[path.dirname(glob)] ?? [];
    if (names.length === 0) continue;
    const { default: picomatch } = await import('picomatch');
    const matches = picomatch(path.basename(glob), { flags: 's' });
    const files = names
      .filter((name) => matches(name))
      .map((name) => path.join(path.dirname(glob), name));
    scanner.each(files.filter(categorize), addPath);
  }
  return snapshot;
}
