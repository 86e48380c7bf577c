import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { FetchError } from '../errors';
import type { GitOrigin } from '../origin';
import { gitIn, type Git } from '../run';

const COMMIT = /^[\da-f]{4,64}$/i;

interface Clone {
  /** The origin with its ref and folder resolved. A `ref` that is a commit is the full id. */
  origin: GitOrigin;
  commit: string;
}

/** Checks out a repository, with its submodules, into `root`, whose parent must exist. */
export async function clone(given: GitOrigin, root: string, env: Environment): Promise<Clone> {
  const { url } = given;
  const outside = gitIn(path.dirname(root), env);
  const git = gitIn(root, env);
  const hasRef = (given.ref ?? given.fragment ?? given.tree) !== undefined;
  const refs = hasRef ? await listRefs(url, outside) : [];
  const wanted = splitRefAndFolder(given, refs);
  const branch = refs.find((name) => name === wanted.ref);

  const args = ['clone', '--quiet', '--depth=1', '--no-checkout', '--template=', '--origin=origin'];
  if (branch) args.push(`--branch=${branch}`);
  // The rest of the repository may be large, so fetch only the files that are checked out.
  if (wanted.folder) args.push('--filter=blob:none');
  await outside.run(...args, '--', url, root);

  const pinned =
    wanted.ref && !branch && COMMIT.test(wanted.ref)
      ? await fetchCommit(wanted.ref, git)
      : undefined;
  const ref = branch ?? pinned;
  let { folder } = wanted;
  if (wanted.ref && wanted.ref !== 'HEAD' && !ref) {
    const problem = `${url} has no branch, tag or commit "${wanted.ref}".`;
    if (!wanted.mayBeFolder) throw new FetchError('fetch-failed', problem, 'Check the name.');
    folder = wanted.ref;
  }
  folder = folder?.replace(/^(\.?\/)+|(?<!\/)\/+$|^\.$/g, '') || undefined;

  const commit = pinned ?? (await git.run('rev-parse', '--verify', 'HEAD')).trim();
  await checkOut(commit, folder, root, git);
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

/** The names of the branches and tags, the longest first. */
async function listRefs(url: string, git: Git): Promise<string[]> {
  const listing = await git.run('ls-remote', '--heads', '--tags', '--refs', '--', url);
  const names = listing.match(/(?<=\trefs\/(heads|tags)\/).+/g) ?? [];
  return names.sort((a, b) => b.length - a.length);
}

/** Returns the commit's full id, or `undefined` if the repository has no such commit. */
async function fetchCommit(id: string, git: Git): Promise<string | undefined> {
  const fetch = ['fetch', '--quiet', 'origin'];
  // Servers refuse a fetch by a short id, and some refuse a full id too. Then fetch the whole history.
  if ((await git.attempt(...fetch, '--depth=1', id)) === undefined) {
    const everything = ['--depth=2147483647', '--tags', '+refs/heads/*:refs/remotes/origin/*'];
    await git.run(...fetch, ...everything);
  }
  return (await git.attempt('rev-parse', '--verify', `${id}^{commit}`))?.trim();
}

async function checkOut(
  commit: string,
  folder: string | undefined,
  root: string,
  git: Git,
): Promise<void> {
  // A folder with no link and no submodule needs nothing from the rest of the repository.
  const entries = folder && (await git.attempt('ls-tree', '-r', commit, '--', folder));
  const isSelfContained = Boolean(entries) && !/^1[26]0000 /m.test(entries ?? '');
  if (folder && isSelfContained)
    await git.attempt('sparse-checkout', 'set', '--cone', '--', folder);
  await git.run('checkout', '--quiet', '--force', '--detach', commit);
  if (isSelfContained || !fs.existsSync(path.join(root, '.gitmodules'))) return;

  const update = 'submodule --quiet update --init --recursive --checkout --depth=1'.split(' ');
  // A link may point into any submodule, so try them all. Only those inside the folder are required.
  if (folder && (await git.attempt(...update)) !== undefined) return;
  await git.run(...update, '--', folder ?? '.');
}
