import path from 'node:path';
import { configFile, openCache, readConfigPart, type Cache } from '@hermes/config';
import {
  resolveOptions,
  type DiscoveryOptions,
  type ResolvedOptions,
  type PluginConfig,
} from '../sources/options';
import { blankManifest } from '../sources/found-plugin';
import { findAll } from '../sources/sources';
import { didYouMean, nameIndex } from './names';
import { pickLists, readPluginConfig } from './plugin-config';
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
  const cacheFile = options.cache
    ? path.join(options.home, 'cache', 'plugin-discovery')
    : undefined;
  const cache = openCache(cacheFile, import.meta.url);
  const lists = options.config
    ? await readPluginConfig(options)
    : await readConfigPart(options.home, cache, (config) =>
        pickLists(config, configFile(options.home)),
      );
  const catalog = await buildCatalog(options, lists, cache);
  cache.save();
  return catalog;
}

export async function buildCatalog(
  options: ResolvedOptions,
  { enabled = [], disabled = [] }: PluginConfig,
  cache: Cache = openCache(),
): Promise<CatalogEntry[]> {
  const plugins = applyPrecedence(await findAll(options, cache));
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

function notInstalled(name: string, plugins: SelectedPlugin[]): string {
  const names = plugins.map((plugin) => plugin.name);
  const nextStep = didYouMean(name, names) ?? 'Install it, or disable it.';
  return `"${name}" is enabled but not installed. ${nextStep}`;
}

/** The row of a name that the config asks for and no source has. */
export function missingEntry(name: string, problem: string): CatalogEntry {
  return {
    name,
    status: 'missing',
    version: '',
    description: '',
    source: '',
    path: '',
    manifest: blankManifest(name),
    overrides: [],
    problem,
  };
}
