import fs from 'node:fs';
import path from 'node:path';
import { lstat } from '../disk/paths';

const BARE = 'a bare repository';
const BARE_PARTS = ['HEAD', 'objects', 'refs'];

export const REPOSITORY_SIGNS = ['.git', '.hg', '.svn', BARE];
export const HOME_SIGNS = ['disk-cleanup', 'state.db'];

/** Names that show a folder to be a project, an installation or another Hermes home. */
const SIGNS =
  `.git .hg .svn package.json deno.json pyproject.toml setup.py setup.cfg requirements.txt
  conftest.py Cargo.toml go.mod pom.xml build.gradle Gemfile composer.json Makefile CMakeLists.txt
  pyvenv.cfg node_modules site-packages`
    .split(/\s+/)
    .concat(HOME_SIGNS);

const BY_LOWER_CASE = new Map([...SIGNS, ...BARE_PARTS].map((name) => [name.toLowerCase(), name]));

export function signsIn(folder: string, stats: fs.Stats): string[] {
  const found = new Set(listSmallFolder(folder, stats) ?? probe(folder));
  const signs = SIGNS.filter((sign) => found.has(sign));
  return BARE_PARTS.every((part) => found.has(part)) ? [...signs, BARE] : signs;
}

/** One listing of a small folder is cheaper than a probe for each sign; of a large one, far dearer. */
function listSmallFolder(folder: string, stats: fs.Stats): string[] | undefined {
  if (stats.size === 0 || stats.size > 4096) return undefined;
  try {
    return fs.readdirSync(folder).flatMap((name) => BY_LOWER_CASE.get(name.toLowerCase()) ?? []);
  } catch {
    return undefined;
  }
}

function probe(folder: string): string[] {
  return [...BY_LOWER_CASE.values()].filter((name) => lstat(folder + path.sep + name));
}
