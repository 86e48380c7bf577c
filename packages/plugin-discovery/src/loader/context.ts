import path from 'node:path';
import type { Logger, PluginSetup, ProviderContext } from '@hermes/plugin-api';
import type { Runtime } from '@hermes/plugin-runtime';
import { makeFolder } from '@hermes/system';
import type { ResolvedOptions } from '../sources/options';
import type { FoundPlugin } from '../sources/found-plugin';

/** What the loader needs from the manager. */
export interface LoadContext extends Pick<Runtime, 'logger' | 'report' | 'registry' | 'timeouts'> {
  options: ResolvedOptions & { providers?: boolean; now?: () => number };
}

/** The part of the context that plugins and providers share. */
export function createContext(
  { name, manifest }: Pick<FoundPlugin, 'name' | 'manifest'>,
  { settings, env }: PluginSetup,
  { options, logger }: LoadContext,
): ProviderContext {
  const logAt = (level: keyof Logger) => (message: string) => logger[level](`[${name}] ${message}`);
  return {
    manifest,
    home: options.home,
    env,
    settings,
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
}
