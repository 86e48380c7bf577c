import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { identityOf } from '../disk/identity';
import { isAtOrBelow, locate, lstat, realFolder, selfAndAncestors } from '../disk/paths';
import type { Guard } from '../guard/guard';
import type { Categorize } from './categories';
import { destinationsOf, isDisplacement, type Displacement } from './displacement';
import type { Hints } from './hints';

/** How many entries of one folder, and of one call's new folders together, the look takes in. */
export const LOOK_LIMIT = 20_000;

/** What the places that a call names held just before it. */
export interface Before extends Displacement {
  isCommand: boolean;
  background: boolean;
  /** Each named path: its identity, or null if it was absent. */
  paths: Record<string, string | null>;
  /** Each folder looked in: the names of its subfolders and its candidate files. */
  listings: Record<string, string[]>;
  writes: string[];
  /** For each `mktemp` template, as its start: the paths that already matched it. */
  templates: Record<string, string[]>;
}

export function isBefore(note: unknown): note is Before {
  return (
    isRecord(note) &&
    isDisplacement(note) &&
    isRecord(note.paths) &&
    isRecord(note.listings) &&
    Object.values(note.listings).every(Array.isArray) &&
    isRecord(note.templates) &&
    Array.isArray(note.writes)
  );
}

export interface Looker {
  guard: Guard;
  categorize: Categorize;
  skip(file: string, why: string): void;
}

/** One odd name or unreadable folder must not hide the rest. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The subfolders and candidate files of a folder, or `undefined` if it has too many entries. */
export function listFolder(folder: string, categorize: Categorize): string[] | undefined {
  const directory = fs.opendirSync(folder, { bufferSize: 512 });
  try {
    const names: string[] = [];
    for (let count = 0, entry; (entry = directory.readSync()); count++) {
      if (count >= LOOK_LIMIT) return undefined;
      if (!entry.isFile() || categorize(folder + path.sep + entry.name)) names.push(entry.name);
    }
    return names;
  } finally {
    directory.closeSync();
  }
}

export function startingWith(start: string): string[] {
  const folder = path.dirname(start);
  const names = attempt(() => fs.readdirSync(folder)) ?? [];
  return names.map((name) => path.join(folder, name)).filter((file) => file.startsWith(start));
}

export async function takeBefore(
  hints: Hints,
  isCommand: boolean,
  looker: Looker,
): Promise<Before> {
  const { guard, categorize } = looker;
  const real = (files: string[]) =>
    [...new Set(files)].flatMap((file) => attempt(() => locate(file, '')) ?? []);
  const before: Before = {
    at: Date.now(),
    isCommand,
    paths: {},
    listings: {},
    writes: real(hints.writes).filter((file) => guard.roots.containing(file)),
    templates: Object.fromEntries(
      real(hints.templates)
        .filter((start) => guard.roots.containing(start))
        .map((start) => [start, startingWith(start)]),
    ),
    movedTo: destinationsOf(hints),
    background: hints.background,
    unpacks: hints.unpacks,
  };

  function note(file: string): void {
    const root = guard.roots.containing(file);
    const stats = root || isCommand ? lstat(file) : undefined;
    if (isCommand && (stats?.isDirectory() || stats?.isSymbolicLink()))
      lookIn(stats.isDirectory() ? file : realFolder(file));
    if (!root || (stats && !categorize(file))) return;
    before.paths[file] = stats ? identityOf(stats) : null;
    for (const folder of stats ? [] : selfAndAncestors(file).slice(1)) {
      if (!isAtOrBelow(root, folder) || lstat(folder)) break;
      before.paths[folder] = null;
    }
  }

  function lookIn(folder: string): void {
    if (folder in before.listings || !guard.holdsScratch(folder)) return;
    const names = listFolder(folder, categorize);
    if (names) before.listings[folder] = names;
    else
      looker.skip(
        folder,
        `over ${LOOK_LIMIT} entries, so only files that the command names are seen`,
      );
  }

  for (const file of new Set([...before.writes, ...real(hints.named)])) attempt(() => note(file));
  for (const glob of real(hints.globs)) {
    const names = before.listings[path.dirname(glob)] ?? [];
    if (names.length === 0) continue;
    const { default: picomatch } = await import('picomatch');
    const matches = attempt(() => picomatch(path.basename(glob), { flags: 's' }));
    const matching = names.filter((name) => matches?.(name));
    for (const file of matching
      .map((name) => path.join(path.dirname(glob), name))
      .filter(categorize))
      attempt(() => note(file));
  }
  return before;
}
