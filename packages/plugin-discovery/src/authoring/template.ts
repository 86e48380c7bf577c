import { API_VERSION } from '@hermes/plugin-api';
import { ENTRY_POINT_KEY } from '../sources/entry-points';

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'preserve',
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
    types: ['*'],
  },
  exclude: ['node_modules', 'vendor'],
};

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** The files of a new plugin, by name. `packages` has the npm specs of the Hermes packages. */
export function template(name: string, packages: Record<string, string>): Record<string, string> {
  return {
    'package.json': json({
      name: `hermes-plugin-${name.toLowerCase()}`,
      version: '0.1.0',
      type: 'module',
      [ENTRY_POINT_KEY]: { [name]: './index.ts' },
      scripts: { test: 'node --test plugin.test.js', typecheck: 'tsc' },
      devDependencies: {
        ...packages,
        '@types/node': '^20.19.0',
        jiti: '^2.7.0',
        typescript: '^6.0.0',
      },
    }),
    'tsconfig.json': json(TSCONFIG),
    '.gitignore': 'node_modules/\n.env\n*.tgz\n',
    'plugin.yaml': `name: ${name}
description: Greets whoever asks
api_version: ${API_VERSION}
provides_commands: [${name}]
config_schema:
  greeting:
    type: string
    default: Hello
`,
    'index.ts': `import { definePlugin, type CoreHooks } from '@hermes/plugin-api';

export default definePlugin<CoreHooks, { greeting: string }>((ctx) => {
  ctx.registerCommand({
    name: '${name}',
    description: 'Greet someone',
    handler: ({ argv }) => \`\${ctx.settings.greeting}, \${argv[0] ?? 'world'}!\`,
  });
});
`,
    'plugin.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTestHost } from '@hermes/plugin-discovery/testing';

test('/${name} greets by name', async (t) => {
  const host = await createTestHost({ plugins: [new URL('.', import.meta.url)] });
  t.after(host.close);

  const session = await host.plugins.startSession();
  assert.deepEqual(await session.runCommand('/${name} Ada'), { ok: true, text: 'Hello, Ada!' });
});
`,
  };
}
