import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, isBelow, isSystemError, selfAndAncestors } from '@hermes/system';
import { installedFolder } from './bundling';
import { readPackageJson } from './entry-module';

const DEPENDENCY_FIELDS = [
  'dependencies',
  'devDependencies',
  'optionalDependencies',
  'peerDependencies',
];

/** The part of Yarn's Plug'n'Play API that lists a package's dependencies. */
interface PnpApi {
  topLevel: object;
  findPackageLocator(location: string): object | null;
  getLocator(name: string, reference: unknown): object;
  getPackageInformation(locator: object): {
    packageLocation: string;
    packageDependencies: Map<string, unknown>;
  };
}

/** The folders of the packages that are installed with the host, in rising precedence. */
export function hostPackages(hostDir: string | undefined): string[] {
  const script = mainScript();
  const realScript = script && fs.realpathSync(script);
  // This library may be linked, bundled or in a shared store, so the main script counts too.
  const defaults = [realScript && path.dirname(realScript), installedFolder()];
  const hostDirs = hostDir === undefined ? defaults.flatMap((each) => each ?? []) : [hostDir];
  if (process.versions.pnp) return hostDirs.flatMap(plugAndPlayPackages);
  // With pnpm's global store, only the path that the host was started by leads to its project.
  const isHost = realScript && hostDirs.some((folder) => isBelow(realOrSame(folder), realScript));
  const linkedFrom = script && isHost ? foldersBelowRoot(script).filter(isModulesFolder) : [];
  const moduleFolders = new Set([...linkedFrom.reverse(), ...hostDirs.flatMap(modulesBeside)]);
  // What the host's own package lists may be hoisted to a folder further up.
  const hostFolders = hostDirs.flatMap((folder) => foldersBelowRoot(realOrSame(folder)));
  return [...moduleFolders].flatMap((modules) => {
    const isInside = (folder: string) => isBelow(path.dirname(modules), folder);
    return packagesIn(modules, hostFolders.filter(isInside));
  });
}

/** In a program that Bun has compiled, the script is in a file system of Bun's own. */
function mainScript(): string | undefined {
  const [, script = ''] = process.argv;
  if (/^(\/\$bunfs|B:.~BUN)/.test(script)) return process.execPath;
  return path.isAbsolute(script) && fs.existsSync(script) ? script : undefined;
}

/** Under Plug'n'Play there is no node_modules: these are the project's and the host's dependencies. */
function plugAndPlayPackages(hostDir: string): string[] {
  const { findPnpApi } = process.getBuiltinModule('node:module') as {
    findPnpApi?: (location: string) => PnpApi | null;
  };
  const api = findPnpApi?.(hostDir + path.sep);
  if (!api) return [];
  return [api.topLevel, api.findPackageLocator(hostDir + path.sep) ?? api.topLevel]
    .flatMap((locator) => [...api.getPackageInformation(locator).packageDependencies])
    .filter(([, reference]) => reference !== null)
    .map(([name, reference]) => api.getPackageInformation(api.getLocator(name, reference)))
    .map(({ packageLocation }) => path.resolve(packageLocation));
}

const isModulesFolder = (folder: string) => path.basename(folder) === 'node_modules';
const realOrSame = (folder: string) => (fs.existsSync(folder) ? fs.realpathSync(folder) : folder);

/** The root is left out, as a node_modules there is no host's. */
const foldersBelowRoot = (start: string) => selfAndAncestors(start).slice(0, -1);

/**
 * The node_modules folders that belong to a host: its own, those that it is installed in, and its
 * workspace's. A stray node_modules further up is not the host's.
 */
function modulesBeside(hostDir: string): string[] {
  const found: string[] = [];
  let hasSeenPackage = false;
  const start = realOrSame(hostDir);
  for (const folder of foldersBelowRoot(start)) {
    const isPackage = fs.existsSync(path.join(folder, 'package.json'));
    if (isModulesFolder(folder)) {
      found.push(folder);
    } else if (folder === start || (isPackage && (!hasSeenPackage || isWorkspace(folder)))) {
      found.push(path.join(folder, 'node_modules'));
    }
    hasSeenPackage ||= isPackage || isModulesFolder(folder);
  }
  return found.reverse();
}

/**
 * The folders of the packages in a node_modules folder that someone chose: those that the
 * package.json beside it lists, or one in `dependents`. With no package.json beside it, as in a
 * global install, each package was put there by name.
 */
export function packagesIn(modules: string, dependents: string[] = []): string[] {
  const owner = path.dirname(modules);
  const names = fs.existsSync(path.join(owner, 'package.json'))
    ? [...new Set([owner, ...dependents].flatMap(dependenciesOf))].sort()
    : namesIn(modules).flatMap((name) =>
        name.startsWith('@')
          ? namesIn(path.join(modules, name)).map((each) => `${name}/${each}`)
          : name,
      );
  return names.map((name) => path.join(modules, name));
}

function dependenciesOf(folder: string): string[] {
  const json = readPackageJson(folder);
  return DEPENDENCY_FIELDS.flatMap((field) => Object.keys(json[field] ?? {}));
}

function isWorkspace(folder: string): boolean {
  return (
    fs.existsSync(path.join(folder, 'pnpm-workspace.yaml')) ||
    mentions(folder, '"workspaces"') === true
  );
}

/**
 * Whether a folder's package.json holds some text, or `undefined` if it cannot be read. This is much
 * quicker than parsing each.
 */
export function mentions(folder: string, text: string): boolean | undefined {
  try {
    return fs.readFileSync(`${folder}${path.sep}package.json`, 'utf8').includes(text);
  } catch (error) {
    return hasErrorCode(error, 'ENOENT', 'ENOTDIR') ? false : undefined;
  }
}

/** A folder that cannot be read holds no package that could load. */
function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch (error) {
    if (isSystemError(error)) return [];
    throw error;
  }
}
