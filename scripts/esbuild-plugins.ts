import fs from 'node:fs';
import path from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Puts the licence of each bundled package at the end of the file that holds its code. */
export const appendLicences: Plugin = {
  name: 'append-licences',
  setup(build) {
    build.onEnd(({ metafile, outputFiles = [] }) => {
      for (const output of outputFiles) {
        const inputs = metafile?.outputs[path.relative('.', output.path)]?.inputs ?? {};
        const folders = Object.keys(inputs).flatMap(
          (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
        );
        output.contents = Buffer.from(output.text + [...new Set(folders)].map(licenceOf).join(''));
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

/** For each `import fs from 'node:fs'`, esbuild would copy every export of it at start-up. */
export const bareBuiltins: Plugin = {
  name: 'bare-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:(fs|os|path)$/ }, ({ kind, importer, path: name }) =>
      kind === 'import-statement' && !importer.includes('node_modules')
        ? { path: name, namespace: 'builtin' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path: name }) => ({
      contents: `export default require('${name}');`,
    }));
  },
};

export function siblingName(packageName: string): string {
  return `lib-${packageName.replace('@', '').replace('/', '-')}`;
}

/** Makes these packages come from files beside the bundle, by `require`, when first needed. */
export function loadFromSiblings(packageNames: string[]): Plugin {
  return {
    name: 'load-from-siblings',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path: name, namespace }) => {
        if (namespace === 'sibling') return { path: name, external: true };
        return packageNames.includes(name) ? { path: name, namespace: 'sibling' } : undefined;
      });
      build.onLoad({ filter: /./, namespace: 'sibling' }, ({ path: name }) => ({
        contents: `module.exports = require('./${siblingName(name)}.cjs');`,
      }));
    },
  };
}
