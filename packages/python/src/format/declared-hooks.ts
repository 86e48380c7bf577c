import path from 'node:path';
import { findFiles, readTextFile } from '@hermes/system';
import type { PythonPlugin } from '../plugin/python-plugin';
import { ENFORCING_PARTS, intendedName } from '../plugin/unsupported';
import { NEVER_SOURCE, readSource } from './read-folder';

/** A `#` and what follows it. If that ends at a quote, the group, it may be inside a short string. */
const COMMENT = /#[^\n"']*(["']?)/g;
const PROBE = /\bhasattr\([^()]*\)/g;
/** The second group is the name of the hook, if that is a literal. */
const HOOK_REGISTRATION =
  /register_(?:hook|middleware)\b(?:\s*\(\s*(?:\w+\s*=\s*)?(["'])(\w+)\1\s*,)?/g;
/** A method that the bridge refuses, because its name says that it may guard. */
const UNKNOWN_GUARD =
  /\bctx\.register_(?!(hook|middleware|redaction_patterns)\b)(h|\w*(hook|guard|middleware|redact|filter|policy|permission|transform))/;
/** A function at the top of a file whose first parameter is `ctx`, with its body. */
const TAKES_CONTEXT = /^(?:async )?def \w+\(\s*ctx\b.*(?:\r?\n(?![a-z@]).*)*/gm;
/** The group is a function that `ctx` is passed to. */
const PASSES_CONTEXT = /\b(\w+)\s*\((?:[^()]*[,=])?\s*ctx\s*[,)]/g;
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
      ? findFiles(code.folder, (name) => NEVER_SOURCE.test(name))
      : installedFiles(code.metadata);
  const source = files
    .filter((file) => file.endsWith('.py'))
    .map(readSource)
    .join('\n')
    .replace(COMMENT, (text, quote) => (quote ? text : ''))
    .replace(PROBE, '');
  const registered = [...source.matchAll(HOOK_REGISTRATION)].map(([, , name]) => name);
  const isComplete =
    !registered.includes(undefined) &&
    !UNKNOWN_GUARD.test(source) &&
    (isMemoryProvider || registersOnlyHere(source));
  const { providesHooks = [] } = manifest;
  if (!isComplete && providesHooks.length === 0) return undefined;

  // The manifest, and any mention, stand in for the names that the registrations do not give.
  const mentioned = Object.keys(ENFORCING_PARTS).filter(
    (name) => !isComplete && source.includes(name),
  );
  const hooks = [...providesHooks, ...registered, ...mentioned].flatMap(
    (name) => ENFORCING_PARTS[intendedName(name ?? '') ?? ''] ?? [],
  );
  const patterns = source.includes('register_redaction_patterns') ? PATTERN_HOOKS : [];
  return [...new Set([...hooks, ...patterns])];
}

/** Whether it registers something, and hands `ctx` to no code outside its own files. */
function registersOnlyHere(source: string): boolean {
  const known = new Set([
    'getattr',
    'partial',
    ...(source.match(/(?<=\b(?:def|class) )\w+/g) ?? []),
  ]);
  const passes = (source.match(TAKES_CONTEXT) ?? []).join('\n').matchAll(PASSES_CONTEXT);
  return /\.register_\w+/.test(source) && [...passes].every(([, callee = '']) => known.has(callee));
}

/** The files that pip has recorded for a distribution. An editable install records none of its code. */
function installedFiles(metadata: string): string[] {
  const rows = (readTextFile(path.join(metadata, 'RECORD')) ?? '').split('\n');
  return rows.map((row) => path.resolve(metadata, '..', row.split(',', 1)[0] ?? ''));
}
