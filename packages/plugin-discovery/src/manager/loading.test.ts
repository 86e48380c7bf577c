// Jest has a module system of its own, so these run the built loader in a real process.
import { Sandbox } from '#testing/sandbox';

const register = (value) =>
  `(ctx) => { ctx.registerCommand({ name: 'p', description: '', handler: () => ${value} }); }`;

async function inHost(files, body) {
  const box = new Sandbox({
    'config.yaml': 'plugins: { enabled: [p] }',
    'plugins/p/plugin.yaml': '',
  });
  for (const [name, text] of Object.entries(files)) box.put(`plugins/p/${name}`, text);
  const { out, err } = await box.run(
    box.script(`import fs from 'node:fs';
      import { PluginManager } from '@hermes/plugin-discovery';
      process.chdir(process.env.HERMES_HOME);
      const plugins = new PluginManager();
      const say = async () => console.log((await plugins.runCommand('/p')).text);
      ${body}`),
  );
  return out + err;
}

test.each([
  [
    'ES modules',
    'word.mjs',
    {
      'index.mjs': `import { word } from './word.mjs'; export default ${register('word')}`,
      'word.mjs': 'export const word = "one";',
    },
  ],
  ['a named export', 'index.js', { 'index.js': `export const register = ${register('"one"')}` }],
  [
    'CommonJS',
    'word.cjs',
    {
      'index.cjs': `const word = require('./word.cjs'); module.exports = ${register('word')}`,
      'word.cjs': 'module.exports = "one";',
    },
  ],
  [
    'CommonJS with the API',
    'index.js',
    {
      'index.js': `module.exports = require('@hermes/plugin-api').definePlugin(${register('"one"')})`,
    },
  ],
  [
    'an ES module with the API',
    'index.mjs',
    {
      'index.mjs': `import { definePlugin } from '@hermes/plugin-api'; export default definePlugin(${register('"one"')})`,
    },
  ],
  [
    'TypeScript',
    'word.ts',
    {
      'index.ts': `import { word } from './word.js'; export default ${register('word')}`,
      'word.ts': 'export const word: string = "one";',
    },
  ],
  [
    'top-level await',
    'index.mts',
    {
      'index.mts': `const word: string = await Promise.resolve("one"); export default ${register('word')}`,
    },
  ],
  [
    'JSON',
    'word.json',
    {
      'index.ts': `import data from './word.json'; export default ${register('data.word')}`,
      'word.json': '{"word":"one"}',
    },
  ],
  [
    "package.json's exports",
    'lib/a.js',
    {
      'package.json': '{"type":"module","exports":{".":{"import":"./lib/a.js"}}}',
      'lib/a.js': `export default ${register('"one"')}`,
    },
  ],
  [
    "the manifest's entry",
    'b.mjs',
    {
      'plugin.yaml': 'entry: b.mjs',
      'index.js': 'throw 1',
      'b.mjs': `export default ${register('"one"')}`,
    },
  ],
])('%s: loads, and reloads after an edit', async (_, edited, files) => {
  const file = `plugins/p/${edited}`;
  const output = await inHost(
    files,
    `await plugins.load(); await say();
    fs.writeFileSync('${file}', fs.readFileSync('${file}', 'utf8').replace('"one"', '"two"'));
    await plugins.reload(); await say();`,
  );
  expect(output).toBe('one\ntwo\n');
});

test('reload keeps an unchanged plugin, survives a broken config, and unloads a disabled one', async () => {
  const output = await inHost(
    {
      'index.mjs': `let calls = 0; export default (ctx) => { ctx.onUnload(() => console.log('unloaded')); (${register('String(++calls)')})(ctx); }`,
    },
    `await plugins.load(); await say();
    await plugins.reload(); await say();
    fs.writeFileSync('config.yaml', 'plugins: [');
    await plugins.reload().catch(({ code }) => console.log(code)); await say();
    fs.writeFileSync('config.yaml', '');
    await plugins.reload(); console.log(plugins.commands.length);`,
  );
  expect(output).toBe('1\n2\nbad-yaml\n3\nunloaded\n0\n');
});

test.each([
  { 'index.mjs': `let calls = 0; export default ${register('String(++calls)')}` },
  {
    'index.mjs': `import { state } from './state.mjs'; export default ${register('String(++state.calls)')}`,
    'state.mjs': 'export const state = { calls: 0 };',
  },
])("two managers do not share a plugin's variables (%#)", async (files) => {
  const output = await inHost(
    files,
    `const other = new PluginManager(); await other.load(); await other.runCommand('/p'); await plugins.load(); await say();`,
  );
  expect(output).toBe('1\n');
});

test.each([
  [{ 'index.ts': 'export default (' }, '', /Unexpected token[^]*index\.ts/],
  [{ 'index.mjs': 'export const other = 1' }, '', /index\.mjs exports no plugin/],
  [{ 'index.mjs': 'import "left-pad"' }, '', /index\.mjs.*left-pad/],
])('code that cannot load is named (%#)', async (files, prepare, problem) => {
  expect(
    await inHost(files, `${prepare} console.log((await plugins.load()).failed[0].problem);`),
  ).toMatch(problem);
});

test('a handler that never settles times out, rather than letting the process end', async () => {
  const output = await inHost(
    {
      'index.mjs': `export default (ctx) => { ctx.registerHook('on_session_start', () => new Promise(() => {}), { timeoutMs: 20 }); }`,
    },
    `await plugins.load(); await plugins.startSession(); console.log('went on');`,
  );
  expect(output).toBe('went on\n');
});
