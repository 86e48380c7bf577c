import fs from 'node:fs';
import path from 'node:path';
import type { Logger, ProviderContext } from '@hermes/plugin-api';
import type { ResolvedOptions } from '../sources/options';
import type { FoundPlugin } from '../sources/found-plugin';

export interface Runtime {
  host: ResolvedOptions & { providers?: boolean };
  logger: Partial<Logger>;
  now: () => number;
}

/** The part of the context that plugins and providers share. */
export function createContext(
  { name, manifest }: Pick<FoundPlugin, 'name' | 'manifest'>,
  settings: Record<string, unknown>,
  { host: options, logger, now }: Runtime,
): ProviderContext {
  const logAt = (level: keyof Logger) => (message: string) =>
    logger[level]?.(`[${name}] ${message}`);
  return {
    manifest,
    home: options.home,
    env: options.env,
    settings,
    now,
    log: { debug: logAt('debug'), info: logAt('info'), warn: logAt('warn'), error: logAt('error') },
    get dataDir() {
      // One folder for each name, whatever the name holds: no `..`, and no nesting in another's.
      const folder = encodeURIComponent(name).replace(/^\./, '%2E');
      const dataDir = path.join(options.home, 'plugin-data', folder.replace(/^([\w-]+)%2F/, '$1+'));
      fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      return dataDir;
    },
  };
}
