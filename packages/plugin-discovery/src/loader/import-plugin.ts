import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as pluginApi from '@hermes/plugin-api';
import { errorCode, errorMessage, isRecord } from '@hermes/plugin-api';
import { LoadError } from '../sources/errors';
import { isInside, readPackageJson } from '../sources/entry-module';
import type { FoundPlugin } from '../sources/found-plugin';

export type Register = (ctx: unknown) => unknown;

const imported = new WeakMap<object, string[]>();

// Node raises these while linking, before any of the plugin's code has run.
const NEEDS_TRANSFORM = [
  'ERR_MODULE_NOT_FOUND',
  'ERR_UNKNOWN_FILE_EXTENSION',
  'ERR_UNSUPPORTED_DIR_IMPORT',
];

/**
 * Gives a plugin's function. Node imports ES modules fastest, but never forgets the files that they
 * import. So a reload (`fresh`), and an editable plugin of several files, go through jiti as TypeScript does.
 */
export async function importPlugin(
  { code, source, path: folder, foreign }: FoundPlugin,
  setup: pluginApi.PluginSetup,
  runtime: object,
): Promise<Register> {
  if (foreign) return (ctx) => foreign.register(ctx as pluginApi.PluginContext, setup);
  if (typeof code !== 'string') return (code as Register | undefined) ?? (() => undefined);
  const fresh = imported.get(runtime)?.includes(folder);
  imported.set(runtime, [...(imported.get(runtime) ?? []), folder]);
  const [root, file] = [
    fs.realpathSync(code === folder ? path.dirname(code) : folder),
    fs.realpathSync(code),
  ];

  const isModule =
    file.endsWith('.mjs') || (file.endsWith('.js') && readPackageJson(root).type === 'module');
  const isPackage = source === 'bundled' || source === 'entrypoint';
  const suitsNode =
    isModule && !fresh && (isPackage || !/['"]\.\.?\//.test(fs.readFileSync(file, 'utf8')));
  const exports =
    (suitsNode && (await importNatively(file))) || (await transformAndRun(root, file));
  const register =
    functionIn(exports) ?? (isRecord(exports) ? functionIn(exports.default) : undefined);
  if (register) return register;
  throw new LoadError(
    'no-export',
    `${code} exports no plugin.`,
    'Export a function as the default, or as "register".',
  );
}

function functionIn(exports: unknown): Register | undefined {
  const offered = isRecord(exports) ? [exports.default, exports.register] : [exports];
  return offered.find((value): value is Register => typeof value === 'function');
}

async function importNatively(file: string): Promise<unknown> {
  try {
    // The query gives each manager its own instance of the module's variables.
    return (await import(`${pathToFileURL(file).href}?load=${crypto.randomUUID()}`)) as unknown;
  } catch (error) {
    if (NEEDS_TRANSFORM.includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

async function transformAndRun(root: string, file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  const { dependencies } = readPackageJson(root);
  const jiti = createJiti(file, {
    fsCache: false,
    moduleCache: false,
    interopDefault: true,
    nativeModules:
      isRecord(dependencies) && !root.includes('node_modules') ? Object.keys(dependencies) : [],
    virtualModules: { '@hermes/plugin-api': pluginApi },
  });
  const { cache } = createRequire(file);
  for (const loaded of Object.keys(cache)) {
    const isOwn = isInside(root, loaded) && !isInside(path.join(root, 'node_modules'), loaded);
    if (isOwn) Reflect.deleteProperty(cache, loaded);
  }

  const source = fs.readFileSync(file, 'utf8');
  try {
    // Only jiti's synchronous mode reads imported ES modules afresh.
    return jiti.evalModule(source, { filename: file, cache: {} });
  } catch (error) {
    const usesAwait = /\bawait is only valid|top-level await|Unexpected reserved word/i;
    const isSyntax = isRecord(error) && error.name === 'SyntaxError';
    if (!usesAwait.test(errorMessage(error)) && !(isSyntax && /\bawait\b/.test(source)))
      throw error;
    return await jiti.evalModule(source, {
      filename: file,
      cache: {},
      async: true,
      forceTranspile: true,
    });
  }
}
