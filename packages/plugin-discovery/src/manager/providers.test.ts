import { REPO, Sandbox } from '#testing/sandbox';
import { PluginManager } from './manager';
import { chooseProvider, discoverProviders } from '../loader/providers';

const memory = (says) =>
  `export default ({ settings }) => ({ remember() {}, recall: () => [{ text: '${says} ' + settings.n }] });`;

function setUp(config) {
  const box = new Sandbox({ 'config.yaml': config });
  box.plugin(`${box.base}/bundled/memory/m`, memory('bundled'));
  box.plugin('plugins/memory/m', memory('user'), 'config_schema: { n: { type: int, default: 1 } }');
  box.plugin('plugins/memory/other', 'throw new Error("imported");');
  box.plugin('plugins/context_engine/hollow', 'export default () => ({});');
  return { box, options: { env: box.env, hostDir: box.cwd, bundled: `${box.base}/bundled` } };
}

test('only the chosen provider loads, with the same precedence as plugins', async () => {
  const { box, options } = setUp('# mine\n');
  const plugins = new PluginManager(options);
  await plugins.load();
  expect(plugins.memory).toBeUndefined();

  await chooseProvider('memory', { name: 'm', settings: { n: 7 } }, options);
  expect(await plugins.reload()).toEqual({ loaded: [], failed: [] });
  expect(await plugins.memory.recall('')).toEqual([{ text: 'user 7' }]);

  await chooseProvider('memory', undefined, options);
  await plugins.reload();
  expect(plugins.memory).toBeUndefined();
  expect(box.read('config.yaml')).toBe(
    '# mine\nmemory:\n  provider: ""\nplugins:\n  entries:\n    memory/m:\n      settings:\n        "n": 7\n',
  );
});

test('a chosen provider that is missing or lacks its methods is reported by name', async () => {
  const { options } = setUp('memory: { provider: gone }\ncontext: { engine: hollow }');
  expect((await new PluginManager(options).load()).failed).toMatchObject([
    { name: 'memory/gone', problem: expect.stringMatching(/"gone" is not installed/) },
    { name: 'context_engine/hollow', problem: expect.stringMatching(/returned no context engine/) },
  ]);
  expect(await discoverProviders('memory', options)).toMatchObject({
    chosen: 'gone',
    problem: expect.stringMatching(/gone/),
  });
});

test('a bad choice writes nothing', async () => {
  const { box, options } = setUp('');
  await expect(chooseProvider('memory', { name: 'othre' }, options)).rejects.toThrow(
    'Did you mean "other"',
  );
  await expect(
    chooseProvider('memory', { name: 'm', settings: { n: 'x' } }, options),
  ).rejects.toThrow('whole number');
  expect(box.read('config.yaml')).toBe('');
});

test('a provider that throws, hangs or returns no list affects only that call', async () => {
  const { box, options } = setUp('memory: { provider: m }\ncontext: { engine: hollow }');
  box.plugin(
    'plugins/memory/m',
    'export default () => ({ remember() { throw new Error("Full"); }, recall: () => new Promise(() => {}), size: () => 3 });',
  );
  box.plugin(
    'plugins/context_engine/hollow',
    'export default () => ({ fit(all) { all.pop(); } });',
  );
  const faults: string[] = [];
  const onFault = ({ plugin, during }) => faults.push(`${plugin} ${during}`);
  const plugins = new PluginManager({ ...options, onFault, timeouts: { hook: 200 } });
  await plugins.load();

  await expect(plugins.memory.remember('A note')).rejects.toThrow('Full');
  expect(await plugins.memory.recall('note')).toEqual([]);
  const messages = [{ role: 'user', content: 'Hello' }];
  expect(await plugins.contextEngine.fit(messages)).toEqual([{ role: 'user', content: 'Hello' }]);
  expect(faults).toEqual(['memory/m remember', 'memory/m recall', 'context_engine/hollow fit']);
  expect(plugins.memory.size).toBeUndefined();
});

test('a host that bundles nothing has the built-in providers', async () => {
  const box = new Sandbox({
    'config.yaml': 'memory: { provider: notes }\ncontext: { engine: window }',
  });
  const plugins = new PluginManager({ env: box.env, hostDir: box.cwd });
  expect((await plugins.load()).failed).toEqual([]);
  await plugins.memory.remember('The database is called heron.');
  expect(await plugins.memory.recall('database')).toEqual([
    { text: 'The database is called heron.' },
  ]);
  expect(await plugins.contextEngine.fit([{ role: 'user', content: 'Hello' }])).toHaveLength(1);
});

test.each(['memory', 'context_engine'])(
  'the built-in %s has the manifest of its folder',
  async (kind) => {
    const box = new Sandbox();
    const list = async (bundled) =>
      (await discoverProviders(kind, { env: box.env, bundled })).available;
    const [builtIn] = await list([]);
    const fromFolder = await list(`${REPO}plugins`);
    expect(fromFolder).toMatchObject([
      { path: `${REPO}plugins/${kind}/${builtIn.name}`, problem: undefined },
    ]);
    expect(builtIn.manifest).toEqual(fromFolder[0].manifest);
  },
);
