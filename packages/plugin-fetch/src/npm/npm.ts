// npm runs in a scratch folder, because an .npmrc in the plugin's folder could name a program to run.
import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { readJsonObject, readTextFile } from '@hermes/system';
import * as v from 'valibot';
import { FetchError } from '../errors';
import { isFromRegistry } from '../origin';
import { run } from '../run';

const INSTALL = [
  ...['install', '--ignore-scripts', '--include=optional', '--global=false', '--dry-run=false'],
  ...['--no-audit', '--no-fund', '--no-bin-links', '--package-lock', '--package-lock-only=false'],
  // npm would also ask the registry for the peers that the host provides, so `npmInstall` adds peers itself.
  '--legacy-peer-deps',
  // npm builds a git dependency with its scripts, even with --ignore-scripts, so it gets no working git.
  '--git=git-dependencies-are-not-installed',
];

const ranges = v.fallback(v.record(v.string(), v.string()), () => ({}));

/** The fields that a package.json shares with a package's entry in a lockfile. */
const packageSchema = v.looseObject({
  dependencies: ranges,
  optionalDependencies: ranges,
  peerDependencies: ranges,
  peerDependenciesMeta: v.fallback(
    v.record(v.string(), v.object({ optional: v.optional(v.boolean()) })),
    {},
  ),
});
type Package = v.InferOutput<typeof packageSchema>;

const lockfileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ packages: v.record(v.string(), packageSchema) }),
);

/** What npm is to install. */
export interface Project {
  dependencies: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  overrides?: unknown;
  /** Lockfiles, by name. */
  lockfiles?: Record<string, string>;
}

/** A folder's package.json, which is empty if there is none. */
export function readPackage(folder: string): Package {
  return v.parse(packageSchema, readJsonObject(path.join(folder, 'package.json')) ?? {});
}

/** The packages of an npm lockfile, by path, or `undefined` if it is damaged or older than npm 7. */
export function parseLockfile(text: string | undefined): Record<string, Package> | undefined {
  const result = v.safeParse(lockfileSchema, text);
  return result.success ? result.output.packages : undefined;
}

/** The name of the package at a path in a lockfile. */
export function packageName(location: string): string {
  return location.replace(/^.*node_modules\//, '');
}

/** A package's required peer dependencies, except those that the host provides. */
export function requiredPeers({
  peerDependencies,
  peerDependenciesMeta,
}: Package): [string, string][] {
  return Object.entries(peerDependencies).filter(
    ([name]) => !name.startsWith('@hermes/') && !peerDependenciesMeta[name]?.optional,
  );
}

export function notFromRegistry(name: string): Error {
  return new FetchError(
    'bad-dependency',
    `The plugin's dependency "${name}" is not from a registry, and installing it could run its scripts.`,
    'Install the dependencies yourself in a copy of the plugin, and install that with --link.',
  );
}

/**
 * Installs into `<folder>/node_modules`, with every required peer and no script. Returns the names of
 * the packages whose install scripts were skipped, and of the peers that it added.
 */
export async function npmInstall(
  folder: string,
  { lockfiles = {}, ...project }: Project,
  args: string[],
  env: Environment,
): Promise<{ skippedScripts: string[]; peers: string[] }> {
  fs.mkdirSync(folder, { recursive: true });
  const files = { ...lockfiles, 'package.json': JSON.stringify(project) };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  const withoutGit = { ...env, npm_config_allow_git: 'none' };
  await run('npm', [...INSTALL, '--prefix', folder, ...args], folder, withoutGit);

  const installed =
    parseLockfile(readTextFile(path.join(folder, 'node_modules', '.package-lock.json'))) ?? {};
  const present = Object.entries(installed).filter(([location]) =>
    fs.existsSync(path.join(folder, location)),
  );
  const missing = present.flatMap(([location, each]) =>
    requiredPeers(each).filter(
      ([name]) => !(name in project.dependencies) && !isResolvable(installed, location, name),
    ),
  );
  if (missing.length === 0) {
    const scripted = present.filter(([, each]) => each.hasInstallScript);
    return { skippedScripts: scripted.map(([location]) => packageName(location)), peers: [] };
  }
  for (const [name, range] of missing)
    if (!isFromRegistry(`${name}@${range}`)) throw notFromRegistry(name);
  // Without this, npm would keep the versions of the first run where a lockfile has others.
  fs.rmSync(path.join(folder, 'package-lock.json'), { force: true });
  const dependencies = { ...project.dependencies, ...Object.fromEntries(missing) };
  const result = await npmInstall(folder, { ...project, dependencies, lockfiles }, args, env);
  return { ...result, peers: [...new Set(missing.map(([name]) => name)), ...result.peers] };
}

/** Whether Node would find the package `name` from the package at `location`. */
function isResolvable(installed: Record<string, Package>, location: string, name: string): boolean {
  if (path.posix.join(location, 'node_modules', name) in installed) return true;
  return location !== '.' && isResolvable(installed, path.posix.dirname(location), name);
}
