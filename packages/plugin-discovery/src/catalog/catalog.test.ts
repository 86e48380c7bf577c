import { jest } from '@jest/globals';
import { HERMES, obeyingModes, Sandbox } from '#testing/sandbox';
import { discoverPlugins } from './catalog';

const discover = (box, options = {}) =>
  discoverPlugins({ env: box.env, cwd: box.cwd, hostDir: `${box.base}/host`, ...options });
const summary = (catalog) =>
  catalog.map(({ name, source, status }) => `${name} ${source} ${status}`);

function addPackage(box, folder, name = 'p', json = {}) {
  box.putAll({
    [`${folder}/package.json`]: JSON.stringify({
      name: `pkg-${name}`,
      version: '3.0.0',
      description: 'From npm',
      'hermes_agent.plugins': { [name]: './main.mjs' },
      ...json,
    }),
    [`${folder}/main.mjs`]: 'export default () => {};',
  });
}

test('a later source wins, and the replaced copies are kept', async () => {
  const box = new Sandbox();
  for (const folder of [`${box.base}/bundled/p`, 'plugins/p', `${box.cwd}/.hermes/plugins/p`])
    box.plugin(folder);
  addPackage(box, 'node_modules/@acme/p');
  box.env.HERMES_ENABLE_PROJECT_PLUGINS = 'Yes';
  expect(await discover(box, { bundled: `${box.base}/bundled` })).toMatchObject([
    {
      name: 'p',
      source: 'entrypoint',
      version: '3.0.0',
      description: 'From npm',
      overrides: [{ source: 'bundled' }, { source: 'user' }, { source: 'project' }],
    },
  ]);
});

test.each([undefined, '', '0', 'false', '2'])(
  'with the switch at %j a repository adds nothing',
  async (value) => {
    const box = new Sandbox();
    box.plugin(`${box.cwd}/.hermes/plugins/a`);
    addPackage(box, `${box.cwd}/node_modules/b`, 'b');
    box.env.HERMES_ENABLE_PROJECT_PLUGINS = value;
    expect(await discover(box)).toEqual([]);
    expect(summary(await discover(box, { projectSwitch: true }))).toEqual([
      'a project not enabled',
      'b entrypoint not enabled',
    ]);
  },
);

test("entry points are found beside the host in npm's and pnpm's layouts, and no further up", async () => {
  const box = new Sandbox();
  const app = `${box.base}/app`;
  const hostDir = `${app}/node_modules/.pnpm/host@1/node_modules/host`;
  box.putAll({ [`${hostDir}/package.json`]: '{}', [`${box.base}/package.json`]: '{}' });
  addPackage(box, `${app}/node_modules/flat`, 'flat');
  addPackage(box, `${app}/node_modules/.pnpm/linked@1/node_modules/linked`, 'linked');
  addPackage(box, `${box.base}/node_modules/stray`, 'stray');
  box.sh('ln -s .pnpm/linked@1/node_modules/linked linked', `${app}/node_modules`);
  expect(summary(await discover(box, { hostDir }))).toEqual([
    'flat entrypoint not enabled',
    'linked entrypoint not enabled',
  ]);
});

test('only a package that a package.json lists has entry points', async () => {
  const box = new Sandbox({ 'package.json': '{"dependencies":{"mine":"1"}}' });
  const app = `${box.base}/app`;
  box.putAll({
    [`${app}/package.json`]: '{"devDependencies":{"host":"1","@acme/chosen":"1","absent":"1"}}',
    [`${app}/node_modules/host/package.json`]: '{"dependencies":{"hoisted":"1"}}',
  });
  for (const name of ['@acme/chosen', 'hoisted', 'indirect'])
    addPackage(box, `${app}/node_modules/${name}`, name.replace('@acme/', ''));
  for (const name of ['mine', 'its-own']) addPackage(box, `node_modules/${name}`, name);
  const found = await discover(box, { hostDir: `${app}/node_modules/host` });
  expect(found.map(({ name }) => name)).toEqual(['chosen', 'hoisted', 'mine']);
});

test('a package reached twice counts once, so a user copy replaces it', async () => {
  const box = new Sandbox();
  const folder = `${box.base}/host/node_modules/p`;
  addPackage(box, folder);
  box.plugin(folder);
  expect(summary(await discover(box, { bundled: [folder] }))).toEqual(['p bundled not enabled']);
  box.plugin('plugins/p');
  expect(await discover(box, { bundled: [folder] })).toMatchObject([
    { source: 'user', overrides: [{ source: 'bundled' }] },
  ]);
});

test('one package may declare several plugins', async () => {
  const box = new Sandbox();
  addPackage(box, 'node_modules/p', 'p', {
    'hermes_agent.plugins': { a: './main.mjs', b: './main.mjs' },
  });
  expect((await discover(box)).map(({ name }) => name)).toEqual(['a', 'b']);
});

test('categories are one level deep, and providers and hidden folders are left out', async () => {
  const box = new Sandbox({ 'plugins/yml/plugin.yml': '', 'plugins/README.md': '' });
  for (const folder of ['web/search', 'web/too/deep', 'memory/m', 'context_engine/c', '.staging/s'])
    box.plugin(`plugins/${folder}`);
  expect((await discover(box)).map(({ name }) => name)).toEqual(['web/search', 'yml']);
});

test('a single file is a plugin, unless it is an index, a test or in a category', async () => {
  const names = ['a.ts', 'b.mjs', 'index.js', 'a.test.ts', 'a.d.ts', 'lib/c.js', 'notes.md'];
  const box = new Sandbox(Object.fromEntries(names.map((name) => [`plugins/${name}`, ''])));
  expect(await discover(box)).toMatchObject([
    { name: 'a', path: box.at('plugins/a.ts'), format: 'native' },
    { name: 'b', path: box.at('plugins/b.mjs') },
  ]);
});

test('a host that runs from a shared store finds the packages of the project that links it', async () => {
  const box = new Sandbox();
  const [app, host] = [`${box.base}/app`, `${box.base}/store/links/1/node_modules/host`];
  box.put(`${host}/main.js`);
  addPackage(box, `${app}/node_modules/p`);
  box.sh(`ln -s ${host} ${app}/node_modules/host`);
  jest.replaceProperty(process, 'argv', ['node', `${app}/node_modules/host/main.js`]);
  expect(summary(await discover(box, { hostDir: host }))).toEqual(['p entrypoint not enabled']);
  expect(await discover(box, { hostDir: box.cwd })).toEqual([]);
});

test('a manifest has several spellings, and scalars stay as typed', async () => {
  const box = new Sandbox();
  box.plugin(
    'plugins/p',
    '',
    `name: 007\nversion: 1.10\ndescription:\nauthor: { name: Acme }\nhooks: on_turn_end\nprovides_hooks: [pre_llm_call]\nfuture: {}
requires_env: [A, { name: B, secret: true }]\nrequires_plugins: [x, { id: y, version_range: ">=1" }]
config_schema: { a: { type: bool, default: off }, b: Str }`,
  );
  expect((await discover(box))[0].manifest).toMatchObject({
    name: '007',
    version: '1.10',
    description: '',
    author: 'Acme',
    providesHooks: ['on_turn_end', 'pre_llm_call'],
    requiresEnv: [{ name: 'A' }, { name: 'B' }],
    requiresPlugins: [{ name: 'x' }, { name: 'y', versionRange: '>=1' }],
    configSchema: { a: { type: 'boolean', default: false }, b: { type: 'string' } },
  });
});

test.each([
  [{ 'plugin.yaml': 'name: [' }, /plugin\.yaml:1:8/],
  [{ 'plugin.yaml': '- a' }, /must be a map/],
  [{ 'plugin.yaml': 'name: { a: 1 }' }, /name must be text/],
  [
    { 'plugin.yaml': 'config_schema: { a: { type: colour } }' },
    /config_schema\.a\.type must be one of/,
  ],
  [{ 'plugin.yaml': '#'.repeat(2 ** 20 + 1) }, /limit of 1 MB/],
  [{ 'plugin.yaml': '', '__init__.py': '' }, /Python plugin/],
  [{ 'plugin.yaml': '' }, /has no code/],
  [{ 'plugin.yaml': 'hooks: pre_tool_call', 'skills/a/SKILL.md': '' }, /has no code/],
  [
    { 'plugin.yaml': '', 'package.json': '{"exports":[{"node":"./first.js","import":"./b.js"}]}' },
    /first\.js .* does not exist/,
  ],
  [{ 'plugin.yaml': 'entry: ../good/index.mjs' }, /leads outside/],
  [{ 'plugin.yaml': '', 'package.json': '{"main":"dist/x.js"}' }, /dist\/x\.js .* does not exist/],
  [{ 'plugin.yaml': '', 'package.json': '{' }, /package\.json is not valid JSON/],
])('a fault gets a row with its cause, and affects no other (%#)', async (files, problem) => {
  const box = new Sandbox(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`plugins/bad/${name}`, text])),
  );
  box.plugin('plugins/good');
  expect((await discover(box)).map((entry) => entry.problem)).toEqual([
    expect.stringMatching(problem),
    undefined,
  ]);
});

test('an unreadable folder, a dead link and a shared name each get a row', async () => {
  const box = new Sandbox();
  for (const folder of ['one', 'two']) box.plugin(`plugins/${folder}`, '', 'name: same');
  box.sh('mkdir -m 0 plugins/locked; ln -s nowhere plugins/dead');
  const { out } = await box.run(
    obeyingModes([process.execPath, HERMES, 'plugins', 'list', '--json', '--user']),
  );
  expect(JSON.parse(out).map(({ problem }) => problem)).toEqual([
    expect.stringMatching(/link .*dead: it does not exist/),
    expect.stringMatching(/locked: permission denied/),
    expect.stringMatching(/one and .*two share the name "same"/),
  ]);
});

test('disabled wins over enabled, and an enabled name that is not installed is missing', async () => {
  const box = new Sandbox({
    'config.yaml': 'plugins: { enabled: [on, both, ghost], disabled: both }',
  });
  for (const name of ['on', 'both', 'idle']) box.plugin(`plugins/${name}`);
  expect(summary(await discover(box))).toEqual([
    'both user disabled',
    'ghost  missing',
    'idle user not enabled',
    'on user enabled',
  ]);
});

test('a host sets its own folder, switch, key, config and sources', async () => {
  const box = new Sandbox({ 'config.yaml': 'broken: [' });
  box.plugin(`${box.cwd}/.acme/plugins/a`);
  addPackage(box, 'node_modules/b', 'ignored', { 'acme.plugins': { b: './main.mjs' } });
  for (const folder of [`${box.base}/team/c`, `${box.base}/team/d`, 'plugins/d'])
    box.plugin(folder);
  const catalog = await discover(box, {
    env: { ...box.env, ACME_LOCAL: 'on' },
    projectFolder: '.acme',
    projectSwitch: 'ACME_LOCAL',
    entryPointKey: 'acme.plugins',
    config: () => Promise.resolve({ enabled: ['c'] }),
    sources: [
      { label: 'team', before: 'user', find: () => [`${box.base}/team`] },
      { label: 'offline', find: () => Promise.reject(new Error('no network')) },
    ],
  });
  expect(summary(catalog)).toEqual([
    'a project not enabled',
    'b entrypoint not enabled',
    'c team enabled',
    'd user not enabled',
    'offline offline not enabled',
  ]);
  expect(catalog.at(-1).problem).toMatch(/no network/);
});

test('the cache follows an edit that keeps the size and the time', async () => {
  const box = new Sandbox();
  const padding = '# padding\n'.repeat(500);
  box.plugin('plugins/p', '', `${padding}version: 1`);
  box.sh('touch -d 2020-01-01 plugins/p/plugin.yaml');
  expect(await discover(box, { cache: true })).toEqual(await discover(box, { cache: true }));
  expect(box.exists('cache/plugin-discovery')).toBe(true);
  box.sh(
    "sed -i 's/version: 1/version: 2/' plugins/p/plugin.yaml; touch -d 2020-01-01 plugins/p/plugin.yaml",
  );
  expect((await discover(box, { cache: true }))[0].version).toBe('2');
});

test.each(['import', 'require'])(
  'by %s, discovery runs no plugin and loads neither jiti nor the lock library',
  async (how) => {
    const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [p] }' });
    box.plugin('plugins/p', 'console.log("ran");');
    const { out } = await box.run(
      box.script(`import { createRequire } from 'node:module';
      const require = createRequire(import.meta.url);
      const { discoverPlugins } = await ${how}('@hermes/plugin-discovery');
      const found = (await discoverPlugins()).some(({ name }) => name === 'p');
      const loaded = Object.keys(require.cache).join();
      console.log(found, /yaml/.test(loaded), /jiti|lockfile|graceful/.test(loaded));`),
    );
    expect(out).toBe('true true false\n');
  },
);
