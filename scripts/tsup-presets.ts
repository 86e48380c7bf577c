import fs from 'node:fs';
import path from 'node:path';
import type { Options } from 'tsup';

/** A library: ESM, CJS and types, with its dependencies left to the package manager. */
export function library(entry: Record<string, string>, inlined: RegExp[] = []): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'node20',
    shims: true,
    removeNodeProtocol: false,
    noExternal: inlined,
    dts: { resolve: inlined, compilerOptions: { ignoreDeprecations: '6.0' } },
  };
}

/** A binary: one CommonJS file, which Node starts faster than any tree of modules. */
export function binary(entry: Record<string, string>): Options {
  return {
    entry,
    format: 'cjs',
    target: 'node20',
    minifyWhitespace: true,
    minifySyntax: true,
    shims: true,
    removeNodeProtocol: false,
    // jiti loads parts of itself by path, so it cannot be bundled.
    noExternal: [/^(?!jiti$|node:)/],
    external: ['jiti'],
    esbuildOptions(options) {
      options.mainFields = ['module', 'main'];
    },
    esbuildPlugins: [appendLicences],
  };
}

/** Puts the licence of each bundled package at the end of the file that holds its code. */
export const appendLicences: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'append-licences',
  setup(build) {
    build.onEnd(({ metafile, outputFiles = [] }) => {
      for (const output of outputFiles) {
        const inputs = metafile?.outputs[path.relative('.', output.path)]?.inputs ?? {};
        const folders = Object.keys(inputs).flatMap(
          (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
        );
        const notices = [...new Set(folders)].map(licenceOf).join('');
        output.contents = Buffer.from(output.text + notices);
      }
    });
  },
};

function licenceOf(folder: string): string {
  const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
  const text = fs.readFileSync(path.join(folder, file), 'utf8').replaceAll('*/', '* /');
  return `\n/*! ${folder.replace(/^.*node_modules\//, '')}\n\n${text}*/\n`;
}
