import type { Stats } from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { isAtOrBelow, isBelow, isOwnedByUser, selfAndAncestors } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { Forgotten } from '../state/forgotten';
import { isDeviceTrash, scratchFolderOf, stateFolder } from '../state/layout';
import { GitIndex } from './git-index';
import { markersIn } from './project-markers';
import type { Protect } from './protect';
import { isWindowsMount, type Roots } from './roots';
import { verdict, type Verdict } from './verdict';
import { isSuiteFolder, zoneInHome } from './zones';

/** What a folder, and all above it, means for the paths below it. */
interface FolderFacts {
  device?: number;
  verdict?: Verdict;
}

// Before a removal, what is known of a folder is trusted for this long.
const FRESH_SECONDS = 0.005;

const IN_TRASH = verdict('state', 'trash', 'it is in the trash');

/** Decides whether a path may be touched, and if not, why. */
export class Guard {
  readonly #folders = new Map<string, FolderFacts>();
  readonly #git: GitIndex;
  /** When the first check since `expire` ended. */
  #readAt: number | undefined;

  constructor(
    readonly roots: Roots,
    readonly env: Environment,
    private readonly user: { protect?: Protect; forgotten?: Forgotten } = {},
  ) {
    this.#git = new GitIndex(roots.home, env);
  }

  /** Judges a real path by the roots and the folders above it alone. */
  checkPlace(file: string, { isFolder = false } = {}): Verdict {
    const root = this.roots.containing(file);
    if (isWindowsMount(file))
      return verdict('outside', 'windows-mount', 'it is on a Windows mount');
    if (!root)
      return verdict('outside', 'outside-roots', 'it is outside the Hermes home and /tmp/hermes-*');
    if (file === root)
      return verdict(
        'state',
        'root',
        'it is the Hermes home or one of its temp folders, which stay',
      );
    const facts = this.#facts(isFolder ? file : path.dirname(file), root);
    this.#readAt ??= process.uptime();
    return facts.verdict ?? verdict('scratch', 'in-scratch', 'it is in scratch');
  }

  /** Judges a real path. Throws if a folder above it cannot be examined. */
  check(file: string, options?: { isFolder?: boolean }): Verdict {
    return this.#combine(file, this.checkPlace(file, options));
  }

  /** Whether what is directly inside a folder is in the scratch zone, unless its own name says otherwise. */
  holdsScratch(folder: string): boolean {
    if (scratchFolderOf(folder)) return false;
    const inside = path.join(folder, '*');
    return this.#combine(folder, this.checkPlace(inside), inside).zone === 'scratch';
  }

  /** Judges a real path only by what the user has said: `protect`, the home's git repository and `forget`. */
  checkUserRules(file: string): Verdict | undefined {
    const pattern = this.user.protect?.(file);
    if (pattern) return verdict('state', 'protected', `the protect setting "${pattern}" covers it`);
    if (isBelow(this.roots.home, file) && this.#git.tracks(file))
      return verdict('state', 'git-tracked', 'git tracks it');
    if (this.user.forgotten?.covers(file))
      return verdict('forgotten', 'forgotten', 'it was forgotten or restored');
    return undefined;
  }

  /** Judges a real path that a person chose, which need not be in the roots. Returns nothing if it may go. */
  checkChosen(file: string): Verdict | undefined {
    const { home, userHome, tempDirs } = this.roots;
    if ([home, userHome, ...tempDirs].some((folder) => isAtOrBelow(file, folder)))
      return verdict('state', 'root', 'it is or holds a home or a temp folder');
    if (isAtOrBelow(stateFolder(home), file))
      return verdict('state', 'hermes-state', "it is the cleaner's own state");
    if (selfAndAncestors(file).some(isDeviceTrash)) return IN_TRASH;
    const stats = lstat(file);
    if (stats && !isOwnedByUser(stats))
      return verdict('outside', 'other-user', 'it belongs to another user');
    return stats && this.checkInChosen(file, stats, lstat(path.dirname(file))?.dev);
  }

  /** Judges what is in a chosen folder on `device`. Returns nothing if it may go with the folder. */
  checkInChosen(file: string, stats: Stats, device: number | undefined): Verdict | undefined {
    if (stats.isDirectory() && stats.dev !== device)
      return verdict('outside', 'other-device', 'it is on another device');
    return isDeviceTrash(file) ? IN_TRASH : this.checkUserRules(file);
  }

  /** Discards what it has read, so that the next answer comes from the disk. */
  expire(): void {
    this.#folders.clear();
    this.#git.expire();
    this.#readAt = undefined;
  }

  /** Call it before the last check of a removal. Returns whether the cached facts were discarded. */
  expireIfStale(): boolean {
    const isStale = process.uptime() - (this.#readAt ?? Infinity) > FRESH_SECONDS;
    if (isStale) this.expire();
    return isStale;
  }

  /** The strictest of the verdicts by place, by the name of `named` in the home, and by the user's rules. */
  #combine(file: string, byPlace: Verdict, named = file): Verdict {
    if (byPlace.zone === 'outside' || byPlace.zone === 'state') return byPlace;
    const { home } = this.roots;
    const parts = isBelow(home, named) ? named.slice(home.length + 1).split(path.sep) : undefined;
    const byName = parts && zoneInHome(parts);
    if (byName?.zone === 'state') return byName;
    return this.checkUserRules(file) ?? byName ?? byPlace;
  }

  #facts(folder: string, root: string): FolderFacts {
    let facts = this.#folders.get(folder);
    if (!facts) this.#folders.set(folder, (facts = this.#readFolder(folder, root)));
    return facts;
  }

  #readFolder(folder: string, root: string): FolderFacts {
    const above = folder === root ? {} : this.#facts(path.dirname(folder), root);
    if (above.verdict?.zone === 'outside') return above;
    const stats = lstat(folder);
    const outside = (rule: Verdict['rule'], reason: string): FolderFacts => ({
      verdict: { zone: 'outside', rule, reason },
    });
    const work = (rule: Verdict['rule'], reason: string): FolderFacts => ({
      device: stats?.dev,
      verdict: { zone: 'work', rule, reason },
    });

    if (stats?.isSymbolicLink()) return outside('behind-link', `${folder} is a link`);
    if (stats && above.device !== undefined && stats.dev !== above.device)
      return outside('other-device', `${folder} is on another device`);
    if (folder === this.roots.home) return { device: stats?.dev };
    if (stats && folder === root && !isOwnedByUser(stats))
      return outside('other-user', `${folder} belongs to another user`);
    if (isDeviceTrash(folder)) return { device: stats?.dev, verdict: IN_TRASH };
    if (above.verdict) return above;

    if (isSuiteFolder(path.basename(folder)))
      return work('test-suite', `${folder} is a test suite`);

    const [marker] = stats?.isDirectory() ? markersIn(folder, stats) : [];
    return marker
      ? work('project', `${folder} is a project or an installation (${marker})`)
      : { device: stats?.dev ?? above.device };
  }
}
