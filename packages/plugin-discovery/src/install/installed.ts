import fs from 'node:fs';
import path from 'node:path';
import { isBelow } from '@hermes/system';
import { buildCatalog, installed, type CatalogEntry } from '../catalog/catalog';
import { findPlugin } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import type { ResolvedOptions } from '../sources/options';
import { PROVIDER_KIND_NAMES } from '../sources/provider-kinds';
import { InstallError } from './errors';

/** The config, and the plugins with the providers under their names `<kind>/<name>`. */
export async function listInstalled(options: ResolvedOptions) {
  const config = await readPluginConfig(options);
  const { plugins, providers } = await buildCatalog(options, config);
  return { config, rows: [...plugins.filter(({ kind }) => !kind), ...installed(providers)] };
}

/** Finds a plugin or a provider by the name that the user typed. */
export async function findInstalled(name: string, options: ResolvedOptions) {
  const { config, rows } = await listInstalled(options);
  return { entry: findPlugin(rows, name, options), rows, config };
}

/** The path of a plugin's copy in the user's plugins folder, even if another copy overrides it. */
export function userCopyOf(entry: CatalogEntry): string | undefined {
  const copies = userCopiesOf(entry);
  if (copies.length < 2) return copies[0];
  const paths = copies.join(' and ');
  throw new InstallError(
    'ambiguous-plugin',
    `${paths} are both called "${entry.name}".`,
    'Move one away first.',
  );
}

export function userCopiesOf(entry: CatalogEntry): string[] {
  return [entry, ...entry.overrides, ...(entry.conflicts ?? [])].flatMap((copy) =>
    copy.source === 'user' ? copy.path : [],
  );
}

export function requireUserCopy(entry: CatalogEntry): string {
  const folder = userCopyOf(entry);
  if (folder) return folder;
  const what = entry.source
    ? `is a ${entry.source} plugin, not one in your plugins folder`
    : 'is not installed';
  const nextStep = entry.trustedFor
    ? 'Add --project, or disable it for yourself.'
    : 'Disable it instead.';
  throw new InstallError('not-user-plugin', `"${entry.name}" ${what}.`, nextStep);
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

/** The name becomes a folder's, so it must be a single path segment that discovery does not skip. */
export function assertFolderName(name: string): void {
  const reserved = [...PROVIDER_KIND_NAMES, 'node_modules'];
  if (/^[a-z\d][\w.-]{0,99}$/i.test(name) && !reserved.includes(name)) return;
  throw new InstallError(
    'bad-name',
    `"${name}" cannot be a plugin's name.`,
    `Use letters, digits, "-" and "_", and none of ${reserved.join(', ')}.`,
  );
}
