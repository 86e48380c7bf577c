// A linked worktree and its record in the main repository name each other. While the two are in the
// trash, git may give the record's name to a new worktree, and `restore --to` moves the worktree.
import fs from 'node:fs';
import path from 'node:path';
import { lstat } from '../disk/paths';
import { CleanupError } from '../errors';
import type { Guard } from '../guard/guard';
import { isWorktreeRecord } from '../guard/worktree-record';
import { putBack, type Restorable } from './put-back';

/** The records among some items, each with its worktree, where that is among them too. */
export function worktreeRecordsIn(items: Restorable[]): Map<Restorable, Restorable> {
  const records = items.filter(({ partOf, storedAt }) => partOf && isWorktreeRecord(storedAt));
  return new Map(
    records.flatMap((record) => {
      const workTree = items.find(
        (each) => each.path === record.partOf && each.cleanup === record.cleanup,
      );
      return workTree ? [[record, workTree] as const] : [];
    }),
  );
}

/** Puts a record back in its repository under a free name, and links it with the restored worktree. */
export async function relinkWorktree(
  record: Restorable,
  workTree: string,
  guard: Guard,
): Promise<void> {
  const gitDir = path.resolve(record.path, '../..');
  if (!lstat(gitDir))
    throw new CleanupError(
      'outside',
      `The files of ${workTree} are back, but its repository ${gitDir} is gone.`,
      'Put the repository back, and restore this cleanup again.',
    );
  let target = record.path;
  for (let number = 1; lstat(target); number++) target = `${record.path}${number}`;
  const marker = path.join(workTree, '.git');
  if (target !== record.path || workTree !== record.partOf) {
    fs.writeFileSync(marker, `gitdir: ${target}\n`);
    fs.writeFileSync(path.join(record.storedAt, 'gitdir'), `${marker}\n`);
  }
  await putBack({ ...record, path: target }, guard);
}
