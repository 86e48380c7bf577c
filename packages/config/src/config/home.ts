import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { ConfigError } from '../errors';
import { expandTilde, readTextFile, userHome } from '@hermes/system';

export interface HomeOptions {
  /** The home itself. It wins over the environment. */
  home?: string;
  /** A profile of that home; `default` is the home itself. */
  profile?: string;
  env?: Environment;
  cwd?: string;
}

/** Finds the Hermes home. It need not exist yet, but a chosen profile must. */
export function resolveHome({ home, profile, env = process.env, cwd }: HomeOptions = {}): string {
  const named = home || env.HERMES_HOME?.trim();
  const base = path.resolve(cwd ?? '', named ? expandTilde(named, env) : defaultHome(env));
  // HERMES_HOME may already point at a profile, whose siblings are then the other profiles.
  if (profile !== undefined) return profileHome(rootHome(base), profile, '--profile');
  if (named) return base;
  const file = path.join(base, 'active_profile');
  const active = readTextFile(file, { maxBytes: 2 ** 20 })?.trim();
  return active ? profileHome(base, active, file) : base;
}

/** The name of the profile that a home is, if it is one. */
export function profileName(home: string): string | undefined {
  return path.basename(path.dirname(home)) === 'profiles' ? path.basename(home) : undefined;
}

/** The home that a profile belongs to. Any other home is its own root. */
export function rootHome(home: string): string {
  return profileName(home) === undefined ? home : path.resolve(home, '../..');
}

/** Whether the Python Hermes has run in a home, or is installed there. */
export function isPythonHome(home: string): boolean {
  const traces = ['state.db', '.update_check', 'hermes-agent'];
  return traces.some((name) => fs.existsSync(path.join(home, name)));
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
