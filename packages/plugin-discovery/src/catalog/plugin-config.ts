import { configFile, configSection, readConfig, type Config } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';
import type { ResolvedOptions, PluginConfig } from '../sources/options';
import { rememberConfig } from './caches';

export type ListName = 'enabled' | 'disabled';

/** Whether a value is a list that ended up inside a string: `'["a", "b"]'`. */
export function isListInString(value: unknown): value is string {
  return typeof value === 'string' && /^\s*\[[^]*\]\s*$/.test(value);
}

function namesIn(plugins: Config, list: ListName, file: string): string[] {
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

/** The two lists of names. */
export function pickLists(config: Config, file: string): Record<ListName, string[]> {
  const plugins = configSection(config, ['plugins'], file);
  return {
    enabled: namesIn(plugins, 'enabled', file),
    disabled: namesIn(plugins, 'disabled', file),
  };
}

/** What a listing needs. It may be cached, so it has no plugin's settings. */
export function pickForListing(config: Config, file: string): PluginConfig {
  const plugins = configSection(config, ['plugins'], file);
  const formatOnly = ({ format }: Config) => (typeof format === 'string' ? { format } : {});
  return {
    ...pickLists(config, file),
    entries: mapSections(plugins.entries, formatOnly),
    formats: mapSections(plugins.formats, (settings) => settings),
  };
}

/** The host's own config, or what config.yaml says. */
export async function readPluginConfig(options: ResolvedOptions): Promise<PluginConfig> {
  if (options.config) {
    return typeof options.config === 'function' ? options.config() : options.config;
  }
  const read = () => readConfigFile(options.home);
  return options.cache ? rememberConfig(options, read) : read();
}

async function readConfigFile(home: string): Promise<PluginConfig> {
  const config = await readConfig(home);
  const file = configFile(home);
  // This throws unless the entries are a map, as no plugin's settings could be trusted otherwise.
  configSection(config, ['plugins', 'entries'], file);
  return toPluginConfig(config, file);
}

/** What a parsed config.yaml says about plugins. */
export function toPluginConfig(config: Config, file: string): PluginConfig {
  const { entries } = configSection(config, ['plugins'], file);
  return {
    ...pickForListing(config, file),
    entries: mapSections(entries, ({ settings, ...others }) => others),
    // A malformed entry is passed on, so that it stops only its own plugin.
    settings: Object.fromEntries(
      Object.entries(isRecord(entries) ? entries : {}).map(([name, entry]) => [
        name,
        (isRecord(entry) ? entry.settings : entry) as Config,
      ]),
    ),
    memoryProvider: choiceIn(config.memory, 'provider'),
    contextEngine: choiceIn(config.context, 'engine'),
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
