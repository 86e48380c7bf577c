import { errorMessage, isHermesError } from '@hermes/plugin-api';
import { buildCatalog } from '../catalog/catalog';
import { DEFAULT_TIMEOUTS, withDeadline, type Timeouts } from '../runtime/deadline';
import type { Registry } from '../runtime/registry';
import { configOrigin, type PluginConfig } from '../sources/options';
import type { FoundPlugin } from '../sources/found-plugin';
import { codeVersion } from './code-version';
import { createContext, type Runtime } from './context';
import { importPlugin } from './import-plugin';
import { PluginInstance } from '../runtime/plugin-instance';
import { dependencyFailed, planLoad, type LoadStep } from './requirements';
import {
  checkProvider,
  findProviders,
  planProvider,
  PROVIDER_KINDS,
  type ProviderKind,
  type Providers,
} from './providers';
import { resolveSettings } from './settings';

export interface LoadedPlugin {
  name: string;
  version: string;
  source: string;
  path: string;
  /** The hooks that it has handlers for. */
  hooks: string[];
}

export interface FailedPlugin {
  name: string;
  path: string;
  /** The cause and the next step. */
  problem: string;
}

export interface LoadResult {
  loaded: LoadedPlugin[];
  failed: FailedPlugin[];
}

interface Prepared extends LoadStep {
  settings: Record<string, unknown>;
  /** Equal as long as loading it again would change nothing. */
  fingerprint: string;
}

export { configOrigin };

/** A fault in a plugin's own code, with the file that it came from. */
function describeLoadError({ code, name }: FoundPlugin, error: unknown): string {
  const where = typeof code === 'string' ? code : name;
  const message = errorMessage(error).trim();
  if (isHermesError(error)) return message.includes(where) ? message : `${where}: ${message}`;
  return `${where}: ${message.replace(/\.?$/, '.')} Fix the plugin, or disable it.`;
}

/** Brings the running plugins into line with a config. */
export class Loader {
  #running = new Map<string, { instance: PluginInstance; step: Prepared }>();
  readonly #imported = new Set<string>();
  /** The chosen providers that loaded. */
  readonly providers: Partial<Providers> = {};

  constructor(
    private readonly runtime: Runtime,
    private readonly registry: Registry,
    private readonly timeouts: Timeouts,
  ) {}

  async apply(config: PluginConfig): Promise<LoadResult> {
    const options = this.runtime.host;
    const { enabled = [] } = config;
    const catalog = enabled.length > 0 ? await buildCatalog(options, config) : [];
    const plan = await planLoad(catalog, enabled, options.env);
    for (const kind of Object.keys(PROVIDER_KINDS) as ProviderKind[]) {
      const chosen = options.providers !== false && config[PROVIDER_KINDS[kind].option];
      if (!chosen) continue;
      plan.push(planProvider(kind, chosen, await findProviders(kind, options), options.env));
    }
    const steps = plan.map((step) => this.#prepare(step, config));
    await this.#unloadChanged(steps);

    const kept = this.#running;
    this.#running = new Map();
    const result: LoadResult = { loaded: [], failed: [] };
    for (const step of steps) {
      const { name, version, source, path } = step.entry;
      const outcome = await this.#start(step, kept.get(name)?.instance);
      if (typeof outcome === 'string') {
        result.failed.push({ name, path, problem: outcome });
      } else if (!step.provider) {
        const hooks = [...new Set([...outcome.handlers].map(({ hook }) => hook))];
        result.loaded.push({ name, version, source, path, hooks });
      }
    }
    this.registry.rebuild(this.#instances());
    return result;
  }

  #instances(): PluginInstance[] {
    return [...this.#running.values()].map(({ instance }) => instance);
  }

  #prepare(step: LoadStep, config: PluginConfig): Prepared {
    const { name, manifest, path } = step.entry;
    try {
      if (step.problem) return { ...step, settings: {}, fingerprint: '' };
      const origin = configOrigin(this.runtime.host);
      const settings = resolveSettings(name, manifest.configSchema, config.settings, origin);
      return {
        ...step,
        settings,
        fingerprint: JSON.stringify([manifest, settings, codeVersion(path)]),
      };
    } catch (error) {
      return { ...step, settings: {}, fingerprint: '', problem: errorMessage(error) };
    }
  }

  /** A plugin keeps running, with its state, unless it or one that it requires has changed. */
  async #unloadChanged(steps: Prepared[]): Promise<void> {
    const unchanged = new Set<string>();
    for (const { entry, fingerprint, needs } of steps) {
      const before = this.#running.get(entry.name)?.step;
      const isSame = before?.fingerprint === fingerprint && before.entry.code === entry.code;
      if (isSame && needs.every((name) => unchanged.has(name))) unchanged.add(entry.name);
    }
    for (const { name } of this.#instances().reverse()) {
      if (unchanged.has(name)) continue;
      await this.#running.get(name)?.instance.unload();
      this.#running.delete(name);
    }
  }

  /** Gives the running plugin, or why there is none. */
  async #start(step: Prepared, kept: PluginInstance | undefined): Promise<PluginInstance | string> {
    const { entry, settings } = step;
    const unmet = step.needs.find((name) => !this.#running.has(name));
    const problem = step.problem ?? (unmet && dependencyFailed(unmet));
    if (problem) {
      await kept?.unload();
      return problem;
    }

    const instance =
      kept ??
      new PluginInstance(
        entry.name,
        createContext(entry, settings, this.runtime),
        this.registry,
        this.timeouts,
      );
    try {
      if (!kept) await this.#register(step, instance);
      this.registry.rebuild([...this.#instances(), instance]);
    } catch (error) {
      await instance.unload();
      return describeLoadError(entry, error);
    }
    instance.activate();
    this.#running.set(entry.name, { instance, step });
    return instance;
  }

  async #register({ entry, provider: kind }: LoadStep, { context }: PluginInstance): Promise<void> {
    const fresh = this.#imported.has(entry.path);
    this.#imported.add(entry.path);
    await withDeadline(this.timeouts.load ?? DEFAULT_TIMEOUTS.load, async (signal) => {
      const register = await importPlugin(entry, fresh);
      signal.throwIfAborted();
      const result = await register(context);
      if (!kind) return;
      const provider = checkProvider(kind, result);
      if (!signal.aborted) Object.assign(this.providers, { [kind]: provider });
      context.onUnload(() => {
        if (this.providers[kind] === provider) this.providers[kind] = undefined;
        return provider.close?.();
      });
    });
  }
}
