import { configFile, configSection, readConfig, type Config } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';
import type { ResolvedOptions, PluginConfig } from '../sources/options';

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

/** The two lists of names. They hold no secret, so they may be cached. */
export function pickLists(config: Config, file: string): Record<ListName, string[]> {
  const plugins = configSection(config, ['plugins'], file);
  return {
    enabled: namesIn(plugins, 'enabled', file),
    disabled: namesIn(plugins, 'disabled', file),
  };
}

/** The host's own config, or what config.yaml says. */
export async function readPluginConfig(options: ResolvedOptions): Promise<PluginConfig> {
  if (options.config)
    return typeof options.config === 'function' ? options.config() : options.config;
  const config = await readConfig(options.home);
  const file = configFile(options.home);
  const entries = Object.entries(configSection(config, ['plugins', 'entries'], file));
  return {
    ...pickLists(config, file),
    // A malformed entry is passed on, so that it stops only its own plugin.
    settings: Object.fromEntries(
      entries.map(([name, entry]) => [name, (isRecord(entry) ? entry.settings : entry) as Config]),
    ),
    memoryProvider: choiceIn(config.memory, 'provider'),
    contextEngine: choiceIn(config.context, 'engine'),
  };
}

function choiceIn(section: unknown, key: string): string | undefined {
  const choice = isRecord(section) ? section[key] : undefined;
  return typeof choice === 'string' && choice !== '' ? choice : undefined;
}
