import fs from 'node:fs';
import path from 'node:path';
import { errorMessage, HermesError, type Environment } from '@hermes/plugin-api';
import { lstat, selfAndAncestors } from '../disk/paths';

/** The files in the home that git tracks, for people who keep it, or a folder above it, in git. */
export class GitIndex {
  #version: string | undefined;
  #tracked: Set<string> | HermesError = new Set();
  #isChecked = false;

  constructor(
    private readonly home: string,
    private readonly env: Environment,
  ) {}

  /** The next question looks at the index files again. */
  expire(): void {
    this.#isChecked = false;
  }

  /** Throws if there is a repository and git cannot say, so that the file is kept. */
  tracks(file: string): boolean {
    if (!this.#isChecked) this.#refresh();
    this.#isChecked = true;
    if (this.#tracked instanceof HermesError) throw this.#tracked;
    return this.#tracked.size > 0 && this.#tracked.has(file.normalize());
  }

  #refresh(): void {
    const repositories = selfAndAncestors(this.home).flatMap((workTree) => {
      const gitDir = gitDirOf(workTree);
      const index = gitDir === undefined ? undefined : lstat(path.join(gitDir, 'index'));
      return gitDir && index
        ? [{ workTree, gitDir, version: [index.ino, index.size, index.ctimeMs] }]
        : [];
    });
    const version = JSON.stringify(repositories);
    if (version === this.#version) return;
    this.#version = version;
    try {
      this.#tracked = new Set(
        repositories.flatMap(({ workTree, gitDir }) => this.#list(workTree, gitDir)),
      );
    } catch (error) {
      const cause = errorMessage(error).trim().split('\n').at(-1) ?? '';
      this.#tracked = new HermesError(
        'git-failed',
        `${this.home} is kept in git, but git cannot say what it tracks (${cause}).`,
        'Make "git ls-files" work there.',
      );
    }
  }

  #list(workTree: string, gitDir: string): string[] {
    const { execFileSync } = process.getBuiltinModule('node:child_process');
    // A repository's config can name a file monitor, which git would run.
    const args = [
      `--git-dir=${gitDir}`,
      `--work-tree=${workTree}`,
      '-c',
      'core.fsmonitor=false',
      'ls-files',
      '-z',
    ];
    return execFileSync('git', args, {
      cwd: this.home,
      env: { PATH: this.env.PATH, HOME: this.env.HOME },
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
      timeout: 20_000,
    })
      .split('\0')
      .filter((name) => name !== '')
      .map((name) => path.join(this.home, name).normalize());
  }
}

function gitDirOf(workTree: string): string | undefined {
  const marker = path.join(workTree, '.git');
  const stats = fs.statSync(marker, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats && marker;
  const target = /^gitdir: *(.+)/.exec(fs.readFileSync(marker, 'utf8'))?.[1];
  return target && path.resolve(workTree, target.trim());
}
