import fs from 'node:fs';
import path from 'node:path';
import { isHermesError } from '@hermes/plugin-api';
import { ignoring, isAtOrBelow, readJsonObject } from '@hermes/system';
import { exports as resolveExports } from 'resolve.exports';
import { LoadError } from './errors';

const EXTENSIONS = ['.js', '.mjs', '.cjs', '.ts', '.mts'];
const INDEX_FILES = EXTENSIONS.map((extension) => `index${extension}`);

/** A folder's package.json, which is empty if there is none. */
export function readPackageJson(folder: string): Record<string, unknown> {
  try {
    return readJsonObject(path.join(folder, 'package.json')) ?? {};
  } catch (error) {
    if (!isHermesError(error) || error.code !== 'bad-json') throw error;
    throw new LoadError('bad-package', error.problem, error.nextStep, { location: error.location });
  }
}

/** The version in a folder's package.json, if that can be read and has one. */
export function findPackageVersion(folder: string): string | undefined {
  const version = ignoring(isHermesError, () => readPackageJson(folder).version);
  return typeof version === 'string' ? version : undefined;
}

/** A folder's `index.js`, `index.ts` or the like. */
export function findIndexFile(folder: string): string | undefined {
  return INDEX_FILES.map((name) => folder + path.sep + name).find((file) => fs.existsSync(file));
}

/** The module that a folder's package.json names as its entry, if it names one. */
export function findPackageEntry(folder: string): string | undefined {
  if (!fs.existsSync(`${folder}${path.sep}package.json`)) return undefined;
  const { exports, main } = readPackageJson(folder);
  const entry = rootExport(exports, false) ?? rootExport(exports, true) ?? main;
  return typeof entry === 'string' ? resolveEntry(folder, entry) : undefined;
}

/** The path that an entry names. It may be a link to anywhere, but must itself be in the folder. */
export function resolveInside(folder: string, entry: string): string {
  const target = path.resolve(folder, entry);
  if (isAtOrBelow(folder, target)) return target;
  const problem = `The entry ${entry} leads outside ${folder}.`;
  throw new LoadError('entry-outside', problem, "Keep a plugin's code inside its folder.");
}

/** The module that an entry names. Throws if there is none. */
export function resolveEntry(folder: string, entry: string): string {
  const target = resolveInside(folder, entry);
  const file = target === folder ? findIndexFile(folder) : findModuleFile(target);
  if (file) return file;
  const problem = `The entry ${entry} of ${folder} does not exist.`;
  throw new LoadError('no-code', problem, 'Build the plugin, or correct its entry.');
}

/** The file that a path means when it may lack its extension, or name a folder with an index. */
export function findModuleFile(target: string): string | undefined {
  const isFile = (file: string) => fs.existsSync(file) && fs.statSync(file).isFile();
  const files = [target, ...EXTENSIONS.map((extension) => target + extension)];
  return files.find(isFile) ?? findIndexFile(target);
}

function rootExport(exports: unknown, require: boolean): string | undefined {
  try {
    return resolveExports({ name: 'plugin', exports }, '.', { require })?.[0];
  } catch {
    // The library throws a plain Error when `exports` has no root entry for these conditions.
    return undefined;
  }
}
