import fs from 'node:fs';
import path from 'node:path';
import type { Options } from 'tsup';
import { binary } from '../../scripts/tsup-presets';

const PROVIDERS = ['memory/notes', 'context_engine/window'];

function provider(name: string): Options {
  const options = binary({ [`plugins/${name}/index`]: `../../plugins/${name}/index.ts` });
  return {
    ...options,
    esbuildOptions(esbuild, context) {
      options.esbuildOptions?.(esbuild, context);
      // A provider has no package of its own, so its imports are this package's.
      esbuild.nodePaths = [path.resolve('node_modules')];
    },
    onSuccess: () =>
      fs.promises.copyFile(`../../plugins/${name}/plugin.yaml`, `dist/plugins/${name}/plugin.yaml`),
  };
}

// An install from git has no @hermes/plugin-discovery package for `plugins create` to link.
const testHost: Options = {
  ...binary({ 'test-host/testing': '../plugin-discovery/src/testing/index.ts' }),
  onSuccess: () =>
    fs.promises.writeFile(
      'dist/test-host/package.json',
      JSON.stringify({
        name: '@hermes/plugin-discovery',
        exports: { './testing': './testing.cjs' },
      }),
    ),
};

export default [
  binary({
    hermes: 'src/index.ts',
    'doctor-child': '../plugin-discovery/src/manage/doctor-child.ts',
  }),
  testHost,
  ...PROVIDERS.map(provider),
];
