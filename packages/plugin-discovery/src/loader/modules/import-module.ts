import { createRequire } from 'node:module';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Logger } from '@hermes/plugin-api';
import { readPackageJson } from '../../sources/entry-module';
import { findJiti } from '../../sources/bundling';
import type { FoundPlugin } from '../../sources/found-plugin';
import type { ResolvedOptions } from '../../sources/options';
import { CompileCache } from './compile-cache';
import { ModuleGraph } from './module-graph';
import { isOwnFile, nodeCanRun } from './packages';
import { Resolver } from './resolve';

/** By entry, the version of the code that Node has imported. Node never unloads a module. */
const heldByNode = new Map<string, string>();

/** Runs a new instance of one of a plugin's modules, and returns its exports. */
export async function importModule(
  plugin: FoundPlugin,
  file: string,
  codeVersion: string,
  { home, cache }: ResolvedOptions,
  logger: Logger,
): Promise<unknown> {
  const entry = path.resolve(plugin.path, file);
  const folder = entry === plugin.path ? path.dirname(entry) : plugin.path;
  const held = heldByNode.get(entry);
  if (isBuiltPackage(plugin, entry) && (held ?? codeVersion) === codeVersion) {
    heldByNode.set(entry, codeVersion);
    // With a new query, each later load gets its own instance of the entry's variables.
    return import(pathToFileURL(entry).href + (held ? `?load=${crypto.randomUUID()}` : ''));
  }

  forgetRequiredFiles(folder);
  const jiti = await findJiti();
  const compiled =
    cache === false ? undefined : new CompileCache(home, (text) => logger.debug(text));
  const graph = new ModuleGraph(new Resolver(folder, jiti), { jiti, cache: compiled });
  return graph.importFile(entry);
}

/** An npm package of ES modules is left to Node, as a dependency is: compiling it can take seconds. */
function isBuiltPackage({ source, path: folder }: FoundPlugin, entry: string): boolean {
  if ((source !== 'bundled' && source !== 'entrypoint') || entry === folder) return false;
  const { name, type } = readPackageJson(folder);
  const isEsModule = entry.endsWith('.mjs') || (entry.endsWith('.js') && type === 'module');
  return name !== undefined && isEsModule && nodeCanRun(entry);
}

/** A plugin that makes its own `require` gets its files from Node's cache. */
function forgetRequiredFiles(folder: string): void {
  const root = fs.realpathSync(folder);
  const { cache } = createRequire(path.join(root, 'index.js'));
  for (const file of Object.keys(cache)) {
    if (isOwnFile(root, file)) Reflect.deleteProperty(cache, file);
  }
}
