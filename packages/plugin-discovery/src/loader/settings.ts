import {
  configFile,
  envFile,
  expandVariables,
  isSwitchedOn,
  readEnvironment,
} from '@hermes/config';
import {
  isRecord,
  quoteArgument,
  type Environment,
  type PluginSetup,
  type SettingSpec,
  type SettingType,
} from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';
import type { FoundPlugin } from '../sources/found-plugin';
import type { PluginConfig, ResolvedOptions } from '../sources/options';
import { isProviderKind } from '../sources/provider-kinds';
import { environmentsOf, secretsIn } from './secrets';

// An integer that a number cannot hold exactly, such as a chat's id, is read as text.
const isLongInteger = (value: unknown) => typeof value === 'string' && /^-?\d{16,}$/.test(value);

const TYPES: Record<SettingType, [description: string, test: (value: unknown) => boolean]> = {
  string: ['text', (value) => typeof value === 'string'],
  secret: ['text', (value) => typeof value === 'string'],
  integer: ['a whole number', (value) => Number.isInteger(value) || isLongInteger(value)],
  number: ['a number', (value) => Number.isFinite(value) || isLongInteger(value)],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  array: ['a list', Array.isArray],
  object: ['a map', isRecord],
};

/** A plugin's configuration, with what to tell the user about it. */
export interface PreparedSettings extends PluginSetup {
  /** One for each `${name}` that is no variable, and for a required setting that may stay unset. */
  warnings: string[];
  /** Keys that the manifest's `config_schema` lacks, if it has one. They reach the plugin too. */
  unknownKeys: string[];
  /** The values to mask, by name. */
  secrets: Record<string, string>;
}

/** What is wrong with a setting's value, if anything. It never quotes the value: it may be a secret. */
export function settingFault(
  { type, required, choices }: SettingSpec,
  value: unknown,
): string | undefined {
  if (value === undefined) return required ? 'is required' : undefined;
  if (type && !TYPES[type][1](value)) return `must be ${TYPES[type][0]}`;
  const allowed = choices?.map((choice) => JSON.stringify(choice));
  return !allowed || allowed.includes(JSON.stringify(value))
    ? undefined
    : `must be one of ${allowed.join(', ')}`;
}

/** A plugin's settings, with variables and defaults filled in. Throws if one does not fit. */
export function prepareSettings(
  { name, manifest, definition }: Pick<FoundPlugin, 'name' | 'manifest' | 'definition'>,
  config: PluginConfig,
  options: ResolvedOptions,
  env: Environment = readEnvironment(options.home, options.env).env,
): PreparedSettings {
  const schema = manifest.configSchema;
  const location = options.config ? undefined : { file: configFile(options.home) };
  const origin = location?.file ?? "The host's config";
  const at = (...keys: string[]) => `${origin}: ${['plugins', 'entries', name, ...keys].join('.')}`;
  const refuse = (problem: string, nextStep = 'Correct it there.') =>
    new LoadError('bad-setting', problem, nextStep, { location });

  // A host may take settings from people who must not be able to read its environment.
  const expand = <Value>(value: Value) =>
    config.expandVariables ? expandVariables(value, env) : { value, unset: [] };

  const entry = expand(ownValue(config.entries, name) ?? {}).value;
  const onFailure = entry.on_failure ?? manifest.onFailure ?? 'block';
  if (onFailure !== 'block' && onFailure !== 'allow') {
    throw refuse(`${at('on_failure')} must be "block" or "allow".`);
  }
  const typed: unknown = ownValue(config.settings, name) ?? {};
  if (!isRecord(typed)) throw refuse(`${at('settings')} must be a map.`);

  const { value: filled, unset } = expand(typed);
  const warnings = unset.map(({ name: variable, path }) => {
    const problem = `${at('settings', ...path)} uses \${${variable}}, which is not set.`;
    const nextStep = `Set it in the environment or in ${envFile(options.home)}.`;
    const spec = ownValue(schema, path[0] ?? '');
    // A name such as `${file}` may be a placeholder in a template of the plugin's own.
    const isVariable = /^[A-Z_][A-Z\d_]*$/.test(variable);
    if (isVariable || spec?.type === 'secret' || spec?.requiresVariables)
      throw refuse(problem, nextStep);
    return `${problem} It stays as typed. ${nextStep}`;
  });

  const settings = { ...filled };
  for (const [key, spec] of Object.entries(schema)) {
    if (
      spec.requiresVariables &&
      !config.expandVariables &&
      expandVariables(typed[key], {}).unset[0]
    ) {
      const problem = `${at('settings', key)} has a \${…}, which is not filled in there.`;
      throw refuse(problem, 'Give the value itself.');
    }
    const given = filled[key] === typed[key] ? typed[key] : fromText(filled[key], spec.type);
    const value = given ?? structuredClone(spec.default);
    const fault = settingFault(spec, value);
    if (fault && value !== undefined && !Object.is(value, given)) {
      const problem = `The manifest of "${name}": the default of ${key} ${fault}.`;
      throw new LoadError('bad-manifest', problem, 'Correct the manifest.');
    }
    const nextStep = value === undefined ? howToSet(name, key, options) : undefined;
    if (fault) {
      const error = refuse(`${at('settings', key)} ${fault}.`, nextStep);
      if (value !== undefined || !definition?.loadsWithoutSettings) throw error;
      warnings.push(error.message);
    }
    if (value === undefined) Reflect.deleteProperty(settings, key);
    else settings[key] = value;
  }
  const known = Object.keys(schema);
  const unknownKeys =
    known.length > 0 ? Object.keys(typed).filter((key) => !known.includes(key)) : [];
  const environments = environmentsOf(
    manifest.requiresEnv.map((variable) => variable.name),
    config.expandVariables ? typed : {},
    { host: options.env, all: env },
  );
  const secrets = { ...secretsIn(env), ...secretsIn(settings, schema) };
  return { name, settings, ...environments, onFailure, entry, warnings, unknownKeys, secrets };
}

/** The next step for a setting or a variable that a plugin lacks, if the host has a command for it. */
export function howToSet(
  plugin: string,
  key: string,
  options: ResolvedOptions,
): string | undefined {
  if (!options.commandName || options.config || isProviderKind(plugin.split('/')[0]))
    return undefined;
  const words = [plugin, key].map(quoteArgument).join(' ');
  return `Set it with: ${options.commandName} plugins config ${words} <value>`;
}

/** A variable's value is always text, so it is converted for a number or a boolean. */
function fromText(value: unknown, type: SettingType | undefined): unknown {
  if (typeof value !== 'string' || isLongInteger(value)) return value;
  if (type === 'integer' || type === 'number') return value.trim() === '' ? value : Number(value);
  if (type !== 'boolean') return value;
  if (isSwitchedOn(value)) return true;
  return /^(0|false|no|off)$/i.test(value) ? false : value;
}

/** Ignores inherited keys, because a plugin may be called `constructor`. */
function ownValue<Value>(
  map: Readonly<Record<string, Value>> = {},
  key: string,
): Value | undefined {
  return Object.hasOwn(map, key) ? map[key] : undefined;
}
