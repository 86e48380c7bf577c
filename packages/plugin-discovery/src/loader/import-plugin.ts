import { createRequire } from 'node:module';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  errorMessage,
  isHermesError,
  isRecord,
  type PluginContext,
  type PluginSetup,
  type Skill,
} from '@hermes/plugin-api';
import { isInside, readPackageJson } from '../sources/entry-module';
import { LoadError } from '../sources/errors';
import type { FoundPlugin } from '../sources/found-plugin';
import { readSkill, skillFiles } from '../sources/skills';
import type { Runtime } from './context';
import { Compiler } from './modules/compile';
import { CompileCache } from './modules/compile-cache';
import { findJiti } from './modules/jiti';
import { ModuleGraph } from './modules/module-graph';
import { nodeCanRun } from './modules/packages';
import { Resolver } from './modules/resolve';

/** A plugin's function. A provider's returns the provider. */
export type Register = (ctx: unknown) => unknown;

/** The version of each package's code that Node holds, as Node keeps a module for good. */
const heldByNode = new Map<string, string>();

/** Gives the function that registers all of a plugin, its skills included. */
export async function importPlugin(
  plugin: FoundPlugin,
  { setup, codeVersion }: { setup: PluginSetup; codeVersion: string },
  runtime: Runtime,
): Promise<Register> {
  const { code, foreign } = plugin;
  if (foreign) return (ctx) => foreign.register(ctx as PluginContext, setup);
  const register =
    typeof code === 'string'
      ? exportedFunction(await importEntry(plugin, code, codeVersion, runtime), code)
      : (code as Register | undefined);
  const skills = await readSkills(plugin, runtime);
  return (ctx) => {
    for (const skill of skills) (ctx as PluginContext).registerSkill(skill);
    return register?.(ctx);
  };
}

async function importEntry(
  plugin: FoundPlugin,
  entry: string,
  codeVersion: string,
  { host: { home, cache }, logger }: Runtime,
): Promise<unknown> {
  const folder = entry === plugin.path ? path.dirname(entry) : plugin.path;
  const held = heldByNode.get(entry);
  if (isBuiltPackage(plugin, entry) && (held ?? codeVersion) === codeVersion) {
    heldByNode.set(entry, codeVersion);
    // The query gives each later load its own instance of the entry's variables.
    return import(pathToFileURL(entry).href + (held ? `?load=${crypto.randomUUID()}` : ''));
  }

  forgetRequiredFiles(folder);
  const jiti = await findJiti();
  const compiled =
    cache === false ? undefined : new CompileCache(home, (text) => logger.debug?.(text));
  const graph = new ModuleGraph(new Resolver(folder, jiti), new Compiler(jiti, compiled));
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
    const isOwn = isInside(root, file) && !path.relative(root, file).includes('node_modules');
    if (isOwn) Reflect.deleteProperty(cache, file);
  }
}

function exportedFunction(exports: unknown, entry: string): Register {
  const offeredBy = (value: unknown) =>
    isRecord(value) ? [value.default, value.register] : [value];
  const register = [...offeredBy(exports), ...offeredBy(offeredBy(exports)[0])].find(
    (value): value is Register => typeof value === 'function',
  );
  if (register) return register;
  const nextStep = 'Export a function as the default, or as "register".';
  throw new LoadError('no-export', `${entry} exports no plugin.`, nextStep);
}

/** A skill that cannot be read must not keep a guard of the same plugin from loading. */
async function readSkills(
  { name, path: folder }: FoundPlugin,
  { logger }: Runtime,
): Promise<Skill[]> {
  const skills: Skill[] = [];
  for (const file of skillFiles(folder)) {
    try {
      skills.push(await readSkill(file));
    } catch (error) {
      if (!isHermesError(error)) throw error;
      logger.warn?.(`[${name}] A skill was left out. ${errorMessage(error)}`);
    }
  }
  return skills;
}
