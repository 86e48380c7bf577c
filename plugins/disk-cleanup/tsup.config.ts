import { binaries, library } from '../../scripts/tsup-presets';

export default [
  // Our own packages are built in, so that this one installs alone.
  library({ index: 'src/index.ts', plugin: 'src/plugin.ts' }, [/^@hermes\//]),
  ...binaries(
    {
      cli: 'src/binary/cli.ts',
      hook: 'src/binary/hook.ts',
      host: 'src/binary/host.ts',
      client: 'src/binary/client.ts',
      // `hermes attach` copies this into the home, where no dependency is installed.
      'plugin-bundle': 'src/plugin.ts',
    },
    {
      '@clack/prompts': '../../packages/terminal',
      yaml: '.',
      unbash: '.',
      picomatch: '.',
      'proper-lockfile': '.',
    },
  ),
];
