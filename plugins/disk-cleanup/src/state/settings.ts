import fs from 'node:fs';
import {
  configFile,
  configSection,
  expandVariables,
  readConfigPart,
  readEnvironment,
} from '@hermes/config';
import { isRecord, type Environment } from '@hermes/plugin-api';
import type { Cache } from '@hermes/system';
import * as v from 'valibot';
import { lstat } from '../disk/paths';
import { CleanupError } from '../errors';
import { faultOf } from './protect-pattern';

export type Days = number | 'never';

export interface Settings {
  retention_days: Record<'temp' | 'cron-output' | 'research' | 'chrome-profile', Days>;
  keep_newest_research: number;
  large_file_mb: number;
  protect: string[];
  session_scratch: boolean;
  empty_dirs: 'safe' | 'all' | 'none';
  trash: { enabled: boolean; days: Days; max_mb?: number };
  clean_at_session_end: 'if-tests' | 'always';
}

/** Settings as a user writes them: any of them, and any part of the two maps. */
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
  trash: { enabled: true, days: 7 },
  clean_at_session_end: 'if-tests',
};

/** A value that was filled in from a variable is text, even where a number or a boolean is meant. */
function fromText(value: unknown): unknown {
  return typeof value === 'string' && /^(true|false|(0|[1-9]\d*)(\.\d+)?)$/.test(value)
    ? JSON.parse(value)
    : value;
}

/** An unknown key is refused too: a misspelt `protect` would protect nothing. */
function section<Entries extends v.ObjectEntries>(entries: Entries) {
  const unknownKey = `is not a setting. Use one of ${Object.keys(entries).join(', ')}`;
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'must be a map'),
    // A key with no value, which YAML reads as null, is not set.
    v.transform((map) => {
      const set = Object.entries(map).filter(([, value]) => value !== null && value !== undefined);
      return Object.fromEntries(set.map(([key, value]) => [key, fromText(value)]));
    }),
    v.partial(v.strictObject(entries, unknownKey)),
  );
}

const positive = (message = 'must be a positive number') =>
  v.pipe(v.number(message), v.finite(message), v.gtValue(0, message));
const oneOf = <Word extends string>(...words: Word[]) =>
  v.picklist(words, `must be ${words.join(' or ')}`);
const DAYS = 'must be a positive number or never';
const COUNT = 'must be a whole number, 0 or more';
const GLOB = 'must be a glob as text, not empty and not starting with "!"';
const days = v.union([v.literal('never'), positive(DAYS)], DAYS);
const onOrOff = v.boolean('must be true or false');

const SettingsSchema = section({
  retention_days: section({
    temp: days,
    'cron-output': days,
    research: days,
    'chrome-profile': days,
  }),
  keep_newest_research: v.pipe(v.number(COUNT), v.integer(COUNT), v.minValue(0, COUNT)),
  large_file_mb: positive(),
  protect: v.array(
    v.pipe(
      v.string(GLOB),
      v.regex(/^[^!]/, GLOB),
      v.check(
        (glob) => !faultOf(glob),
        ({ input }) => faultOf(input) ?? GLOB,
      ),
    ),
    'must be a list of globs',
  ),
  session_scratch: onOrOff,
  empty_dirs: oneOf('safe', 'all', 'none'),
  trash: section({ enabled: onOrOff, days, max_mb: positive() }),
  clean_at_session_end: oneOf('if-tests', 'always'),
});

function refuse(problem: string, nextStep: string): never {
  throw new CleanupError('bad-setting', problem, `${nextStep} Until then nothing is removed.`);
}

/** Checks settings. `where` names their source in an error. */
export function parseSettings(given: unknown, where: string): SettingsInput {
  const result = v.safeParse(SettingsSchema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  return refuse(`${[where, ...keys].join('.')} ${issue.message}.`, 'Correct it.');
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

/** This plugin's part of config.yaml, with each `${VARIABLE}` filled in. */
export async function readConfiguredSettings(
  home: string,
  env: Environment,
  cache: Cache,
): Promise<SettingsInput> {
  const file = configFile(home);
  if (lstat(file) && !fs.existsSync(file))
    refuse(
      `${file} is a link to nothing, so your settings are not known.`,
      'Fix or delete the link.',
    );
  const keys = ['plugins', 'entries', 'disk-cleanup'];
  const where = `${file}: ${keys.join('.')}.settings`;
  const typed = await readConfigPart(home, cache, (config) => {
    const { settings, ...beside } = configSection(config, keys, file);
    const stray = Object.keys(beside).find((key) => Object.hasOwn(DEFAULT_SETTINGS, key));
    if (stray)
      refuse(
        `${file}: ${keys.join('.')}.${stray} is one level too high.`,
        'Move it below "settings".',
      );
    // The cache gets only checked values and the names of variables, so no secret can reach it.
    parseSettings(withoutVariables(settings ?? {}), where);
    return settings ?? {};
  });
  if (!hasVariable(typed)) return parseSettings(typed, where);
  return parseSettings(fillIn(typed, readEnvironment(home, env).env, where), where);
}

function hasVariable(value: unknown): boolean {
  return JSON.stringify(value).includes('${');
}

function withoutVariables(value: unknown): unknown {
  if (!isRecord(value)) return typeof value === 'string' && hasVariable(value) ? undefined : value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withoutVariables(each)]),
  );
}

/** An empty variable counts as unset: `${DATA}/notes` would protect `/notes`. */
function fillIn(typed: unknown, env: Environment, where: string): unknown {
  const filled = Object.fromEntries(Object.entries(env).filter(([, text]) => text));
  const { value, unset } = expandVariables(typed, filled);
  const [missing] = unset;
  if (!missing) return value;
  return refuse(
    `${[where, ...missing.path].join('.')} uses the variable ${missing.name}, which is not set.`,
    "Set it in the home's .env, or take it out.",
  );
}
