import fs from 'node:fs';
import path from 'node:path';
import {
  isAtOrBelow,
  limitNesting,
  listFolder,
  readJsonObject,
  readTextFile,
  realPath,
} from '@hermes/system';
import { BundleError } from '../errors';

export type JsonObject = Record<string, unknown>;

const LIMITS = { maxBytes: 2 ** 20 };

/** Reads one of a plugin's text files, or returns `undefined` if there is none. */
export function readPluginFile(file: string): string | undefined {
  return readTextFile(file, LIMITS);
}

/** Reads a file that holds a JSON object, or returns `undefined` if there is none. */
export function readPluginJson(file: string): JsonObject | undefined {
  return readJsonObject(file, LIMITS);
}

/** Reads a TOML file. One that does not exist is empty. */
export async function readPluginToml(file: string): Promise<JsonObject> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    return limitNesting(file, () => parse(readPluginFile(file) ?? ''));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace(/\.$/, '');
    throw new BundleError('bad-toml', `${file}:${error.line}: ${cause}.`, 'Correct it.');
  }
}

/** The paths in a folder, sorted, without hidden ones. A missing folder, or a file, has none. */
export function visiblePaths(folder: string): string[] {
  const names = listFolder(folder).filter((name) => !name.startsWith('.'));
  return names.sort().map((name) => path.join(folder, name));
}

/** Throws if a path leaves a folder, as written or through a link. */
export function assertInside(folder: string, location: string): void {
  const target = realPath(location);
  const isInside =
    isAtOrBelow(path.resolve(folder), path.resolve(location)) &&
    (target === undefined || isAtOrBelow(realPath(folder) ?? folder, target));
  if (isInside) return;
  throw new BundleError('bad-path', `${location} leads out of ${folder}.`, 'Move it inside.');
}

/** The SKILL.md of each skill that lies directly in a folder. */
export function skillFilesIn(folder: string): string[] {
  return visiblePaths(folder)
    .map((skill) => path.join(skill, 'SKILL.md'))
    .filter((file) => fs.existsSync(file));
}
