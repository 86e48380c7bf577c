import fs from 'node:fs';
import { jest } from '@jest/globals';
import { Sandbox } from '#testing/sandbox';
import { discoverPlugins } from '../catalog/catalog';
import { setEnabled } from '../loader/enable';
import { describeProviderSettings, discoverProviders } from '../loader/providers';
import { PluginManager } from '../manager/manager';

/** A format whose plugin is a `<name>.txt` with the word that its command says. */
const textFormat = (name, more = {}) => ({
  name,
  read({ path, files }) {
    if (!files.includes(`${name}.txt`)) return undefined;
    return {
      format: name,
      manifest: { description: `A ${name} plugin` },
      parts: () => [],
      files: () => [`${name}.txt`],
      register(ctx, { onFailure }) {
        const word = fs.readFileSync(`${path}/${name}.txt`, 'utf8');
        if (word === 'broken') throw new Error('A typo');
        ctx.registerCommand({
          name: 'say',
          description: '',
          handler: () => `${word} ${onFailure}`,
        });
      },
      ...more,
    };
  },
});

const optionsFor = (box, formats = [textFormat('red'), textFormat('blue')]) => ({
  env: box.env,
  cwd: box.cwd,
  hostDir: box.cwd,
  formats,
});
const inFolder = (names) => Object.fromEntries(names.map((name) => [`plugins/p/${name}`, '']));

test.each([
  [['blue.txt'], 'blue'],
  [['blue.txt', 'red.txt'], 'red'],
  [['blue.txt', 'index.js'], 'blue'],
  [['blue.txt', 'plugin.yaml'], 'blue'],
  [['blue.txt', 'plugin.yaml', 'index.js'], 'native'],
])('a folder with %j is read as %s', async (names, format) => {
  const box = new Sandbox(inFolder(names));
  expect(await discoverPlugins(optionsFor(box))).toMatchObject([
    { name: 'p', format, problem: undefined },
  ]);
});

test("package.json's entry comes after the formats, and the manifest's before them", async () => {
  const box = new Sandbox(inFolder(['red.txt', 'plugin.yaml', 'main.js']));
  box.put('plugins/p/package.json', '{"main":"main.js"}');
  expect(await discoverPlugins(optionsFor(box))).toMatchObject([{ format: 'red' }]);
  expect(await discoverPlugins(optionsFor(box, []))).toMatchObject([{ format: 'native' }]);
  box.put('plugins/p/plugin.yaml', 'entry: main.js');
  expect(await discoverPlugins(optionsFor(box))).toMatchObject([{ format: 'native' }]);
});

test.each([
  ['blue', { format: 'blue', problem: undefined }],
  ['green', { problemCode: 'unknown-format' }],
])('the config can choose the format %s', async (format, row) => {
  const box = new Sandbox(inFolder(['red.txt', 'blue.txt', 'plugin.yaml', 'index.js']));
  box.put('config.yaml', `plugins: { entries: { p: { format: ${format} } } }`);
  expect(await discoverPlugins(optionsFor(box))).toMatchObject([row]);
});

test('a format is offered categories and npm packages, and adds its own packages', async () => {
  const box = new Sandbox({
    'config.yaml': 'plugins: { formats: { red: { site: /site } } }',
    'plugins/team/a/red.txt': '',
    'node_modules/b/package.json': '{"hermes_agent.plugins":{"b":"./bundle"}}',
    'node_modules/b/bundle/red.txt': '',
  });
  const findInstalled = ({ settings }) =>
    ['c', 'd'].map((name) => ({ format: 'red', manifest: { name }, path: settings.site }));
  const formats = [{ ...textFormat('red'), findInstalled }];
  expect(await discoverPlugins(optionsFor(box, formats))).toMatchObject([
    { name: 'b', source: 'entrypoint', format: 'red' },
    { name: 'c', source: 'entrypoint', path: '/site' },
    { name: 'd', source: 'entrypoint', path: '/site' },
    { name: 'team/a', source: 'user', format: 'red' },
  ]);
});

test('what a format throws affects one row', async () => {
  const box = new Sandbox(inFolder(['other']));
  box.plugin('plugins/q');
  const fail = () => Promise.reject(new Error('Unreadable.'));
  const formats = [{ name: 'red', read: fail, findInstalled: fail }];
  expect(await discoverPlugins(optionsFor(box, formats))).toMatchObject([
    { name: 'p', problem: 'Unreadable.' },
    { name: 'q', problem: undefined },
    { name: 'red-packages', problem: 'Unreadable.' },
  ]);
});

test("a format's plugin sees its entry, reloads with its files, and survives a bad edit", async () => {
  const box = new Sandbox({
    'config.yaml': 'plugins: { enabled: [p], entries: { p: { on_failure: allow } } }',
    'plugins/p/red.txt': 'one',
  });
  const manifest = { requiresEnv: [{ name: 'UNSET' }] };
  const formats = [textFormat('red', { manifest, loadsWithoutEnv: true })];
  const plugins = new PluginManager(optionsFor(box, formats));
  await plugins.load();
  expect((await plugins.runCommand('/say')).text).toBe('one allow');

  box.put('plugins/p/red.txt', 'broken');
  expect(await plugins.reload()).toMatchObject({
    loaded: [{ name: 'p' }],
    failed: [{ name: 'p' }],
  });
  expect((await plugins.runCommand('/say')).text).toBe('one allow');

  box.put('plugins/p/red.txt', 'two');
  await plugins.reload();
  expect((await plugins.runCommand('/say')).text).toBe('two allow');
});

test("a format's provider runs only when chosen, and may bring tools", async () => {
  const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [p] }', 'plugins/p/red.txt': '' });
  const register = (ctx) => {
    ctx.registerTool({ name: 'forget', description: '', parameters: {}, handler: () => 'gone' });
    return { remember: () => undefined, recall: () => [{ text: 'heron' }] };
  };
  const describeSettings = () => ({ key: { type: 'secret' } });
  const options = optionsFor(box, [
    textFormat('red', { provider: 'memory', register, describeSettings }),
  ]);
  expect(await describeProviderSettings('memory', 'p', options)).toEqual(describeSettings());
  expect((await discoverProviders('memory', options)).available).toContainEqual(
    expect.objectContaining({ name: 'p', format: 'red' }),
  );
  expect((await setEnabled({ p: true }, options)).plugins[0].problem).toMatch(/only if chosen/);
  const plugins = new PluginManager(options);
  expect(await plugins.load()).toEqual({ loaded: [], failed: [] });
  expect(plugins.tools).toEqual([]);

  box.put('config.yaml', 'memory: { provider: p }');
  await plugins.reload();
  expect(await plugins.memory.recall('bird')).toEqual([{ text: 'heron' }]);
  expect(plugins.tools).toMatchObject([{ name: 'forget', plugin: 'memory/p' }]);
});

test('with importCode, a format imports modules as native does, and its old copy stops first', async () => {
  const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [p] }', 'plugins/p/red.txt': '' });
  const events = [];
  const more = {
    files: () => ['word.ts'],
    async importCode({ importModule }) {
      this.word = (await importModule('word.ts')).word;
      events.push(`import ${this.word}`);
    },
    register(ctx) {
      events.push(`start ${this.word}`);
      ctx.onUnload(() => events.push(`stop ${this.word}`));
    },
  };
  const plugins = new PluginManager(optionsFor(box, [textFormat('red', more)]));
  for (const word of ['a', 'b']) {
    box.put('plugins/p/word.ts', `export const word: string = '${word}';`);
    await plugins.load();
  }
  expect(events).toEqual(['import a', 'start a', 'import b', 'stop a', 'start b']);
});

test("a format's settings reach it in a cached listing, but not the cache", async () => {
  const config = `${'# padding\n'.repeat(500)}plugins: { formats: { red: { token: made-up } } }`;
  const box = new Sandbox({ 'config.yaml': config });
  const findInstalled = jest.fn(() => []);
  const options = { ...optionsFor(box, [{ ...textFormat('red'), findInstalled }]), cache: true };
  await discoverPlugins(options);
  await discoverPlugins(options);
  const context = expect.objectContaining({ settings: { token: 'made-up' } });
  expect(findInstalled.mock.calls).toEqual([
    [context, []],
    [context, []],
  ]);
  expect(box.read('cache/plugin-discovery')).not.toContain('made-up');
});
