// A Claude Code plugin's `userConfig`, which becomes its settings.
import { isRecord, type PluginSetup, type SettingSpec, type SettingType } from '@hermes/plugin-api';
import { nonBlank } from '@hermes/system';
import { BundleError } from '../errors';
import type { Bundle } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { manifestError } from './fields';

const TYPES = new Map<unknown, SettingType>([
  ['string', 'string'],
  ['number', 'number'],
  ['boolean', 'boolean'],
  ['directory', 'string'],
  ['file', 'string'],
]);

/** One setting's value, as the plugin's processes and prompts get it. */
export interface Option {
  key: string;
  text: string | undefined;
  isSecret: boolean;
}

function declaredOptions({ format, declared, manifestFile }: Bundle): [string, JsonObject][] {
  const options = (format === 'claude-code' && declared.userConfig) || {};
  if (!isRecord(options)) throw manifestError(manifestFile, 'userConfig', 'must be an object');
  return Object.entries(options).map(([key, option]) => {
    if (isRecord(option) && TYPES.has(option.type ?? 'string')) return [key, option];
    const rule = `needs a "type" of ${[...TYPES.keys()].join(', ')}`;
    throw manifestError(manifestFile, `userConfig.${key}`, rule);
  });
}

function typeOf({ type = 'string', multiple, sensitive }: JsonObject): SettingType | undefined {
  if (multiple === true) return 'array';
  return sensitive === true && TYPES.get(type) === 'string' ? 'secret' : TYPES.get(type);
}

export function configSchemaOf(bundle: Bundle): Record<string, SettingSpec> {
  const specOf = (option: JsonObject): SettingSpec => ({
    type: typeOf(option),
    description: nonBlank(option.description) ?? nonBlank(option.title),
    default: option.default,
    required: option.required === true,
  });
  return Object.fromEntries(declaredOptions(bundle).map(([key, option]) => [key, specOf(option)]));
}

/** The values of a plugin's settings. Throws for a number outside its `min` and `max`. */
export function readOptions(bundle: Bundle, { name, settings }: PluginSetup): Option[] {
  return declaredOptions(bundle).map(([key, { min, max, sensitive }]) => {
    const value = settings[key];
    const setting = `plugins.entries.${name}.settings.${key}`;
    const refuse = (rule: string) =>
      new BundleError('bad-setting', `${setting} must be ${rule}.`, 'Correct it in the config.');
    if (typeof value === 'number') {
      if (typeof min === 'number' && value < min) throw refuse(`at least ${min}`);
      if (typeof max === 'number' && value > max) throw refuse(`at most ${max}`);
    }
    const text = value === undefined ? undefined : [value].flat().map(String).join(',');
    return { key, text, isSecret: sensitive === true };
  });
}

/** A required setting that has no value. */
export interface MissingOption {
  /** Finds its placeholder, or its variable in the environment. */
  pattern: RegExp;
  /** Why a part that uses it does not run. */
  error: Error;
}

export function missingOptions(bundle: Bundle, { name, settings }: PluginSetup): MissingOption[] {
  return declaredOptions(bundle).flatMap(([key, { required }]) => {
    if (required !== true || settings[key] !== undefined) return [];
    const pattern = new RegExp(
      `(?:user_config\\.|PLUGIN_OPTION_)${key.replace(/\W/g, '.')}\\b`,
      'i',
    );
    const nextStep = `Set plugins.entries.${name}.settings.${key}.`;
    return {
      pattern,
      error: new BundleError('bad-setting', `It needs the setting ${key}.`, nextStep),
    };
  });
}
