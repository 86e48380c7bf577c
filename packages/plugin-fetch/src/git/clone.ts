import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { FetchError } from '../errors';
import type { GitOrigin } from '../origin';
import { git, tryGit } from '../run';

const COMMIT = /^[\da-f]{4,64}$/i;

export interface Clone {
  /** The origin with its ref and folder resolved. A `ref` that is a commit is the full id. */
  origin: GitOrigin;
  commit: string;
}

/** Checks out a repository, with its submodules, into `root`, whose parent must exist. */
export async function clone(given: GitOrigin, root: string, env: Environment): Promise<Clone> {
  const { url } = given;
  const hasRef = (given.ref ?? given.fragment ?? given.tree) !== undefined;
  const refs = hasRef ? await listRefs(url, path.dirname(root), env) : [];
  const wanted = splitRefAndFolder(given, refs);
  const branch = refs.find((name) => name === wanted.ref);

  const args = ['clone', '--quiet', '--depth=1', '--no-checkout', '--template=', '--origin=origin'];
  if (branch) args.push(`--branch=${branch}`);
  // The rest of the repository may be large, so fetch only the files that are checked out.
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

/** Splits an origin into a ref and a folder, using the repository's branch and tag names. */
function splitRefAndFolder(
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

/** Returns the commit's full id, or `undefined` if the repository has no such commit. */
async function fetchCommit(
  id: string,
  root: string,
  env: Environment,
): Promise<string | undefined> {
  const fetch = ['fetch', '--quiet', 'origin'];
  // Servers refuse a fetch by a short id, and some refuse a full id too. Then fetch the whole history.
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
  // A folder with no link and no submodule needs nothing from the rest of the repository.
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
  // A link may point into any submodule, so try them all. Only those inside the folder are required.
  if (folder && (await tryGit(update, root, env)) !== undefined) return;
  await git([...update, '--', folder ?? '.'], root, env);
}
