import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import {
  editTextFile,
  hasErrorCode,
  readTextFile,
  sha256,
  valueAt,
  type Cache,
} from '@hermes/system';
import { ConfigError } from '../errors';
import { planAndEditYaml, type YamlEdit } from '../yaml/edit';
import { parseYaml } from '../yaml/parse';

export type Config = Record<string, unknown>;

const LIMITS = { maxBytes: 8 * 2 ** 20 };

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
  return parseConfig(readTextFile(file, LIMITS), file);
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
  const text = readTextFile(file, LIMITS);
  if (text === undefined) return pick({});
  // The cache keys other files by their text. YAML has no NUL, so this key equals none of them.
  return cache.remember(text, async () => pick(await parseConfig(text, file)), `\0${sha256(text)}`);
}

/**
 * Reads some top-level keys of the config. The first time, the whole file is parsed, and the cache
 * notes whether those keys' own lines parse to the same values. If so, later reads of the same text
 * parse only those lines. The cache gets a hash and that answer, so it holds no secret.
 */
export async function readConfigKeys(
  home: string,
  cache: Cache,
  keys: readonly string[],
): Promise<Config> {
  const file = configFile(home);
  const text = readTextFile(file, LIMITS) ?? '';
  const parse = async (yaml: string) => {
    const entries = Object.entries(await parseConfig(yaml, file));
    return Object.fromEntries(entries.filter(([key]) => keys.includes(key)));
  };
  const excerpt = text
    .split(/\n(?=[^\s#])/)
    .filter((section) => keys.some((key) => section.startsWith(`${key}:`)))
    .map((section) => `${section}\n`)
    .join('');
  if (excerpt.length >= text.length / 2) return parse(text);

  let whole: Config | undefined;
  async function compareWithWhole(): Promise<boolean> {
    whole = await parse(text);
    try {
      return isIdentical(await parse(excerpt), whole);
    } catch (error) {
      // An alias in the excerpt may have its anchor elsewhere in the file.
      if (hasErrorCode(error, 'bad-yaml', 'bad-config')) return false;
      throw error;
    }
  }
  const isEnough = await cache.remember(text, compareWithWhole, `\0${sha256(text)} ${keys.join()}`);
  return whole ?? parse(isEnough ? excerpt : text);
}

/** JSON shows the order of keys, and the deep comparison tells `.inf` from null. */
function isIdentical(first: Config, second: Config): boolean {
  const { isDeepStrictEqual } = process.getBuiltinModule('node:util');
  return isDeepStrictEqual(first, second) && JSON.stringify(first) === JSON.stringify(second);
}

/** Applies the edits that `plan` derives from the current config. Returns whether it wrote. */
export function updateConfig(
  home: string,
  plan: (config: Config) => YamlEdit[] | Promise<YamlEdit[]>,
): Promise<boolean> {
  const file = configFile(home);
  const edit = (text = '') =>
    planAndEditYaml(text, (data) => plan(asConfig(data, file)), { file, verbatim: NAME_PATHS });
  return editTextFile(file, edit, LIMITS);
}

/** The map at a path of the config. An absent or empty key is an empty map. */
export function configSection(config: Config, keys: string[], file: string): Config {
  return keys.reduce((section, key, depth) => {
    const value = valueAt(section, [key]) ?? {};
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
