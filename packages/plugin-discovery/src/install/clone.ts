import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { InstallError } from './errors';
import type { GitOrigin } from './origin';
import { git, tryGit } from './run';

const COMMIT = /^[\da-f]{4,64}$/i;

export interface Clone {
  /** The origin with nothing left to guess: a `ref` that is a commit is given in full. */
  origin: GitOrigin;
  commit: string;
}

/** Checks out a repository, with its submodules, into `root`, whose parent must exist. */
export async function clone(given: GitOrigin, root: string, env: Environment): Promise<Clone> {
  const { url, fragment, tree } = given;
  const inParent = (...args: string[]) => git(args, path.dirname(root), env);
  const names = (given.ref ?? fragment ?? tree) ? await listRefs(url, path.dirname(root), env) : [];

  let { ref, folder } = given;
  if (tree !== undefined) {
    const [first = ''] = tree.split('/');
    const treeRef = names.find((name) => `${tree}/`.startsWith(`${name}/`)) ?? first;
    ref ??= treeRef;
    folder = tree.slice(treeRef.length + 1);
  }
  const named = ref ?? fragment;
  const branch = named !== undefined && names.includes(named) ? named : undefined;
  await inParent(
    ...['clone', '--quiet', '--depth=1', '--no-checkout', '--template=', '--origin=origin'],
    ...(branch ? [`--branch=${branch}`] : []),
    ...['--', url, root],
  );

  const pinned =
    named && !branch && COMMIT.test(named) ? await fetchCommit(named, root, env) : undefined;
  const found = branch ?? pinned;
  // A fragment that names no ref is a folder. So it is beside a ref that was given apart.
  const isFolder = (text: string) => (ref ? !names.includes(text) && !COMMIT.test(text) : !found);
  if (fragment !== undefined && folder === undefined && isFolder(fragment)) folder = fragment;
  else if (named && !found) throw missingRef(url, named);
  if (ref && !found && ref !== 'HEAD') throw missingRef(url, ref);

  const commit = pinned ?? (await git(['rev-parse', '--verify', 'HEAD'], root, env)).trim();
  await git(['checkout', '--quiet', '--force', '--detach', commit], root, env);
  folder = folder?.replace(/^\/+|\/+$/g, '') || undefined;
  await fetchSubmodules(root, folder, env);
  return { origin: { kind: 'git', url, ref: found, folder }, commit };
}

function missingRef(url: string, ref: string): Error {
  const problem = `${url} has no branch, tag or commit "${ref}".`;
  return new InstallError('fetch-failed', problem, 'Check the name.');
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

async function fetchSubmodules(root: string, folder: string | undefined, env: Environment) {
  if (!fs.existsSync(path.join(root, '.gitmodules'))) return;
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
