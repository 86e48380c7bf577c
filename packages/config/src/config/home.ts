import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { ConfigError, hasErrorCode } from '../errors';
import { readTextFile } from '../files/read-text';

export interface HomeOptions {
  /** The home itself. It wins over the environment. */
  home?: string;
  /** A profile of that home; `default` is the home itself. */
  profile?: string;
  env?: Environment;
  cwd?: string;
}

/** The user's own home folder. @internal */
export function userHome(env: Environment = process.env): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || os.homedir();
}

/** Replaces a leading `~`, as a shell does. @internal */
export function expandTilde(file: string, env: Environment = process.env): string {
  return file === '~' || file.startsWith('~/') ? userHome(env) + file.slice(1) : file;
}

/** The working folder. For one that was deleted, this is the path that the shell remembers. @internal */
export function workingFolder(env: Environment = process.env): string {
  try {
    return process.cwd();
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT')) throw error;
    return env.PWD && path.isAbsolute(env.PWD) ? env.PWD : path.parse(process.execPath).root;
  }
}

/** Finds the Hermes home. It need not exist yet, but a chosen profile must. */
export function resolveHome({ home, profile, env = process.env, cwd }: HomeOptions = {}): string {
  const named = home || env.HERMES_HOME?.trim();
  const base = path.resolve(cwd ?? '', named ? expandTilde(named, env) : defaultHome(env));
  if (profile !== undefined) {
    // HERMES_HOME may already point at a profile, whose siblings are then the other profiles.
    const inProfile = path.basename(path.dirname(base)) === 'profiles';
    return profileHome(inProfile ? path.resolve(base, '../..') : base, profile, '--profile');
  }
  if (named) return base;
  const file = path.join(base, 'active_profile');
  const active = readTextFile(file, { maxBytes: 2 ** 20 })?.trim();
  return active ? profileHome(base, active, file) : base;
}

function defaultHome(env: Environment): string {
  return process.platform === 'win32' && env.LOCALAPPDATA
    ? path.join(env.LOCALAPPDATA, 'hermes')
    : path.join(userHome(env), '.hermes');
}

function profileHome(base: string, name: string, chosenBy: string): string {
  if (name === 'default') return base;
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name)) {
    throw new ConfigError(
      'bad-profile',
      `${chosenBy}: "${name}" is not a profile name.`,
      'Use letters, digits, "-" and "_".',
    );
  }
  const folder = path.join(base, 'profiles', name);
  if (fs.existsSync(folder)) return folder;
  throw new ConfigError(
    'missing-profile',
    `${chosenBy}: there is no profile "${name}".`,
    `Create ${folder}, or choose "default".`,
  );
}
