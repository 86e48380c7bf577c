import fs from 'node:fs';
import path from 'node:path';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import { readTextFile } from '@hermes/system';
import { exports as resolveExports } from 'resolve.exports';
import { LoadError } from './errors';

const EXTENSIONS = ['.js', '.mjs', '.cjs', '.ts', '.mts'];
const INDEX_FILES = EXTENSIONS.map((extension) => `index${extension}`);

/** Whether a path lies below a folder, going by the two paths alone. */
export function isInside(folder: string, file: string): boolean {
  return file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** A folder's package.json, which is empty if there is none. */
export function readPackageJson(folder: string): Record<string, unknown> {
  const file = path.join(folder, 'package.json');
  const text = readTextFile(file) ?? '{}';
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? data : {};
  } catch (error) {
    throw new LoadError('bad-package', `${file}: ${errorMessage(error)}.`, 'Correct the JSON.');
  }
}

/** A folder's `index.js`, `index.ts` or the like. */
export function findIndexFile(folder: string): string | undefined {
  return INDEX_FILES.map((name) => folder + path.sep + name).find((file) => fs.existsSync(file));
}

/** Finds a plugin's code, if it has any: the declared entry, else package.json's, else the index. */
export function findEntryModule(
  folder: string,
  declared: string | undefined,
  index: string | undefined,
): string | undefined {
  const has = (name: string) => fs.existsSync(folder + path.sep + name);
  const named = declared ?? (has('package.json') ? packageEntry(folder) : undefined);
  if (named !== undefined) return resolveEntry(folder, named);
  index ??= findIndexFile(folder);
  if (index !== undefined || !has('__init__.py')) return index;
  throw new LoadError(
    'python-plugin',
    `${folder} is a Python plugin (__init__.py), and this host does not run those.`,
    'Add an index.js or index.ts, or use a host with the format of @hermes/python.',
  );
}

/** The path that an entry names. It may be a link to anywhere, but must itself be in the folder. */
export function resolveInside(folder: string, entry: string): string {
  const target = path.resolve(folder, entry);
  if (target === folder || isInside(folder, target)) return target;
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

function packageEntry(folder: string): string | undefined {
  const { exports, main } = readPackageJson(folder);
  for (const require of [false, true]) {
    try {
      const [target] = resolveExports({ name: folder, exports }, '.', { require }) ?? [];
      if (target) return target;
    } catch {
      // The library throws a plain Error when `exports` has no root entry for these conditions.
    }
  }
  return typeof main === 'string' ? main : undefined;
}
