import path from 'node:path';
import {
  configFile,
  configSection,
  readConfigKeys,
  readConfigPart,
  type Config,
} from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import { openCache, type Cache } from '@hermes/system';
import { LoadError } from '../sources/errors';
import type { ResolvedOptions, PluginConfig } from '../sources/options';

const CONFIG_KEYS = ['plugins', 'memory', 'context'];

export type ListName = 'enabled' | 'disabled';

/** Whether a value is a list that ended up inside a string: `'["a", "b"]'`. */
export function isListInString(value: unknown): value is string {
  return typeof value === 'string' && /^\s*\[[^]*\]\s*$/.test(value);
}

/** The names in `plugins.enabled` or `plugins.disabled`. */
export function namesIn(plugins: Config, list: ListName, file: string): string[] {
  const value = plugins[list] ?? [];
  const items: unknown[] = isListInString(value)
    ? value
        .trim()
        .slice(1, -1)
        .split(',')
        .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
    : [value].flat();
  const names = items.filter((item) => item !== null && item !== '');
  if (names.every((name) => typeof name === 'string')) return names;
  throw new LoadError(
    'bad-config',
    `${file}: plugins.${list} must be a list of names.`,
    `Write it as "${list}: [first, second]".`,
  );
}

/** The cache of a listing, or of a manager's loads. It is on disk only if the host asks for that. */
export function openParseCache(
  { cache, home }: ResolvedOptions,
  name: 'plugin-discovery' | 'plugin-load',
): Cache {
  return openCache(cache ? path.join(home, 'cache', name) : undefined, import.meta.url);
}

/** The host's own config, or what config.yaml says. Without a `plugins` section, it has no lists. */
export async function readPluginConfig(
  { config: own, home }: ResolvedOptions,
  cache = openCache(),
): Promise<PluginConfig> {
  if (own) return typeof own === 'function' ? own() : own;
  const config = await readConfigKeys(home, cache, CONFIG_KEYS);
  const file = configFile(home);
  // This throws unless the entries are a map, as no plugin's settings could be trusted otherwise.
  configSection(config, ['plugins', 'entries'], file);
  const { enabled, disabled, ...others } = toPluginConfig(config, file);
  return config.plugins ? { enabled, disabled, ...others } : others;
}

/** What a listing needs of the config. Only names are cached, because any setting may be a secret. */
export async function readListingConfig(
  options: ResolvedOptions,
  cache: Cache,
): Promise<PluginConfig> {
  if (options.config) return readPluginConfig(options);
  const file = configFile(options.home);
  const { hasFormats, ...names } = await readConfigPart(options.home, cache, (config) => {
    const { enabled, disabled, entries, formats = {} } = toPluginConfig(config, file);
    const formatOnly = ({ format }: Config) => (typeof format === 'string' ? { format } : {});
    const hasFormats = Object.keys(formats).length > 0;
    return { enabled, disabled, entries: mapSections(entries, formatOnly), hasFormats };
  });
  if (!hasFormats) return names;
  return toPluginConfig(await readConfigKeys(options.home, cache, CONFIG_KEYS), file);
}

/** What a parsed config.yaml says about plugins. */
export function toPluginConfig(config: Config, file: string): PluginConfig {
  const plugins = configSection(config, ['plugins'], file);
  const { entries, formats } = plugins;
  return {
    enabled: namesIn(plugins, 'enabled', file),
    disabled: namesIn(plugins, 'disabled', file),
    entries: mapSections(entries, ({ settings, ...others }) => others),
    formats: mapSections(formats, (settings) => settings),
    // A malformed entry is passed on, so that it stops only its own plugin.
    settings: Object.fromEntries(
      Object.entries(isRecord(entries) ? entries : {}).map(([name, entry]) => [
        name,
        (isRecord(entry) ? entry.settings : entry) as Config,
      ]),
    ),
    memoryProvider: choiceIn(config.memory, 'provider'),
    contextEngine: choiceIn(config.context, 'engine'),
    expandVariables: true,
  };
}

function mapSections(parent: unknown, pick: (section: Config) => Config): Record<string, Config> {
  const sections = Object.entries(isRecord(parent) ? parent : {});
  return Object.fromEntries(
    sections.flatMap(([name, section]) => (isRecord(section) ? [[name, pick(section)]] : [])),
  );
}

function choiceIn(section: unknown, key: string): string | undefined {
  const choice = isRecord(section) ? section[key] : undefined;
  return typeof choice === 'string' && choice !== '' ? choice : undefined;
}
