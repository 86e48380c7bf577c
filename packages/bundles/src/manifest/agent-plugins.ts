// The manifest of Agent Plugins 1.0 (agent-plugins.org).
import { isRecord } from '@hermes/plugin-api';
import { BundleError } from '../errors';
import { assertInside, type JsonObject } from '../folder/files';
import type { Bundle } from '../folder/bundle';
import { isStringList, isStringMap, manifestError, STRING_FIELDS } from './fields';

export const STANDARD_SITE = 'agent-plugins.org';
export const SCHEMAS = `https://${STANDARD_SITE}/schemas/1.0.0`;

const NAME = /^(?!.*(?:--|\.\.))[a-z0-9](?:[a-z0-9.-]{0,62}[a-z0-9])?$/;
const AUTHOR_FIELDS = ['name', 'email', 'url'];

const TEXT = { rule: 'must be text', test: (value: unknown) => typeof value === 'string' };
const isAuthor = (value: unknown) =>
  isStringMap(value) && Object.keys(value).every((key) => AUTHOR_FIELDS.includes(key));

const OPTIONAL_FIELDS = [
  ...[...STRING_FIELDS, 'repository'].map((field) => ({ field, ...TEXT })),
  { field: 'keywords', rule: 'must be a list of strings', test: isStringList },
  {
    field: 'author',
    rule: 'must be an object with only name, email and url, as text',
    test: isAuthor,
  },
];

/** Whether a plugin.json says that it follows the standard, in any version. */
export function namesAgentPlugins({ $schema }: JsonObject): boolean {
  return typeof $schema === 'string' && $schema.includes(STANDARD_SITE);
}

/** Checks a manifest as the standard requires: any fault but an unknown field rejects the plugin. */
export function readAgentPlugin(bundle: Bundle): Bundle {
  const { root, manifestFile, declared } = bundle;
  assertInside(root, manifestFile);
  const schema = `${SCHEMAS}/plugin.schema.json`;
  if (declared.$schema !== schema) {
    throw new BundleError(
      'bad-manifest',
      `${manifestFile}: "$schema" must be ${schema}, the only version that can be read.`,
      'Correct it, or get a release of the plugin for Agent Plugins 1.0.0.',
    );
  }
  const { name } = declared;
  if (typeof name !== 'string' || !NAME.test(name)) {
    const rule = 'must be 1 to 64 of a-z and 0-9, with single "-" or "." between them';
    throw manifestError(manifestFile, 'name', rule);
  }
  for (const { field, rule, test } of OPTIONAL_FIELDS) {
    if (field in declared && !test(declared[field])) throw manifestError(manifestFile, field, rule);
  }
  return { ...bundle, name };
}

/** The fields that the standard tells a client to report and ignore. */
export function unknownAgentPluginFields(declared: JsonObject): string[] {
  const known = ['$schema', 'name', ...OPTIONAL_FIELDS.map(({ field }) => field)];
  if (isRecord(declared.extensions)) known.push('extensions');
  return Object.keys(declared).filter((field) => !known.includes(field));
}
