import path from 'node:path';
import { configFile, openCache, readConfigPart, type Cache } from '@hermes/config';
import {
  resolveHost,
  type DiscoveryOptions,
  type Host,
  type PluginConfig,
} from '../sources/options';
import { blankManifest } from '../sources/found-plugin';
import { findAll } from '../sources/sources';
import { didYouMean, nameIndex } from './names';
import { pickLists, readPluginConfig } from './plugin-config';
import { applyPrecedence, type Winner } from './precedence';

export type PluginStatus = 'enabled' | 'disabled' | 'not enabled' | 'missing';

/** One name in the catalog: the copy that wins, and whether it is on. */
export interface CatalogEntry extends Winner {
  status: PluginStatus;
  version: string;
  description: string;
}

/** Lists every plugin, sorted by name. Reads manifests and runs no plugin code. */
export async function discoverPlugins(options: DiscoveryOptions = {}): Promise<CatalogEntry[]> {
  const host = resolveHost(options);
  const cacheFile = host.cache ? path.join(host.home, 'cache', 'plugin-discovery') : undefined;
  const cache = openCache(cacheFile, import.meta.url);
  const lists = host.config
    ? await readPluginConfig(host)
    : await readConfigPart(host.home, cache, (config) => pickLists(config, configFile(host.home)));
  const catalog = await buildCatalog(host, lists, cache);
  cache.save();
  return catalog;
}

export async function buildCatalog(
  host: Host,
  { enabled = [], disabled = [] }: PluginConfig,
  cache: Cache = openCache(),
): Promise<CatalogEntry[]> {
  const plugins = applyPrecedence(await findAll(host, cache));
  const lookUp = nameIndex(plugins);
  const off = new Set(disabled.flatMap(lookUp));
  const on = new Set<Winner>();
  const missing: CatalogEntry[] = [];
  for (const name of new Set(enabled)) {
    const [plugin, ambiguous] = lookUp(name);
    if (plugin && !ambiguous) on.add(plugin);
    else if (!disabled.includes(name)) missing.push(missingEntry(name, plugins));
  }
  return plugins
    .map((plugin): CatalogEntry => {
      const { version, description } = plugin.manifest;
      const status: PluginStatus = off.has(plugin)
        ? 'disabled'
        : on.has(plugin)
          ? 'enabled'
          : 'not enabled';
      return Object.assign(plugin, { status, version, description });
    })
    .concat(missing)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function missingEntry(name: string, plugins: Winner[]): CatalogEntry {
  const names = plugins.map((plugin) => plugin.name);
  const nextStep = didYouMean(name, names) ?? 'Install it, or disable it.';
  return {
    name,
    status: 'missing',
    version: '',
    description: '',
    source: '',
    path: '',
    manifest: blankManifest(name),
    overrides: [],
    problem: `"${name}" is enabled but not installed. ${nextStep}`,
  };
}
