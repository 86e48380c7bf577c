// A TypeScript plugin's command through the CLI, once its code has been compiled.
import assert from 'node:assert/strict';
import { commentedConfig, HERMES, Home } from '../fixtures.mjs';
import { compare } from '../measure.mjs';

async function command(kilobytes) {
  const home = new Home();
  const settings = '  entries:\n    greeter:\n      settings: { name: Ada }\n';
  home.put('config.yaml', commentedConfig(kilobytes, ['disk-cleanup', 'greeter']) + settings);
  home.put('plugins/greeter/plugin.yaml', 'provides_commands: [greet]\n');
  home.put('plugins/greeter/words.ts', 'export const greet = (name: unknown) => `Hello, ${name}`;');
  home.put(
    'plugins/greeter/index.ts',
    `import { definePlugin } from '@hermes/plugin-api';
    import { greet } from './words.js';
    export default definePlugin((ctx) => {
      ctx.registerCommand({ name: 'greet', description: '', handler: () => greet(ctx.settings.name) });
    });`,
  );
  const run = () => home.node([HERMES, 'greet']);
  const first = run();
  assert.equal(first.out, 'Hello, Ada\n');
  const times = await compare(
    21,
    () => home.node(['-e', '0']).ms,
    () => run().ms,
  );
  return { ...times, note: `first run ${first.ms.toFixed(0)} ms` };
}

export default [
  { name: "a TypeScript plugin's command, small config", target: 4, run: () => command(0) },
  { name: "a TypeScript plugin's command, 100 KB config", target: 4, run: () => command(100) },
];
