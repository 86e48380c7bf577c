import fs from 'node:fs';
import path from 'node:path';
import { readText } from '@hermes/config';
import { errorMessage, HermesError, isRecord } from '@hermes/plugin-api';

const EXTENSIONS = ['.js', '.mjs', '.cjs', '.ts', '.mts'];
const INDEX_FILES = EXTENSIONS.map((extension) => `index${extension}`);

export function isInside(folder: string, file: string): boolean {
  return file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

export function readPackageJson(folder: string): Record<string, unknown> {
  const file = path.join(folder, 'package.json');
  const text = readText(file)?.text.replace(/^\uFEFF/, '') ?? '{}';
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? data : {};
  } catch (error) {
    throw new HermesError('bad-package', `${file}: ${errorMessage(error)}.`, 'Correct the JSON.');
  }
}

/** Finds a plugin's code: the declared entry, else package.json's, else an index file. */
export function findEntryModule(folder: string, declared?: string): string {
  const has = (name: string) => fs.existsSync(folder + path.sep + name);
  const named =
    declared ?? (has('package.json') ? packageEntry(readPackageJson(folder)) : undefined);
  if (named !== undefined) return resolveNamed(folder, named);

  const index = INDEX_FILES.find(has);
  if (index) return `${folder}${path.sep}${index}`;
  if (has('__init__.py')) {
    throw new HermesError(
      'python-plugin',
      `${folder} is a Python plugin (__init__.py), which only the Python Hermes can run.`,
      'Add an index.js or index.ts to run it here.',
    );
  }
  throw new HermesError('no-code', `${folder} has no code.`, 'Add an index.js or index.ts.');
}

export function outsideError(folder: string, entry: string): HermesError {
  return new HermesError(
    'entry-outside',
    `The entry ${entry} leads outside ${folder}.`,
    "Keep a plugin's code inside its folder.",
  );
}

function resolveNamed(folder: string, entry: string): string {
  const base = path.resolve(folder, entry);
  if (base !== folder && !isInside(folder, base)) throw outsideError(folder, entry);
  const file = [base]
    .concat(base === folder ? [] : EXTENSIONS.map((extension) => base + extension))
    .concat(INDEX_FILES.map((name) => path.join(base, name)))
    .find((candidate) => fs.existsSync(candidate) && fs.statSync(candidate).isFile());
  if (file) return file;
  throw new HermesError(
    'no-code',
    `The entry ${entry} of ${folder} does not exist.`,
    'Build the plugin, or correct its entry.',
  );
}

function packageEntry({ exports, main }: Record<string, unknown>): string | undefined {
  return exportTarget(exports) ?? (typeof main === 'string' ? main : undefined);
}

function exportTarget(exports: unknown): string | undefined {
  if (typeof exports === 'string') return exports;
  if (!isRecord(exports)) return undefined;
  return ['.', 'node', 'import', 'default', 'require']
    .map((condition) => exportTarget(exports[condition]))
    .find((target) => target !== undefined);
}
