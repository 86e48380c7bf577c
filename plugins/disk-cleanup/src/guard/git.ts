import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { readTextFile } from '@hermes/system';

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

/**
 * Runs a git query in a way that writes nothing, fetches nothing, and starts neither a file
 * monitor nor a hook. If git cannot answer, `failure` says why.
 */
export function runGit(
  { workTree, gitDir }: Repository,
  args: string[],
  env: Environment,
  { cwd = workTree, config = [] }: { cwd?: string; config?: [key: string, value: string][] } = {},
): { output: string; failure?: string } {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const options = ['--no-optional-locks', `--git-dir=${gitDir}`, `--work-tree=${workTree}`];
  options.push('-c', 'core.fsmonitor=', '-c', `core.hooksPath=${os.devNull}`);
  // A key in the environment may hold "=", which would end it after -c.
  const settings = config.flatMap(([key, value], index): [string, string][] => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  const { error, status, stdout, stderr } = spawnSync('git', [...options, ...args], {
    cwd,
    env: {
      PATH: env.PATH,
      HOME: env.HOME,
      GIT_ALLOW_PROTOCOL: 'none',
      GIT_NO_LAZY_FETCH: '1',
      GIT_CONFIG_COUNT: String(config.length),
      ...Object.fromEntries(settings),
    },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 20_000,
  });
  if (!error && status === 0) return { output: stdout };
  return { output: '', failure: error?.message ?? stderr.trim().split('\n').at(-1) ?? '' };
}
