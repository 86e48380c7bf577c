import fs from 'node:fs';
import { configFile, configSection, readConfigPart, type Cache } from '@hermes/config';
import { HermesError, isRecord } from '@hermes/plugin-api';
import { lstat } from '../disk/paths';

export type Days = number | 'never';

export interface Settings {
  retention_days: Record<'temp' | 'cron-output' | 'research' | 'chrome-profile', Days>;
  keep_newest_research: number;
  large_file_mb: number;
  protect: string[];
  session_scratch: boolean;
  empty_dirs: 'safe' | 'all' | 'none';
  trash: { enabled: boolean; days: Days; max_mb: number };
  clean_at_session_end: 'if-tests' | 'always';
}

/** Settings as a user gives them: any of them, and any part of the two maps. */
export type SettingsInput = Partial<Omit<Settings, 'retention_days' | 'trash'>> & {
  retention_days?: Partial<Settings['retention_days']>;
  trash?: Partial<Settings['trash']>;
};

export const DEFAULT_SETTINGS: Settings = {
  retention_days: { temp: 7, 'cron-output': 14, research: 30, 'chrome-profile': 14 },
  keep_newest_research: 10,
  large_file_mb: 500,
  protect: [],
  session_scratch: false,
  empty_dirs: 'safe',
  trash: { enabled: true, days: 7, max_mb: 1024 },
  clean_at_session_end: 'if-tests',
};

type Rule = [expected: string, test: (value: unknown) => boolean];
interface Rules {
  [key: string]: Rule | Rules;
}

const isPositive = (value: unknown) => Number.isFinite(value) && (value as number) > 0;
const oneOf = (...words: unknown[]): Rule => [words.join(' or '), (value) => words.includes(value)];
const POSITIVE: Rule = ['a positive number', isPositive];
const DAYS: Rule = [
  'a positive number or never',
  (value) => value === 'never' || isPositive(value),
];

const RULES: Record<keyof Settings, Rule | Rules> = {
  retention_days: { temp: DAYS, 'cron-output': DAYS, research: DAYS, 'chrome-profile': DAYS },
  keep_newest_research: [
    'a whole number, 0 or more',
    (value) => Number.isInteger(value) && (value as number) >= 0,
  ],
  large_file_mb: POSITIVE,
  protect: [
    'a list of globs as text, none of them empty or starting with "!"',
    (value) =>
      Array.isArray(value) && value.every((glob) => typeof glob === 'string' && /^[^!]/.test(glob)),
  ],
  session_scratch: oneOf(true, false),
  empty_dirs: oneOf('safe', 'all', 'none'),
  trash: { enabled: oneOf(true, false), days: DAYS, max_mb: POSITIVE },
  clean_at_session_end: oneOf('if-tests', 'always'),
};

function refuse(problem: string, nextStep: string): never {
  throw new HermesError('bad-setting', problem, `${nextStep} Until then nothing is removed.`);
}

/** An unknown key is refused too: a misspelt `protect` would protect nothing. */
function check(given: unknown, rules: Rules, where: string): Record<string, unknown> {
  if (!isRecord(given)) refuse(`${where} must be a map.`, 'Correct it.');
  const present = Object.entries(given).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  return Object.fromEntries(
    present.map(([key, value]) => {
      const rule = Object.hasOwn(rules, key) ? rules[key] : undefined;
      if (!rule)
        refuse(`${where}.${key} is not a setting.`, `Use one of ${Object.keys(rules).join(', ')}.`);
      if (!Array.isArray(rule)) return [key, check(value, rule, `${where}.${key}`)];
      return rule[1](value)
        ? [key, value]
        : refuse(`${where}.${key} must be ${rule[0]}.`, 'Correct it.');
    }),
  );
}

export function parseSettings(given: unknown, where: string): SettingsInput {
  return check(given, RULES, where);
}

/** Later layers win, except that every layer's `protect` holds. */
export function mergeSettings(...layers: SettingsInput[]): Settings {
  return layers.reduce<Settings>(
    (below, layer) => ({
      ...below,
      ...layer,
      retention_days: { ...below.retention_days, ...layer.retention_days },
      trash: { ...below.trash, ...layer.trash },
      protect: [...below.protect, ...(layer.protect ?? [])],
    }),
    DEFAULT_SETTINGS,
  );
}

/** This plugin's part of config.yaml. Only checked values reach the cache, so no secret can. */
export async function readConfiguredSettings(home: string, cache: Cache): Promise<SettingsInput> {
  const file = configFile(home);
  if (lstat(file) && !fs.existsSync(file))
    refuse(
      `${file} is a link to nothing, so your settings are not known.`,
      'Mend or delete the link.',
    );
  const keys = ['plugins', 'entries', 'disk-cleanup'];
  return readConfigPart(home, cache, (config) => {
    const { settings, ...beside } = configSection(config, keys, file);
    const stray = Object.keys(beside).find((key) => Object.hasOwn(RULES, key));
    if (stray)
      refuse(
        `${file}: ${keys.join('.')}.${stray} is one level too high.`,
        'Move it below "settings".',
      );
    return parseSettings(settings ?? {}, `${file}: ${keys.join('.')}.settings`);
  });
}
