import fs from 'node:fs';
import path from 'node:path';
import { isBelow } from '@hermes/system';
import { buildCatalog, type CatalogEntry } from '../catalog/catalog';
import { findPlugin } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import type { PluginConfig, ResolvedOptions } from '../sources/options';
import { InstallError } from './errors';

/** The plugins, and the providers under their names `<kind>/<name>`. */
export async function listInstalled(
  options: ResolvedOptions,
  config: PluginConfig,
): Promise<CatalogEntry[]> {
  const { plugins, providers } = await buildCatalog(options, config);
  return [
    ...plugins.filter(({ kind }) => !kind),
    ...providers.filter(({ status }) => status !== 'missing'),
  ];
}

/** Finds a plugin or a provider by the name that the user typed. */
export async function findInstalled(name: string, options: ResolvedOptions) {
  const config = await readPluginConfig(options);
  const installed = await listInstalled(options, config);
  return { entry: findPlugin(installed, name, options), installed, config };
}

/** The path of a plugin's copy in the user's plugins folder, even if another copy overrides it. */
export function userCopyOf(entry: CatalogEntry): string | undefined {
  const copies = [entry, ...entry.overrides, ...(entry.conflicts ?? [])].filter(
    ({ source }) => source === 'user',
  );
  if (copies.length < 2) return copies[0]?.path;
  const paths = copies.map((copy) => copy.path).join(' and ');
  throw new InstallError(
    'ambiguous-plugin',
    `${paths} are both called "${entry.name}".`,
    'Move one away first.',
  );
}

export function requireUserCopy(entry: CatalogEntry): string {
  const folder = userCopyOf(entry);
  if (folder) return folder;
  const what = entry.source
    ? `is a ${entry.source} plugin, not one in your plugins folder`
    : 'is not installed';
  throw new InstallError('not-user-plugin', `"${entry.name}" ${what}.`, 'Disable it instead.');
}

/** Refuses a plugin in a linked category folder, since its files are outside the plugins folder. */
export function assertOwnFolder(folder: string, pluginsFolder: string): void {
  const real = path.join(fs.realpathSync(path.dirname(folder)), path.basename(folder));
  if (isBelow(fs.realpathSync(pluginsFolder), real)) return;
  throw new InstallError(
    'outside',
    `${folder} is really ${real}, outside your plugins folder.`,
    'Change it there by hand.',
  );
}
