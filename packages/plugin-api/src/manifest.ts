/** The newest `api_version` that this contract serves. */
export const API_VERSION = 1;

/** The type of a setting. The value of a `secret` is never shown. */
export type SettingType =
  'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object' | 'secret';

/** One key of a manifest's `config_schema`. */
export interface SettingSpec {
  type?: SettingType;
  default?: unknown;
  required?: boolean;
  description?: string;
  choices?: unknown[];
  /** Any `${…}` in it that is not filled in is an error, also in lower case or in a host's own config. */
  requiresVariables?: boolean;
}

/** A `plugin.yaml`, normalised: a field that has several spellings has one here. */
export interface Manifest {
  name: string;
  version: string;
  description: string;
  author?: string;
  kind?: string;
  license?: string;
  homepage?: string;
  tags: string[];
  entry?: string;
  apiVersion?: string;
  /** Shown when the plugin is enabled in a home that the Python Hermes uses too. */
  pythonHermesWarning?: string;
  /** With `allow`, a failure of the plugin, also to load, blocks and withholds nothing. */
  onFailure?: 'block' | 'allow';
  providesHooks: string[];
  providesTools: string[];
  providesCommands: string[];
  requiresEnv: { name: string; description?: string; url?: string }[];
  requiresPlugins: { name: string; versionRange?: string }[];
  configSchema: Record<string, SettingSpec>;
}
