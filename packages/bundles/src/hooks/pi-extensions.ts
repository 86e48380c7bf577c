// A pi package's extensions are code for pi's own API. They do not run here.
import path from 'node:path';
import { isFolder } from '@hermes/system';
import type { Bundle, PartName, SkippedParts } from '../folder/bundle';
import { visiblePaths } from '../folder/files';
import { declaredPath } from '../manifest/components';
import { listOf } from '../manifest/fields';
import type { Action } from './events';
import { codeHas } from './hook-code';

/** The handlers with which an extension can refuse a call or replace a result. */
const HANDLERS: [Action, RegExp][] = [
  ['call', /\.on\(\s*['"`]tool_call['"`][^]*\bblock\b/],
  ['result', /\.on\(\s*['"`]tool_result['"`][^]*\breturn\s*\{[^}]*\bcontent\b/],
];

/** Each extension, once for each action that it checks, or once with none. */
export function guardsInPiExtensions(bundle: Bundle, skipped: SkippedParts) {
  const { root, declared } = bundle;
  const files = listOf(declared.extensions)
    .flatMap((value) =>
      skipped.read({ kind: 'field', name: 'extensions' }, () =>
        declaredPath(bundle, 'extensions', value),
      ),
    )
    .flatMap((location) => (isFolder(location) ? visiblePaths(location) : [location]));
  return files.flatMap((file): { part: PartName; action?: Action }[] => {
    const part = { kind: 'pi extension', name: path.relative(root, file) };
    const checked = HANDLERS.filter(([, handler]) => codeHas(handler, `./${part.name}`, root));
    return checked.length > 0 ? checked.map(([action]) => ({ part, action })) : [{ part }];
  });
}
