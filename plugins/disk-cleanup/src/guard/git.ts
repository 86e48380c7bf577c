import fs from 'node:fs';
import path from 'node:path';
import { readTextFile } from '@hermes/config';
import type { Environment } from '@hermes/plugin-api';

export interface Repository {
  workTree: string;
  gitDir: string;
}

/** The git folder of a work tree, where its `.git` is a folder or a file that names one. */
export function gitDirOf(workTree: string): string | undefined {
  const marker = path.join(workTree, '.git');
  const stats = fs.statSync(marker, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats && marker;
  const target = /^gitdir: *(.+)/.exec(readTextFile(marker) ?? '')?.[1];
  return target && path.resolve(workTree, target.trim());
}

/** Asks git a question. If it cannot answer, `failure` says why. */
export function runGit(
  { workTree, gitDir }: Repository,
  args: string[],
  env: Environment,
  cwd = workTree,
): { output: string; failure?: string } {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  // A repository's config can name a file monitor, which git would run.
  const options = [`--git-dir=${gitDir}`, `--work-tree=${workTree}`, '-c', 'core.fsmonitor=false'];
  const { error, status, stdout, stderr } = spawnSync('git', [...options, ...args], {
    cwd,
    env: { PATH: env.PATH, HOME: env.HOME },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 20_000,
  });
  if (!error && status === 0) return { output: stdout };
  return { output: '', failure: error?.message ?? stderr.trim().split('\n').at(-1) ?? '' };
}
