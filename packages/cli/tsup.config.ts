import type { Options } from 'tsup';
import { binaries, bundle, library } from '../../scripts/tsup-presets';
import { lazyParts } from './lazy-parts';

// `plugins create` copies this into a new plugin, whose test then needs nothing from this machine.
const testHost: Options = {
  ...bundle({ testing: '../plugin-discovery/src/testing/index.ts' }),
  outDir: 'test-host/dist',
};

// `attach` copies each of these into an agent. Claude Code reads their source, so they stay readable.
const modules: Options = {
  entry: ['claude-code', 'opencode', 'pi'].map((name) => `src/modules/${name}.ts`),
  outDir: 'dist/modules',
  format: 'esm',
  target: 'es2022',
  splitting: false,
  removeNodeProtocol: false,
};

const [main, ...siblings] = binaries(
  {
    hermes: 'src/binary/main.ts',
    program: 'src/binary/program.ts',
    'plugin-command': 'src/binary/plugin-command.ts',
    list: 'src/binary/list.ts',
    host: 'src/binary/attach-host.ts',
    client: 'src/binary/attach-client.ts',
    relay: 'src/binary/relay.ts',
    'pi-extension': 'src/binary/pi-extension.ts',
    'mcp-server': 'src/binary/mcp-server.ts',
    'doctor-child': '../plugin-discovery/src/authoring/doctor-child.ts',
  },
  {
    commander: '.',
    '@clack/prompts': '../terminal',
    yaml: '../config',
    'proper-lockfile': '../system',
    semver: '../plugin-fetch',
    '@modelcontextprotocol/client': '../bundles',
    unbash: '../bundles',
    'npm-package-arg': '../plugin-fetch',
  },
);

export default [
  { ...main, esbuildPlugins: [...(main?.esbuildPlugins ?? []), lazyParts] },
  ...siblings,
  library({ index: 'src/index.ts' }),
  testHost,
  modules,
];
