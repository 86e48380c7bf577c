import { parseYaml } from '@hermes/config';
import { isRecord, type FileLocation, type Manifest, type SettingType } from '@hermes/plugin-api';
import * as v from 'valibot';
import { LoadError } from './errors';

const TEXT_FIELDS = ['name', 'version', 'description', 'author', 'kind', 'license', 'homepage'];
const LIST_FIELDS = ['tags', 'hooks', 'provides_hooks', 'provides_tools', 'provides_commands'];
const VERBATIM = [...TEXT_FIELDS, ...LIST_FIELDS]
  .concat('entry', 'api_version', 'requires_env', 'requires_plugins')
  .map((field) => [field]);

const MAX_TOKENS = 50_000;

const SETTING_TYPES: Record<string, SettingType> = {
  str: 'string',
  string: 'string',
  int: 'integer',
  integer: 'integer',
  float: 'number',
  number: 'number',
  bool: 'boolean',
  boolean: 'boolean',
  list: 'array',
  array: 'array',
  dict: 'object',
  object: 'object',
  secret: 'secret',
};

const text = v.pipe(
  v.union([v.string(), v.number()], 'must be text'),
  v.transform((value) => String(value).trim()),
);
const optionalText = v.optional(text);

/** Accepts a single item in place of a list. */
function listOf<Item extends v.GenericSchema>(item: Item) {
  const asList = v.transform((value: unknown) => [value].flat());
  return v.optional(v.pipe(v.unknown(), asList, v.array(item)), []);
}

/** Accepts a single value in place of a map, as the value of `key`. */
function mapOr<Entries extends v.ObjectEntries>(key: string, entries: Entries) {
  const asMap = v.transform((value: unknown) =>
    isRecord(value) ? withoutNulls(value) : { [key]: value },
  );
  return v.pipe(v.unknown(), asMap, v.object(entries, 'is missing'));
}

const TYPE_NAMES = Object.keys(SETTING_TYPES);
const settingType = v.pipe(
  text,
  v.toLowerCase(),
  v.picklist(TYPE_NAMES, `must be one of ${TYPE_NAMES.join(', ')}`),
  v.transform((type) => SETTING_TYPES[type]),
);

const setting = v.pipe(
  mapOr('type', {
    type: v.optional(settingType),
    default: v.optional(v.unknown()),
    required: v.optional(v.boolean('must be true or false')),
    description: optionalText,
    requires_variables: v.optional(v.boolean('must be true or false')),
    choices: v.optional(v.array(v.unknown(), 'must be a list')),
  }),
  v.transform(({ requires_variables, ...spec }) =>
    withoutNulls({ ...spec, requiresVariables: requires_variables }),
  ),
);

const settings = v.pipe(
  v.custom<Record<string, unknown>>(isRecord, 'must be a map of settings'),
  v.record(v.string(), v.nullish(setting, {})),
);

const schema = v.object({
  name: optionalText,
  version: optionalText,
  description: optionalText,
  author: listOf(mapOr('name', { name: optionalText })),
  kind: optionalText,
  license: optionalText,
  homepage: optionalText,
  entry: optionalText,
  api_version: optionalText,
  python_hermes_warning: optionalText,
  on_failure: v.optional(v.picklist(['block', 'allow'], 'must be "block" or "allow"')),
  tags: listOf(text),
  hooks: listOf(text),
  provides_hooks: listOf(text),
  provides_tools: listOf(text),
  provides_commands: listOf(text),
  requires_env: listOf(mapOr('name', { name: text, description: optionalText, url: optionalText })),
  requires_plugins: listOf(mapOr('id', { id: text, version_range: optionalText })),
  config_schema: v.optional(settings, {}),
});

function withoutNulls<Map extends object>(map: Map): Map {
  const present = Object.entries(map).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(present) as Map;
}

/** Parses a plugin.yaml. If it has no name, `name` is empty. */
export async function parseManifest(source: string, file: string): Promise<Manifest> {
  const fields = await parseYaml(source, { file, verbatim: VERBATIM, maxTokens: MAX_TOKENS });
  return toManifest(fields ?? {}, file, { file });
}

/** Checks and normalises a manifest's fields. `origin` is its file, or an inline plugin's name. */
export function toManifest(fields: unknown, origin: string, location?: FileLocation): Manifest {
  const refuse = (cause: string) =>
    new LoadError('bad-manifest', `${origin}: ${cause}.`, 'Correct the manifest.', { location });
  if (!isRecord(fields)) throw refuse('it must be a map of fields');
  const result = v.safeParse(schema, withoutNulls(fields));
  if (!result.success) {
    throw refuse(`${v.getDotPath(result.issues[0]) ?? 'a field'} ${result.issues[0].message}`);
  }
  const { output } = result;
  return withoutNulls({
    name: output.name ?? '',
    version: output.version ?? '',
    description: output.description ?? '',
    author: output.author.flatMap(({ name }) => name ?? []).join(', ') || undefined,
    kind: output.kind,
    license: output.license,
    homepage: output.homepage,
    tags: output.tags,
    entry: output.entry,
    apiVersion: output.api_version,
    pythonHermesWarning: output.python_hermes_warning,
    onFailure: output.on_failure,
    providesHooks: [...new Set([...output.hooks, ...output.provides_hooks])],
    providesTools: output.provides_tools,
    providesCommands: output.provides_commands.map((name) => name.replace(/^\//, '')),
    requiresEnv: output.requires_env,
    requiresPlugins: output.requires_plugins.map(({ id, version_range }) =>
      withoutNulls({ name: id, versionRange: version_range }),
    ),
    configSchema: output.config_schema,
  });
}
