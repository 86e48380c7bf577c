import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { isCode, listFiles } from '../files/file-list';
import { gitIn } from '../run';

const LIST_IGNORED = 'ls-files -z --others --ignored --exclude-standard --directory'.split(' ');
const ALWAYS_NEEDED =
  /^(plugin\.(ya?ml|json)|package(-lock)?\.json|index\.[cm]?[jt]s|__init__\.py)$/;
const NEVER_CODE = /(^|\/)(\.|node_modules$|__pycache__$)/;
/** A path segment as it appears in an import, in a JSON path or after `entry:`. */
const PATH_PART = /(?=[\w@.-])(?<=[/'"]|entry: *)[\w@.-]+/g;

/**
 * The git-ignored files and folders of a local plugin, as relative paths. Build output is often
 * ignored too, so ignored code that the rest of the plugin refers to is not listed.
 */
export async function findIgnoredFiles(
  folder: string,
  stage: string,
  env: Environment,
): Promise<string[]> {
  const ignored = new Set(await listIgnored(folder, stage, env));
  const referenced = new Set<string>();
  const collectReferences = (start: string) => {
    const skip = (file: string) => ignored.has(file) || /(^|\/)(\.git|node_modules)$/.test(file);
    for (const file of listFiles(folder, start, skip)) {
      const location = path.join(folder, file);
      const mayReferToCode = isCode(file) || /\.(json|ya?ml)$/.test(file);
      if (!mayReferToCode || !fs.statSync(location, { throwIfNoEntry: false })?.isFile()) continue;
      for (const name of fs.readFileSync(location, 'utf8').match(PATH_PART) ?? [])
        referenced.add(name);
    }
  };
  const isNeeded = (file: string) => {
    const { base, name } = path.parse(file);
    const isReferenced = !NEVER_CODE.test(file) && (referenced.has(base) || referenced.has(name));
    return ALWAYS_NEEDED.test(file) || (isReferenced && listFiles(folder, file).some(isCode));
  };

  for (let next = ignored.size > 0 ? [''] : []; next.length > 0;) {
    next.forEach(collectReferences);
    next = [...ignored].filter(isNeeded);
    for (const file of next) ignored.delete(file);
  }
  return [...ignored];
}

async function listIgnored(folder: string, stage: string, env: Environment): Promise<string[]> {
  const git = gitIn(folder, env);
  try {
    let listing = await git.attempt(...LIST_IGNORED);
    // The folder's own .gitignore still applies outside a repository, or in one that ignores the folder.
    if (listing === undefined || listing.startsWith('./\0')) {
      const empty = path.join(stage, 'empty.git');
      await gitIn(stage, env).run('init', '--quiet', '--bare', '--template=', empty);
      listing = await git.run(`--git-dir=${empty}`, '--work-tree=.', ...LIST_IGNORED);
    }
    const entries = listing.split('\0').filter(Boolean);
    // Git also lists a folder that is not ignored itself, if everything in it is.
    const isParentOfNext = (entry: string, index: number) =>
      entry.endsWith('/') && entries[index + 1]?.startsWith(entry);
    return entries
      .filter((entry, index) => !isParentOfNext(entry, index))
      .map((entry) => entry.replace(/\/$/, ''));
  } catch (error) {
    if (!hasErrorCode(error, 'no-program')) throw error;
    return [];
  }
}
