import path from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** What a format or a built-in provider imports only when a plugin runs. */
const LAZY_PART =
  /[/\\]((bundles|python)[/\\]dist[/\\].+|plugin-discovery[/\\]dist[/\\](notes|window|manifest-schema|project-state|finish-update)-.+)\.js$/;

/**
 * Builds each such import as a file of its own. Node parses a whole file before it runs any of it,
 * so otherwise a listing would pay for the code that runs plugins.
 */
export const lazyParts: Plugin = {
  name: 'lazy-parts',
  setup(build) {
    const entryPoints: Record<string, string> = {};
    build.onResolve({ filter: /^\.\// }, ({ kind, namespace, resolveDir, path: specifier }) => {
      if (namespace === 'lazy-part') return { path: specifier, external: true };
      const file = path.join(resolveDir, specifier);
      if (kind !== 'dynamic-import' || !LAZY_PART.test(file)) return undefined;
      const name = `part-${path.basename(file, '.js')}`;
      entryPoints[name] = file;
      return { path: name, namespace: 'lazy-part' };
    });
    build.onLoad({ filter: /./, namespace: 'lazy-part' }, ({ path: name }) => ({
      contents: `module.exports = require('./${name}.cjs');`,
    }));
    build.onEnd(async ({ outputFiles }) => {
      const plugins = build.initialOptions.plugins?.filter((plugin) => plugin !== lazyParts);
      const parts = await build.esbuild.build({ ...build.initialOptions, entryPoints, plugins });
      outputFiles?.push(...(parts.outputFiles ?? []));
    });
  },
};
