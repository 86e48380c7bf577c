import { API_VERSION, type Environment, type ProviderKind } from '@hermes/plugin-api';
import type { CatalogEntry } from '../catalog/catalog';
import { nameIndex } from '../catalog/names';
import type { LoadErrorCode } from '../sources/errors';
import type { FoundPlugin, Problem } from '../sources/found-plugin';

/** One plugin to load, with why it cannot, as far as is known without running it. */
export interface LoadStep extends Partial<Problem> {
  entry: CatalogEntry;
  /** Set if it is loaded as the chosen provider of this kind. */
  provider?: ProviderKind;
  /** The names of the plugins that must have loaded first. */
  needs: string[];
}

const because = (problemCode: LoadErrorCode, problem: string): Problem => ({
  problem,
  problemCode,
});

/** What keeps a plugin or a provider from loading, apart from other plugins. */
export function unmetRequirement(plugin: FoundPlugin, env: Environment): Problem | undefined {
  const { problem, problemCode = 'plugin-error', manifest, foreign } = plugin;
  if (problem) return { problem, problemCode };
  const { apiVersion = String(API_VERSION), requiresEnv } = manifest;
  // Another format numbers its own interface.
  if (!foreign && Number(/^v?(\d+)(\.\d+)*$/.exec(apiVersion)?.[1]) !== API_VERSION) {
    return because(
      'unsupported-api',
      `It has api_version ${apiVersion}, and this host supports ${API_VERSION}. Use a version of the plugin that suits this host.`,
    );
  }
  const unset = requiresEnv
    .filter(({ name }) => !env[name])
    .map(({ name, url }) => (url ? `${name} (${url})` : name));
  if (unset.length === 0 || foreign?.loadsWithoutEnv) return undefined;
  const nextStep = "Set that in the environment, or in the home's .env.";
  return because('missing-env', `It requires ${unset.join(', ')}. ${nextStep}`);
}

/** The enabled plugins in the order of the `enabled` list, each after those that it requires. */
export async function planLoad(
  catalog: CatalogEntry[],
  enabled: readonly string[],
  env: Environment,
): Promise<LoadStep[]> {
  const lookUp = nameIndex(catalog);
  const steps = new Map<CatalogEntry, LoadStep>();

  async function visit(entry: CatalogEntry, trail: LoadStep[]): Promise<void> {
    const loop = trail.findIndex((step) => step.entry === entry);
    if (loop >= 0) {
      const cycle = [...trail.slice(loop).map((step) => step.entry.name), entry.name].join(' -> ');
      for (const step of trail.slice(loop)) {
        const problem = `Its requires_plugins form a cycle: ${cycle}. Take one of them out.`;
        Object.assign(step, because('unmet-dependency', problem));
      }
    }
    if (loop >= 0 || steps.has(entry)) return;

    const step: LoadStep = { entry, needs: [], ...unmetRequirement(entry, env) };
    for (const { name, versionRange } of entry.manifest.requiresPlugins) {
      const [needed] = lookUp(name);
      if (needed?.status === 'enabled') {
        step.needs.push(needed.name);
        await visit(needed, [...trail, step]);
      }
      const unmet = await dependencyProblem(
        name,
        versionRange,
        needed,
        needed && steps.get(needed),
      );
      if (unmet && !step.problem) Object.assign(step, because('unmet-dependency', unmet));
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
  step: LoadStep | undefined,
): Promise<string | undefined> {
  const requires = `It requires the plugin "${name}"`;
  if (!needed || needed.status === 'missing')
    return `${requires}, which is not installed. Install it.`;
  if (needed.status !== 'enabled') return `${requires}, which is ${needed.status}. Enable it.`;
  if (step?.problem) return dependencyFailed(name).problem;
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
