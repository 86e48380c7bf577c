import path from 'node:path';
import { isAtOrBelow, selfAndAncestors } from '@hermes/system';
import * as v from 'valibot';
import { identityOf } from '../disk/identity';
import { lstat, realFolder } from '../disk/paths';
import { digestOf } from '../state/digest';
import { scratchFolderOf } from '../state/layout';
import { Placement } from '../state/sessions';
import { PlannedCopy } from './copies';
import type { Hints } from './hints';
import { destinationsOf } from './placements';
import type { Scanner } from './scanner';
import { globMatcher } from './shell-words';

const MAX_GLOBS = 50;
/** How many files that a command does not name are watched for changes. */
const MAX_WATCHED = 200;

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
  /** The modification times of the candidate files that were there, named or not. */
  modified: v.optional(v.record(v.string(), v.number())),
  /** The digests of the absent paths that are left out of `paths` in the stored form. */
  absent: v.optional(v.array(v.string())),
  /** Where the session's terminal was. */
  shellCwd: v.optional(v.string()),
  copies: v.optional(v.array(PlannedCopy)),
});

/** What the places that a call names held just before it. */
export type Snapshot = v.InferOutput<typeof Snapshot>;

export function isSnapshot(stored: unknown): stored is Snapshot {
  return v.is(Snapshot, stored);
}

export function takeSnapshot(hints: Hints, isCommand: boolean, scanner: Scanner): Snapshot {
  const { guard, categorize } = scanner;
  const inRoots = (files: string[]) =>
    scanner.realPaths(files).filter((file) => guard.roots.containing(file));
  const modified: Record<string, number> = {};
  const snapshot: Snapshot = {
    at: Date.now(),
    isCommand,
    paths: {},
    listings: {},
    modified,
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
    // Nothing in a scratch folder is tracked.
    if (!root || scratchFolderOf(file) || (stats && !categorize(file))) return;
    if (stats) modified[file] = stats.mtimeMs;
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
  const listed = Object.entries(snapshot.listings).flatMap(([folder, names]) =>
    names.map((name) => folder + path.sep + name).filter(categorize),
  );
  scanner.each(listed.slice(0, MAX_WATCHED), (file) => {
    const stats = lstat(file);
    if (stats?.isFile()) modified[file] ??= stats.mtimeMs;
  });
  return snapshot;
}

/**
 * The form in which a snapshot is stored. Any word of a command is taken for a path, and may be a
 * secret. So an absent path becomes a digest, unless the call writes it or its name is that of litter.
 */
export function concealWords(snapshot: Snapshot, { categorize }: Scanner): Snapshot {
  const isLitterName = (file: string) => /^[\w.-]+$/.test(path.basename(file)) && categorize(file);
  const [writes, paths] = [new Set(snapshot.writes), Object.entries(snapshot.paths)];
  const isWord = ([file, identity]: [string, string | null]) =>
    snapshot.isCommand && identity === null && !writes.has(file) && !isLitterName(file);
  return {
    ...snapshot,
    paths: Object.fromEntries(paths.filter((each) => !isWord(each))),
    absent: paths.filter(isWord).map(([file]) => digestOf(file)),
  };
}

/** Undoes `concealWords`, with the hints that the same call's after-event gives. */
export function revealWords(stored: Snapshot, hints: Hints, scanner: Scanner): Snapshot {
  const [absent, paths] = [new Set(stored.absent), { ...stored.paths }];
  const named = scanner.realPaths([...hints.writes, ...hints.named]).concat(Object.keys(paths));
  for (const file of new Set(named.flatMap(selfAndAncestors)))
    if (absent.has(digestOf(file))) paths[file] = null;
  return { ...stored, paths };
}

/** Whether a call that is in flight names a path, and found nothing there. */
export function wasAbsent({ paths, absent }: Snapshot, file: string): boolean {
  return paths[file] === null || (absent?.includes(digestOf(file)) ?? false);
}
