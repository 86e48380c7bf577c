import fs from 'node:fs';
import path from 'node:path';
import { fileError, withLock } from '@hermes/config';
import { discoverPlugins, type CatalogEntry } from '../catalog/catalog';
import { findPlugin } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import { moveNames, writableOptions } from '../catalog/set-enabled';
import { resolveOptions, type DiscoveryOptions, type ResolvedOptions } from '../sources/options';
import { isInside } from '../sources/entry-module';
import type { FoundPlugin } from '../sources/found-plugin';
import { userPluginsFolder } from '../sources/sources';
import { describeFetched } from './describe-fetched';
import { fetchPlugin, resolveOrigin } from './fetch';
import { canFetchAgain, isAsInstalled, readReceipt, writeReceipt } from './receipt';
import { InstallError } from './errors';

export interface Removed {
  name: string;
  path: string;
  /** Where the old files are kept, if they were edited or could not be fetched again. */
  keptAt?: string;
}

export interface Installed extends Removed {
  version: string;
  /** Whether the name was already enabled, so that this code now runs. */
  enabled: boolean;
}

/** Installs from a folder, a git URL or `npm:<spec>`. Runs none of its code and enables nothing. */
export async function installPlugin(
  origin: string,
  { force = false, ...options }: DiscoveryOptions & { force?: boolean } = {},
): Promise<Installed> {
  const host = resolveOptions(options);
  const { enabled = [], disabled = [] } = await readPluginConfig(host);
  return stageAndInstall(resolveOrigin(origin, host), host, ({ name }, catalog) => {
    const existing = catalog.find((entry) => entry.name === name);
    const userCopy = existing && userCopyOf(existing);
    // Until now, this name in `enabled` may have matched another plugin by its folder's name.
    if (!force && (isEnabled(existing) || (enabled.includes(name) && !disabled.includes(name)))) {
      const owner = existing?.path
        ? `, in place of the ${existing.source} copy in ${existing.path}`
        : '';
      throw new InstallError(
        'takeover',
        `"${name}" is enabled, so this plugin would take over that name and run at once${owner}.`,
        'Use --force if that is what you want.',
      );
    }
    if (!force && userCopy) {
      throw new InstallError(
        'installed',
        `"${name}" is already in ${userCopy}.`,
        'Update it, or replace it with --force.',
      );
    }
    const target = path.join(userPluginsFolder(host.home), name);
    if (userCopy || !fs.lstatSync(target, { throwIfNoEntry: false })) return userCopy ?? target;
    throw new InstallError('exists', `${target} holds something else.`, 'Move it away first.');
  });
}

/** Fetches an installed plugin again from where it came. */
export async function updatePlugin(
  name: string,
  options: DiscoveryOptions = {},
): Promise<Installed> {
  const host = resolveOptions(options);
  const entry = findPlugin(await discoverPlugins(host), name, host);
  const folder = requireUserCopy(entry);
  const origin = readReceipt(folder)?.origin;
  if (!origin) {
    throw new InstallError(
      'no-origin',
      `${folder} has no record of where it came from.`,
      'Install it again with --force.',
    );
  }
  return stageAndInstall(origin, host, (fetched) => {
    if (fetched.name === entry.name) return folder;
    throw new InstallError(
      'renamed',
      `The new version of "${entry.name}" is called "${fetched.name}".`,
      'Install it as a new plugin.',
    );
  });
}

/** Takes a plugin out of the user's plugins folder, and its name out of `enabled`. */
export async function removePlugin(name: string, options: DiscoveryOptions = {}): Promise<Removed> {
  const host = writableOptions(options);
  const catalog = await discoverPlugins(host);
  const entry = findPlugin(catalog, name, host);
  const folder = requireUserCopy(entry);
  const root = userPluginsFolder(host.home);
  return withLock(path.join(root, '.install'), async () => {
    assertOwnFolder(folder, root);
    // First, so that a copy which this one replaced never starts running in its place.
    await moveNames(host.home, catalog, [{ name: entry.name, outOf: 'enabled' }]);
    return { name: entry.name, path: folder, keptAt: replaceFolder(folder, root) };
  });
}

function isEnabled(entry: CatalogEntry | undefined): boolean {
  return entry?.status === 'enabled' || entry?.status === 'missing';
}

function userCopyOf(entry: CatalogEntry): string | undefined {
  const copies = [entry, ...entry.overrides, ...(entry.rivals ?? [])].filter(
    ({ source }) => source === 'user',
  );
  if (copies.length < 2) return copies[0]?.path;
  const places = copies.map((copy) => copy.path).join(' and ');
  throw new InstallError(
    'ambiguous-plugin',
    `${places} are both called "${entry.name}".`,
    'Move one away first.',
  );
}

function requireUserCopy(entry: CatalogEntry): string {
  const folder = userCopyOf(entry);
  if (folder) return folder;
  const what = entry.source
    ? `is a ${entry.source} plugin, not one in your plugins folder`
    : 'is not installed';
  throw new InstallError('not-user-plugin', `"${entry.name}" ${what}.`, 'Disable it instead.');
}

function assertOwnFolder(folder: string, root: string): void {
  const real = path.join(fs.realpathSync(path.dirname(folder)), path.basename(folder));
  if (isInside(fs.realpathSync(root), real)) return;
  throw new InstallError(
    'outside',
    `${folder} is really ${real}, outside your plugins folder.`,
    'Change it there by hand.',
  );
}

async function stageAndInstall(
  origin: string,
  host: ResolvedOptions,
  chooseTarget: (fetched: FoundPlugin, catalog: CatalogEntry[]) => string,
): Promise<Installed> {
  const root = userPluginsFolder(host.home);
  let stage;
  try {
    fs.mkdirSync(root, { recursive: true, mode: 0o700 });
    // Beside its destination, so that one rename puts it there. Discovery skips dot folders.
    stage = fs.realpathSync(fs.mkdtempSync(path.join(root, '.staging-')));
    const folder = await fetchPlugin(origin, stage, host);
    const fetched = await describeFetched(folder, origin, host);
    writeReceipt(folder, origin);

    return await withLock(path.join(root, '.install'), async () => {
      const catalog = await discoverPlugins(host);
      const target = chooseTarget(fetched, catalog);
      assertOwnFolder(target, root);
      const keptAt = replaceFolder(target, root, folder);
      const enabled = isEnabled(
        (await discoverPlugins(host)).find(({ name }) => name === fetched.name),
      );
      return {
        name: fetched.name,
        version: fetched.manifest.version,
        path: target,
        enabled,
        keptAt,
      };
    });
  } catch (error) {
    throw fileError('install into', root, error);
  } finally {
    if (stage) fs.rmSync(stage, { recursive: true, force: true });
  }
}

/** Replaces or removes `target`. If the old files may be the only copy, says where they are kept. */
function replaceFolder(target: string, root: string, replacement?: string): string | undefined {
  const old = fs.lstatSync(target, { throwIfNoEntry: false });
  const removedFolder = path.join(root, '.removed');
  const aside = path.join(
    removedFolder,
    `${path.basename(target)}-${new Date().toISOString().replace(/\D/g, '')}`,
  );
  const isUpdate =
    replacement !== undefined && readReceipt(replacement)?.origin === readReceipt(target)?.origin;
  const isDisposable =
    old && (old.isSymbolicLink() || (isAsInstalled(target) && (isUpdate || canFetchAgain(target))));
  if (old) {
    fs.mkdirSync(removedFolder, { recursive: true });
    fs.renameSync(target, aside);
  }
  try {
    if (replacement) fs.renameSync(replacement, target);
  } catch (error) {
    if (old) fs.renameSync(aside, target);
    throw error;
  }
  if (!isDisposable) return old && aside;
  fs.rmSync(aside, { recursive: true });
  if (fs.readdirSync(removedFolder).length === 0) fs.rmdirSync(removedFolder);
  return undefined;
}
