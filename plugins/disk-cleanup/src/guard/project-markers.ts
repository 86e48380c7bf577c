import fs from 'node:fs';
import path from 'node:path';
import { ignoring } from '@hermes/system';
import { lstat } from '../disk/paths';

const BARE = 'a bare repository';
const BARE_PARTS = ['HEAD', 'objects', 'refs'];

export const REPOSITORY_MARKERS = ['.git', '.hg', '.svn', BARE];
export const HOME_MARKERS = ['disk-cleanup', 'state.db'];

/** Names that show a folder to be a project, an installation or another Hermes home. */
const MARKERS =
  `.git .hg .svn package.json deno.json pyproject.toml setup.py setup.cfg requirements.txt
  conftest.py Cargo.toml go.mod pom.xml build.gradle Gemfile composer.json Makefile CMakeLists.txt
  pyvenv.cfg node_modules site-packages`
    .split(/\s+/)
    .concat(HOME_MARKERS);

const BY_LOWER_CASE = new Map(
  [...MARKERS, ...BARE_PARTS].map((name) => [name.toLowerCase(), name]),
);

/** The project markers that a folder holds. */
export function markersIn(folder: string, stats: fs.Stats): string[] {
  const found = new Set(listSmallFolder(folder, stats) ?? probe(folder));
  const markers = MARKERS.filter((marker) => found.has(marker));
  return BARE_PARTS.every((part) => found.has(part)) ? [...markers, BARE] : markers;
}

/** One listing of a small folder is cheaper than a probe for each marker. Of a large one it costs far more. */
function listSmallFolder(folder: string, stats: fs.Stats): string[] | undefined {
  if (stats.size === 0 || stats.size > 4096) return undefined;
  // A folder that cannot be listed can often still be probed.
  const names = ignoring(['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR'], () => fs.readdirSync(folder));
  return names?.flatMap((name) => BY_LOWER_CASE.get(name.toLowerCase()) ?? []);
}

function probe(folder: string): string[] {
  return [...BY_LOWER_CASE.values()].filter((name) => lstat(folder + path.sep + name));
}
