import { openCache, updateConfig, type YamlEdit } from '@hermes/config';
import {
  errorMessage,
  isRecord,
  type ContextEngine,
  type MemoryProvider,
} from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';
import { didYouMean, nameIndex } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import { applyPrecedence, type SelectedPlugin } from '../catalog/precedence';
import { pythonHermesWarning } from '../catalog/python-hermes';
import { writableOptions } from '../catalog/set-enabled';
import { configOrigin } from './loader';
import { unmetRequirement } from './requirements';
import { resolveSettings } from './settings';
import {
  resolveOptions,
  type DiscoveryOptions,
  type ResolvedOptions,
  type PluginConfig,
} from '../sources/options';
import { findAll } from '../sources/sources';

export interface Providers {
  memory: MemoryProvider;
  context_engine: ContextEngine;
}

/** A kind of provider, named after its folder. */
export type ProviderKind = keyof Providers;

export const PROVIDER_KINDS = {
  memory: {
    noun: 'memory provider',
    option: 'memoryProvider',
    section: 'memory',
    key: 'provider',
    methods: ['remember', 'recall'],
  },
  context_engine: {
    noun: 'context engine',
    option: 'contextEngine',
    section: 'context',
    key: 'engine',
    methods: ['fit'],
  },
} as const;

export interface ProviderCatalog {
  available: SelectedPlugin[];
  /** The name in the config, whether or not it is installed. */
  chosen?: string;
  /** Why the chosen one cannot load. */
  problem?: string;
  /** What the config holds for each, by name. */
  settings: Record<string, Record<string, unknown> | undefined>;
}

export async function findProviders(
  kind: ProviderKind,
  options: ResolvedOptions,
): Promise<SelectedPlugin[]> {
  return applyPrecedence(await findAll(options, openCache(), kind));
}

/** The provider of this name with its settings, or an error that says why it cannot load. */
export function prepareProvider(
  kind: ProviderKind,
  name: string,
  available: SelectedPlugin[],
  config: PluginConfig,
  options: ResolvedOptions,
): { entry: SelectedPlugin; settings: Record<string, unknown> } {
  const { noun } = PROVIDER_KINDS[kind];
  const [entry] = nameIndex(available)(name);
  if (!entry) {
    const names = available.map((provider) => provider.name);
    const nextStep = didYouMean(name, names) ?? `Put it in plugins/${kind}/, or choose another.`;
    throw new LoadError('missing-provider', `The ${noun} "${name}" is not installed.`, nextStep);
  }
  const problem = unmetRequirement(entry, options.env);
  if (problem) throw new LoadError('bad-provider', `The ${noun} "${name}" cannot load.`, problem);
  const { configSchema } = entry.manifest;
  return {
    entry,
    settings: resolveSettings(
      `${kind}/${entry.name}`,
      configSchema,
      config.settings,
      configOrigin(options),
    ),
  };
}

/** Lists the providers of one kind, and the choice among them. Runs none of their code. */
export async function discoverProviders(
  kind: ProviderKind,
  given: DiscoveryOptions = {},
): Promise<ProviderCatalog> {
  const options = resolveOptions(given);
  const config = await readPluginConfig(options);
  const available = await findProviders(kind, options);
  const chosen = config[PROVIDER_KINDS[kind].option];
  const settings = Object.fromEntries(
    available.map(({ name }) => [name, config.settings?.[`${kind}/${name}`]]),
  );
  try {
    if (chosen) prepareProvider(kind, chosen, available, config, options);
    return { available, chosen, settings };
  } catch (error) {
    return { available, chosen, settings, problem: errorMessage(error) };
  }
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

  const available = await findProviders(kind, options);
  const name = nameIndex(available)(choice.name)[0]?.name ?? choice.name;
  const entry = `${kind}/${name}`;
  const stored = (await readPluginConfig(options)).settings?.[entry];
  prepareProvider(
    kind,
    name,
    available,
    { settings: { [entry]: { ...stored, ...choice.settings } } },
    options,
  );
  const edits: YamlEdit[] = Object.entries(choice.settings ?? {}).map(([setting, value]) => ({
    path: ['plugins', 'entries', entry, 'settings', setting],
    set: value,
  }));
  const changed = await updateConfig(options.home, () => [{ path, set: name }, ...edits]);
  const consequence = 'It will look for a provider of this name too, and may not have one.';
  return { changed, warnings: pythonHermesWarning(options.home, consequence) };
}
