import type { Stats } from 'node:fs';
import path from 'node:path';
import { isBelow, selfAndAncestors } from '@hermes/system';
import {
  bornAt,
  hasBirthTime,
  identityOf,
  isDuring,
  wasMadeDuring,
  type Interval,
} from '../disk/identity';
import type { Original } from '../disk/original';
import { lstat } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import type { Category } from '../state/entry';
import { isChromeProfile } from './categories';
import { originalsOf } from './copies';
import { isMoved } from './placements';
import { SCAN_LIMIT, type Scanner } from './scanner';
import type { Snapshot } from './snapshot';

/** A candidate that a call created or changed. */
export interface Finding {
  path: string;
  category: Category;
  stats: Stats;
  /** Set if the file was there before the call: its identity then. */
  previous?: string;
  /** Its modification time before the call, if that was seen. */
  previousModified?: number;
  /** What the call may have copied it from. */
  originals?: Original[];
  /** Set if it was seen to be absent: when. */
  absentAt?: number;
  /** Whether the call named it, as opposed to its being found in a folder. */
  isNamed: boolean;
  /** The topmost folder above it that the call made. */
  made?: string;
}

/** Compares the places in a snapshot with what they hold now. The call began to run at `from`. */
export async function findChanges(
  before: Snapshot,
  from: number,
  scanner: Scanner,
): Promise<Finding[]> {
  const { categorize, guard } = scanner;
  const call: Interval = { from, to: Date.now() };
  const findings: Finding[] = [];
  const writes = new Set(before.writes);

  // Each path to examine, with the topmost folder above it that was absent. It grows as we go.
  const pending = new Map<string, string | undefined>();
  for (const file of Object.keys(before.paths)) {
    const above = selfAndAncestors(file).slice(1);
    const made = above.findLast((folder) => before.paths[folder] === null);
    pending.set(file, made);
  }
  scanner.each(Object.keys(before.listings), (folder) => {
    const known = new Set(before.listings[folder]);
    for (const name of scanner.list(folder) ?? [])
      if (!known.has(name)) add(path.join(folder, name), undefined);
  });
  for (const [start, known] of Object.entries(before.templates)) {
    for (const file of scanner.startingWith(start)) if (!known.includes(file)) add(file, undefined);
  }
  const limit = pending.size + SCAN_LIMIT;

  function add(file: string, made: string | undefined): void {
    if (!pending.has(file)) pending.set(file, made);
  }

  function examineFolder(folder: string, stats: Stats, made: string | undefined): void {
    if (!isDuring(call, bornAt(stats)) || isMoved(before, folder) || !guard.holdsScratch(folder))
      return;
    if (isChromeProfile(folder)) {
      if (!before.unpacks)
        findings.push({ path: folder, category: 'chrome-profile', stats, isNamed: true, made });
      return;
    }
    if (pending.size >= limit) scanner.skip(folder, `the call made over ${SCAN_LIMIT} entries`);
    const names = pending.size < limit ? scanner.list(folder) : undefined;
    for (const name of names ?? []) add(path.join(folder, name), made ?? folder);
  }

  function examineFile(file: string, stats: Stats, made: string | undefined): void {
    const category = categorize(file);
    if (!category) return;
    const previous = before.paths[file] ?? undefined;
    const absentAt = previous ? undefined : before.at;
    const isNamed = file in before.paths;
    const originals = originalsOf(file, before.copies ?? []);
    if (!originals) {
      scanner.skip(file, 'it may be the only copy of a file');
      return;
    }
    const previousModified = before.modified?.[file];
    const finding = {
      path: file,
      category,
      stats,
      previous,
      previousModified,
      originals,
      absentAt,
      made,
      isNamed,
    };
    if (previous === identityOf(stats)) {
      if (isDuring(call, stats.mtimeMs)) findings.push(finding);
      return;
    }
    const skipReason = reasonToSkip(file, stats);
    if (skipReason) scanner.skip(file, skipReason);
    else findings.push(finding);
  }

  function reasonToSkip(file: string, stats: Stats): string | undefined {
    if (call.to < call.from) return 'the clock was set back during the call';
    if (!wasMadeDuring(call, stats) || stats.nlink > 1) return 'not created by this call';
    if (isMoved(before, file)) return 'moved here, not created';
    if (writes.has(file) || before.paths[file]) return undefined;
    if (before.unpacks) return 'it may have been unpacked or moved';
    return hasBirthTime(stats)
      ? undefined
      : 'no birth time on this file system, and the call does not write it by name';
  }

  const slice = new TimeSlice();
  for await (const [file, made] of slice.each(pending)) {
    scanner.each([file], () => {
      const stats = lstat(file);
      if (stats?.isFile()) examineFile(file, stats, made);
      else if (stats?.isDirectory() && !before.paths[file]) examineFolder(file, stats, made);
    });
  }
  // A script may write on in a file that an earlier call made, and the command need not name it.
  scanner.each(Object.keys(before.modified ?? {}), (file) => {
    const [category, previousModified] = [categorize(file), before.modified?.[file]];
    const stats = pending.has(file) ? undefined : lstat(file);
    if (!category || !stats?.isFile() || stats.mtimeMs === previousModified) return;
    const finding = { path: file, category, stats, previous: identityOf(stats), previousModified };
    if (isDuring(call, stats.mtimeMs)) findings.push({ ...finding, isNamed: false });
  });
  // A profile is one item, so the files in it are not tracked separately.
  const profiles = findings.filter(({ category }) => category === 'chrome-profile');
  return findings.filter(
    (finding) => !profiles.some((profile) => isBelow(profile.path, finding.path)),
  );
}

/** For files with no snapshot: each must have been born and written since its call began. */
export function findBornSince(
  files: string[],
  startOf: (file: string) => number | null | undefined,
  until: number,
  scanner: Scanner,
): Finding[] {
  const findings: Finding[] = [];
  scanner.each(files, (file) => {
    const category = scanner.categorize(file);
    const stats = category && lstat(file);
    if (!category || !stats?.isFile()) return;
    const call = { from: startOf(file) ?? Infinity, to: until };
    if (hasBirthTime(stats) && stats.nlink === 1 && wasMadeDuring(call, stats))
      findings.push({ path: file, category, stats, isNamed: true });
    else scanner.skip(file, 'no proof that this call created it');
  });
  return findings;
}
