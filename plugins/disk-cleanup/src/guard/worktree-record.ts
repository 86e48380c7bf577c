import path from 'node:path';
import { readTextFile } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { gitDirOf } from './git';

/** Whether a folder is where a repository records one of its linked worktrees. */
export function isWorktreeRecord(folder: string): boolean {
  return ['commondir', 'gitdir'].every((name) => lstat(path.join(folder, name))?.isFile());
}

/** A linked worktree's record in its main repository. A copy of a worktree has none of its own. */
export function worktreeRecordOf(workTree: string): string | undefined {
  const gitDir = gitDirOf(workTree);
  if (!gitDir || !isWorktreeRecord(gitDir)) return undefined;
  const record = realFolder(gitDir);
  const marker = path.resolve(record, readTextFile(path.join(record, 'gitdir'))?.trim() ?? '');
  return realFolder(path.dirname(marker)) === workTree ? record : undefined;
}
