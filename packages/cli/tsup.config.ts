import fs from 'node:fs';
import type { Options } from 'tsup';
import { binaries, bundle, library } from '../../scripts/tsup-presets';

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

// `plugins create` copies this into a new plugin, whose test then needs nothing from this machine.
const testHost: Options = {
  ...bundle({ testing: '../plugin-discovery/src/testing/index.ts' }),
  outDir: 'test-host/dist',
};

export default [
  ...binaries(
    {
      hermes: 'src/binary/main.ts',
      'doctor-child': '../plugin-discovery/src/authoring/doctor-child.ts',
    },
    {
      commander: '.',
      yaml: '../config',
      'proper-lockfile': '../config',
      semver: '../plugin-discovery',
      '@clack/prompts': '.',
    },
  ),
  library({ index: 'src/index.ts' }),
  testHost,
  ...PROVIDERS.map(provider),
];
