import path from 'node:path';
import type { Logger, PluginSetup, ProviderContext, ProviderKind } from '@hermes/plugin-api';
import { DEFAULT_TIMEOUTS, PluginInstance, type Runtime } from '@hermes/plugin-runtime';
import { makeFolder, withDeadline } from '@hermes/system';
import type { ResolvedOptions } from '../sources/options';
import type { Fingerprint } from './fingerprint';
import { isolateProvider, type Providers } from './isolate-provider';
import { importModule } from './modules/import-module';
import type { LoadStep } from './requirements';

/** What the loader needs from the manager. */
export interface LoadContext extends Pick<
  Runtime,
  'logger' | 'report' | 'registry' | 'timeouts' | 'notices' | 'onRun' | 'secrets' | 'stores'
> {
  options: ResolvedOptions & {
    providers?: boolean;
    now?: () => number;
    /** The names of the plugins that are on, whatever the config says. */
    given?: readonly string[];
  };
}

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
}

/** Imports a version's code, once. */
export async function importVersion(version: PluginVersion, context: LoadContext): Promise<void> {
  if (version.isImported) return;
  const { entry } = version.step;
  await withLoadDeadline(context, () =>
    entry.definition?.importCode?.({
      importModule: (file) =>
        importModule(entry, file, version.codeVersion, context.options, context.logger),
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
    const provider = isolateProvider(
      kind,
      result,
      timeoutMs,
      (method, error, user) => context.report(instance.name, method, error, { event: { user } }),
      context.secrets,
    );
    instance.context.onUnload(() => provider.close?.());
    return { version, instance, provider };
  } catch (error) {
    await instance.unload();
    throw error;
  }
}

function createInstance(
  { step, setup }: PluginVersion,
  { options, logger, notices, onRun, registry, timeouts, secrets, stores }: LoadContext,
): PluginInstance {
  const { name, manifest, kind } = step.entry;
  const logAt = (level: keyof Logger) => (message: string) => logger[level](`[${name}] ${message}`);
  const shared: ProviderContext = {
    manifest,
    home: options.home,
    env: setup.env,
    mask: secrets.mask,
    // A visitor's memory has a scope, so a memory provider's `{ user: undefined }` is the owner.
    store: (scope) => stores.open(name, scope, { noUserIsOwner: kind === 'memory' }),
    settings: setup.settings,
    hostHasOwnConfig: options.config !== undefined,
    now: options.now ?? Date.now,
    log: { debug: logAt('debug'), info: logAt('info'), warn: logAt('warn'), error: logAt('error') },
    get dataDir() {
      // The name is escaped, so that it can neither hold `..` nor lead into another plugin's folder.
      const folder = encodeURIComponent(name).replace(/^\./, '%2E');
      const dataDir = path.join(options.home, 'plugin-data', folder.replace(/^([\w-]+)%2F/, '$1+'));
      makeFolder(dataDir);
      return dataDir;
    },
  };
  return new PluginInstance(name, shared, registry, timeouts, {
    folder: step.entry.path,
    failOpen: setup.onFailure === 'allow',
    notify: (text, { sessionId } = {}) => notices.send({ plugin: name, text, sessionId }),
    onRun,
  });
}

function withLoadDeadline(context: LoadContext, action: () => unknown): Promise<unknown> {
  return withDeadline(context.timeouts.load ?? DEFAULT_TIMEOUTS.load, action);
}
