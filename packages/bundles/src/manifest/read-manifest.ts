// The manifest of any format but Agent Plugins, whose rules are stricter.
import path from 'node:path';
import { isRecord, type Manifest } from '@hermes/plugin-api';
import { nonBlank } from '@hermes/system';
import type { Bundle } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { FORMATS, type FormatName } from '../folder/formats';
import { listOf, manifestError, STRING_FIELDS } from './fields';

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;

/** Makes a file's name usable as the name of a command, or as its prefix. */
export function toCommandWord(text: string): string {
  return (
    text
      .normalize()
      .replace(/[^\p{L}\p{N}_.:-]+/gu, '-')
      .replace(/^[.:-]+/, '') || '_'
  );
}

/** A plugin with this content of its manifest, which is not checked. */
export function toBundle(format: FormatName, root: string, content: JsonObject = {}): Bundle {
  const manifestFile = path.join(root, FORMATS[format].manifest);
  const name = toCommandWord(path.basename(root));
  return {
    format,
    root,
    name,
    manifestFile,
    declared: format === 'pi' ? piFields(content) : content,
  };
}

/** Checks a manifest, and gives the plugin its name. Codex and pi need none. */
export function checkManifest(bundle: Bundle): Bundle {
  const { format, declared, manifestFile } = bundle;
  const mayLackName = format === 'codex' || format === 'pi';
  const name = mayLackName && !declared.name ? bundle.name : declared.name;
  if (typeof name !== 'string' || !NAME.test(name)) {
    throw manifestError(manifestFile, 'name', 'must be a name such as "my-plugin"');
  }
  const notText = STRING_FIELDS.find((field) => typeof (declared[field] ?? '') !== 'string');
  if (notText) throw manifestError(manifestFile, notText, 'must be text in quotes');
  return { ...bundle, name };
}

/** A pi package lists its parts under "pi" in its package.json. */
function piFields({ name, version, description, author, license, keywords, pi }: JsonObject) {
  const unscoped = nonBlank(name)?.replace(/^@.*\//, '');
  return {
    name: unscoped,
    version,
    description,
    author,
    license,
    keywords,
    ...(isRecord(pi) && pi),
  };
}

/** The plugins that this one needs. A name may end in `@<marketplace>`, which means nothing here. */
export function dependenciesOf(bundle: Bundle): Manifest['requiresPlugins'] {
  const { format, declared, manifestFile } = bundle;
  if (format !== 'claude-code') return [];
  return listOf(declared.dependencies).map((dependency) => {
    const fields = isRecord(dependency) ? dependency : { name: dependency };
    const [name] = nonBlank(fields.name)?.split('@') ?? [];
    if (!name) throw manifestError(manifestFile, 'dependencies', 'must list names of plugins');
    const versionRange = nonBlank(fields.version);
    return { name, ...(versionRange && { versionRange }) };
  });
}

/** The variables that Gemini CLI or Cursor would ask the user for. */
export function variablesOf({ format, declared }: Bundle): Manifest['requiresEnv'] {
  const { settings, variables } = declared;
  const named: [unknown, unknown][] = [];
  if (format === 'gemini') {
    for (const setting of listOf(settings).filter(isRecord)) named.push([setting.envVar, setting]);
  } else if (format === 'cursor' && isRecord(variables) && isRecord(variables.properties)) {
    named.push(...Object.entries(variables.properties));
  }
  return named.flatMap(([name, about]) => {
    const description = isRecord(about) ? nonBlank(about.description) : undefined;
    return typeof name === 'string' ? { name, description } : [];
  });
}
