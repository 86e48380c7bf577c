import type { Environment } from '@hermes/plugin-api';
import { loadCacheOf } from '../catalog/caches';
import { buildCatalog, type CatalogEntry } from '../catalog/catalog';
import { commandKey } from '@hermes/plugin-runtime';
import type { PluginConfig } from '../sources/options';
import type { Runtime } from './context';
import { notChosen, planProviders } from './providers';
import { planLoad, type LoadStep } from './requirements';

/** All that a config asks to load, in order: the enabled plugins, then the chosen providers. */
export async function planAll(
  config: PluginConfig,
  { host: options, logger }: Runtime,
  env: Environment,
): Promise<LoadStep[]> {
  const { enabled = [] } = config;
  const cache = loadCacheOf(options);
  const catalog = enabled.length > 0 ? await buildCatalog(options, config, cache) : [];
  cache.save();

  const wanted = pluginsWithCommand(catalog, options.onlyForCommand) ?? enabled;
  const steps = (await planLoad(catalog, wanted, env)).filter(({ entry }) => {
    const warning = notChosen(entry, config, options);
    if (warning) logger.warn?.(`[${entry.name}] ${warning}`);
    return !entry.foreign?.provider;
  });

  return [...steps, ...(await planProviders(config, options, env))];
}

/** The enabled plugin whose manifest declares a command, if there is exactly one. */
function pluginsWithCommand(catalog: CatalogEntry[], command?: string): string[] | undefined {
  if (command === undefined) return undefined;
  const owners = catalog.filter(
    ({ status, manifest }) =>
      status === 'enabled' &&
      manifest.providesCommands.some((name) => commandKey(name) === commandKey(command)),
  );
  return owners.length === 1 ? owners.map(({ name }) => name) : undefined;
}
