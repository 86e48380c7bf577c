import { configFile, readConfigPart, type Config } from '@hermes/config';
import { didYouMean, openCache, type Cache } from '@hermes/system';
import {
  resolveOptions,
  type DiscoveryOptions,
  type ResolvedOptions,
  type PluginConfig,
} from '../sources/options';
import { LoadError } from '../sources/errors';
import { blankManifest, toProblem } from '../sources/found-plugin';
import { findAll } from '../sources/sources';
import { openListingCache } from './caches';
import { nameIndex } from './names';
import { pickForListing, readPluginConfig } from './plugin-config';
import { applyPrecedence, type SelectedPlugin } from './precedence';

export type PluginStatus = 'enabled' | 'disabled' | 'not enabled' | 'missing';

/** One name in the catalog: the copy that wins, and whether it is on. */
export interface CatalogEntry extends SelectedPlugin {
  status: PluginStatus;
  version: string;
  description: string;
}

/** Lists every plugin, sorted by name. Reads manifests and runs no plugin code. */
export async function discoverPlugins(given: DiscoveryOptions = {}): Promise<CatalogEntry[]> {
  const options = resolveOptions(given);
  const cache = openListingCache(options);
  const pick = (config: Config) => pickForListing(config, configFile(options.home));
  const config = options.config
    ? await readPluginConfig(options)
    : await readConfigPart(options.home, cache, pick);
  const catalog = await buildCatalog(options, config, cache);
  cache.save();
  return catalog;
}

/** Lists every plugin with its status under this config. */
export async function buildCatalog(
  options: ResolvedOptions,
  config: PluginConfig,
  cache: Cache = openCache(),
): Promise<CatalogEntry[]> {
  const { enabled = [], disabled = [] } = config;
  const plugins = applyPrecedence(await findAll({ options, config, cache }));
  const lookUp = nameIndex(plugins);
  const off = new Set(disabled.flatMap(lookUp));
  const on = new Set<SelectedPlugin>();
  const missing: CatalogEntry[] = [];
  for (const name of new Set(enabled)) {
    const [plugin, ambiguous] = lookUp(name);
    if (plugin && !ambiguous) on.add(plugin);
    else if (!disabled.includes(name))
      missing.push(missingEntry(name, notInstalled(name, plugins)));
  }
  const statusOf = (plugin: SelectedPlugin): PluginStatus =>
    off.has(plugin) ? 'disabled' : on.has(plugin) ? 'enabled' : 'not enabled';
  return plugins
    .map((plugin): CatalogEntry => {
      const { version, description } = plugin.manifest;
      return Object.assign(plugin, { status: statusOf(plugin), version, description });
    })
    .concat(missing)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function notInstalled(name: string, plugins: SelectedPlugin[]): Error {
  const names = plugins.map((plugin) => plugin.name);
  const nextStep = didYouMean(name, names) ?? 'Install it, or disable it.';
  return new LoadError('not-installed', `"${name}" is enabled but not installed.`, nextStep);
}

/** The row of a name that the config asks for and no source has. */
export function missingEntry(name: string, error: Error): CatalogEntry {
  return {
    name,
    status: 'missing',
    version: '',
    description: '',
    source: '',
    path: '',
    manifest: blankManifest(name),
    overrides: [],
    ...toProblem(error),
  };
}
