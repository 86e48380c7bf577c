// Messages name commands for the user to type, so those must work in the user's own shell.
import path from 'node:path';
import { isHermesError, isRecord, quoteArgument, type Environment } from '@hermes/plugin-api';
import { ignoring } from './errors';
import { realPath } from './files/paths';
import { readJsonObject } from './files/read-text';
import { findProgram } from './processes/find-program';

export interface Binary {
  name: string;
  packageName: string;
}

/** What the user types to run a binary. */
export interface OwnCommand {
  /** In the folder where they ran it. */
  here: string;
  /** In any folder. */
  anywhere: string;
}

const PACKAGE_BINS = /[\\/]node_modules[\\/]\.bin$/;
const NPX_CACHE = /^.*[\\/]_npx[\\/]\w+(?=[\\/]node_modules[\\/])/;

const isRunByNpm = (env: Environment) => env.npm_execpath !== undefined;

/** Finds a program on the user's own PATH, without the folders that npm and npx add for one run. */
export function findUsersProgram(name: string, env: Environment): string | undefined {
  if (!isRunByNpm(env)) return findProgram(name, env);
  const folders = env.PATH?.split(path.delimiter).filter((folder) => !PACKAGE_BINS.test(folder));
  return findProgram(name, { ...env, PATH: folders?.join(path.delimiter) });
}

/** How the user runs the binary that this process was started as, at the path `started`. */
export function ownCommand(
  { name, packageName }: Binary,
  env: Environment = process.env,
  started = process.argv[1] ?? '',
): OwnCommand {
  const always = (command: string) => ({ here: command, anywhere: command });
  // A shim or an alias gives the script itself to Node, and most likely has the binary's name.
  if (path.basename(started) !== name && !isRunByNpm(env)) return always(name);
  // The Python Hermes has a binary of the same name.
  const found = findUsersProgram(name, env);
  if (found && realPath(found) === realPath(started)) return always(name);

  const anywhere = quoteArgument(started);
  const cache = NPX_CACHE.exec(started)?.[0];
  if (cache) return always(isFromRegistry(cache, packageName) ? `npx ${packageName}` : anywhere);
  // Where ours is not installed, npx would fetch a stranger's package of that name.
  return { here: env.npm_command === 'exec' ? `npx ${name}` : anywhere, anywhere };
}

function isFromRegistry(cache: string, packageName: string): boolean {
  const { dependencies } =
    ignoring(isHermesError, () => readJsonObject(path.join(cache, 'package.json'))) ?? {};
  return isRecord(dependencies) && /^[\^~]?\d/.test(String(dependencies[packageName]));
}
