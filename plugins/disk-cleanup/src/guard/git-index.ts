import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { selfAndAncestors } from '@hermes/system';
import { lstat } from '../disk/paths';
import { CleanupError } from '../errors';
import { gitDirOf, runGit } from './git';

/** The files in the home that git tracks, for people who keep it, or a folder above it, in git. */
export class GitIndex {
  #version: string | undefined;
  #tracked = new Set<string>();
  #failure: string | undefined;
  #isChecked = false;

  constructor(
    private readonly home: string,
    private readonly env: Environment,
  ) {}

  /** Makes the next call of `tracks` check whether an index has changed. */
  expire(): void {
    this.#isChecked = false;
  }

  /** Throws if there is a repository and git cannot say, so that the file is kept. */
  tracks(file: string): boolean {
    if (!this.#isChecked) this.#refresh();
    this.#isChecked = true;
    if (this.#failure !== undefined) {
      throw new CleanupError(
        'git-failed',
        `${this.home} is kept in git, but git cannot say what it tracks (${this.#failure}).`,
        'Make "git ls-files" work there.',
      );
    }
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
    const lists = repositories.map((each) =>
      runGit(each, ['ls-files', '-z'], this.env, { cwd: this.home }),
    );
    this.#failure = lists.find(({ failure }) => failure !== undefined)?.failure;
    const names = lists.flatMap(({ output }) => output.split('\0').filter(Boolean));
    this.#tracked = new Set(names.map((name) => path.join(this.home, name).normalize()));
  }
}
