import { configFile, readEnvironment, updateConfig, type YamlEdit } from '@hermes/config';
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

/** The options of `setEnabled`. */
export interface EnableOptions extends DiscoveryOptions {
  /** `false` also takes back a Python plugin's permission to replace a tool of the host. */
  allowToolOverride?: boolean;
}

/** Turns plugins on or off in config.yaml, all or none. Names that are not asked about stay. */
export async function setEnabled(
  wanted: Readonly<Record<string, boolean>>,
  { allowToolOverride, ...given }: EnableOptions = {},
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
    if (allowToolOverride === false)
      edits.push(...asked.flatMap(({ entry }) => revokeOverride(entry.name, config)));
    return edits;
  });
  return result;
}

function revokeOverride(name: string, { entries }: PluginConfig): YamlEdit[] {
  const { allow_tool_override: isAllowed, granted_capabilities: granted } = entries?.[name] ?? {};
  const at = (key: string) => ['plugins', 'entries', name, key];
  const edits: YamlEdit[] = [];
  if (isAllowed === true) edits.push({ path: at('allow_tool_override'), set: false });
  if (granted === 'tools.override') edits.push({ path: at('granted_capabilities'), set: [] });
  else if (Array.isArray(granted) && granted.includes('tools.override'))
    edits.push({ path: at('granted_capabilities'), remove: 'tools.override' });
  return edits;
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
