import fs from 'node:fs';
import path from 'node:path';
import { isHermesError, isRecord, type Environment } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { followLockfile } from './lockfiles';
import { notFromRegistry, npmInstall, readPackage, requiredPeers, type Project } from './npm';
import { isFromRegistry, type NpmOrigin } from '../origin';

/** How `installDependencies` installs. */
interface DependencyOptions {
  /** The plugin's name, for warnings. */
  name: string;
  stage: string;
  env: Environment;
  /**
   * `false` for a plugin of another format, whose package.json is often meant for another agent.
   * Its peers are then left out, and a failure to install is only a warning.
   */
  isNative?: boolean;
}

/** Fetches a package into `stage`, with its dependencies in its own node_modules. */
export async function fetchPackage(
  { spec, registry }: NpmOrigin,
  stage: string,
  env: Environment,
): Promise<{ folder: string; skippedScripts: string[] }> {
  const project = path.join(stage, 'npm');
  const args = ['--install-strategy=nested', '--save-prod', '--save'];
  if (registry) args.push(`--registry=${registry}`);
  args.push('--', spec);
  const { skippedScripts, peers } = await npmInstall(project, { dependencies: {} }, args, env);

  const modules = path.join(project, 'node_modules');
  const names = Object.keys(readPackage(project).dependencies);
  const folder = path.join(modules, names.find((name) => !peers.includes(name)) ?? '');
  // npm puts the peers beside the package, but only the package's folder is copied later.
  for (const peer of peers) {
    const target = path.join(folder, 'node_modules', peer);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    if (!fs.existsSync(target)) fs.renameSync(path.join(modules, peer), target);
  }
  return { folder, skippedScripts };
}

/** Installs what a fetched plugin's package.json asks for, and runs no script. Returns warnings. */
export async function installDependencies(
  { folder, isPackage }: { folder: string; isPackage: boolean },
  { name, stage, env, isNative = true }: DependencyOptions,
): Promise<string[]> {
  if (isPackage) return [];
  const skipped = hasInstallScript(folder) ? [name] : [];
  const warnings = [];
  const wanted = missingDependencies(folder, isNative);
  try {
    if (wanted) skipped.push(...(await installInto(folder, wanted, stage, env)));
  } catch (error) {
    const isFromNpm = hasErrorCode(error, 'bad-dependency', 'fetch-failed', 'no-program');
    if (isNative || !isFromNpm || !isHermesError(error)) throw error;
    warnings.push(
      `Its npm dependencies are missing. ${error.problem} If it needs them, run "npm install" in its folder.`,
    );
  }
  return [...warnings, ...skippedScriptsWarning(skipped)];
}

/** Whether a folder's package.json asks for packages, and the folder has no node_modules. */
export function lacksDependencies(folder: string): boolean {
  return missingDependencies(folder, true) !== undefined;
}

export function skippedScriptsWarning(packages: string[]): string[] {
  if (packages.length === 0) return [];
  return [
    `The install scripts of ${packages.join(', ')} were not run. If the plugin needs what they build, read them, and run "npm rebuild" in its folder.`,
  ];
}

/** Returns `undefined` if the plugin needs nothing, or already has a node_modules. */
function missingDependencies(folder: string, withPeers: boolean): Project | undefined {
  const json = readPackage(folder);
  const { '@hermes/plugin-api': providedByHost, ...own } = json.dependencies;
  const dependencies = { ...Object.fromEntries(withPeers ? requiredPeers(json) : []), ...own };
  const { optionalDependencies, overrides } = json;
  const isEmpty = Object.keys({ ...dependencies, ...optionalDependencies }).length === 0;
  if (isEmpty || fs.existsSync(path.join(folder, 'node_modules'))) return undefined;
  return { dependencies, optionalDependencies, overrides: registryOverrides(overrides) };
}

/** Returns the names of the packages whose install scripts were skipped. */
async function installInto(
  folder: string,
  wanted: Project,
  stage: string,
  env: Environment,
): Promise<string[]> {
  const fromRegistry = ([name, range]: [string, string]) => isFromRegistry(`${name}@${range}`);
  const [refused] = Object.entries(wanted.dependencies).find((each) => !fromRegistry(each)) ?? [];
  if (refused !== undefined) throw notFromRegistry(refused);
  const optionalDependencies = Object.fromEntries(
    Object.entries(wanted.optionalDependencies ?? {}).filter(fromRegistry),
  );

  const project = path.join(stage, 'dependencies');
  const locked = followLockfile(folder, { ...wanted, optionalDependencies });
  const { skippedScripts } = await npmInstall(project, locked, [], env);
  const modules = path.join(project, 'node_modules');
  if (fs.existsSync(modules)) fs.renameSync(modules, path.join(folder, 'node_modules'));
  return skippedScripts;
}

/** Whether the plugin itself has a script that npm would have run. */
function hasInstallScript(folder: string): boolean {
  const { scripts } = readPackage(folder);
  const names = Object.keys(isRecord(scripts) ? scripts : {});
  return (
    names.some((name) => /^((pre|post)?install|prepare)$/.test(name)) ||
    fs.existsSync(path.join(folder, 'binding.gyp'))
  );
}

/** Drops each override that points outside a registry, since npm could run its scripts. */
function registryOverrides(overrides: unknown): unknown {
  if (typeof overrides === 'string')
    return isFromRegistry(`name@${overrides}`) ? overrides : undefined;
  if (!isRecord(overrides)) return undefined;
  return Object.fromEntries(
    Object.entries(overrides).map(([name, value]) => [name, registryOverrides(value)]),
  );
}
