import { readConfig } from '@hermes/config';
import { Sandbox } from '#testing/sandbox';
import { discoverPlugins } from '../catalog/catalog';
import { setEnabled } from './enable';

function boxWith(config) {
  const box = new Sandbox({ 'config.yaml': config });
  for (const name of ['a', 'b', 'disk-cleanup', 'x/twin', 'y/twin']) box.plugin(`plugins/${name}`);
  box.plugin('plugins/folder', '', 'name: named');
  return box;
}
const change = (box, wanted) => setEnabled(wanted, { env: box.env, hostDir: box.cwd });

test.each([
  [
    '{ enabled: [other], disabled: [a, more] }',
    { a: true },
    '{ enabled: [other, a], disabled: [more] }',
  ],
  ['{ enabled: [a, other] }', { a: false }, '{ enabled: [other], disabled: [a] }'],
  [
    '{ enabled: [y/twin], disabled: [twin] }',
    { 'x/twin': true },
    '{ enabled: [y/twin, x/twin], disabled: [y/twin] }',
  ],
  ['{ enabled: b }', { a: true }, '{ enabled: [b, a] }'],
  ['{ enabled: "" }', { a: true }, '{ enabled: [a] }'],
  [`{ enabled: '["b"]' }`, { a: true }, `{ enabled: '["b", "a"]' }`],
  [`{ enabled: "['a', 'b']", disabled: [] }`, { a: false }, `{ enabled: "['b']", disabled: [a] }`],
  ['{ enabled: [] }', { folder: true, named: true }, '{ enabled: [named] }'],
  ['{ enabled: [folder], disabled: [] }', { named: false }, '{ enabled: [], disabled: [named] }'],
  ['{ enabled: [a] }', { a: true }, '{ enabled: [a] }'],
])('%s with %j', async (before, wanted, after) => {
  const box = boxWith(`plugins: ${before} # mine\n`);
  await change(box, wanted);
  expect(box.read('config.yaml')).toBe(`plugins: ${after} # mine\n`);
});

test.each([
  ['', { a: true, 'disk-clenup': true }, 'Did you mean "disk-cleanup"?'],
  ['', { twin: true }, 'x/twin or y/twin'],
  ['plugins: [a]', { a: true }, 'plugins must be a map'],
  ['plugins: { enabled: { a: true } }', { a: true }, 'plugins.enabled must be a list of names'],
])('%j with %j is refused whole', async (config, wanted, message) => {
  const box = boxWith(config);
  await expect(change(box, wanted)).rejects.toThrow(message);
  expect(box.read('config.yaml')).toBe(config);
});

test.each(['hermes-agent/', 'state.db', '.update_check'])(
  "a manifest's warning shows in a home with the Python Hermes's %s",
  async (trace) => {
    const box = boxWith('');
    box.plugin('plugins/disk-cleanup', '', 'python_hermes_warning: Run attach hermes.');
    expect((await change(box, { 'disk-cleanup': true })).warnings).toEqual([]);
    box.put(trace);
    expect((await change(box, { a: true })).warnings).toEqual([]);
    expect((await change(box, { 'disk-cleanup': true })).warnings).toEqual([
      expect.stringContaining('attach hermes'),
    ]);
  },
);

test("in the Python Hermes's home, a name that it would match is never enabled", async () => {
  const box = boxWith('plugins:\n  enabled: [disk-cleanup]\n  disabled: [disk-cleanup]\n');
  box.plugin('plugins/disk-cleanup', '', 'python_hermes_warning: Run attach hermes.');
  box.put('state.db');
  const lists = async () => (await readConfig(box.home)).plugins;
  await change(box, { 'disk-cleanup': true });
  expect(await lists()).toEqual({ enabled: ['@hermes/disk-cleanup'], disabled: [] });
  const found = await discoverPlugins({ env: box.env });
  expect(found.filter(({ status }) => status !== 'not enabled')).toMatchObject([
    { name: 'disk-cleanup', status: 'enabled' },
  ]);
  expect((await change(box, { '@hermes/disk-cleanup': true })).plugins).toMatchObject([
    { changed: false },
  ]);
  await change(box, { 'disk-cleanup': false });
  expect(await lists()).toEqual({ enabled: [], disabled: ['@hermes/disk-cleanup'] });
});

test.each([
  [
    'config_schema: { token: { required: true } }',
    /token is required.*acme plugins config a token/,
  ],
  ['requires_env: TOKEN', /requires TOKEN.*acme plugins config a TOKEN/],
])('enabling a plugin with %j says what to set', async (manifest, problem) => {
  const box = boxWith('');
  box.plugin('plugins/a', '', manifest);
  const { plugins } = await setEnabled({ a: true }, { env: box.env, commandName: 'acme' });
  expect(plugins).toMatchObject([{ changed: true, problem: expect.stringMatching(problem) }]);
});
