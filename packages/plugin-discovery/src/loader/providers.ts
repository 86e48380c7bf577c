import { readEnvironment, updateConfig, type YamlEdit } from '@hermes/config';
import {
  errorMessage,
  isRecord,
  quoteArgument,
  type ContextEngine,
  type Environment,
  type MemoryProvider,
  type ProviderKind,
  type SettingSpec,
} from '@hermes/plugin-api';
import { didYouMean, openCache } from '@hermes/system';
import { LoadError } from '../sources/errors';
import { missingEntry, type CatalogEntry } from '../catalog/catalog';
import { nameIndex } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import { applyPrecedence, type SelectedPlugin } from '../catalog/precedence';
import { pythonHermesWarning } from '../catalog/python-hermes';
import { writableOptions } from '../catalog/set-enabled';
import { unmetRequirement, type LoadStep } from './requirements';
import { prepareSettings } from './settings';
import {
  resolveOptions,
  type DiscoveryOptions,
  type ResolvedOptions,
  type PluginConfig,
} from '../sources/options';
import { BUILT_IN_PROVIDERS } from '../sources/built-in-providers';
import { findAll } from '../sources/sources';

/** The provider of each kind. */
export interface Providers {
  memory: MemoryProvider;
  context_engine: ContextEngine;
}

export type { ProviderKind };

/** For each kind: its name for people, where the config chooses it, and the methods that it needs. */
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

export const PROVIDER_KIND_NAMES = Object.keys(PROVIDER_KINDS) as ProviderKind[];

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

/** The providers of one kind, one copy of each. */
export async function findProviders(
  kind: ProviderKind,
  options: ResolvedOptions,
  config: PluginConfig,
): Promise<SelectedPlugin[]> {
  const found = await findAll({ options, config, cache: openCache() }, kind);
  const builtIn = BUILT_IN_PROVIDERS[kind];
  const isBundled = found.some(({ name, source }) => name === builtIn.name && source === 'bundled');
  return applyPrecedence(isBundled ? found : [builtIn, ...found]);
}

/** The steps that load the providers which a config chooses. */
export async function planProviders(
  config: PluginConfig,
  options: ResolvedOptions & { providers?: boolean },
  env: Environment,
): Promise<LoadStep[]> {
  const steps: LoadStep[] = [];
  for (const kind of PROVIDER_KIND_NAMES) {
    const chosen = options.providers !== false && config[PROVIDER_KINDS[kind].option];
    if (chosen)
      steps.push(planProvider(kind, chosen, await findProviders(kind, options, config), env));
  }
  return steps;
}

/** The step that loads a provider, under the name `<kind>/<name>`. */
function planProvider(
  kind: ProviderKind,
  name: string,
  available: SelectedPlugin[],
  env: Environment,
): LoadStep {
  const entry = chosenEntry(kind, name, available);
  return { entry, provider: kind, needs: [], ...unmetRequirement(entry, env) };
}

/** Why enabling a plugin does nothing, if its format reads it as a provider that is not chosen. */
export function notChosen(
  { name, foreign }: SelectedPlugin,
  config: PluginConfig,
  { commandName }: ResolvedOptions,
): string | undefined {
  if (!foreign?.provider) return undefined;
  const { noun, option, section, key } = PROVIDER_KINDS[foreign.provider];
  if (config[option] === name) return undefined;
  const nextStep =
    commandName && foreign.provider === 'memory'
      ? `Choose it with: ${commandName} memory setup ${quoteArgument(name)}`
      : `Name it in ${section}.${key}.`;
  return `It is a ${noun}, so it runs only if chosen. ${nextStep}`;
}

function chosenEntry(kind: ProviderKind, name: string, available: SelectedPlugin[]): CatalogEntry {
  const [found] = nameIndex(available)(name);
  if (!found) return missingEntry(`${kind}/${name}`, notInstalled(kind, name, available));
  const { version, description } = found.manifest;
  return { ...found, name: `${kind}/${found.name}`, status: 'enabled', version, description };
}

function notInstalled(kind: ProviderKind, name: string, available: SelectedPlugin[]): Error {
  const names = available.map((provider) => provider.name);
  const nextStep = didYouMean(name, names) ?? `Put it in plugins/${kind}/, or choose another.`;
  const problem = `The ${PROVIDER_KINDS[kind].noun} "${name}" is not installed.`;
  return new LoadError('missing-provider', problem, nextStep);
}

function assertLoadable(
  kind: ProviderKind,
  name: string,
  available: SelectedPlugin[],
  config: PluginConfig,
  options: ResolvedOptions,
): void {
  const { env } = readEnvironment(options.home, options.env);
  const { entry, problem } = planProvider(kind, name, available, env);
  if (entry.status === 'missing') throw notInstalled(kind, name, available);
  const subject = `The ${PROVIDER_KINDS[kind].noun} "${name}"`;
  if (problem) throw new LoadError('bad-provider', `${subject} cannot load.`, problem);
  prepareSettings(entry, config, options, env);
}

/** Lists the providers of one kind, and the choice among them. Runs none of their code. */
export async function discoverProviders(
  kind: ProviderKind,
  given: DiscoveryOptions = {},
): Promise<ProviderCatalog> {
  const options = resolveOptions(given);
  const config = await readPluginConfig(options);
  const available = await findProviders(kind, options, config);
  const chosen = config[PROVIDER_KINDS[kind].option];
  const settings = Object.fromEntries(
    available.map(({ name }) => [name, config.settings?.[`${kind}/${name}`]]),
  );
  try {
    if (chosen) assertLoadable(kind, chosen, available, config, options);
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
  const config = await readPluginConfig(options);
  const entry = chosenEntry(kind, name, await findProviders(kind, options, config));
  if (!entry.foreign?.describeSettings) return entry.manifest.configSchema;
  // The user is about to give the settings, so none is required yet.
  const unchecked = { ...entry, manifest: { ...entry.manifest, configSchema: {} } };
  const described = await entry.foreign.describeSettings(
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

  const config = await readPluginConfig(options);
  const available = await findProviders(kind, options, config);
  const name = nameIndex(available)(choice.name)[0]?.name ?? choice.name;
  const entry = `${kind}/${name}`;
  const settings = { [entry]: { ...config.settings?.[entry], ...choice.settings } };
  assertLoadable(kind, name, available, { ...config, settings }, options);
  const edits: YamlEdit[] = Object.entries(choice.settings ?? {}).map(([setting, value]) => ({
    path: ['plugins', 'entries', entry, 'settings', setting],
    set: value,
  }));
  const changed = await updateConfig(options.home, () => [{ path, set: name }, ...edits]);
  const consequence = 'It will look for a provider of this name too, and may not have one.';
  return { changed, warnings: pythonHermesWarning(options.home, consequence) };
}
