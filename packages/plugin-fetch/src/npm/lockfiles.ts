import path from 'node:path';
import { readTextFile } from '@hermes/system';
import semver from 'semver';
import { notFromRegistry, packageName, parseLockfile, type Project } from './npm';

/** Matches a locked package in the lockfiles of pnpm, Bun and Yarn 2 or later. */
const NAME_AT_VERSION = /((?:@[\w.-]+\/)?(?<![\w.-])[\w.-]+)@(?:npm:)?(\d+\.\d+\.\d+[\w.+-]*)/g;

/** Makes npm install the versions in the plugin's lockfile, whichever tool wrote it. */
export function followLockfile(folder: string, project: Project): Project {
  const read = (name: string) => readTextFile(path.join(folder, name));
  const npmLock = read('npm-shrinkwrap.json') ?? read('package-lock.json');
  if (npmLock !== undefined) {
    assertFromRegistry(npmLock);
    return { ...project, lockfiles: { 'package-lock.json': npmLock } };
  }
  const yarnLock = read('yarn.lock');
  if (yarnLock?.includes('yarn lockfile v1'))
    return { ...project, lockfiles: { 'yarn.lock': yarnLock } };

  const other = read('pnpm-lock.yaml') ?? read('bun.lock') ?? yarnLock;
  if (other === undefined) return project;
  const locked = [...other.matchAll(NAME_AT_VERSION)].map(([, name = '', version = '']) => ({
    name,
    version,
  }));
  const pin = (ranges: Record<string, string> = {}) =>
    Object.fromEntries(
      Object.entries(ranges).map(([name, range]) => {
        const versions = locked.filter((each) => each.name === name).map(({ version }) => version);
        return [name, semver.maxSatisfying(versions, range) ?? range];
      }),
    );
  return {
    dependencies: pin(project.dependencies),
    optionalDependencies: pin(project.optionalDependencies),
    // npm applies such an override only where the wanted range allows that version.
    overrides: Object.fromEntries(
      locked.map(({ name, version }) => [`${name}@${version}`, version]),
    ),
  };
}

function assertFromRegistry(lockfile: string): void {
  const packages = parseLockfile(lockfile) ?? {};
  const { dependencies = {}, optionalDependencies = {} } = packages[''] ?? {};
  for (const [location, { dev, link, resolved }] of Object.entries(packages)) {
    const name = packageName(location);
    // The lockfile never marks a link as `dev`, but npm skips a link that nothing depends on.
    const isNeeded = link ? name in dependencies || name in optionalDependencies : !dev;
    const isElsewhere = typeof resolved === 'string' && !/^https?:/.test(resolved);
    if (isNeeded && isElsewhere && name !== '@hermes/plugin-api') throw notFromRegistry(name);
  }
}
