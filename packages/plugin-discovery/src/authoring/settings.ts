import {
  configFile,
  envFile,
  parseYaml,
  readEnvironment,
  setEnvVariable,
  updateConfig,
} from '@hermes/config';
import { isRecord, type SettingSpec } from '@hermes/plugin-api';
import { hideCredentials } from '@hermes/plugin-fetch';
import { didYouMean, hasErrorCode } from '@hermes/system';
import { writableOptions } from '../catalog/set-enabled';
import { InstallError } from '../install/errors';
import { findInstalled } from '../install/installed';
import { isSecret, storedSecretName } from '../loader/secrets';
import { settingFault } from '../loader/settings';
import type { FoundPlugin } from '../sources/found-plugin';
import {
  resolveOptions,
  type DiscoveryOptions,
  type PluginConfig,
  type ResolvedOptions,
} from '../sources/options';

/** One of a plugin's settings, or a variable that it requires. */
export interface Setting extends SettingSpec {
  key: string;
  /** As written in the config, or else the default. A secret is hidden. */
  value?: unknown;
  /** Whether the user has set it. */
  isSet: boolean;
  /** Whether its value belongs in `.env`. */
  secret: boolean;
  /** Where the plugin reads it. `unknown` is a key in the config that the manifest lacks. */
  kind: 'setting' | 'variable' | 'unknown';
}

/** The options of `listSettings` and `changeSetting`. */
export interface SettingOptions extends DiscoveryOptions {
  /** Replaces the manifest's `config_schema`, for a provider that declares its settings in code. */
  schema?: Record<string, SettingSpec>;
}

/** What `changeSetting` did. */
export interface SettingChange {
  /** The plugin's full name. */
  name: string;
  changed: boolean;
  /** The file that holds the value. */
  file: string;
}

export function describeSettings(
  { name, manifest }: FoundPlugin,
  config: PluginConfig,
  { home, env, schema: specs = manifest.configSchema }: ResolvedOptions & SettingOptions,
): Setting[] {
  const stored = config.settings?.[name];
  const values = new Map(Object.entries(isRecord(stored) ? stored : {}));
  const schema = new Map(Object.entries(specs));
  const settings = [...new Set([...schema.keys(), ...values.keys()])].map((key): Setting => {
    const spec = schema.get(key);
    const value = hideSecrets(key, values.get(key) ?? spec?.default, spec);
    const shown = { value, default: hideSecrets(key, spec?.default, spec), isSet: values.has(key) };
    const kind = spec ? 'setting' : 'unknown';
    return { key, ...spec, ...shown, secret: isSecret(key, spec), kind };
  });
  const variables = manifest.requiresEnv.map(({ name: key, description }): Setting => {
    const isSet = Boolean(readEnvironment(home, env).env[key]);
    const value = isSet ? '(hidden)' : undefined;
    return { key, description, required: true, value, isSet, secret: true, kind: 'variable' };
  });
  return [...settings, ...variables];
}

/** The settings of a plugin or a provider, and the variables that it requires. */
export async function listSettings(name: string, given: SettingOptions = {}): Promise<Setting[]> {
  const options = resolveOptions(given);
  const { entry: plugin, config } = await findInstalled(name, options);
  return describeSettings(plugin, config, options);
}

/** Returns the setting with this key, or throws. A plugin that declares no settings accepts any key. */
export function findSetting(settings: Setting[], key: string): Setting {
  const found = settings.find((setting) => setting.key === key);
  if (found) return found;
  if (!settings.some(({ kind }) => kind === 'setting'))
    return { key, isSet: false, secret: isSecret(key), kind: 'unknown' };
  const keys = settings.filter(({ kind }) => kind !== 'unknown').map((setting) => setting.key);
  throw new InstallError(
    'unknown-setting',
    `There is no setting "${key}".`,
    didYouMean(key, keys) ?? `The settings are: ${keys.join(', ')}.`,
  );
}

/** Converts what the user typed to the setting's type. Input that does not parse stays a string. */
export async function parseSetting(text: string, { type, choices }: SettingSpec): Promise<unknown> {
  if (type === 'string' || type === 'secret' || choices?.includes(text)) return text;
  let value;
  try {
    value = await parseYaml(text);
  } catch (error) {
    if (!hasErrorCode(error, 'bad-yaml')) throw error;
    return text;
  }
  // With no type, prose such as "note: see #3" must not turn into a map, or lose its end.
  const isLiteral = /^[[{]/.test(text) || JSON.stringify(value) === text;
  return (type ?? isLiteral) ? (value ?? text) : text;
}

/**
 * Sets one setting from what the user typed, or with `undefined` unsets it. A secret goes into
 * `.env`, and the config gets the name of its variable.
 */
export async function changeSetting(
  pluginName: string,
  key: string,
  text: string | undefined,
  given: SettingOptions = {},
): Promise<SettingChange> {
  const options = writableOptions(given);
  const { home } = options;
  const { entry: plugin, config } = await findInstalled(pluginName, options);
  const { name } = plugin;
  const setting = findSetting(describeSettings(plugin, config, options), key);
  if (setting.kind === 'variable')
    return { name, changed: await setEnvVariable(home, key, text), file: envFile(home) };

  const path = ['plugins', 'entries', name, 'settings', key];
  const variable = storedSecretName(name, key, config.settings);
  if (text === undefined) {
    const changed = await updateConfig(home, () => (setting.isSet ? [{ path, unset: true }] : []));
    if (setting.value === `\${${variable}}`) await setEnvVariable(home, variable, undefined);
    return { name, changed, file: configFile(home) };
  }
  if (setting.secret && !isVariable(text)) {
    const isNew = await setEnvVariable(home, variable, text);
    const changed = await updateConfig(home, () => [{ path, set: `\${${variable}}` }]);
    return { name, changed: changed || isNew, file: envFile(home) };
  }

  // A variable's value is checked when the plugin loads.
  const value = isVariable(text) ? text : await parseSetting(text, setting);
  const fault = isVariable(text) ? undefined : settingFault(setting, value);
  if (fault) {
    const nextStep =
      setting.type === 'array' ? `Write it like '["first", "second"]'.` : 'Nothing was changed.';
    throw new InstallError('bad-setting', `${key} ${fault}.`, nextStep);
  }
  const changed = await updateConfig(home, () => [{ path, set: value }]);
  return { name, changed, file: configFile(home) };
}

/** Whether a value is only a reference to a variable, as in `${TOKEN}`. */
function isVariable(value: unknown): boolean {
  return typeof value === 'string' && /^\$\{(env:)?\w+\}$/.test(value);
}

/** Returns a setting's value with its secrets hidden. */
function hideSecrets(key: string, value: unknown, spec?: SettingSpec): unknown {
  if (value === undefined || isVariable(value)) return value;
  if (spec?.type === 'secret' || (typeof value === 'string' && isSecret(key))) return '(hidden)';
  if (typeof value === 'string') return hideCredentials(value);
  if (Array.isArray(value)) return value.map((item) => hideSecrets(key, item));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([inner, item]) => [inner, hideSecrets(inner, item)]),
  );
}
