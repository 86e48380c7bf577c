// The manifest of a Claude Code plugin, which is optional.
import path from 'node:path';
import { isRecord, type Manifest } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { listOf, manifestError, STRING_FIELDS, nonBlank } from './fields';

export const CLAUDE_MANIFEST = path.join('.claude-plugin', 'plugin.json');

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;

const KNOWN_FIELDS = [
  ...STRING_FIELDS,
  ...['$schema', 'name', 'displayName', 'author', 'repository', 'keywords', 'metadata'],
  ...['category', 'tags', 'defaultEnabled', 'dependencies', 'userConfig'],
  ...['skills', 'commands', 'agents', 'hooks', 'mcpServers'],
];

/** Makes a file's name usable as the name of a command, or as its prefix. */
export function toCommandWord(text: string): string {
  return text.replace(/[^\p{L}\p{N}_.:-]+/gu, '-').replace(/^[.:-]+/, '') || '_';
}

export function readClaudePlugin(root: string, declared?: JsonObject): Bundle {
  const manifestFile = path.join(root, CLAUDE_MANIFEST);
  const name = declared ? declared.name : toCommandWord(path.basename(root));
  if (typeof name !== 'string' || (declared && !NAME.test(name))) {
    throw manifestError(manifestFile, 'name', 'must be a name such as "my-plugin"');
  }
  const notText = STRING_FIELDS.find((field) => typeof (declared?.[field] ?? '') !== 'string');
  if (notText) throw manifestError(manifestFile, notText, 'must be text in quotes');
  return { format: 'claude-code', root, name, manifestFile, declared: declared ?? {} };
}

/** The plugins that this one needs. A name may end in `@<marketplace>`, which means nothing here. */
export function dependenciesOf({ declared, manifestFile }: Bundle): Manifest['requiresPlugins'] {
  return listOf(declared.dependencies).map((dependency) => {
    const fields = isRecord(dependency) ? dependency : { name: dependency };
    const [name] = nonBlank(fields.name)?.split('@') ?? [];
    if (!name) throw manifestError(manifestFile, 'dependencies', 'must list names of plugins');
    const versionRange = nonBlank(fields.version);
    return { name, ...(versionRange && { versionRange }) };
  });
}

/** The fields that have no effect here. */
export function unknownClaudeFields(declared: JsonObject): string[] {
  return Object.keys(declared).filter((field) => !KNOWN_FIELDS.includes(field));
}
