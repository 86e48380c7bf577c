import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { findFiles, listFolder, readTextFile, selfAndAncestors } from '@hermes/system';
import { lstat } from '../disk/paths';
import { gitDirOf, runGit, type Repository } from './git';
import { isCacheFile, isRebuildable } from './rebuildable';

/** How `git status --porcelain` begins the line of an ignored path. */
const IGNORED = '!! ';

/** Describes the work that exists only in this work tree, or why that is not known. Returns `undefined` if there is none. */
export function unsavedWorkIn(workTree: string, env: Environment): string | undefined {
  const gitDir = gitDirOf(workTree);
  if (!gitDir) return 'has a .git that git cannot read';
  const repository = { workTree, gitDir };
  if (listFolder(path.join(gitDir, 'worktrees')).length > 0)
    return 'has worktrees that depend on it';
  if (lstat(path.join(gitDir, 'locked'))) return 'is a locked worktree';
  if (hasLostRemote(repository, env)) return 'was cloned from a folder that is gone';

  const commits = runGit(repository, ['rev-list', '-n1', ...ownCommits(gitDir)], env);
  if (commits.output) return 'has commits or stashes that exist nowhere else';
  const { output, failure } = commits.failure === undefined ? status(repository, env) : commits;
  if (failure !== undefined) return `may hold work, as git failed on it (${failure})`;
  const lines = output.split('\0').filter(Boolean);
  if (lines.some((line) => !line.startsWith(IGNORED))) return 'has changes that are not committed';
  const ignored = lines.map((line) => line.slice(IGNORED.length));
  const onlyHere = ignored.find((file) => isIgnoredWork(workTree, file));
  if (onlyHere) return `has ignored files that may exist nowhere else, such as ${onlyHere}`;
  return hidesChanges(repository, env)
    ? 'has files whose changes git is told to ignore'
    : undefined;
}

/** Whether an ignored path, relative to the work tree, is or holds a file that cannot be rebuilt. */
function isIgnoredWork(workTree: string, relative: string): boolean {
  const above = selfAndAncestors(path.dirname(relative)).filter((folder) => folder !== '.');
  if (above.some((folder) => isRebuildable(path.join(workTree, folder)))) return false;
  return holdsWork(path.resolve(workTree, relative));
}

function holdsWork(file: string): boolean {
  const stats = lstat(file);
  // A name that is not UTF-8 cannot be examined. A link has no content of its own.
  if (!stats?.isDirectory()) return !stats || (stats.isFile() && !isCacheFile(file));
  return !isRebuildable(file) && listFolder(file).some((name) => holdsWork(path.join(file, name)));
}

/** The commits of a remote count as existing elsewhere, unless it was a local folder and is gone. */
function hasLostRemote(repository: Repository, env: Environment): boolean {
  const args = ['config', '-z', '--get-regexp', '^remote\\..*\\.url$'];
  return runGit(repository, args, env)
    .output.split('\0')
    .map((pair) => pair.slice(pair.indexOf('\n') + 1).replace(/^file:\/\//, ''))
    .some((url) => path.isAbsolute(url) && !lstat(url) && !lstat(`${url}.git`));
}

/** `git status` ignores a file that is marked assume-unchanged (a small letter) or skip-worktree (S). */
function hidesChanges(repository: Repository, env: Environment): boolean {
  return runGit(repository, ['ls-files', '-v', '-z'], env)
    .output.split('\0')
    .some((line) => /^[a-zS] /.test(line) && lstat(path.join(repository.workTree, line.slice(2))));
}

/** The arguments of `rev-list` for the commits that would go with this folder. */
function ownCommits(gitDir: string): string[] {
  // The branches and stashes of a linked worktree live in its main repository.
  if (lstat(path.join(gitDir, 'commondir')))
    return [
      '--ignore-missing',
      'HEAD',
      ...leftBehind(gitDir),
      '--not',
      '--branches',
      '--tags',
      '--remotes',
    ];
  // A clone's tags can name commits on no branch, so they are left out. The reflog has those made here.
  const cloned = /^0+ ([\da-f]+) .*\tclone: /.exec(
    readTextFile(path.join(gitDir, 'logs', 'HEAD')) ?? '',
  );
  const tags = cloned ? ['--exclude=refs/tags/*'] : [];
  return [...tags, '--all', '--reflog', '--not', '--remotes', ...(cloned?.slice(1) ?? [])];
}

/** The commits that a worktree made on no branch, or named in a ref of its own. A branch's log has the others. */
function leftBehind(gitDir: string): string[] {
  const commitsIn = (log: string) =>
    readTextFile(log)?.match(/(?<=^[\da-f]{40,64} )[\da-f]+(?= [^\t\n]*\tcommit)/gm) ?? [];
  const branchLogs = findFiles(path.resolve(gitDir, '../../logs/refs/heads'), () => false);
  const onBranches = new Set(branchLogs.flatMap(commitsIn));
  const own = commitsIn(path.join(gitDir, 'logs', 'HEAD')).filter(
    (commit) => !onBranches.has(commit),
  );
  return [...new Set(own), '--glob=refs/worktree'];
}

/** `git status` runs the filters that the config names, so each is switched off first. */
function status(repository: Repository, env: Environment): ReturnType<typeof runGit> {
  const keys = runGit(repository, ['config', '--list', '--name-only', '-z'], env);
  if (keys.failure !== undefined) return keys;
  const filters = keys.output.split('\0').filter((key) => key.startsWith('filter.'));
  const config = filters.map((key): [string, string] => [key, '']);
  // Git before 2.31 ignores settings in the environment, and would run the filters.
  const command = filters.find((key) => !key.endsWith('.required'));
  if (command && runGit(repository, ['config', '--get', command], env, { config }).output !== '\n')
    return { output: '', failure: 'this git cannot switch its filters off' };
  // A submodule is examined as a repository of its own.
  const args = ['status', '--porcelain', '-z', '--ignore-submodules=dirty'];
  args.push('--untracked-files=normal', '--ignored=matching');
  return runGit(repository, args, env, { config });
}
