import fs from 'node:fs';
import path from 'node:path';
import { readTextFile } from '@hermes/config';
import { errorMessage, isRecord } from '@hermes/plugin-api';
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

/** Finds a plugin's code: the declared entry, else package.json's, else an index file. */
export function findEntryModule(folder: string, declared?: string): string {
  const has = (name: string) => fs.existsSync(folder + path.sep + name);
  const named = declared ?? (has('package.json') ? packageEntry(folder) : undefined);
  if (named !== undefined) return resolveEntry(folder, named);

  const index = INDEX_FILES.find(has);
  if (index) return `${folder}${path.sep}${index}`;
  if (has('__init__.py')) {
    throw new LoadError(
      'python-plugin',
      `${folder} is a Python plugin (__init__.py), which only the Python Hermes can run.`,
      'Add an index.js or index.ts to run it here.',
    );
  }
  throw new LoadError('no-code', `${folder} has no code.`, 'Add an index.js or index.ts.');
}

export function outsideError(folder: string, entry: string): Error {
  const problem = `The entry ${entry} leads outside ${folder}.`;
  return new LoadError('entry-outside', problem, "Keep a plugin's code inside its folder.");
}

function resolveEntry(folder: string, entry: string): string {
  const base = path.resolve(folder, entry);
  if (base !== folder && !isInside(folder, base)) throw outsideError(folder, entry);
  const file = [base]
    .concat(base === folder ? [] : EXTENSIONS.map((extension) => base + extension))
    .concat(INDEX_FILES.map((name) => path.join(base, name)))
    .find((candidate) => fs.existsSync(candidate) && fs.statSync(candidate).isFile());
  if (file) return file;
  const problem = `The entry ${entry} of ${folder} does not exist.`;
  throw new LoadError('no-code', problem, 'Build the plugin, or correct its entry.');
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
