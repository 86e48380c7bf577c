import path from 'node:path';
import type { Logger, PluginSetup, ProviderContext } from '@hermes/plugin-api';
import { makeFolder } from '@hermes/system';
import type { ResolvedOptions } from '../sources/options';
import type { FoundPlugin } from '../sources/found-plugin';

/** What the manager gives the loader. */
export interface Runtime {
  host: ResolvedOptions & { providers?: boolean };
  logger: Partial<Logger>;
  now: () => number;
  /** Tells the host of a fault in a plugin that is running. */
  report: (plugin: string, during: string, error: unknown) => void;
}

/** The part of the context that plugins and providers share. */
export function createContext(
  { name, manifest }: Pick<FoundPlugin, 'name' | 'manifest'>,
  { settings, env }: PluginSetup,
  { host: options, logger, now }: Runtime,
): ProviderContext {
  const logAt = (level: keyof Logger) => (message: string) =>
    logger[level]?.(`[${name}] ${message}`);
  return {
    manifest,
    home: options.home,
    env,
    settings,
    hostHasOwnConfig: options.config !== undefined,
    now,
    log: { debug: logAt('debug'), info: logAt('info'), warn: logAt('warn'), error: logAt('error') },
    get dataDir() {
      // One folder for each name, whatever the name holds: no `..`, and no nesting in another's.
      const folder = encodeURIComponent(name).replace(/^\./, '%2E');
      const dataDir = path.join(options.home, 'plugin-data', folder.replace(/^([\w-]+)%2F/, '$1+'));
      makeFolder(dataDir);
      return dataDir;
    },
  };
}
