// Where a plugin keeps each kind of component: in a default place, or where its manifest says.
import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { isAtOrBelow } from '@hermes/system';
import { BundleError } from '../errors';
import type { Bundle } from '../folder/bundle';
import { readPluginJson, type JsonObject } from '../folder/files';
import { FORMATS, ROOT_NAME } from '../folder/formats';
import { listOf, manifestError } from './fields';

const ROOT_VARIABLE = new RegExp(`^\\$\\{${ROOT_NAME}\\}`);
/** Cursor and pi allow globs. One stands for the folder in which its first wildcard is. */
const GLOB_TAIL = /(?<![^/])[^/*]*\*.*/;

/** Hooks or servers, from a file or from the manifest itself. */
export interface Definition {
  file: string;
  content: JsonObject;
}

/** Resolves a path from a field of the manifest. It must exist, inside the plugin. */
export function declaredPath(
  { root, manifestFile }: Bundle,
  field: string,
  value: unknown,
): string {
  if (typeof value !== 'string') throw manifestError(manifestFile, field, 'must hold paths');
  const location = path.resolve(root, value.replace(ROOT_VARIABLE, '.').replace(GLOB_TAIL, ''));
  if (isAtOrBelow(root, location) && fs.existsSync(location)) return location;
  const fault = isAtOrBelow(root, location) ? 'does not exist' : 'is outside the plugin';
  const problem = `${manifestFile}: "${field}" names ${value}, which ${fault}.`;
  throw new BundleError('bad-path', problem, 'Correct the path.');
}

/** The default file if it exists and counts, and then what the manifest names, each file once. */
export function definitionSources(bundle: Bundle, field: 'hooks' | 'mcpServers'): unknown[] {
  const { hooksFile, serversFile, addsToDefaults, fields } = FORMATS[bundle.format];
  const declared = fields.includes(field) ? listOf(bundle.declared[field]) : [];
  const defaultFile = field === 'hooks' ? hooksFile : serversFile;
  if (defaultFile === undefined || (declared.length > 0 && !addsToDefaults)) return declared;
  const usual = path.join(bundle.root, defaultFile);
  const isUsual = (source: unknown) =>
    typeof source === 'string' && path.resolve(bundle.root, source) === usual;
  return fs.existsSync(usual) && !declared.some(isUsual) ? [defaultFile, ...declared] : declared;
}

export function readDefinition(bundle: Bundle, field: string, source: unknown): Definition {
  if (isRecord(source)) return { file: bundle.manifestFile, content: source };
  const file = declaredPath(bundle, field, source);
  return { file, content: readPluginJson(file) ?? {} };
}
