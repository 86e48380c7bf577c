import { API_VERSION, quoteArgument, type Environment } from '@hermes/plugin-api';
import type { Catalog, CatalogEntry } from '../catalog/catalog';
import { nameIndex } from '../catalog/names';
import type { LoadErrorCode } from '../sources/errors';
import type { FoundPlugin, Problem } from '../sources/found-plugin';
import type { PluginConfig, ResolvedOptions } from '../sources/options';
import { PROVIDER_KINDS } from '../sources/provider-kinds';

/** A plugin or provider to load. */
export interface LoadStep {
  entry: CatalogEntry;
  /** The names of the plugins that must have loaded first. */
  needs: string[];
  /** Why it cannot load, if that is known without running it. */
  unmet?: Problem;
}

function because(problemCode: LoadErrorCode, problem: string): Problem {
  return { problem, problemCode };
}

/** What keeps a plugin or a provider from loading, apart from other plugins. */
export function unmetRequirement(plugin: FoundPlugin, env: Environment): Problem | undefined {
  const { problem, problemCode = 'plugin-error', problemLocation, manifest, format } = plugin;
  if (problem) return { problem, problemCode, problemLocation };
  const { apiVersion = String(API_VERSION), requiresEnv } = manifest;
  // In another format, api_version is that of another agent's API.
  if (format === 'native' && Number(/^v?(\d+)(\.\d+)*$/.exec(apiVersion)?.[1]) !== API_VERSION) {
    return because(
      'unsupported-api',
      `It has api_version ${apiVersion}, and this host supports ${API_VERSION}. Use a version of the plugin that suits this host.`,
    );
  }
  const unset = requiresEnv
    .filter(({ name }) => !env[name])
    .map(({ name, url }) => (url ? `${name} (${url})` : name));
  if (unset.length === 0 || plugin.definition?.loadsWithoutEnv) return undefined;
  const nextStep = "Set that in the environment, or in the home's .env.";
  return because('missing-env', `It requires ${unset.join(', ')}. ${nextStep}`);
}

/** Why enabling a row of the listing does nothing, if it is a provider that is not chosen. */
export function notChosen(
  { name, kind }: FoundPlugin,
  config: PluginConfig,
  { commandName }: ResolvedOptions,
): string | undefined {
  if (!kind) return undefined;
  const { noun, option, section, key } = PROVIDER_KINDS[kind];
  if (config[option] === name) return undefined;
  const nextStep =
    commandName && kind === 'memory'
      ? `Choose it with: ${commandName} memory setup ${quoteArgument(name)}`
      : `Name it in ${section}.${key}.`;
  return `It is a ${noun}, so it runs only if chosen. ${nextStep}`;
}

/** Everything to load, in order: the enabled plugins, then the chosen providers. */
export async function planAll(
  { plugins, providers }: Catalog,
  enabled: readonly string[],
  env: Environment,
): Promise<LoadStep[]> {
  const chosen = providers.filter(({ status }) => status !== 'not enabled');
  return [
    ...(await planLoad(plugins, enabled, env)).filter(({ entry }) => !entry.kind),
    ...chosen.map((entry) => ({ entry, needs: [], unmet: unmetRequirement(entry, env) })),
  ];
}

/** The enabled plugins in the order of the `enabled` list, each after those that it requires. */
export async function planLoad(
  catalog: CatalogEntry[],
  enabled: readonly string[],
  env: Environment,
): Promise<LoadStep[]> {
  const lookUp = nameIndex(catalog);
  const steps = new Map<CatalogEntry, LoadStep>();

  async function visit(entry: CatalogEntry, chain: LoadStep[]): Promise<void> {
    const cycleStart = chain.findIndex((step) => step.entry === entry);
    if (cycleStart >= 0) {
      const cycle = chain.slice(cycleStart);
      const names = [...cycle.map((step) => step.entry.name), entry.name].join(' -> ');
      const problem = `Its requires_plugins form a cycle: ${names}. Take one of them out.`;
      for (const step of cycle) step.unmet = because('unmet-dependency', problem);
      return;
    }
    if (steps.has(entry)) return;

    const step: LoadStep = { entry, needs: [], unmet: unmetRequirement(entry, env) };
    for (const { name, versionRange } of entry.manifest.requiresPlugins) {
      const [needed] = lookUp(name);
      if (needed?.status === 'enabled') {
        step.needs.push(needed.name);
        await visit(needed, [...chain, step]);
        if (steps.get(needed)?.unmet) step.unmet ??= dependencyFailed(name);
      }
      const problem = await dependencyProblem(name, versionRange, needed);
      if (problem) step.unmet ??= because('unmet-dependency', problem);
    }
    steps.set(entry, step);
  }

  for (const entry of enabled.flatMap(lookUp)) {
    if (entry.status === 'enabled' || entry.status === 'missing') await visit(entry, []);
  }
  return [...steps.values()];
}

/** The problem of a plugin that requires one which did not load. */
export function dependencyFailed(name: string): Problem {
  const problem = `It requires the plugin "${name}", which did not load. Fix that one first.`;
  return because('unmet-dependency', problem);
}

async function dependencyProblem(
  name: string,
  range: string | undefined,
  needed: CatalogEntry | undefined,
): Promise<string | undefined> {
  const requires = `It requires the plugin "${name}"`;
  if (!needed || needed.status === 'missing')
    return `${requires}, which is not installed. Install it.`;
  if (needed.status !== 'enabled') return `${requires}, which is ${needed.status}. Enable it.`;
  if (!range) return undefined;

  const { default: semver } = await import('semver');
  // Python's manifests write ranges as ">=1.0,<2" and "==1.2".
  const wanted = semver.validRange(range.replaceAll(',', ' ').replaceAll('==', '='));
  if (wanted === null)
    return `${requires} at "${range}", which is no version range. Write it like ">=1.0 <2".`;
  const version = semver.coerce(needed.version, { includePrerelease: true });
  return version && semver.satisfies(version, wanted, { includePrerelease: true })
    ? undefined
    : `${requires} at ${range}, and found ${needed.version || 'no version'}. Install one that fits.`;
}
