import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { FetchError } from '../errors';
import type { GitOrigin } from '../origin';
import { git, tryGit } from '../run';

const COMMIT = /^[\da-f]{4,64}$/i;

export interface Clone {
  /** The origin with nothing left to guess: a `ref` that is a commit is given in full. */
  origin: GitOrigin;
  commit: string;
}

/** Checks out a repository, with its submodules, into `root`, whose parent must exist. */
export async function clone(given: GitOrigin, root: string, env: Environment): Promise<Clone> {
  const { url } = given;
  const namesRef = (given.ref ?? given.fragment ?? given.tree) !== undefined;
  const refs = namesRef ? await listRefs(url, path.dirname(root), env) : [];
  const wanted = locate(given, refs);
  const branch = refs.find((name) => name === wanted.ref);

  const args = ['clone', '--quiet', '--depth=1', '--no-checkout', '--template=', '--origin=origin'];
  if (branch) args.push(`--branch=${branch}`);
  // The rest of the repository may be large, so files are then fetched only as they are checked out.
  if (wanted.folder) args.push('--filter=blob:none');
  await git([...args, '--', url, root], path.dirname(root), env);

  const pinned =
    wanted.ref && !branch && COMMIT.test(wanted.ref)
      ? await fetchCommit(wanted.ref, root, env)
      : undefined;
  const ref = branch ?? pinned;
  let { folder } = wanted;
  if (wanted.ref && wanted.ref !== 'HEAD' && !ref) {
    if (!wanted.mayBeFolder) throw missingRef(url, wanted.ref);
    folder = wanted.ref;
  }
  folder = folder?.replace(/^(\.?\/)+|\/+$|^\.$/g, '') || undefined;

  const commit = pinned ?? (await git(['rev-parse', '--verify', 'HEAD'], root, env)).trim();
  await checkOut(commit, folder, root, env);
  return { origin: { kind: 'git', url, ref, folder }, commit };
}

/** The ref and the folder, as far as the names of the branches and tags can tell them apart. */
function locate(
  { ref, folder, fragment, tree }: GitOrigin,
  refs: string[],
): { ref?: string; folder?: string; mayBeFolder?: boolean } {
  if (tree !== undefined) {
    const inUrl =
      refs.find((name) => `${tree}/`.startsWith(`${name}/`)) ?? tree.replace(/\/.*/s, '');
    return { ref: ref ?? inUrl, folder: tree.slice(inUrl.length + 1) };
  }
  if (fragment === undefined || folder !== undefined || refs.includes(fragment))
    return { ref: ref ?? fragment, folder };
  if (!COMMIT.test(fragment)) return { ref, folder: fragment };
  return { ref: ref ?? fragment, mayBeFolder: ref === undefined };
}

function missingRef(url: string, ref: string): Error {
  const problem = `${url} has no branch, tag or commit "${ref}".`;
  return new FetchError('fetch-failed', problem, 'Check the name.');
}

/** The names of the branches and tags, the longest first. */
async function listRefs(url: string, cwd: string, env: Environment): Promise<string[]> {
  const listing = await git(['ls-remote', '--heads', '--tags', '--refs', '--', url], cwd, env);
  const names = listing.match(/(?<=\trefs\/(heads|tags)\/).+/g) ?? [];
  return names.sort((a, b) => b.length - a.length);
}

/** Gives the commit's full id, or `undefined` if the repository has no such commit. */
async function fetchCommit(
  id: string,
  root: string,
  env: Environment,
): Promise<string | undefined> {
  const fetch = ['fetch', '--quiet', 'origin'];
  // No server gives a commit by a short id, and some refuse a full one. Then all history is needed.
  if ((await tryGit([...fetch, '--depth=1', id], root, env)) === undefined) {
    const everything = ['--depth=2147483647', '--tags', '+refs/heads/*:refs/remotes/origin/*'];
    await git([...fetch, ...everything], root, env);
  }
  return (await tryGit(['rev-parse', '--verify', `${id}^{commit}`], root, env))?.trim();
}

async function checkOut(
  commit: string,
  folder: string | undefined,
  root: string,
  env: Environment,
): Promise<void> {
  // A folder with no link and no submodule needs nothing else of the repository.
  const entries = folder && (await tryGit(['ls-tree', '-r', commit, '--', folder], root, env));
  const isSelfContained = Boolean(entries) && !/^1[26]0000 /m.test(entries ?? '');
  if (folder && isSelfContained)
    await tryGit(['sparse-checkout', 'set', '--cone', '--', folder], root, env);
  await git(['checkout', '--quiet', '--force', '--detach', commit], root, env);
  if (isSelfContained || !fs.existsSync(path.join(root, '.gitmodules'))) return;

  const update = [
    'submodule',
    '--quiet',
    'update',
    '--init',
    '--recursive',
    '--checkout',
    '--depth=1',
  ];
  // A link may lead into any submodule, but one elsewhere that cannot be had is no reason to fail.
  if (folder && (await tryGit(update, root, env)) !== undefined) return;
  await git([...update, '--', folder ?? '.'], root, env);
}
