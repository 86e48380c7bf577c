import { openCache, updateConfig, type YamlEdit } from '@hermes/config';
import {
  errorMessage,
  isRecord,
  type ContextEngine,
  type Environment,
  type MemoryProvider,
} from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';
import { missingEntry } from '../catalog/catalog';
import { didYouMean, nameIndex } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import { applyPrecedence, type SelectedPlugin } from '../catalog/precedence';
import { pythonHermesWarning } from '../catalog/python-hermes';
import { writableOptions } from '../catalog/set-enabled';
import { unmetRequirement, type LoadStep } from './requirements';
import { resolveSettings } from './settings';
import {
  configOrigin,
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

/** The step that loads a provider, under the name `<kind>/<name>`. */
export function planProvider(
  kind: ProviderKind,
  name: string,
  available: SelectedPlugin[],
  env: Environment,
): LoadStep {
  const subject = `The ${PROVIDER_KINDS[kind].noun} "${name}"`;
  const [found] = nameIndex(available)(name);
  const names = available.map((provider) => provider.name);
  const nextStep = didYouMean(name, names) ?? `Put it in plugins/${kind}/, or choose another.`;
  const missing = missingEntry(`${kind}/${name}`, `${subject} is not installed. ${nextStep}`);
  if (!found) return { entry: missing, provider: kind, needs: [], problem: missing.problem };
  const entry = { ...missing, ...found, name: `${kind}/${found.name}`, status: 'enabled' as const };
  const unmet = unmetRequirement(found, env);
  return { entry, provider: kind, needs: [], problem: unmet && `${subject} cannot load. ${unmet}` };
}

/** Throws unless a provider's function gave an object with the methods of its kind. */
export function checkProvider(kind: ProviderKind, provider: unknown): Providers[ProviderKind] {
  const { noun, methods } = PROVIDER_KINDS[kind];
  if (isRecord(provider) && methods.every((method) => typeof provider[method] === 'function')) {
    return provider as unknown as Providers[ProviderKind];
  }
  const nextStep = `Return an object with ${methods.join(' and ')}.`;
  throw new LoadError('bad-provider', `It gave no ${noun}.`, nextStep);
}

function assertLoadable({ entry, problem }: LoadStep, config: PluginConfig, origin: string): void {
  const code = entry.status === 'missing' ? 'missing-provider' : 'bad-provider';
  if (problem) throw new LoadError(code, problem, 'Nothing was changed.');
  resolveSettings(entry.name, entry.manifest.configSchema, config.settings, origin);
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
    const step = chosen ? planProvider(kind, chosen, available, options.env) : undefined;
    if (step && !step.problem) assertLoadable(step, config, configOrigin(options));
    return { available, chosen, settings, problem: step?.problem };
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
  const config = { settings: { [entry]: { ...stored, ...choice.settings } } };
  assertLoadable(planProvider(kind, name, available, options.env), config, configOrigin(options));
  const edits: YamlEdit[] = Object.entries(choice.settings ?? {}).map(([setting, value]) => ({
    path: ['plugins', 'entries', entry, 'settings', setting],
    set: value,
  }));
  const changed = await updateConfig(options.home, () => [{ path, set: name }, ...edits]);
  const consequence = 'It will look for a provider of this name too, and may not have one.';
  return { changed, warnings: pythonHermesWarning(options.home, consequence) };
}
