import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { editTextFile, readTextFile, sha256, type Cache } from '@hermes/system';
import { ConfigError } from '../errors';
import { planAndEditYaml, type YamlEdit } from '../yaml/edit';
import { parseYaml } from '../yaml/parse';

export type Config = Record<string, unknown>;

const MAX_CONFIG_BYTES = 8 * 2 ** 20;

// These hold names, which stay text: a plugin may be called `2048` or `on`.
const NAME_PATHS = [
  ['plugins', 'enabled'],
  ['plugins', 'disabled'],
  ['memory', 'provider'],
  ['context', 'engine'],
];

/** The path of a home's config.yaml. */
export function configFile(home: string): string {
  return path.join(home, 'config.yaml');
}

/** Reads config.yaml. Only a missing file is an empty config; any other fault throws. */
export async function readConfig(home: string): Promise<Config> {
  const file = configFile(home);
  return parseConfig(readTextFile(file, { maxBytes: MAX_CONFIG_BYTES }), file);
}

/**
 * Reads one part of the config, and parses it only if its content is new to the cache.
 * What `pick` returns is stored in the cache, so it must hold no secret.
 */
export async function readConfigPart<Part>(
  home: string,
  cache: Cache,
  pick: (config: Config) => Part,
): Promise<Part> {
  const file = configFile(home);
  const text = readTextFile(file, { maxBytes: MAX_CONFIG_BYTES });
  if (text === undefined) return pick({});
  return cache.remember(
    text,
    async () => pick(await parseConfig(text, file)),
    // The cache keys other files by their text. YAML has no NUL, so this key equals none of them.
    `\0${sha256(text)}`,
  );
}

/** Applies the edits that `plan` derives from the current config. Returns whether it wrote. */
export function updateConfig(
  home: string,
  plan: (config: Config) => YamlEdit[] | Promise<YamlEdit[]>,
): Promise<boolean> {
  const file = configFile(home);
  return editTextFile(
    file,
    (text = '') =>
      planAndEditYaml(text, (data) => plan(asConfig(data, file)), { file, verbatim: NAME_PATHS }),
    { maxBytes: MAX_CONFIG_BYTES },
  );
}

/** The map at a path of the config. An absent or empty key is an empty map. */
export function configSection(config: Config, keys: string[], file: string): Config {
  return keys.reduce((section, key, depth) => {
    const value = (Object.hasOwn(section, key) ? section[key] : undefined) ?? {};
    if (isRecord(value)) return value;
    throw new ConfigError(
      'bad-config',
      `${file}: ${keys.slice(0, depth + 1).join('.')} must be a map of keys to values.`,
      'Correct it, or delete that key.',
    );
  }, config);
}

async function parseConfig(text: string | undefined, file: string): Promise<Config> {
  return text ? asConfig(await parseYaml(text, { file, verbatim: NAME_PATHS }), file) : {};
}

function asConfig(data: unknown, file: string): Config {
  const config = data ?? {};
  if (isRecord(config)) return config;
  throw new ConfigError(
    'bad-config',
    `${file}:1:1: the file must be a map of keys to values.`,
    'Correct it and try again.',
  );
}
