import path from 'node:path';
import { readEnvironment } from '@hermes/config';
import {
  isHermesError,
  type HookTable,
  type PluginChecks,
  type PluginPart,
} from '@hermes/plugin-api';
import { Secrets } from '@hermes/plugin-runtime';
import { expandTilde } from '@hermes/system';
import {
  buildCatalog,
  namesToLoad,
  shortName,
  type Catalog,
  type CatalogEntry,
} from '../catalog/catalog';
import { findPlugin, scopedName } from '../catalog/names';
import { pythonHomeOf } from '../catalog/set-enabled';
import { readPluginConfig } from '../catalog/plugin-config';
import { notAPlugin } from '../install/errors';
import { planAll, planLoad, type LoadStep } from '../loader/requirements';
import { prepareSettings } from '../loader/settings';
import { readPluginFolder } from '../sources/folders';
import {
  isSafeMode,
  resolveOptions,
  type DiscoveryOptions,
  type PluginConfig,
  type ResolvedOptions,
} from '../sources/options';
import { PROVIDER_KINDS } from '../sources/provider-kinds';
import { checkNameConflicts, checkSettings, checkToolNames, compareWithManifest } from './checks';
import { examine, withPluginAt, type Findings, type Registered } from './examine';
import { examineInChild } from './examine-in-child';

const DEFAULT_TIMEOUT_MS = 10_000;

/** The options of `diagnosePlugins`. */
export interface DoctorOptions extends DiscoveryOptions {
  /** Examine only this plugin. */
  name?: string;
  /** Examine only the plugin at this path. Its code runs, though it is not installed or enabled. */
  path?: string;
  hooks?: HookTable;
  /** `false` for a host that uses no memory provider or context engine. */
  providers?: boolean;
  /** How long one plugin may take to load and unload. Default: 10 s. */
  timeoutMs?: number;
}

/** What was found for one plugin or provider. */
export interface Diagnosis extends PluginChecks {
  name: string;
  /** What it contains, and whether each part runs here. */
  parts: PluginPart[];
  /** Set if it loaded. */
  registered?: Registered;
}

type ResolvedDoctorOptions = ResolvedOptions &
  DoctorOptions & { timeoutMs: number; secrets: Secrets };

/** Loads each enabled plugin and chosen provider by itself, and checks what it does. */
export async function diagnosePlugins({
  name,
  timeoutMs = DEFAULT_TIMEOUT_MS,
  ...given
}: DoctorOptions = {}): Promise<Diagnosis[]> {
  const resolved = resolveOptions(given);
  const location = given.path && path.resolve(resolved.cwd, expandTilde(given.path, resolved.env));
  const options = { ...resolved, path: location, timeoutMs, secrets: new Secrets() };
  let config = await readPluginConfig(options);
  if (location) ({ name, config } = await enablePluginAt(location, config, options));

  const { env, warnings } = readEnvironment(options.home, options.env);
  const kinds = given.providers === false ? [] : undefined;
  const catalog = await buildCatalog(withPluginAt(options, location), config, kinds);
  // Skip a chosen provider that is not installed, since it is often built into the Python Hermes.
  let steps = (await planAll(catalog, namesToLoad(catalog.plugins, config), env)).filter(
    ({ entry }) => !entry.kind || entry.status !== 'missing',
  );
  if (name !== undefined) {
    const providers = steps.map(({ entry }) => entry).filter(({ kind }) => kind);
    const others = catalog.plugins.filter(
      (entry) => !providers.some((provider) => provider.path === entry.path),
    );
    const only = findPlugin([...others, ...providers], name, options);
    steps = steps.filter(({ entry }) => entry === only);
    const state = only.kind ? 'not chosen' : only.status;
    const fault =
      only.problem ?? `It is ${state}, so its code was not run. Turn it on, or give its path.`;
    if (steps.length === 0) return [{ name: only.name, faults: [fault], notes: [], parts: [] }];
  }

  const diagnoses: Diagnosis[] = [];
  const owners = new Map<string, string>();
  for (const step of steps) {
    const diagnosis = await diagnose(step, catalog, config, options);
    if (diagnosis.registered)
      diagnosis.faults.push(...checkNameConflicts(diagnosis.name, diagnosis.registered, owners));
    if (!location) diagnosis.faults.push(...checkSharedName(step, config, options.home));
    diagnoses.push(diagnosis);
  }
  diagnoses[0]?.notes.push(...warnings);
  return options.secrets.mask(diagnoses);
}

/** Runs the plugin at a path, with only what it requires, and returns why it does not load, if it does not. */
export async function whyNotLoading(
  location: string,
  given: ResolvedOptions,
): Promise<string | undefined> {
  const options = { ...given, path: location, timeoutMs: DEFAULT_TIMEOUT_MS };
  const { name, config } = await enablePluginAt(location, await readPluginConfig(options), options);
  const catalog = await buildCatalog(withPluginAt(options, location), config);
  const entry = findPlugin(
    [...catalog.plugins.filter(({ kind }) => !kind), ...catalog.providers],
    name,
  );
  const findings = await loadAlone(entry, catalog, config, options);
  return 'problem' in findings ? findings.problem : undefined;
}

/** The Python Hermes reads the same list, where the bare name may turn on a plugin of its own. */
function checkSharedName({ entry }: LoadStep, { enabled }: PluginConfig, home: string): string[] {
  const scoped = scopedName(entry);
  if (!scoped || !enabled?.includes(entry.name) || !pythonHomeOf(home)) return [];
  return [
    `The Python Hermes uses this home, where "${entry.name}" in plugins.enabled also turns on its own plugin of that name. Enable it again, which writes "${scoped}" in its place.`,
  ];
}

async function enablePluginAt(location: string, config: PluginConfig, options: ResolvedOptions) {
  const plugin = await readPluginFolder(location, options);
  if (!plugin) throw notAPlugin(`${location} is not a plugin.`);
  const { name, kind } = plugin;
  if (kind)
    return { name: `${kind}/${name}`, config: { ...config, [PROVIDER_KINDS[kind].option]: name } };
  const disabled = config.disabled?.filter(
    (word) => word !== name && word !== scopedName(plugin) && word !== path.basename(location),
  );
  return { name, config: { ...config, enabled: [...(config.enabled ?? []), name], disabled } };
}

async function diagnose(
  { entry, unmet }: LoadStep,
  catalog: Catalog,
  config: PluginConfig,
  options: ResolvedDoctorOptions,
): Promise<Diagnosis> {
  const { name, manifest, format, definition } = entry;
  const diagnosis: Diagnosis = { name, faults: [], notes: [], parts: [] };
  const add = ({ faults = [], notes = [] }: Partial<PluginChecks>) => {
    diagnosis.faults = [...new Set([...diagnosis.faults, ...faults])];
    diagnosis.notes.push(...notes);
    return diagnosis;
  };
  if (unmet) return add({ faults: [unmet.problem] });
  if (isSafeMode(options)) {
    return add({ faults: ['HERMES_SAFE_MODE is set, so its code was not run. Unset it.'] });
  }
  try {
    const setup = prepareSettings(entry, config, options);
    options.secrets.add(setup.secrets);
    add({ notes: checkSettings(setup, manifest) });
    diagnosis.parts = (await definition?.parts(setup)) ?? [];
    add((await definition?.check?.(setup)) ?? {});
  } catch (error) {
    if (!isHermesError(error)) throw error;
    add({ faults: [error.message] });
  }
  if (diagnosis.faults.length > 0) return diagnosis;

  const findings = await loadAlone(entry, catalog, config, options);
  if ('problem' in findings) return add({ faults: [findings.problem] });

  diagnosis.registered = findings;
  if (format === 'native') add(compareWithManifest(findings, manifest));
  return add({ notes: checkToolNames(findings) });
}

async function loadAlone(
  entry: CatalogEntry,
  { plugins }: Catalog,
  config: PluginConfig,
  options: ResolvedOptions & { path?: string; timeoutMs: number },
): Promise<Findings> {
  const { name, kind } = entry;
  const { env } = readEnvironment(options.home, options.env);
  const needed = kind ? [] : await planLoad(plugins, [name], env);
  const { settings, entries, formats, expandVariables } = config;
  const choice = kind && { [PROVIDER_KINDS[kind].option]: shortName(entry) };
  const enabled = needed.map((step) => step.entry.name);
  const disabled = namesToLoad(plugins, {}).filter((other) => !enabled.includes(other));
  const alone = { settings, entries, formats, expandVariables, enabled, disabled, ...choice };
  const examination = { name, path: options.path, options: { ...options, config: alone } };
  // Formats and custom sources are functions of the host, which cannot be sent to a child process.
  const needsHost = [entry, ...needed.map((step) => step.entry)].some(
    (each) =>
      each.format !== 'native' || options.sources?.some(({ label }) => label === each.source),
  );
  return (needsHost ? examine : examineInChild)(examination, options.timeoutMs);
}
