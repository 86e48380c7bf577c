import type { Stats } from 'node:fs';
import path from 'node:path';
import {
  bornAt,
  hasBirthTime,
  identityOf,
  isDuring,
  wasMadeDuring,
  type Interval,
} from '../disk/identity';
import { Pace } from '../disk/pace';
import { isBelow, lstat, selfAndAncestors } from '../disk/paths';
import type { Category } from '../state/entry';
import { attempt, listFolder, LOOK_LIMIT, startingWith, type Before, type Looker } from './snapshot';
import { isChromeProfile } from './categories';
import { isMoved } from './displacement';

/** A candidate that a call created or changed. */
export interface Finding {
  path: string;
  category: Category;
  stats: Stats;
  /** Set if the file was there before the call: its identity then. */
  previous?: string;
  /** Set if it was seen to be absent: when. */
  absentAt?: number;
  /** Whether the call named it, rather than its turning up in a folder. */
  isNamed: boolean;
  /** The topmost folder above it that the call made. */
  made?: string;
}

/** Compares the places in `before` with what they hold now. */
export async function findChanges(before: Before, looker: Looker): Promise<Finding[]> {
  const { categorize, guard } = looker;
  const call: Interval = { from: before.at, to: Date.now() };
  const findings: Finding[] = [];
  const writes = new Set(before.writes);

  // Each path to examine, with the topmost folder above it that was absent. It grows as we go.
  const pending = new Map<string, string | undefined>();
  for (const file of Object.keys(before.paths)) {
    pending.set(
      file,
      selfAndAncestors(file)
        .slice(1)
        .findLast((folder) => before.paths[folder] === null),
    );
  }
  for (const [folder, names] of Object.entries(before.listings)) {
    const known = new Set(names);
    const now = attempt(() => listFolder(folder, categorize));
    if (!now && attempt(() => lstat(folder)))
      looker.skip(folder, `unreadable, or over ${LOOK_LIMIT} entries`);
    for (const name of now ?? []) if (!known.has(name)) add(path.join(folder, name), undefined);
  }
  for (const [start, known] of Object.entries(before.templates)) {
    for (const file of startingWith(start)) if (!known.includes(file)) add(file, undefined);
  }
  const limit = pending.size + LOOK_LIMIT;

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
    const names = pending.size < limit ? listFolder(folder, categorize) : undefined;
    if (!names) looker.skip(folder, `the call made over ${LOOK_LIMIT} entries`);
    for (const name of names ?? []) add(path.join(folder, name), made ?? folder);
  }

  function examineFile(file: string, stats: Stats, made: string | undefined): void {
    const category = categorize(file);
    if (!category) return;
    const previous = before.paths[file] ?? undefined;
    const absentAt = previous ? undefined : before.at;
    const finding = {
      path: file,
      category,
      stats,
      previous,
      absentAt,
      made,
      isNamed: file in before.paths,
    };
    if (previous === identityOf(stats)) {
      if (isDuring(call, stats.mtimeMs)) findings.push(finding);
      return;
    }
    const doubt = doubtAbout(file, stats);
    if (doubt) looker.skip(file, doubt);
    else findings.push(finding);
  }

  function doubtAbout(file: string, stats: Stats): string | undefined {
    if (call.to < call.from) return 'the clock was set back during the call';
    if (!wasMadeDuring(call, stats) || stats.nlink > 1) return 'not created by this call';
    if (isMoved(before, file)) return 'moved here, not created';
    if (writes.has(file) || before.paths[file]) return undefined;
    if (before.unpacks) return 'it may have been unpacked or moved';
    return hasBirthTime(stats)
      ? undefined
      : 'no birth time on this file system, and the call does not write it by name';
  }

  const pace = new Pace();
  for (const [file, made] of pending) {
    if (pace.needsRest) await pace.rest();
    attempt(() => {
      const stats = lstat(file);
      if (stats?.isFile()) examineFile(file, stats, made);
      else if (stats?.isDirectory() && !before.paths[file]) examineFolder(file, stats, made);
    });
  }
  // A profile is one item, and what is in it does not go apart.
  const profiles = findings.filter(({ category }) => category === 'chrome-profile');
  return findings.filter(
    (finding) => !profiles.some((profile) => isBelow(profile.path, finding.path)),
  );
}

/** Files known only by name, with no "before": each must have been born and written since `since`. */
export function findBornSince(
  files: [file: string, since: number | null][],
  until: number,
  { categorize, ...looker }: Looker,
): Finding[] {
  return files.flatMap(([file, from]) => {
    const category = categorize(file);
    const stats = category && attempt(() => lstat(file));
    if (!category || !stats?.isFile()) return [];
    if (
      hasBirthTime(stats) &&
      stats.nlink === 1 &&
      wasMadeDuring({ from: from ?? Infinity, to: until }, stats)
    ) {
      return [{ path: file, category, stats, isNamed: true }];
    }
    looker.skip(file, 'no proof that this call created it');
    return [];
  });
}
