import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { isBelow, lstat, realFolder, selfAndAncestors } from '../disk/paths';
import type { Forgotten } from '../state/forgotten';
import { GitIndex } from './git-index';
import type { Protect } from './protect';
import { isWindowsMount, type Roots } from './roots';
import { signsIn } from './project-markers';
import { isSuiteFolder, zoneInHome } from './zones';

export type Zone = 'outside' | 'state' | 'work' | 'forgotten' | 'scratch';

export interface Verdict {
  zone: Zone;
  reason: string;
}

/** What a folder, and all above it, means for the paths below it. */
interface FolderFacts {
  device?: number;
  verdict?: Verdict;
}

const SCRATCH: Verdict = { zone: 'scratch', reason: 'it is in scratch' };
// What is known of a folder is trusted for this long: the width of the race that the docs describe.
const FRESH_SECONDS = 0.005;

/** The one answer to "may this path be touched, and if not, why?". */
export class Guard {
  readonly #folders = new Map<string, FolderFacts>();
  readonly #git: GitIndex;
  #readAt = 0;

  constructor(
    readonly roots: Roots,
    env: Environment,
    private readonly user: { protect?: Protect; forgotten?: Forgotten } = {},
  ) {
    this.#git = new GitIndex(roots.home, env);
  }

  /** Judges a real path by the roots and the folders above it alone. */
  checkPlace(file: string, { isFolder = false } = {}): Verdict {
    const root = this.roots.containing(file);
    if (isWindowsMount(file)) return { zone: 'outside', reason: 'it is on a Windows mount' };
    if (!root)
      return { zone: 'outside', reason: 'it is outside the Hermes home and /tmp/hermes-*' };
    if (file === root) return { zone: 'state', reason: 'it is a root' };
    return this.#facts(isFolder ? file : path.dirname(file), root).verdict ?? SCRATCH;
  }

  /** Judges a real path. Throws if a folder above it cannot be examined. */
  check(file: string, options?: { isFolder?: boolean }): Verdict {
    const byPlace = this.checkPlace(file, options);
    if (byPlace.zone === 'outside' || byPlace.zone === 'state') return byPlace;
    const { home } = this.roots;
    const inHome = isBelow(home, file);
    const byName = inHome ? zoneInHome(file.slice(home.length + 1).split(path.sep)) : undefined;
    if (byName?.zone === 'state') return byName;
    const pattern = this.user.protect?.(file);
    if (pattern) return { zone: 'state', reason: `the protect setting "${pattern}" covers it` };
    if (inHome && this.#git.tracks(file)) return { zone: 'state', reason: 'git tracks it' };
    if (this.user.forgotten?.covers(file))
      return { zone: 'forgotten', reason: 'it was forgotten or restored' };
    return byName ?? byPlace;
  }

  /** Whether what is directly inside a folder can be scratch. */
  holdsScratch(folder: string): boolean {
    return this.check(path.join(folder, 'test_')).zone === 'scratch';
  }

  /** Forgets what it has read, so that the next answer comes from the disk. */
  expire(): void {
    this.#folders.clear();
    this.#git.expire();
  }

  /** The real spelling of a ledger path that reaches its root through a link, as a linked home does. */
  respell(file: string): string {
    if (this.roots.containing(file)) return file;
    for (const prefix of selfAndAncestors(file).slice(1).reverse()) {
      const real = realFolder(prefix);
      if (this.roots.containing(real) === real) return real + file.slice(prefix.length);
    }
    return file;
  }

  #facts(folder: string, root: string): FolderFacts {
    if (process.uptime() - this.#readAt > FRESH_SECONDS) {
      this.expire();
      this.#readAt = process.uptime();
    }
    let facts = this.#folders.get(folder);
    if (!facts) this.#folders.set(folder, (facts = this.#readFolder(folder, root)));
    return facts;
  }

  #readFolder(folder: string, root: string): FolderFacts {
    const above = folder === root ? {} : this.#facts(path.dirname(folder), root);
    if (above.verdict?.zone === 'outside') return above;
    const stats = lstat(folder);
    const outside = (reason: string): FolderFacts => ({ verdict: { zone: 'outside', reason } });
    const work = (reason: string): FolderFacts => ({
      device: stats?.dev,
      verdict: { zone: 'work', reason },
    });

    if (stats?.isSymbolicLink()) return outside(`${folder} is a link`);
    if (stats && above.device !== undefined && stats.dev !== above.device)
      return outside(`${folder} is on another device`);
    if (folder === this.roots.home) return { device: stats?.dev };
    if (stats && folder === root && stats.uid !== (process.geteuid?.() ?? stats.uid))
      return outside(`${folder} belongs to another user`);
    if (above.verdict) return above;

    if (isSuiteFolder(path.basename(folder))) return work(`${folder} is a test suite`);

    const [sign] = stats?.isDirectory() ? signsIn(folder, stats) : [];
    return sign
      ? work(`${folder} is a project or an installation (${sign})`)
      : { device: stats?.dev ?? above.device };
  }
}
