import type { HookTable, PluginContext, PluginSetup, ProviderKind } from '@hermes/plugin-api';
import {
  DEFAULT_TIMEOUTS,
  PluginInstance,
  type Handler,
  type Registry,
  type Timeouts,
} from '@hermes/plugin-runtime';
import { withDeadline } from '@hermes/system';
import { LoadError } from '../sources/errors';
import { createContext, type Runtime } from './context';
import type { Fingerprint } from './fingerprint';
import { importPlugin, type Register } from './import-plugin';
import { isolateProvider } from './isolate-provider';
import type { Providers } from './providers';
import type { LoadStep } from './requirements';

/** One version of a plugin: its code and its configuration. */
export interface PluginVersion extends Fingerprint {
  step: LoadStep;
  setup: PluginSetup;
  /** Set once its code has been imported. */
  register?: Register;
}

/** A version whose `register` has run. */
export interface RunningPlugin {
  version: PluginVersion;
  instance: PluginInstance;
  provider?: Providers[ProviderKind];
  /** It is not the plugin, but blocks what the plugin used to guard. */
  isStandIn?: boolean;
}

/** Imports and registers plugins, each within the deadline for loading. */
export class PluginStarter {
  constructor(
    private readonly runtime: Runtime,
    private readonly registry: Registry,
    private readonly timeouts: Timeouts,
  ) {}

  /** Imports a version's code, once. */
  async import(version: PluginVersion): Promise<Register> {
    return (version.register ??= await this.#inTime(() =>
      importPlugin(version.step.entry, version, this.runtime),
    ));
  }

  /** Runs a version's `register`. If that fails, all that it registered is taken back. */
  async start(version: PluginVersion): Promise<RunningPlugin> {
    const register = await this.import(version);
    const instance = this.#createInstance(version);
    try {
      const result = await this.#inTime(() => register(instance.context));
      const { provider: kind } = version.step;
      return { version, instance, provider: kind && this.#adopt(kind, result, instance) };
    } catch (error) {
      await instance.unload();
      throw error;
    }
  }

  /** When no version of a plugin can run any more, blocks or withholds what its handlers guarded. */
  standIn(version: PluginVersion, handlers: Handler[]): RunningPlugin {
    const instance = this.#createInstance(version);
    const context: PluginContext<HookTable> = instance.context;
    const problem = `The plugin "${instance.name}" guards this, and did not load again.`;
    const error = new LoadError('guard-stopped', problem, 'Fix it, or disable it.');
    for (const { hook, observer, failOpen, failClosed } of handlers) {
      if (observer) continue;
      if (this.registry.hooks[hook]?.mode === 'gate' && !failOpen) {
        context.registerHook(hook, () => ({ block: error.message }));
      } else if (failClosed) {
        context.registerHook(hook, () => Promise.reject(error), { failClosed });
      }
    }
    return { version, instance, isStandIn: true };
  }

  #createInstance({ step: { entry }, setup }: PluginVersion): PluginInstance {
    const context = createContext(entry, setup, this.runtime);
    return new PluginInstance(entry.name, context, this.registry, this.timeouts, entry.path);
  }

  #adopt(kind: ProviderKind, result: unknown, instance: PluginInstance): Providers[ProviderKind] {
    const timeoutMs = this.timeouts.hook ?? DEFAULT_TIMEOUTS.hook;
    const provider = isolateProvider(kind, result, timeoutMs, (method, error) =>
      this.runtime.report(instance.name, method, error),
    );
    instance.context.onUnload(() => provider.close?.());
    return provider;
  }

  #inTime<Result>(action: () => Result): Promise<Awaited<Result>> {
    return withDeadline(this.timeouts.load ?? DEFAULT_TIMEOUTS.load, action);
  }
}
