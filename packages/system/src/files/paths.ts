import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { ignoring } from '../errors';

/** Whether a path lies below a folder. Both must be absolute and normalised; links are not followed. */
export function isBelow(folder: string, file: string): boolean {
  if (file === folder || !file.startsWith(folder)) return false;
  return file[folder.length] === path.sep || folder.endsWith(path.sep);
}

/** Like {@link isBelow}, but the folder itself counts too. */
export function isAtOrBelow(folder: string, file: string): boolean {
  return file === folder || isBelow(folder, file);
}

/** A path and each folder above it, the nearest first. */
export function selfAndAncestors(file: string): string[] {
  const chain = [file];
  for (let above = path.dirname(file); above !== chain.at(-1); above = path.dirname(above))
    chain.push(above);
  return chain;
}

/** A path with every link resolved, or `undefined` if it leads nowhere. */
export function realPath(file: string): string | undefined {
  return ignoring(['ENOENT', 'ENOTDIR', 'ELOOP'], () => fs.realpathSync.native(file));
}

/** The user's own home folder. */
export function userHome(env: Environment = process.env): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || os.homedir();
}

/** Replaces a leading `~`, as a shell does. */
export function expandTilde(file: string, env: Environment = process.env): string {
  return file === '~' || file.startsWith('~/') ? userHome(env) + file.slice(1) : file;
}

/** The working folder. For one that was deleted, this is the path that the shell remembers. */
export function workingFolder(env: Environment = process.env): string {
  const fallback =
    env.PWD && path.isAbsolute(env.PWD) ? env.PWD : path.parse(process.execPath).root;
  return ignoring(['ENOENT'], () => process.cwd()) ?? fallback;
}
