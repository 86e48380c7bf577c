import { createRequire } from 'node:module';
import path from 'node:path';
import type { Options } from 'tsup';
import { appendLicences, bareBuiltins, loadFromSiblings, siblingName } from './esbuild-plugins';

/**
 * A bundle takes these packages from their source. It then holds only the files that it uses, and
 * not the libraries that the other files import.
 */
const FROM_SOURCE = Object.fromEntries(
  ['plugin-api', 'system', 'terminal', 'agents', 'attach'].map((name) => [
    `@hermes/${name}`,
    path.resolve(`../../packages/${name}/src/index.ts`),
  ]),
);

/** A library: ESM, CJS and types, with its dependencies left to the package manager. */
export function library(entry: Record<string, string>, inlined: RegExp[] = []): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'node20',
    shims: true,
    removeNodeProtocol: false,
    noExternal: inlined,
    dts: { resolve: inlined, compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
    esbuildOptions(options) {
      if (inlined.length > 0) options.alias = FROM_SOURCE;
    },
    esbuildPlugins: [appendLicences],
  };
}

/** Self-contained CommonJS, which Node starts faster than any tree of modules. */
export function bundle(entry: Record<string, string>): Options {
  return {
    entry,
    format: 'cjs',
    target: 'node20',
    minifyWhitespace: true,
    minifySyntax: true,
    shims: true,
    removeNodeProtocol: false,
    // jiti loads parts of itself by path, and the validator has no licence file to append.
    noExternal: [/^(?!jiti($|\/)|@cfworker\/json-schema$|node:)/],
    external: ['jiti', '@cfworker/json-schema'],
    esbuildOptions(options) {
      options.mainFields = ['module', 'main'];
      options.alias = FROM_SOURCE;
    },
    esbuildPlugins: [appendLicences],
  };
}

/**
 * Binaries. Node parses a whole file before it runs any of it, so each large library that most runs
 * never need goes into a file of its own. `siblings` gives the folder that each resolves from.
 */
export function binaries(
  entry: Record<string, string>,
  siblings: Record<string, string>,
): Options[] {
  const main: Options = {
    ...bundle(entry),
    minifyIdentifiers: true,
    esbuildPlugins: [bareBuiltins, loadFromSiblings(Object.keys(siblings)), appendLicences],
  };
  const files = Object.entries(siblings).map(([name, from]): [string, string] => [
    siblingName(name),
    resolveFrom(from, name),
  ]);
  return [main, { ...bundle(Object.fromEntries(files)), minifyIdentifiers: true }];
}

function resolveFrom(folder: string, name: string): string {
  const { resolve } = createRequire(path.resolve(folder, 'package.json'));
  // yaml's build for Node reads a debugging variable at every token. Its portable build does not.
  return name === 'yaml'
    ? path.join(resolve('yaml/package.json'), '../browser/index.js')
    : resolve(name);
}
