import fs from 'node:fs';
import path from 'node:path';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import { fileError, hasErrorCode, readTextFile } from '@hermes/system';
import { BundleError } from '../errors';

export type JsonObject = Record<string, unknown>;

const LIMITS = { maxBytes: 2 ** 20 };

/** Reads one of a plugin's text files, or gives `undefined` if there is none. */
export function readPluginFile(file: string): string | undefined {
  return readTextFile(file, LIMITS);
}

/** Reads a file that holds a JSON object, or gives `undefined` if there is none. */
export function readJsonObject(file: string): JsonObject | undefined {
  const text = readPluginFile(file);
  if (text === undefined) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    // The parser's message may go on to quote the file, which may hold a key.
    const [fault] = errorMessage(cause).split(/, (?:\.\.\.)?"/);
    const problem = `${file} is not valid JSON: ${fault ?? ''}.`;
    throw new BundleError('bad-json', problem, 'Correct it.');
  }
  if (isRecord(value)) return value;
  throw new BundleError('bad-json', `${file} does not hold a JSON object.`, 'Correct it.');
}

/** The paths in a folder, sorted, without hidden ones. A missing folder, or a file, has none. */
export function listFolder(folder: string): string[] {
  try {
    const names = fs.readdirSync(folder).filter((name) => !name.startsWith('.'));
    return names.sort().map((name) => path.join(folder, name));
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR')) return [];
    throw fileError('read', folder, error);
  }
}

/** Whether a path is a folder, or a link to one. */
export function isFolder(location: string): boolean {
  return fs.existsSync(`${location}${path.sep}.`);
}

/** Whether a path is a folder, or lies below it. Links are not followed. */
export function isInside(folder: string, location: string): boolean {
  const relative = path.relative(folder, location);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Throws if a path leaves a folder, as written or through a link. */
export function assertInside(folder: string, location: string): void {
  const leaves =
    !isInside(folder, location) ||
    (fs.existsSync(location) && !isInside(fs.realpathSync(folder), fs.realpathSync(location)));
  if (!leaves) return;
  throw new BundleError('bad-path', `${location} leads out of ${folder}.`, 'Move it inside.');
}

/** The SKILL.md of each skill that lies directly in a folder. */
export function skillFilesIn(folder: string): string[] {
  return listFolder(folder)
    .map((skill) => path.join(skill, 'SKILL.md'))
    .filter((file) => fs.existsSync(file));
}
