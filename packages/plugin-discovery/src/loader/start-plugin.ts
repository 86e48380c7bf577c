import type { HookTable, PluginContext, PluginSetup, ProviderKind } from '@hermes/plugin-api';
import { DEFAULT_TIMEOUTS, PluginInstance, type Handler } from '@hermes/plugin-runtime';
import { withDeadline } from '@hermes/system';
import { LoadError } from '../sources/errors';
import { createContext, type LoadContext } from './context';
import type { Fingerprint } from './fingerprint';
import { isolateProvider, type Providers } from './isolate-provider';
import { importModule } from './modules/import-module';
import type { LoadStep } from './requirements';

/** One version of a plugin: its code and its configuration. */
export interface PluginVersion extends Fingerprint {
  step: LoadStep;
  setup: PluginSetup;
  isImported?: boolean;
}

/** A version whose `register` has run. */
export interface RunningPlugin {
  version: PluginVersion;
  instance: PluginInstance;
  provider?: Providers[ProviderKind];
  /** Set if the plugin could not restart, and this only blocks what it used to guard. */
  isStub?: boolean;
}

/** Imports a version's code, once. */
export async function importVersion(version: PluginVersion, context: LoadContext): Promise<void> {
  if (version.isImported) return;
  const { entry } = version.step;
  await withLoadDeadline(context, () =>
    entry.definition?.importCode?.({
      importModule: (file) => importModule(entry, file, version.codeVersion, context),
      warn: (message) => context.logger.warn(`[${entry.name}] ${message}`),
    }),
  );
  version.isImported = true;
}

/** Runs a version's `register`. If that fails, all that it registered is removed. */
export async function startVersion(
  version: PluginVersion,
  context: LoadContext,
): Promise<RunningPlugin> {
  await importVersion(version, context);
  const { definition, kind } = version.step.entry;
  const instance = createInstance(version, context);
  try {
    const result = await withLoadDeadline(context, () =>
      definition?.register(instance.context, version.setup),
    );
    if (!kind) return { version, instance };
    const timeoutMs = context.timeouts.hook ?? DEFAULT_TIMEOUTS.hook;
    const provider = isolateProvider(kind, result, timeoutMs, (method, error) =>
      context.report(instance.name, method, error),
    );
    instance.context.onUnload(() => provider.close?.());
    return { version, instance, provider };
  } catch (error) {
    await instance.unload();
    throw error;
  }
}

/** When no version of a plugin can run any more, blocks or withholds what its handlers guarded. */
export function startStub(
  version: PluginVersion,
  handlers: Handler[],
  context: LoadContext,
): RunningPlugin {
  const instance = createInstance(version, context);
  const ctx: PluginContext<HookTable> = instance.context;
  const problem = `The plugin "${instance.name}" guards this, and did not load again.`;
  const error = new LoadError('guard-stopped', problem, 'Fix it, or disable it.');
  for (const { hook, observer, failOpen, failClosed } of handlers) {
    if (observer) continue;
    if (context.registry.hooks[hook]?.mode === 'gate' && !failOpen) {
      ctx.registerHook(hook, () => ({ block: error.message }));
    } else if (failClosed) {
      ctx.registerHook(hook, () => Promise.reject(error), { failClosed });
    }
  }
  return { version, instance, isStub: true };
}

function createInstance(
  { step: { entry }, setup }: PluginVersion,
  context: LoadContext,
): PluginInstance {
  const { registry, timeouts } = context;
  return new PluginInstance(
    entry.name,
    createContext(entry, setup, context),
    registry,
    timeouts,
    entry.path,
  );
}

function withLoadDeadline(context: LoadContext, action: () => unknown): Promise<unknown> {
  return withDeadline(context.timeouts.load ?? DEFAULT_TIMEOUTS.load, action);
}
