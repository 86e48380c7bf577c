import { isRecord, type SettingSpec, type SettingType } from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';

const TYPES: Record<SettingType, [description: string, test: (value: unknown) => boolean]> = {
  string: ['text', (value) => typeof value === 'string'],
  secret: ['text', (value) => typeof value === 'string'],
  integer: ['a whole number', Number.isInteger],
  number: ['a number', Number.isFinite],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  array: ['a list', Array.isArray],
  object: ['a map', isRecord],
};

/** What is wrong with a setting's value, if anything. It never quotes the value: it may be a secret. */
export function settingFault(
  { type, required, choices }: SettingSpec,
  value: unknown,
): string | undefined {
  if (value === undefined) return required ? 'is required' : undefined;
  if (type && !TYPES[type][1](value)) return `must be ${TYPES[type][0]}`;
  const allowed = choices?.map((choice) => JSON.stringify(choice));
  return !allowed || allowed.includes(JSON.stringify(value))
    ? undefined
    : `must be one of ${allowed.join(', ')}`;
}

/** The settings in force: those given, checked, with defaults filled in. Other keys pass through. */
export function resolveSettings(
  name: string,
  schema: Record<string, SettingSpec>,
  all: Readonly<Record<string, unknown>> | undefined,
  origin: string,
): Record<string, unknown> {
  const refuse = (key: string, fault: string) =>
    new LoadError(
      'bad-setting',
      `${origin}: plugins.entries.${name}.settings${key} ${fault}.`,
      'Correct it there.',
    );
  const given = (all && Object.hasOwn(all, name) ? all[name] : undefined) ?? {};
  if (!isRecord(given)) throw refuse('', 'must be a map');

  const settings = { ...given };
  for (const [key, spec] of Object.entries(schema)) {
    const value = given[key] ?? structuredClone(spec.default);
    const fault = settingFault(spec, value);
    if (fault && value !== undefined && value !== given[key]) {
      throw new LoadError(
        'bad-manifest',
        `The plugin.yaml of "${name}": the default of ${key} ${fault}.`,
        'Correct the manifest.',
      );
    }
    if (fault) throw refuse(`.${key}`, fault);
    if (value === undefined) Reflect.deleteProperty(settings, key);
    else settings[key] = value;
  }
  return settings;
}
