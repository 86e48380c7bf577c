import { isRecord, type SettingSpec } from '@hermes/plugin-api';
import { hideCredentials } from '@hermes/plugin-fetch';

const LOOKS_SECRET = /secret|passw|credential|(^|[_-]|api)(key|token)$/i;

/** Whether a text is only the name of a variable, as in `${TOKEN}`. */
export function isVariable(value: unknown): boolean {
  return typeof value === 'string' && /^\$\{(env:)?\w+\}$/.test(value);
}

/** Many manifests declare a key or a token as plain text, so its name counts too. */
export function isSecret(key: string, { type = 'string', choices }: SettingSpec = {}): boolean {
  return type === 'secret' || (type === 'string' && !choices && LOOKS_SECRET.test(key));
}

/** A setting's value as it may be shown. */
export function hideSecrets(key: string, value: unknown, spec?: SettingSpec): unknown {
  if (value === undefined || isVariable(value)) return value;
  if (spec?.type === 'secret' || (typeof value === 'string' && isSecret(key))) return '(hidden)';
  if (typeof value === 'string') return hideCredentials(value);
  if (Array.isArray(value)) return value.map((item) => hideSecrets('', item));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([inner, item]) => [inner, hideSecrets(inner, item)]),
  );
}
