// Which values are secrets, and which variables a plugin gets.
import { isRecord, type Environment, type PluginSetup, type SettingSpec } from '@hermes/plugin-api';
import type { PluginConfig } from '../sources/options';

const STORED_SECRET = /^HERMES_PLUGIN_\w+__\w+$/;
const SECRET_NAME =
  /(secrets?|passw(or)?ds?|passphrase|credentials?|token|(api|access|secret|private)_?keys?|authorization|cookies?|webhook(_url)?|(^|_)(pass|pat|auth|bearer|dsn|jwt))(_\d+|_value)?$/;
/** It may be a credential, or a key to sort by. */
const KEY_NAME = /(^|_)key$/;
const URL_PASSWORD = /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/]+)@/i;
/** To mask a short word, a switch or a file's path would spoil every text that has it. */
const COMMON_TEXT = /^(.{0,5}|[a-z]{0,8}|[~.]*\/.*\..*)$/s;

const snakeCase = (name: string) => name.replace(/(?<=[a-z\d])(?=[A-Z])|\W/g, '_').toLowerCase();

/** The variable in `.env` for a plugin's secret setting. Names such as `a-b` and `a_b` get one each. */
export function storedSecretName(
  plugin: string,
  key: string,
  settings: PluginConfig['settings'] = {},
): string {
  const others = JSON.stringify({ ...settings, [plugin]: { ...settings[plugin], [key]: null } });
  let name = `HERMES_PLUGIN_${plugin}__${key}`.toUpperCase().replace(/\W/g, '_');
  while (others.includes(`\${${name}}`)) name += '_';
  return name;
}

/** Many manifests declare a key or a token as a plain string, so its name counts too. */
export function isSecret(key: string, { type = 'string', choices }: SettingSpec = {}): boolean {
  const hasSecretName = [SECRET_NAME, KEY_NAME].some((name) => name.test(snakeCase(key)));
  return type === 'secret' || (type === 'string' && !choices && hasSecretName);
}

/** The secrets among variables or settings, at any depth, by name. */
export function secretsIn(
  values: unknown,
  schema: Record<string, SettingSpec> = {},
): Record<string, string> {
  const found: Record<string, string> = {};
  const seen = new Set<unknown>();
  const visit = (name: string, key: string, value: unknown, spec?: SettingSpec) => {
    if (typeof value === 'string') {
      const secret = isCredential(key, value, spec) ? value : URL_PASSWORD.exec(value)?.[1];
      if (secret && !COMMON_TEXT.test(secret)) found[name] = secret.replace(/^Bearer (?=.)/, '');
    } else if (typeof value === 'object' && value && !seen.has(value)) {
      seen.add(value);
      for (const [inner, item] of Object.entries(value))
        visit(`${name}.${inner}`, Array.isArray(value) ? key : inner, item);
    }
  };
  for (const [key, value] of Object.entries(isRecord(values) ? values : {}))
    visit(key, key, value, Object.hasOwn(schema, key) ? schema[key] : undefined);
  return found;
}

function isCredential(key: string, value: string, spec?: SettingSpec): boolean {
  if (spec?.type === 'secret') return true;
  const name = snakeCase(key);
  if (KEY_NAME.test(name) && !SECRET_NAME.test(name)) return value.length >= 16 || /\d/.test(value);
  return STORED_SECRET.test(key) || isSecret(key, spec);
}

/**
 * A plugin's two environments. `all` is the host's with the home's `.env`. A stored secret belongs
 * to the plugin whose settings, as typed, refer to it.
 */
export function environmentsOf(
  declared: readonly string[],
  typedSettings: unknown,
  { host, all }: { host: Environment; all: Environment },
): Pick<PluginSetup, 'env' | 'fullEnv'> {
  const isVisible = (name: string) =>
    !STORED_SECRET.test(name) || JSON.stringify(typedSettings).includes(`\${${name}}`);
  const visible = (env: Environment) =>
    Object.fromEntries(Object.entries(env).filter(([name]) => isVisible(name)));
  const own = Object.entries(all).filter(([name]) => declared.includes(name));
  return { env: visible({ ...host, ...Object.fromEntries(own) }), fullEnv: visible(all) };
}
