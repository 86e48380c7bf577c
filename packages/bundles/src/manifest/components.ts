// Where a plugin keeps each kind of component: in a default place, or where its manifest says.
import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { isAtOrBelow } from '@hermes/system';
import { BundleError } from '../errors';
import type { Bundle } from '../folder/bundle';
import { readPluginJson, type JsonObject } from '../folder/files';
import { listOf, manifestError } from './fields';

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
  const location = path.resolve(root, value.replace('${CLAUDE_PLUGIN_ROOT}', '.'));
  if (isAtOrBelow(root, location) && fs.existsSync(location)) return location;
  const fault = isAtOrBelow(root, location) ? 'does not exist' : 'is outside the plugin';
  const problem = `${manifestFile}: "${field}" names ${value}, which ${fault}.`;
  throw new BundleError('bad-path', problem, 'Correct the path.');
}

/** The default file if it exists, and then what the manifest adds, each file once. */
export function definitionSources(bundle: Bundle, field: string, defaultFile: string): unknown[] {
  const declared = listOf(bundle.declared[field]);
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
