// Which values are secrets, and which variables a plugin gets.
import { isRecord, type Environment, type PluginSetup, type SettingSpec } from '@hermes/plugin-api';
import { toJson } from '@hermes/system';
import type { PluginConfig } from '../sources/options';

const STORED_SECRET = /^HERMES_PLUGIN_(?=\w+$).+__./;
const SECRET_NAME =
  /(secrets?|passw(or)?ds?|passphrase|credentials?|token|api_?keys?|authorization|cookies?|webhook(_url)?|(^|_)(key|pass|pat|auth|bearer|dsn|jwt))(_\d+|_value)?$/;
const URL_PASSWORD = /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/]+)@/i;
/** To mask a short word would spoil every text that has it. */
const TOO_COMMON = /^(.{0,5}|[a-z]{0,8})$/s;
/** A name is weak evidence: `sort_key` holds an identifier, and `CREDENTIALS` may hold a path. */
const NO_CREDENTIAL = /^(\D{0,11}|[a-z]+(_[a-z]+)+|[~.]*\/.*\..*)$/s;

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
  return type === 'secret' || (type === 'string' && !choices && SECRET_NAME.test(snakeCase(key)));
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
      if (secret && !TOO_COMMON.test(secret)) found[name] = secret.replace(/^Bearer (?=.)/, '');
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
  if (spec?.type === 'secret' || STORED_SECRET.test(key)) return true;
  return isSecret(key, spec) && !NO_CREDENTIAL.test(value);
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
    !STORED_SECRET.test(name) || toJson(typedSettings).includes(`\${${name}}`);
  const visible = (env: Environment) =>
    Object.fromEntries(Object.entries(env).filter(([name]) => isVisible(name)));
  const own = Object.entries(all).filter(([name]) => declared.includes(name));
  return { env: visible({ ...host, ...Object.fromEntries(own) }), fullEnv: visible(all) };
}
