import fs from 'node:fs';
import path from 'node:path';
import { isRecord, type Environment } from '@hermes/plugin-api';
import { followLockfile } from './lockfiles';
import { notFromRegistry, npmInstall, readPackage, requiredPeers, type Project } from './npm';
import { isFromRegistry, type NpmOrigin } from '../origin';

/** A package, and the names of those in it whose install scripts were skipped. */
export interface FetchedPackage {
  folder: string;
  skippedScripts: string[];
}

/** Fetches a package into `stage`, with all that it needs in its own node_modules. */
export async function fetchPackage(
  { spec, registry }: NpmOrigin,
  stage: string,
  env: Environment,
): Promise<FetchedPackage> {
  const project = path.join(stage, 'npm');
  const args = [
    '--install-strategy=nested',
    '--save-prod',
    '--save',
    ...(registry ? [`--registry=${registry}`] : []),
  ];
  const { skippedScripts, peers } = await npmInstall(
    project,
    { dependencies: {} },
    [...args, '--', spec],
    env,
  );

  const modules = path.join(project, 'node_modules');
  const names = Object.keys(readPackage(project).dependencies);
  const folder = path.join(modules, names.find((name) => !peers.includes(name)) ?? '');
  // npm puts the peers beside the package, and only the package is installed.
  for (const peer of peers) {
    const target = path.join(folder, 'node_modules', peer);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    if (!fs.existsSync(target)) fs.renameSync(path.join(modules, peer), target);
  }
  return { folder, skippedScripts };
}

/** What a plugin's package.json asks for. `undefined` if that is nothing, or is there already. */
export function missingDependencies(folder: string, withPeers: boolean): Project | undefined {
  const json = readPackage(folder);
  const { '@hermes/plugin-api': provided, ...own } = json.dependencies;
  const dependencies = { ...Object.fromEntries(withPeers ? requiredPeers(json) : []), ...own };
  const { optionalDependencies, overrides } = json;
  const isEmpty = Object.keys({ ...dependencies, ...optionalDependencies }).length === 0;
  if (isEmpty || fs.existsSync(path.join(folder, 'node_modules'))) return undefined;
  return { dependencies, optionalDependencies, overrides: registryOverrides(overrides) };
}

/** Gives the names of the packages whose install scripts were skipped. */
export async function installDependencies(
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
  const { skippedScripts } = await npmInstall(
    project,
    followLockfile(folder, { ...wanted, optionalDependencies }),
    [],
    env,
  );
  const modules = path.join(project, 'node_modules');
  if (fs.existsSync(modules)) fs.renameSync(modules, path.join(folder, 'node_modules'));
  return skippedScripts;
}

/** Whether the plugin itself has a script that npm would have run. */
export function hasInstallScript(folder: string): boolean {
  const { scripts } = readPackage(folder);
  const names = Object.keys(isRecord(scripts) ? scripts : {});
  return (
    names.some((name) => /^((pre|post)?install|prepare)$/.test(name)) ||
    fs.existsSync(path.join(folder, 'binding.gyp'))
  );
}

function registryOverrides(overrides: unknown): unknown {
  if (typeof overrides === 'string')
    return isFromRegistry(`name@${overrides}`) ? overrides : undefined;
  if (!isRecord(overrides)) return undefined;
  return Object.fromEntries(
    Object.entries(overrides).map(([name, value]) => [name, registryOverrides(value)]),
  );
}
