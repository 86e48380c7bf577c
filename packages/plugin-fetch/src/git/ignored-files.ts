import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { isCode, listFiles } from '../files/file-list';
import { git, tryGit } from '../run';

const LIST_IGNORED = [
  'ls-files',
  '-z',
  '--others',
  '--ignored',
  '--exclude-standard',
  '--directory',
];
const ALWAYS_NEEDED =
  /^(plugin\.(ya?ml|json)|package(-lock)?\.json|index\.[cm]?[jt]s|__init__\.py)$/;
const NEVER_CODE = /(^|\/)(\.|node_modules$|__pycache__$)/;
/** A name as it stands in an import, in a JSON path or after `entry:`. */
const PATH_PART = /(?<=[/'"]|entry: *)[\w@.-]+/g;

/**
 * The git-ignored files and folders of a local plugin, relative to it, less those that hold its
 * code. A build's output is often ignored, and is known by the rest of the plugin naming it.
 */
export async function findIgnoredFiles(
  folder: string,
  stage: string,
  env: Environment,
): Promise<string[]> {
  const ignored = new Set(await askGit(folder, stage, env));
  const named = new Set<string>();
  const readNames = (start: string) => {
    const skip = (file: string) => ignored.has(file) || /(^|\/)(\.git|node_modules)$/.test(file);
    for (const file of listFiles(folder, start, skip)) {
      const location = path.join(folder, file);
      const mayNameCode = isCode(file) || /\.(json|ya?ml)$/.test(file);
      if (!mayNameCode || !fs.statSync(location, { throwIfNoEntry: false })?.isFile()) continue;
      for (const name of fs.readFileSync(location, 'utf8').match(PATH_PART) ?? []) named.add(name);
    }
  };
  const isNeeded = (file: string) => {
    const { base, name } = path.parse(file);
    const isNamed = !NEVER_CODE.test(file) && (named.has(base) || named.has(name));
    return ALWAYS_NEEDED.test(file) || (isNamed && listFiles(folder, file).some(isCode));
  };

  for (let next = ignored.size > 0 ? [''] : []; next.length > 0;) {
    next.forEach(readNames);
    next = [...ignored].filter(isNeeded);
    for (const file of next) ignored.delete(file);
  }
  return [...ignored];
}

async function askGit(folder: string, stage: string, env: Environment): Promise<string[]> {
  try {
    let listing = await tryGit(LIST_IGNORED, folder, env);
    // With no repository, or one that ignores the whole folder, its own .gitignore still counts.
    if (listing === undefined || listing.startsWith('./\0')) {
      const empty = path.join(stage, 'empty.git');
      await git(['init', '--quiet', '--bare', '--template=', empty], stage, env);
      listing = await git([`--git-dir=${empty}`, '--work-tree=.', ...LIST_IGNORED], folder, env);
    }
    const entries = listing.split('\0').filter(Boolean);
    // Git also lists a folder that is not ignored itself, if all that it holds is.
    const holdsAnother = (entry: string, index: number) =>
      entry.endsWith('/') && entries[index + 1]?.startsWith(entry);
    return entries
      .filter((entry, index) => !holdsAnother(entry, index))
      .map((entry) => entry.replace(/\/$/, ''));
  } catch (error) {
    if (!hasErrorCode(error, 'no-program')) throw error;
    return [];
  }
}
