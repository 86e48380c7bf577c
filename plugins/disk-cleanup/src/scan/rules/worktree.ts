import path from 'node:path';
import { ignoring, isSystemError } from '@hermes/system';
import { lstat } from '../../disk/paths';
import { gitDirOf, runGit } from '../../guard/git';
import { isRebuildable } from '../../guard/rebuildable';
import { worktreeRecordOf } from '../../guard/worktree-record';
import type { Contents } from '../meter';
import { choice, describeAge, IN_USE, keep, keepUnsavedWork, safe } from './rule';
import type { Judgement, Rule, RuleContext, Unit } from './rule';

/** A worktree goes with its record in the main repository, so that git lets go of its branch. */
export const worktree: Rule = (paths, context) =>
  paths.map((folder) => {
    const record = ignoring(isSystemError, () => worktreeRecordOf(folder));
    const judge = (contents: Contents): Judgement => {
      if (!record || record !== worktreeRecordOf(folder))
        return keep('no repository lists it as a worktree');
      return (
        keepUnsavedWork(folder, contents, context.env) ??
        (context.isOld(contents)
          ? safe('it has no unsaved work, and its branch stays')
          : keep(describeAge(contents, context)))
      );
    };
    const folders = record ? rebuildableIn(folder, context) : [];
    const inner = folders.map((each) => rebuildable(each, folder, context));
    // Git rewrites the record whenever an editor asks for the worktree's status.
    return { path: folder, parts: record ? [record] : [], ignoresAgeOfParts: true, inner, judge };
  });

function rebuildable(folder: string, workTree: string, context: RuleContext): Unit {
  return {
    path: folder,
    hasChanged: () => !rebuildableIn(workTree, context).includes(folder),
    judge(contents, outer = contents) {
      if (context.openFiles.has(workTree)) return IN_USE;
      const unsaved = keepUnsavedWork(folder, contents, context.env);
      if (unsaved) return unsaved;
      if (lstat(path.join(gitDirOf(workTree) ?? workTree, 'locked')))
        return choice('it can be rebuilt, but its worktree is locked');
      return context.isOld(outer)
        ? safe('it can be rebuilt')
        : choice(`it can be rebuilt, but its worktree ${describeAge(outer, context)}`);
    },
  };
}

/** The folders that can be rebuilt, and in which git tracks nothing. */
function rebuildableIn(workTree: string, { env }: RuleContext): string[] {
  const gitDir = ignoring(isSystemError, () => gitDirOf(workTree));
  if (!gitDir) return [];
  const git = (...args: string[]) => runGit({ workTree, gitDir }, args, env);
  // A `target` that git does not ignore may be new source code.
  const mayBeSource = (folder: string) =>
    path.basename(folder) === 'target' && git('check-ignore', '-q', folder).failure !== undefined;
  return git('ls-files', '-z', '--others', '--directory')
    .output.split('\0')
    .filter((name) => name.endsWith('/'))
    .map((name) => path.resolve(workTree, name))
    .filter(
      (folder) => ignoring(isSystemError, () => isRebuildable(folder)) && !mayBeSource(folder),
    );
}
