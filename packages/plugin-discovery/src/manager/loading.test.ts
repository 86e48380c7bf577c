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
      const plugins = new PluginManager({ logger: {} });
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
  [
    'CommonJS that is not strict, and imports late',
    'word.mjs',
    {
      'index.js': `with (Math) module.exports = ${register('import("./word.mjs").then((m) => m.word)')}; return;`,
      'word.mjs': 'export const word = await "one";',
    },
  ],
  [
    'CommonJS that requires TypeScript and the API',
    'word.ts',
    {
      'index.cjs': `const { word } = require('./word'); module.exports = ${register('word')}`,
      'word.ts': `import { quoteArgument } from '@hermes/plugin-api'; export const word = quoteArgument("one");`,
    },
  ],
  [
    "an alias of the plugin's tsconfig.json",
    'src/word.ts',
    {
      'tsconfig.json': '{"compilerOptions":{"paths":{"@/*":["./src/*"]}}} // mine',
      'index.ts': `import word from '@/word'; export default ${register('word')}`,
      'src/word.ts': 'export default "one" as string;',
    },
  ],
  [
    'import.meta, a require of its own, and JSON with an attribute',
    'word.cjs',
    {
      'index.mjs': `import { createRequire } from 'node:module'; import to from './to.json' with { type: 'json' };
        const { url } = import.meta; const require = createRequire(url); export default ${register('require(to.file)')}`,
      'to.json': '{"file":"./word.cjs"}',
      'word.cjs': 'module.exports = "one";',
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
    fs.writeFileSync('config.yaml', 'plugins: { enabled: [] }');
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

test('the API is found late and from a dependency, beside packages of every kind', async () => {
  const output = await inHost(
    {
      'tsconfig.json': '{"extends":"@not/installed"}',
      'index.mjs': `import { quoteArgument } from '@hermes/plugin-api';
        import modern from 'modern'; import { hidden } from 'old'; import built from 'built'; import helper from 'helper';
        const late = async () => (await import('@hermes/plugin-api')).quoteArgument === quoteArgument;
        export default ${register('late().then((same) => [modern, hidden, built, helper, same].join())')}`,
      'node_modules/modern/package.json': '{"type":"module","exports":{"import":"./a.js"}}',
      'node_modules/modern/a.js': 'export default await "modern";',
      'node_modules/old/index.js': 'Object.assign(exports, { hidden: "old" });',
      'node_modules/built/index.js': 'exports.__esModule = true; exports.default = "built";',
      'node_modules/helper/package.json':
        '{"name":"helper","type":"module","main":"index.js","peerDependencies":{"@hermes/plugin-api":"*"}}',
      'node_modules/helper/index.js': 'export { default } from "./inner.js";',
      'node_modules/helper/inner.js':
        'import { printable } from "@hermes/plugin-api"; export default printable("helper");',
    },
    'await plugins.load(); await say();',
  );
  expect(output).toBe('modern,old,built,helper,true\n');
});

test('each file runs once: in a cycle, imported late, twice at once, or when it throws', async () => {
  const output = await inHost(
    {
      'index.mjs': `console.log('index'); export const word = 'done';
        const all = () => Promise.allSettled(['a', 'b', 'a', 'bad', 'bad'].map((name) => import('./' + name + '.mjs')));
        export default ${register('all().then((results) => results.map((each) => each.value?.default).join())')}`,
      'a.mjs': `await 0; await import('./b.mjs'); import { word } from './index.mjs'; console.log('a'); export default word;`,
      'b.mjs': `import './a.mjs'; console.log('b'); export default 'b';`,
      'bad.mjs': `console.log('bad'); throw new Error();`,
    },
    'await plugins.load(); await say();',
  );
  expect(output.trim().split('\n').sort()).toEqual(['a', 'b', 'bad', 'done,b,done,,', 'index']);
});

test('a plugin whose files are links to several places loads, and reloads', async () => {
  const output = await inHost(
    {
      '../../store/a/entry.mjs': `import one from './word.mjs'; import two from './near.mjs'; export default ${register('one + two')}`,
      '../../store/a/near.mjs': 'export default "!";',
      '../../store/b/word.mjs': 'export default "one";',
    },
    `fs.symlinkSync('../../store/a/entry.mjs', 'plugins/p/index.mjs');
    fs.symlinkSync('../../store/b/word.mjs', 'plugins/p/word.mjs');
    await plugins.load(); await say();
    fs.writeFileSync('store/b/word.mjs', 'export default "two";');
    await plugins.reload(); await say();`,
  );
  expect(output).toBe('one!\ntwo!\n');
});

test.each([
  ['a single file', 'plugins/p.ts', {}],
  [
    'an npm package',
    'node_modules/p/index.js',
    {
      '../../node_modules/p/package.json':
        '{"name":"p","type":"module","hermes_agent.plugins":{"p":"index.js"}}',
    },
  ],
])('%s loads, and reloads after an edit', async (_, file, files) => {
  const output = await inHost(
    { ...files, [`../../${file}`]: `export default ${register('"one"')}` },
    `fs.rmSync('plugins/p', { recursive: true }); await plugins.load(); await say();
    fs.writeFileSync('${file}', fs.readFileSync('${file}', 'utf8').replace('"one"', '"two"'));
    await plugins.reload(); await say();`,
  );
  expect(output).toBe('one\ntwo\n');
});

test.each([
  [{ 'index.ts': '\nexport default (' }, 'syntax-error', /index\.ts:2: Unexpected token/],
  [{ 'index.mjs': 'export const other = 1' }, 'no-export', /index\.mjs exports no plugin/],
  [{ 'index.mjs': '\nimport "left-pad"' }, 'missing-module', /index\.mjs:2: .*"left-pad"/],
  [
    {
      'index.ts': 'import { go } from "./deep"; export default go;',
      'deep.ts': 'type A = 1;\n\nexport const go = () => { throw new RangeError("Too far"); };',
    },
    'plugin-error',
    /deep\.ts:3: Too far/,
  ],
])('a failure has its code, file and line (%#)', async (files, code, problem) => {
  const failure = JSON.parse(
    await inHost(files, 'console.log(JSON.stringify((await plugins.load()).failed[0]));'),
  );
  expect(failure).toMatchObject({ code, problem: expect.stringMatching(problem) });
  expect(failure.problem).toContain(
    failure.line ? `${failure.file}:${failure.line}:` : failure.file,
  );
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
