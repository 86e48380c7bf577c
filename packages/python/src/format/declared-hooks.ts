import fs from 'node:fs';
import path from 'node:path';
import { findFiles, readTextFile } from '@hermes/system';
import type { PythonPlugin } from '../plugin/python-plugin';
import { ENFORCING_PARTS, intendedName } from '../plugin/unsupported';

const NOT_CODE = /^(\.|(__pycache__|node_modules|site-packages|venv|tests?)$)/;
/** The second group is the name of the hook, if that is a literal. */
const HOOK_REGISTRATION =
  /register_(?:hook|middleware)\b(?:\s*\(\s*(?:\w+\s*=\s*)?(["'])(\w+)\1\s*,)?/g;
/** The group is a function that `ctx` is passed to. */
const PASSES_CONTEXT = /(\w+)\s*\((?:[^()]*[,=])?\s*ctx\s*[,)]/g;
/** A method that the bridge refuses, because its name says that it may guard. */
const UNKNOWN_GUARD =
  /\bctx\.register_(?!(hook|middleware|redaction_patterns)\b)(h|\w*(hook|guard|middleware|redact|filter|policy|permission|transform))/;
const PATTERN_HOOKS = ['transform_tool_result', 'transform_llm_output'];

/**
 * The host's hooks on which a plugin may guard or redact, or `undefined` if its files do not show
 * that. It reads them as text, because the plugin may have failed for its syntax or its Python.
 */
export function declaredHooks({
  code,
  manifest,
  isMemoryProvider,
}: PythonPlugin): string[] | undefined {
  const files =
    'folder' in code
      ? findFiles(code.folder, (name) => NOT_CODE.test(name))
      : installedFiles(code.metadata);
  const source = files
    .filter((file) => file.endsWith('.py'))
    .map((file) =>
      fs.readFileSync(file, { encoding: 'utf8', flag: fs.constants.O_NONBLOCK as never }),
    )
    .join('\n');
  const declared = hooksOf(manifest.providesHooks ?? []);
  const registered = [...source.matchAll(HOOK_REGISTRATION)].map(([, , name]) => name);
  const defined = new Set([
    'hasattr',
    'getattr',
    ...(source.match(/(?<=\b(?:def|class)\s+)\w+/g) ?? []),
  ]);
  const isAllHere =
    !UNKNOWN_GUARD.test(source) &&
    (isMemoryProvider || /\.register_\w+/.test(source)) &&
    [...source.matchAll(PASSES_CONTEXT)].every(([, callee = '']) => defined.has(callee));
  if (!isAllHere || registered.includes(undefined)) {
    // The manifest's list of hooks stands in for the names that the source does not give.
    if (!manifest.providesHooks?.length) return undefined;
    registered.push(...Object.keys(ENFORCING_PARTS).filter((name) => source.includes(name)));
  }
  const patterns = source.includes('register_redaction_patterns') ? PATTERN_HOOKS : [];
  return [...new Set([...declared, ...hooksOf(registered), ...patterns])];
}

function hooksOf(names: readonly (string | undefined)[]): string[] {
  return names.flatMap((name) => (name && ENFORCING_PARTS[intendedName(name) ?? '']) || []);
}

/** The files that pip has recorded for a distribution. An editable install records none of its code. */
function installedFiles(metadata: string): string[] {
  const rows = (readTextFile(path.join(metadata, 'RECORD')) ?? '').split('\n');
  return rows.map((row) => path.resolve(metadata, '..', row.split(',', 1)[0] ?? ''));
}
