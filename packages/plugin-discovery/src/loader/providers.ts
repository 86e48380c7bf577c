import { readEnvironment, updateConfig, type YamlEdit } from '@hermes/config';
import { errorMessage, isRecord, type ProviderKind, type SettingSpec } from '@hermes/plugin-api';
import {
  buildCatalog,
  installed,
  missingProvider,
  shortName,
  type CatalogEntry,
} from '../catalog/catalog';
import { readPluginConfig } from '../catalog/plugin-config';
import type { SelectedPlugin } from '../catalog/precedence';
import { pythonHermesWarning, writableOptions } from '../catalog/set-enabled';
import { LoadError } from '../sources/errors';
import {
  resolveOptions,
  type DiscoveryOptions,
  type PluginConfig,
  type ResolvedOptions,
} from '../sources/options';
import { PROVIDER_KINDS } from '../sources/provider-kinds';
import { unmetRequirement } from './requirements';
import { prepareSettings } from './settings';

/** The providers of one kind, and the choice among them. */
export interface ProviderCatalog {
  available: SelectedPlugin[];
  /** The name in the config, whether or not it is installed. */
  chosen?: string;
  /** Why the chosen one cannot load. */
  problem?: string;
  /** What the config holds for each, by name. */
  settings: Record<string, Record<string, unknown> | undefined>;
}

/** The providers of one kind under their short names, and the row of the one that `name` means. */
async function findProviders(kind: ProviderKind, options: ResolvedOptions, name?: string) {
  const config = await readPluginConfig(options);
  const { option } = PROVIDER_KINDS[kind];
  const chosen = name ?? config[option];
  const { providers } = await buildCatalog(options, { ...config, [option]: chosen }, [kind]);
  return {
    config,
    chosen,
    available: installed(providers).map((row) => ({ ...row, name: shortName(row) })),
    entry: providers.find(({ status }) => status === 'enabled'),
  };
}

function assertLoadable(
  kind: ProviderKind,
  entry: CatalogEntry,
  config: PluginConfig,
  options: ResolvedOptions,
): void {
  const { env } = readEnvironment(options.home, options.env);
  const unmet = unmetRequirement(entry, env);
  const subject = `The ${PROVIDER_KINDS[kind].noun} "${shortName(entry)}"`;
  if (unmet) throw new LoadError('bad-provider', `${subject} cannot load.`, unmet.problem);
  prepareSettings(entry, config, options, env);
}

/** Lists the providers of one kind, and the choice among them. Runs none of their code. */
export async function discoverProviders(
  kind: ProviderKind,
  given: DiscoveryOptions = {},
): Promise<ProviderCatalog> {
  const options = resolveOptions(given);
  const { config, chosen, available, entry } = await findProviders(kind, options);
  const settings = Object.fromEntries(
    available.map(({ name }) => [name, config.settings?.[`${kind}/${name}`]]),
  );
  try {
    if (entry) assertLoadable(kind, entry, config, options);
    else if (chosen) throw missingProvider(kind, chosen, available);
    return { available, chosen, settings };
  } catch (error) {
    return { available, chosen, settings, problem: errorMessage(error) };
  }
}

/** A provider's `config_schema`. For one of another format, this may run its code to ask it. */
export async function describeProviderSettings(
  kind: ProviderKind,
  name: string,
  given: DiscoveryOptions = {},
): Promise<Record<string, SettingSpec>> {
  const options = resolveOptions(given);
  const { config, entry } = await findProviders(kind, options, name);
  if (!entry) return {};
  // The user is about to enter the settings, so none is required yet.
  const unchecked = { ...entry, manifest: { ...entry.manifest, configSchema: {} } };
  const described = await entry.definition?.describeSettings?.(
    prepareSettings(unchecked, config, options),
  );
  return { ...entry.manifest.configSchema, ...described };
}

/** Writes the choice, and any settings for it, to config.yaml. `undefined` chooses none. */
export async function chooseProvider(
  kind: ProviderKind,
  choice: { name: string; settings?: Record<string, unknown> } | undefined,
  given: DiscoveryOptions = {},
): Promise<{ changed: boolean; warnings: string[] }> {
  const options = writableOptions(given);
  const { section, key } = PROVIDER_KINDS[kind];
  const path = [section, key];
  if (!choice) {
    const changed = await updateConfig(options.home, ({ [section]: stored }) => {
      return isRecord(stored) && stored[key] ? [{ path, set: '' }] : [];
    });
    return { changed, warnings: [] };
  }

  const { config, available, entry } = await findProviders(kind, options, choice.name);
  if (!entry) throw missingProvider(kind, choice.name, available);
  const settings = { [entry.name]: { ...config.settings?.[entry.name], ...choice.settings } };
  assertLoadable(kind, entry, { ...config, settings }, options);
  const edits: YamlEdit[] = Object.entries(choice.settings ?? {}).map(([setting, value]) => ({
    path: ['plugins', 'entries', entry.name, 'settings', setting],
    set: value,
  }));
  edits.unshift({ path, set: shortName(entry) });
  const changed = await updateConfig(options.home, () => edits);
  const consequence = 'It will look for a provider of this name too, and may not have one.';
  return { changed, warnings: pythonHermesWarning(options.home, consequence) };
}
