import fs from 'node:fs';
import type { Options } from 'tsup';
import { binaries, bundle } from '../../scripts/tsup-presets';

const PROVIDERS = ['memory/notes', 'context_engine/window'];

function provider(name: string): Options {
  return {
    ...bundle({ [`plugins/${name}/index`]: `../../plugins/${name}/index.ts` }),
    // The loader gives every plugin the API.
    noExternal: [/^(?!@hermes\/plugin-api$|node:)/],
    external: ['@hermes/plugin-api'],
    onSuccess: () =>
      fs.promises.copyFile(`../../plugins/${name}/plugin.yaml`, `dist/plugins/${name}/plugin.yaml`),
  };
}

// An install from git has no @hermes/plugin-discovery package for `plugins create` to link.
const testHost: Options = {
  ...bundle({ testing: '../plugin-discovery/src/testing/index.ts' }),
  outDir: 'test-host/dist',
};

export default [
  ...binaries(
    { hermes: 'src/binary/main.ts', 'doctor-child': '../plugin-discovery/src/authoring/doctor-child.ts' },
    {
      commander: '.',
      yaml: '../config',
      'proper-lockfile': '../config',
      semver: '../plugin-discovery',
      '@clack/prompts': '.',
    },
  ),
  testHost,
  ...PROVIDERS.map(provider),
];
