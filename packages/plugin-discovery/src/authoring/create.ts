import fs from 'node:fs';
import path from 'node:path';
import { fileError } from '@hermes/config';
import { API_VERSION, errorCode } from '@hermes/plugin-api';
import { InstallError } from '../install/errors';
import { assertFolderName } from '../install/plugin-name';

export interface CreateOptions {
  /** The folder in which the plugin's folder is made. Default: the working folder. */
  cwd?: string;
  /** Folders of our packages, by name. They are linked, so that the test runs with no install. */
  links?: Record<string, string>;
}

const PACKAGES = ['@hermes/plugin-api', '@hermes/plugin-discovery'];

function template(name: string, links: Record<string, string>): Record<string, string> {
  const packageJson = {
    name: `hermes-plugin-${name.toLowerCase()}`,
    version: '0.1.0',
    type: 'module',
    scripts: { test: 'node --test plugin.test.js' },
    devDependencies: Object.fromEntries(
      PACKAGES.map((each) => [each, links[each] ? `file:${links[each]}` : '*']),
    ),
  };
  return {
    'package.json': `${JSON.stringify(packageJson, null, 2)}\n`,
    '.gitignore': 'node_modules/\n',
    'plugin.yaml': `name: ${name}
version: 0.1.0
description: Greets whoever asks
api_version: ${API_VERSION}
provides_commands: [${name}]
config_schema:
  greeting:
    type: string
    default: Hello
`,
    'index.ts': `import { definePlugin } from '@hermes/plugin-api';

export default definePlugin((ctx) => {
  ctx.registerCommand({
    name: '${name}',
    description: 'Greet someone',
    handler: ({ argv }) => \`\${String(ctx.settings.greeting)}, \${argv[0] ?? 'world'}!\`,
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

/** Writes a TypeScript plugin with a test into a new folder, and gives that folder. */
export function createPlugin(name: string, { cwd = '', links = {} }: CreateOptions = {}): string {
  assertFolderName(name);
  const folder = path.resolve(cwd, name);
  try {
    fs.mkdirSync(folder);
    for (const [file, content] of Object.entries(template(name, links))) {
      fs.writeFileSync(path.join(folder, file), content);
    }
    for (const [packageName, target] of Object.entries(links)) {
      const link = path.join(folder, 'node_modules', packageName);
      fs.mkdirSync(path.dirname(link), { recursive: true });
      fs.symlinkSync(target, link, 'junction');
    }
    return folder;
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw fileError('create', folder, error);
    throw new InstallError('exists', `${folder} already exists.`, 'Choose another name.');
  }
}
