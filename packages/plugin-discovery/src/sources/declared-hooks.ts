// What a native plugin's manifest and files show of its hooks, without running it.
import path from 'node:path';
import { HOOKS, type Manifest } from '@hermes/plugin-api';
import { findFiles, readTextFile } from '@hermes/system';

const MODULE = /(?<!\.(test|spec|d))\.[cm]?[jt]sx?$/;
/** A use of `registerHook`, with the hook's name if that is written out. */
const REGISTER_HOOK = /\bregisterHook\b(?:\s*\(\s*(["'`])([\w.:-]+)\1\s*,)?/g;
const CONTEXT = /\b(\w+)\.register(?:Hook|Tool|Command|Skill|Resource)\b/;

/** The hooks that a manifest lists. One that lists only tools or commands has none. */
export function declaredInManifest(manifest: Partial<Manifest>): string[] | undefined {
  const { providesHooks = [], providesTools = [], providesCommands = [] } = manifest;
  const listsAny = providesHooks.length + providesTools.length + providesCommands.length > 0;
  return listsAny ? providesHooks : undefined;
}

/** The hooks in a plugin's manifest and in its modules, or `undefined` if it may have others. */
export function declaredInFiles(
  location: string,
  entry: string,
  manifest: Partial<Manifest>,
): string[] | undefined {
  const read = (file: string) => readTextFile(file) ?? '';
  const modules = findFiles(location, (name) => name.startsWith('.') || name === 'node_modules');
  const files = new Set([entry, ...modules.filter((file) => MODULE.test(path.basename(file)))]);
  const source = [...files].map(read).join('\n');
  const uses = [...source.matchAll(REGISTER_HOOK)];
  // A core hook counts wherever its name stands, as the typo may be in `registerHook` itself.
  const named = uses
    .flatMap((use) => use[2] ?? [])
    .concat(Object.keys(HOOKS).filter((hook) => source.includes(hook)));
  const listed = declaredInManifest(manifest);
  if (listed?.length) return [...listed, ...named];
  if (uses.some((use) => use[2] === undefined)) return undefined;
  return listed || keepsItsContext(read(entry)) ? named : undefined;
}

/** Whether a module registers things itself, and passes its context to no code that could add more. */
function keepsItsContext(source: string): boolean {
  const name = CONTEXT.exec(source)?.[1];
  // Its name appears only once without a dot after it, as the parameter.
  return name !== undefined && source.match(new RegExp(`\\b${name}\\b(?!\\.)`, 'g'))?.length === 1;
}
