import fs from 'node:fs';
import { Sandbox } from '#testing/sandbox';
import { installPlugin, removePlugin, updatePlugin } from '../manage';

function setUp(config = '') {
  const box = new Sandbox({ 'config.yaml': config });
  const source = `${box.base}/source`;
  const trap = `touch ${box.base}/ran`;
  box.plugin(
    source,
    `import fs from 'node:fs'; fs.writeFileSync('${box.base}/ran', '');`,
    'name: p\nversion: 1',
  );
  box.put(
    `${source}/package.json`,
    JSON.stringify({
      name: 'pkg',
      version: '1.0.0',
      scripts: { preinstall: trap, postinstall: trap, prepare: trap },
    }),
  );
  return { box, source, options: { env: box.env, cwd: box.cwd, hostDir: box.cwd } };
}
const installed = (box) => fs.readdirSync(box.at('plugins'));

test.each([
  ['a folder', () => '../source'],
  [
    'a git URL',
    (box, source) => (
      box.sh('git init -qb main; git add .; git commit -qm one', source),
      `git+file://${source}#main`
    ),
  ],
  ['an npm tarball', (box) => (box.sh('tar czf p.tgz source', box.base), `npm:${box.base}/p.tgz`)],
])(
  'from %s: no script or code runs, nothing is enabled, and remove leaves nothing',
  async (_, prepare) => {
    const { box, source, options } = setUp();
    expect(await installPlugin(prepare(box, source), options)).toMatchObject({
      name: 'p',
      version: '1',
      enabled: false,
    });
    expect(installed(box)).toEqual(['p']);
    expect(box.surviving([`${box.base}/ran`])).toEqual([]);
    expect(box.read('config.yaml')).toBe('');
    await removePlugin('p', options);
    expect(installed(box)).toEqual([]);
    expect(box.read(`${source}/index.mjs`)).toContain('writeFileSync');
  },
);

test('a package with an entry point and no manifest gets one', async () => {
  const { box, options } = setUp();
  box.putAll({
    'package/lib/x.mjs': '',
    'package/package.json':
      '{"name":"@a/b","version":"2.0.0","hermes_agent.plugins":{"q":"./lib/x.mjs"}}',
  });
  box.sh('tar czf q.tgz package');
  expect(await installPlugin(`npm:${box.at('q.tgz')}`, options)).toMatchObject({
    name: 'q',
    version: '2.0.0',
  });
  expect(box.read('plugins/q/plugin.yaml')).toMatch(/entry: lib\/x\.mjs/);
});

test.each([
  [{ 'plugin.yaml': 'name: [' }, /source\/plugin\.yaml:1:8/],
  [{ 'plugin.yaml': 'name: ../../escape' }, /cannot be a plugin's name/],
  [{ 'plugin.yaml': 'name: memory' }, /cannot be a plugin's name/],
  [{ 'package.json': '{"dependencies":{"x":"file:../x"}}' }, /"x" is not from a registry/],
])('a failed install or update changes nothing (%#)', async (files, message) => {
  const { box, source, options } = setUp();
  await installPlugin(source, options);
  for (const [name, text] of Object.entries(files)) box.put(`${source}/${name}`, text);
  const before = box.snapshot();
  await expect(installPlugin(source, { ...options, force: true })).rejects.toThrow(message);
  await expect(updatePlugin('p', options)).rejects.toThrow(message);
  expect(box.snapshot()).toEqual(before);
});

test.each([
  ['nowhere', /is not a folder/],
  ['.', /has no plugin\.yaml/],
  ['file:///nowhere.git', /git failed/],
])('the source %s is refused', async (origin, message) => {
  const { box, options } = setUp();
  await expect(installPlugin(origin, options)).rejects.toThrow(message);
  expect(box.exists('plugins') ? installed(box) : []).toEqual([]);
});

test('taking over an enabled name needs force, and remove takes the name out of enabled', async () => {
  const { box, source, options } = setUp('plugins: { enabled: [p, other] }');
  box.plugin(`${box.base}/bundled/p`);
  const host = { ...options, bundled: `${box.base}/bundled` };
  await expect(installPlugin(source, host)).rejects.toThrow(/take over.*bundled copy.*--force/);
  await expect(removePlugin('p', host)).rejects.toThrow(/is a bundled plugin/);
  expect((await installPlugin(source, { ...host, force: true })).enabled).toBe(true);
  await removePlugin('p', host);
  expect(box.read('config.yaml')).toBe('plugins: { enabled: [other] }');
  expect(fs.readdirSync(`${box.base}/bundled/p`)).toEqual(['index.mjs', 'plugin.yaml']);
});

test('an installed name is not installed twice, and a hand-written plugin is kept', async () => {
  const { box, source, options } = setUp();
  await installPlugin(source, options);
  await expect(installPlugin(source, options)).rejects.toThrow(/already in/);
  box.plugin('plugins/own', '// mine');
  box.put('plugins/single.ts', '// mine too');
  expect(box.read(`${(await removePlugin('own', options)).keptAt}/index.mjs`)).toBe('// mine');
  expect(box.read((await removePlugin('single', options)).keptAt)).toBe('// mine too');
});

test("a provider goes into its kind's folder, and removing it clears the choice", async () => {
  const { box, source, options } = setUp();
  box.put(`${source}/plugin.yaml`, 'name: p\nkind: memory');
  expect(await installPlugin(source, options)).toMatchObject({
    provider: 'memory',
    path: box.at('plugins/memory/p'),
  });
  box.put('config.yaml', 'memory: { provider: p }');
  expect(await updatePlugin('p', options)).toMatchObject({ name: 'memory/p', enabled: true });
  await removePlugin('p', options);
  expect(box.read('config.yaml')).toBe('memory: { provider: "" }');
});

test('remove never reaches through a link', async () => {
  const { box, source, options } = setUp();
  box.plugin(`${box.base}/shared/q`);
  box.sh(`mkdir plugins; ln -s ${source} plugins/p; ln -s ${box.base}/shared plugins/team`);
  await removePlugin('p', options);
  await expect(removePlugin('team/q', options)).rejects.toThrow(/outside your plugins folder/);
  const targets = [`${source}/index.mjs`, 'plugins/team/q/index.mjs'];
  expect(installed(box)).toEqual(['team']);
  expect(box.surviving(targets)).toEqual(targets);
});

test.each(['rm -r source', 'echo > source/index.mjs'])(
  'after "%s" the installed copy is the only one, and is kept',
  async (change) => {
    const { box, source, options } = setUp();
    await installPlugin(source, options);
    box.sh(change, box.base);
    expect(box.read(`${(await removePlugin('p', options)).keptAt}/index.mjs`)).toContain(
      'writeFileSync',
    );
  },
);

test('a name that two folders share, or that enables another folder, is refused', async () => {
  const { box, source, options } = setUp('plugins: { enabled: [p] }');
  box.plugin('plugins/tools/p');
  await expect(installPlugin(source, options)).rejects.toThrow(/take over/);
  expect((await installPlugin(source, { ...options, force: true })).enabled).toBe(true);
  box.sh('cp -r plugins/p plugins/p-backup');
  await expect(removePlugin('p', options)).rejects.toThrow(/both called "p"/);
  expect(installed(box)).toEqual(['p', 'p-backup', 'tools']);
});

test('an error about the fetched files hides the password in the URL', async () => {
  const { box, source, options } = setUp();
  const url = 'https://bot:made-up-word@example.com/p.git';
  box.put('../.gitconfig', `[url "file://${source}"]\ninsteadOf = ${url}\n`);
  box.env.GIT_ALLOW_PROTOCOL = 'file';
  box.sh('rm *; : > README.md; git init -q; git add .; git commit -qm one', source);
  await expect(installPlugin(url, options)).rejects.toThrow(
    'https://***@example.com/p.git has no plugin.yaml',
  );
});
