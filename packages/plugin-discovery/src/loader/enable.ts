import { configFile, readEnvironment, updateConfig } from '@hermes/config';
import { isHermesError } from '@hermes/plugin-api';
import { buildCatalog, installed, type CatalogEntry } from '../catalog/catalog';
import { findPlugin } from '../catalog/names';
import { toPluginConfig } from '../catalog/plugin-config';
import { planMoves, pythonHermesWarning, writableOptions, type Move } from '../catalog/set-enabled';
import type { DiscoveryOptions, PluginConfig, ResolvedOptions } from '../sources/options';
import { notChosen, unmetRequirement } from './requirements';
import { howToSet, prepareSettings } from './settings';

/** What `setEnabled` did. */
export interface EnabledChange {
  /** Each plugin asked about, under the name that is stored. `problem` is why it cannot load yet. */
  plugins: { name: string; enabled: boolean; changed: boolean; problem?: string }[];
  warnings: string[];
}

/** Turns plugins on or off in config.yaml, all or none. Names that are not asked about stay. */
export async function setEnabled(
  wanted: Readonly<Record<string, boolean>>,
  given: DiscoveryOptions = {},
): Promise<EnabledChange> {
  const options = writableOptions(given);
  const file = configFile(options.home);
  let result: EnabledChange = { plugins: [], warnings: [] };

  await updateConfig(options.home, async (stored) => {
    const config = toPluginConfig(stored, file);
    const catalog = await catalogWith(Object.keys(wanted), config, options);
    const asked = Object.entries(wanted).map(([word, enabled]) => ({
      // An enabled name that is not installed has a row too, but there is nothing to turn on.
      entry: findPlugin(enabled ? installed(catalog) : catalog, word, options),
      enabled,
    }));
    const moves = asked.map(({ entry: { name, trustedFor }, enabled }): Move =>
      enabled
        ? // Outside its project, the name of a project's plugin would be missing.
          { name, into: trustedFor ? undefined : 'enabled', outOf: 'disabled' }
        : { name, into: 'disabled', outOf: 'enabled' },
    );
    const { edits, changed } = await planMoves(stored, file, catalog, moves);
    result = {
      plugins: asked.map(({ entry, enabled }) => ({
        name: entry.name,
        enabled,
        changed: changed.has(entry.name),
        problem: enabled ? loadProblem(entry, config, options) : entry.problem,
      })),
      warnings: asked.flatMap(({ entry, enabled }) =>
        enabled ? pythonHermesWarning(options.home, entry.manifest.pythonHermesWarning) : [],
      ),
    };
    return edits;
  });
  return result;
}

/** Asking a package manager starts its interpreter, so that waits until a name is found nowhere else. */
async function catalogWith(
  names: string[],
  config: PluginConfig,
  options: ResolvedOptions,
): Promise<CatalogEntry[]> {
  const formats = options.formats?.map((format) => ({
    name: format.name,
    read: format.read.bind(format),
  }));
  const { plugins } = await buildCatalog({ ...options, formats }, config, []);
  const found = new Set(installed(plugins).map(({ name }) => name));
  if (names.every((name) => found.has(name))) return plugins;
  return (await buildCatalog(options, config, [])).plugins;
}

/** What would keep a plugin from loading, apart from other plugins. */
function loadProblem(
  entry: CatalogEntry,
  config: PluginConfig,
  options: ResolvedOptions,
): string | undefined {
  const unchosen = notChosen(entry, config, options);
  if (unchosen) return unchosen;
  const { env } = readEnvironment(options.home, options.env);
  const unmet = unmetRequirement(entry, env);
  const unset = entry.manifest.requiresEnv.find(({ name }) => !env[name]);
  const command = unset && howToSet(entry.name, unset.name, options);
  if (unmet?.problemCode === 'missing-env' && command)
    return `It requires ${unset.name}. ${command}`;
  try {
    if (!unmet) prepareSettings(entry, config, options, env);
    return unmet?.problem;
  } catch (error) {
    if (isHermesError(error)) return error.message;
    throw error;
  }
}
