import fs from 'node:fs';
import path from 'node:path';
import { isBelow } from '@hermes/system';
import { buildCatalog, type CatalogEntry } from '../catalog/catalog';
import { findPlugin } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import {
  findProviders,
  PROVIDER_KIND_NAMES,
  PROVIDER_KINDS,
  type ProviderKind,
} from '../loader/providers';
import type { PluginConfig, ResolvedOptions } from '../sources/options';
import { InstallError } from './errors';

/** A plugin, or a provider under the name `<kind>/<name>`. A chosen provider counts as enabled. */
export type InstalledEntry = CatalogEntry & { provider?: ProviderKind };

/** The plugins and the providers. */
export async function listInstalled(
  options: ResolvedOptions,
  config: PluginConfig,
): Promise<InstalledEntry[]> {
  const catalog = await buildCatalog(options, config);
  const entries: InstalledEntry[] = catalog.filter(({ foreign }) => !foreign?.provider);
  for (const provider of PROVIDER_KIND_NAMES) {
    const chosen = config[PROVIDER_KINDS[provider].option];
    for (const found of await findProviders(provider, options, config)) {
      const { version, description } = found.manifest;
      const status = found.name === chosen ? 'enabled' : 'not enabled';
      entries.push({
        ...found,
        name: `${provider}/${found.name}`,
        provider,
        status,
        version,
        description,
      });
    }
  }
  return entries;
}

/** Finds a plugin or a provider by the name that the user typed. */
export async function findInstalled(name: string, options: ResolvedOptions) {
  const config = await readPluginConfig(options);
  const installed = await listInstalled(options, config);
  return { entry: findPlugin(installed, name, options), installed, config };
}

/** The path of a plugin's copy in the user's plugins folder, even if another copy overrides it. */
export function userCopyOf(entry: CatalogEntry): string | undefined {
  const copies = [entry, ...entry.overrides, ...(entry.rivals ?? [])].filter(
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
