// What a package manager or a build makes again, so that losing it loses no work.
import path from 'node:path';
import { listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';

const BY_NAME = new Set(
  `node_modules .pnpm-store __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .nox .gradle .cache
  .turbo .parcel-cache .next .nuxt .svelte-kit .vite`.split(/\s+/),
);
/** The mark of a cache (https://bford.info/cachedir/). */
const CACHE_TAG = 'CACHEDIR.TAG';
/** What venv, virtualenv, uv and pip put at the top of a Python virtual environment. */
const VENV_ENTRY =
  /^(pyvenv\.cfg|CACHEDIR\.TAG|\.gitignore|\.lock|\.DS_Store|bin|Scripts|lib|lib64|include|share|etc|man)$/i;
/** `target` is an ordinary word, so it counts only with a build file beside it or build output in it. */
const SIGNS_OF_TARGET = [
  '../Cargo.toml',
  '../pom.xml',
  '../build.sbt',
  'debug',
  'release',
  'classes',
];
const CACHE_FILE = /^(\.DS_Store|\.eslintcache|.*\.tsbuildinfo|.*\.pyc)$/s;

/** Whether a folder holds only installed dependencies, build output or a cache. */
export function isRebuildable(folder: string): boolean {
  const name = path.basename(folder);
  if (BY_NAME.has(name) || name.endsWith('.egg-info')) return true;
  // After `python -m venv .`, a project's own files lie beside those of the environment.
  if (lstat(path.join(folder, 'pyvenv.cfg')))
    return listFolder(folder).every((entry) => VENV_ENTRY.test(entry));
  const signs = name === 'target' ? [CACHE_TAG, ...SIGNS_OF_TARGET] : [CACHE_TAG];
  return signs.some((sign) => lstat(path.join(folder, sign)));
}

export function isCacheFile(file: string): boolean {
  return CACHE_FILE.test(path.basename(file));
}
