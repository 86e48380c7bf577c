import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readTextFile } from '@hermes/system';
import * as pluginApi from '@hermes/plugin-api';
import { errorAt } from '../../sources/errors';
import { compile, type Compiler } from './compile';
import { API_PACKAGE, toCompiledForm } from './packages';
import type { Resolver } from './resolve';

interface Module {
  /** The path that it was imported by, which may be a link. */
  file: string;
  exports: unknown;
  /** Settles when its code has run. */
  evaluated?: unknown;
  /** The modules whose import it is waiting for. */
  waitsFor: Set<Module>;
}

/**
 * One instance of a plugin's own files, each of which runs once. Node never unloads a module, so
 * it cannot make a new instance for a reload or a second manager. Packages are left to Node.
 */
export class ModuleGraph {
  readonly #modules = new Map<string, Module>();
  readonly #api = toCompiledForm(pluginApi);

  constructor(
    private readonly resolver: Resolver,
    private readonly compiler: Compiler,
  ) {}

  /** Runs a file and all that it imports, and returns its exports. */
  async importFile(file: string, importer?: Module): Promise<unknown> {
    const module = this.#load(file, true, importer);
    // In a cycle, the importer continues with what has been exported so far.
    if (importer && isWaitingFor(module, importer)) return module.exports;
    importer?.waitsFor.add(module);
    try {
      await module.evaluated;
      return module.exports;
    } finally {
      importer?.waitsFor.delete(module);
    }
  }

  async #import(specifier: string, importer: Module): Promise<unknown> {
    if (specifier === API_PACKAGE) return this.#api;
    const found = this.resolver.resolve(specifier, importer.file, 'import');
    if ('own' in found) return this.importFile(found.own, importer);
    const { external } = found;
    if (/\.(json|node)$/.test(external)) return createRequire(importer.file)(external);
    const url = path.isAbsolute(external) ? pathToFileURL(external).href : external;
    return toCompiledForm((await import(url)) as Record<string, unknown>);
  }

  #require(specifier: string, importer: Module): unknown {
    if (specifier === API_PACKAGE) return this.#api;
    const found = this.resolver.resolve(specifier, importer.file, 'require');
    return 'own' in found
      ? this.#load(found.own, false).exports
      : createRequire(importer.file)(found.external);
  }

  #load(file: string, mayAwait: boolean, importer?: Module): Module {
    const realPath = fs.realpathSync(file);
    const known = this.#modules.get(realPath);
    if (known) return known;
    const module: Module = { file, exports: {}, waitsFor: new Set() };
    this.#modules.set(realPath, module);
    importer?.waitsFor.add(module);
    try {
      module.evaluated = this.#evaluate(module, realPath, mayAwait);
      return module;
    } catch (error) {
      this.#modules.delete(realPath);
      importer?.waitsFor.delete(module);
      throw error;
    }
  }

  /** As in Node, a module's own location is its real path. */
  #evaluate(module: Module, realPath: string, mayAwait: boolean): unknown {
    const text = readTextFile(realPath) ?? '';
    if (module.file.endsWith('.json')) return void (module.exports = parseJson(text, module.file));

    const nodeRequire = createRequire(realPath);
    const require = (specifier: string) => this.#require(specifier, module);
    const resolve = (specifier: string) => {
      const [target = ''] = Object.values(this.resolver.resolve(specifier, module.file, 'import'));
      return path.isAbsolute(target) ? pathToFileURL(target).href : target;
    };
    const [filename, dirname] = [realPath, path.dirname(realPath)];
    const run = compile(realPath, text, mayAwait, this.compiler);
    return run({
      exports: module.exports,
      require: Object.assign(require, nodeRequire),
      module: Object.assign(module, { id: filename, filename, path: dirname, require }),
      __filename: filename,
      __dirname: dirname,
      jitiImport: (specifier: string) => this.#import(specifier, module),
      jitiESMResolve: resolve,
      __importMeta: { url: pathToFileURL(filename).href, filename, dirname, resolve },
    });
  }
}

function isWaitingFor(module: Module, other: Module): boolean {
  return module === other || [...module.waitsFor].some((each) => isWaitingFor(each, other));
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = `${pluginApi.errorMessage(error)}.`;
    throw errorAt({ file }, 'syntax-error', cause, 'Correct the JSON.');
  }
}
