import type { ProviderKind } from '@hermes/plugin-api';
import type { Cache } from '@hermes/system';
import { LoadError } from '../sources/errors';
import { createSearch } from '../sources/formats';
import { blankManifest, toProblem, type Candidate } from '../sources/found-plugin';
import {
  resolveOptions,
  type DiscoveryOptions,
  type PluginConfig,
  type ResolvedOptions,
} from '../sources/options';
import { PROVIDER_KIND_NAMES, PROVIDER_KINDS } from '../sources/provider-kinds';
import { findAll } from '../sources/sources';
import { whyMissing } from './missing';
import { nameIndex, suggestName } from './names';
import { openParseCache, readListingConfig } from './plugin-config';
import { applyPrecedence, describeCopy, type SelectedPlugin } from './precedence';

/** `disabled` is named in that list, `not enabled` in neither, and `missing` is on but not found. */
export type PluginStatus = 'enabled' | 'disabled' | 'not enabled' | 'missing';

/** One name in the catalog: the copy that wins, and whether it is on. */
export interface CatalogEntry extends SelectedPlugin {
  status: PluginStatus;
  version: string;
  description: string;
}

/** Everything in the sources, with the status of each under one config. */
export interface Catalog {
  /** The rows of a listing. A provider of another format is in the plugins folder, so it has one too. */
  plugins: CatalogEntry[];
  /** A row for each provider, named `<kind>/<name>`. The chosen one is `enabled`, or `missing`. */
  providers: CatalogEntry[];
}

/** Lists every plugin, sorted by name. Reads manifests and runs no plugin code. */
export async function discoverPlugins(given: DiscoveryOptions = {}): Promise<CatalogEntry[]> {
  const options = resolveOptions(given);
  const cache = openParseCache(options, 'plugin-discovery');
  const config = await readListingConfig(options, cache);
  const { plugins } = await buildCatalog(options, config, [], cache);
  cache.save();
  return plugins;
}

/** Lists every plugin, and the providers of these kinds. */
export async function buildCatalog(
  options: ResolvedOptions,
  config: PluginConfig,
  kinds: readonly ProviderKind[] = PROVIDER_KIND_NAMES,
  cache?: Cache,
): Promise<Catalog> {
  const { plugins, providers, ofProjects } = await findAll(
    createSearch(options, config, cache),
    kinds,
  );
  return {
    plugins: withProjectRows(pluginRows(plugins, config), ofProjects, config),
    providers: kinds.flatMap((kind) => providerRows(kind, providers, config)),
  };
}

/** The rows of plugins that are installed. */
export function installed(rows: CatalogEntry[]): CatalogEntry[] {
  return rows.filter(({ status }) => status !== 'missing');
}

/** A provider's name without its kind, as the config chooses it. */
export function shortName({ name, kind }: CatalogEntry): string {
  return kind ? name.slice(kind.length + 1) : name;
}

function pluginRows(
  found: Candidate[],
  { enabled = [], disabled = [] }: PluginConfig,
): CatalogEntry[] {
  const plugins = applyPrecedence(found);
  const lookUp = nameIndex(plugins);
  const off = new Set(disabled.flatMap(lookUp));
  const on = new Set<SelectedPlugin>();
  const missing: CatalogEntry[] = [];
  for (const name of new Set(enabled)) {
    const [plugin, ambiguous] = lookUp(name);
    if (plugin && !ambiguous) on.add(plugin);
    else if (!disabled.includes(name)) {
      missing.push(missingRow(name, whyMissing(name, found, plugins)));
    }
  }
  return plugins
    .map((each) =>
      toRow(each, off.has(each) ? 'disabled' : on.has(each) ? 'enabled' : 'not enabled'),
    )
    .concat(missing)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A project's plugins are on unless the user has disabled them, and never take the place of one that the user enabled. */
function withProjectRows(
  rows: CatalogEntry[],
  ofProjects: Candidate[],
  { enabled = [], disabled = [] }: PluginConfig,
): CatalogEntry[] {
  if (ofProjects.length === 0) return rows;
  const lookUp = nameIndex(rows);
  const byName = new Map(rows.map((row) => [row.name, row]));
  const isWanted = ({ status, problemCode, trustedFor }: CatalogEntry) =>
    status === 'enabled' ||
    trustedFor !== undefined ||
    (status === 'missing' && problemCode !== 'not-installed');
  for (const plugin of ofProjects) {
    const { name } = plugin;
    const other = byName.get(name) ?? (enabled.includes(name) ? lookUp(name)[0] : undefined);
    if (other && isWanted(other)) {
      other.overrides.push(describeCopy(plugin));
      continue;
    }
    const overrides = other?.path ? [...other.overrides, describeCopy(other)] : [];
    const isOff = disabled.includes(name) || other?.status === 'disabled';
    byName.set(name, toRow({ ...plugin, overrides }, isOff ? 'disabled' : 'enabled'));
  }
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The names to load, in order. A project's plugins come last, so that the user's keep their tools' and commands' names. */
export function namesToLoad(rows: CatalogEntry[], { enabled = [] }: PluginConfig): string[] {
  const ofProjects = rows.flatMap(({ name, trustedFor }) => (trustedFor ? name : []));
  return [...enabled.filter((name) => !ofProjects.includes(name)), ...ofProjects];
}

function providerRows(
  kind: ProviderKind,
  found: Candidate[],
  config: PluginConfig,
): CatalogEntry[] {
  const providers = applyPrecedence(found.filter((each) => each.kind === kind));
  const word = config[PROVIDER_KINDS[kind].option];
  const [chosen] = word ? nameIndex(providers)(word) : [];
  const rows = providers.map((each) => toRow(each, each === chosen ? 'enabled' : 'not enabled'));
  if (word && !chosen) rows.push(missingRow(word, missingProvider(kind, word, providers)));
  return rows.map((row) => ({ ...row, kind, name: `${kind}/${row.name}` }));
}

/** The error for a chosen provider that no source has. */
export function missingProvider(
  kind: ProviderKind,
  name: string,
  available: SelectedPlugin[],
): Error {
  const nextStep = suggestName(name, available) ?? `Put it in plugins/${kind}/, or choose another.`;
  const problem = `The ${PROVIDER_KINDS[kind].noun} "${name}" is not installed.`;
  return new LoadError('missing-provider', problem, nextStep);
}

function toRow(plugin: SelectedPlugin, status: PluginStatus): CatalogEntry {
  const { version, description } = plugin.manifest;
  return Object.assign(plugin, { status, version, description });
}

/** The row of a name that the config asks for and no source has. */
function missingRow(name: string, error: Error): CatalogEntry {
  const plugin = { name, source: '', path: '', manifest: blankManifest(name), overrides: [] };
  return toRow({ ...plugin, ...toProblem(error) }, 'missing');
}
