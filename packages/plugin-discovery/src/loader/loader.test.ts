import { PluginManager } from '../manager/manager';
import { Sandbox } from '#testing/sandbox';

const guard = (more = '') =>
  `module.exports = (ctx) => { ctx.registerHook('pre_tool_call', () => ({ block: 'No.' })); ${more} };`;
const tool = "ctx.registerTool({ name: 't', description: '', parameters: {}, handler() {} });";

async function start(files, options = {}) {
  const box = new Sandbox(files);
  const warnings: string[] = [];
  const logger = { warn: (text) => warnings.push(text) };
  const plugins = new PluginManager({ env: box.env, hostDir: box.cwd, logger, ...options });
  const result = await plugins.load();
  const call = async () => (await plugins.startSession()).runTool('go', {}, () => 'ran');
  return { box, plugins, result, warnings, call };
}

const GUARDED = {
  'config.yaml': 'plugins: { enabled: [first, base, folder] }',
  'plugins/first.cjs': 'module.exports = () => {};',
  'plugins/base.cjs': 'module.exports = () => {};',
  'plugins/folder/plugin.yaml': 'name: guard\nrequires_plugins: base\nconfig_schema: { n: int }',
  'plugins/folder/index.cjs': guard(tool),
};

test.each([
  ['its code does not parse', { 'plugins/folder/index.cjs': 'module.exports = (' }],
  ['its register throws', { 'plugins/folder/index.cjs': guard('throw new Error("A typo");') }],
  ['its manifest breaks', { 'plugins/folder/plugin.yaml': 'name: [' }],
  ['it requires an unset variable', { 'plugins/folder/plugin.yaml': 'requires_env: UNSET' }],
  [
    'a setting does not fit',
    {
      'config.yaml':
        'plugins: { enabled: [base, folder], entries: { guard: { settings: { n: x } } } }',
    },
  ],
  ['what it requires breaks', { 'plugins/base.cjs': 'module.exports = () => { throw 1; };' }],
  ['what it requires is turned off', { 'config.yaml': 'plugins: { enabled: [folder] }' }],
  [
    "an earlier plugin takes its tool's name",
    { 'plugins/first.cjs': `module.exports = (ctx) => { ${tool} };` },
  ],
])('a guard keeps running when %s', async (_, edit) => {
  const { box, plugins, call } = await start(GUARDED);
  box.putAll(edit);
  const { loaded, failed } = await plugins.reload();
  expect(failed).toHaveLength(1);
  expect(loaded.map(({ name }) => name)).toContain('guard');
  expect(await call()).toMatchObject({ status: 'blocked', result: 'No.' });
});

test('a guard whose code has gone does not become a plugin of only skills', async () => {
  const { box, plugins, call } = await start({
    ...GUARDED,
    'plugins/folder/skills/a/SKILL.md': 'A',
  });
  box.sh('rm plugins/folder/index.cjs');
  expect((await plugins.reload()).failed).toMatchObject([{ code: 'no-code' }]);
  expect(await call()).toMatchObject({ status: 'blocked' });
});

test('a guard survives the removal of its folder, and stops only when it is turned off', async () => {
  const { box, plugins, call } = await start(GUARDED);
  box.sh('rm -r plugins/folder');
  expect((await plugins.reload()).failed).toMatchObject([{ code: 'not-installed' }]);
  expect(await call()).toMatchObject({ status: 'blocked' });
  for (const halfSaved of ['', 'model: a']) {
    box.put('config.yaml', halfSaved);
    await plugins.reload();
    expect(await call()).toMatchObject({ status: 'blocked' });
  }
  box.put('config.yaml', 'plugins: { enabled: [] }');
  await plugins.reload();
  expect(await call()).toMatchObject({ status: 'ok' });
});

test('if the old version cannot start again either, calls are blocked until one can', async () => {
  const once =
    "if (require('fs').existsSync(ctx.home + '/broken')) throw new Error('Port in use');";
  const { box, plugins, call } = await start({
    ...GUARDED,
    'plugins/folder/index.cjs': guard(once),
  });
  box.putAll({ 'plugins/folder/index.cjs': `module.exports = (ctx) => { ${once} };` });
  box.put('broken');
  expect((await plugins.reload()).loaded.map(({ name }) => name)).toEqual(['first', 'base']);
  expect((await call()).result).toMatch(/"guard" failed: It did not load.*Port in use/);
  box.sh('rm broken');
  await plugins.reload();
  expect(await call()).toMatchObject({ status: 'ok' });
});

test('a redactor that cannot start again leaks nothing', async () => {
  const redactor = `module.exports = (ctx) => { if (require('fs').existsSync(ctx.home + '/broken')) throw 1;
    ctx.registerHook('transform_tool_result', () => 'redacted'); };`;
  const files = { 'config.yaml': 'plugins: { enabled: [p] }', 'plugins/p.cjs': redactor };
  const { box, plugins, call } = await start(files);
  box.put('plugins/p.cjs', `${redactor} // Edited`);
  box.put('broken');
  await plugins.reload();
  expect(await call()).toMatchObject({
    withheld: true,
    result: expect.not.stringMatching(/^ran$/),
  });
});

test('a load that timed out is tried again at the next reload', async () => {
  const slow = 'module.exports = (ctx) => ctx.env.SLOW && new Promise(() => {});';
  const { box, plugins } = await start(
    { 'config.yaml': 'plugins: { enabled: [p] }', 'plugins/p.cjs': slow },
    { timeouts: { load: 200 } },
  );
  box.env.SLOW = '1';
  box.put('plugins/p.cjs', `${slow} // Edited`);
  expect((await plugins.reload()).failed).toMatchObject([{ code: 'timeout' }]);
  box.env.SLOW = '';
  expect((await plugins.reload()).failed).toEqual([]);
});

test.each([
  ['say_it', ['base', 'p']],
  ['undeclared', ['other', 'base', 'p']],
])('for the command %s, only %j load', async (onlyForCommand, names) => {
  const { result } = await start(
    {
      'config.yaml': 'plugins: { enabled: [other, p, base] }',
      'plugins/other.cjs': guard(),
      'plugins/base.cjs': guard(),
      'plugins/p/plugin.yaml': 'provides_commands: say-it\nrequires_plugins: base',
      'plugins/p/index.cjs': guard(),
    },
    { onlyForCommand },
  );
  expect(result.loaded.map(({ name }) => name)).toEqual(names);
});

test('skills need no code, are read as people write them, and one that is broken is named', async () => {
  const { box, plugins, warnings } = await start({
    'config.yaml': 'plugins: { enabled: [p] }',
    'plugins/p/plugin.yaml': '',
    'plugins/p/skills/a/SKILL.md':
      '\uFEFF---\r\nname: first\r\ndescription: >\r\n  On two\r\n  lines\r\n---\r\nBody',
    'plugins/p/skills/b/SKILL.md': '---\rdescription: Use when: it is due\r---\r',
    'plugins/p/skills/c/SKILL.md': '# Title\n\nThe first\nparagraph.\n\nThe second.',
    'plugins/p/skills/d/SKILL.md': '---\nname: never closed\n',
    'plugins/p/skills/README.md': '',
  });
  expect(plugins.skills).toMatchObject([
    { name: 'first', description: 'On two lines', path: box.at('plugins/p/skills/a/SKILL.md') },
    { name: 'b', description: 'Use when: it is due' },
    { name: 'c', description: 'The first paragraph.' },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/skills\/d\/SKILL\.md/)]);
});

describe('settings', () => {
  const withSettings = (settings, options = {}) =>
    start(
      {
        '.env': 'KEY=made-up\nN=7\nSWITCH=off\n',
        'config.yaml': `plugins:\n  enabled: [p]\n  entries:\n    p:\n      settings: ${settings}`,
        'plugins/p/plugin.yaml': `requires_env: KEY
config_schema: { key: secret, n: int, id: int, flag: bool, at: str, keep: { type: list, requires_variables: true } }`,
        'plugins/p/index.cjs':
          "module.exports = (ctx) => ctx.registerCommand({ name: 'p', description: '', handler: () => JSON.stringify(ctx.settings) });",
      },
      options,
    );

  test('variables come from .env, take the type of their setting, and reach no cache', async () => {
    const { box, plugins, warnings } = await withSettings(
      '{ key: "${KEY}", n: "${N}", flag: "${SWITCH}", at: 07:30, id: 123456789012345678, other: "${file}" }',
    );
    expect(JSON.parse((await plugins.runCommand('/p')).text)).toEqual({
      key: '[secret key]',
      n: 7,
      flag: false,
      at: '07:30',
      id: '123456789012345678',
      other: '${file}',
    });
    expect(warnings).toEqual([expect.stringMatching(/settings\.other uses \$\{file\}/)]);
    expect(box.sh('grep -rl made-up .')).toBe('./.env\n');

    box.put('.env', 'KEY=changed\nN=7\nSWITCH=off\n');
    await plugins.reload();
    expect((await plugins.runCommand('/p')).text).toContain('changed');
  });

  test.each([
    ['{ key: "${UNSET}" }', /settings\.key uses \$\{UNSET\}, which is not set/],
    ['{ at: "${UNSET}" }', /settings\.at uses \$\{UNSET\}/],
    ['{ keep: [a, "${unset}/b"] }', /settings\.keep\.1 uses \$\{unset\}/],
    ['{ n: "${KEY}" }', /settings\.n must be a whole number\. Correct/],
  ])('%s is refused', async (settings, problem) => {
    const { result, box } = await withSettings(settings);
    expect(result.failed).toMatchObject([
      { code: 'bad-setting', file: box.at('config.yaml'), problem: expect.stringMatching(problem) },
    ]);
  });

  test('the cache of the config holds no setting, and follows an edit', async () => {
    const padded = (key) => `{ at: ${key} }\nmodel: a\n${'# A comment\n'.repeat(500)}`;
    const { box } = await withSettings(padded('typed-secret'), { cache: true });
    const inNewHost = async () => {
      const plugins = new PluginManager({ env: box.env, hostDir: box.cwd, cache: true });
      await plugins.load();
      return (await plugins.runCommand('/p')).text;
    };
    const stored = box.read('cache/plugin-load');
    expect(await inNewHost()).toContain('typed-secret');
    expect(box.read('cache/plugin-load')).toBe(stored);
    expect(JSON.parse(stored.split('\n')[1])).toEqual([
      [expect.stringMatching(/^\0[\da-f]{64} plugins,memory,context$/), true],
      [
        box.read('plugins/p/plugin.yaml'),
        expect.objectContaining({ requiresEnv: [{ name: 'KEY' }] }),
      ],
    ]);

    box.sh('sed -i s/typed-secret/other-secret/ config.yaml');
    expect(await inNewHost()).toContain('other-secret');
  });

  test('a host with its own config does not read config.yaml, and tells its plugins', async () => {
    const files = {
      'config.yaml': 'broken: [',
      'plugins/base.cjs': 'module.exports = (ctx) => ctx.log.warn(String(ctx.hostHasOwnConfig));',
    };
    const { result, warnings } = await start(files, { config: { enabled: ['base'] } });
    expect(result).toMatchObject({ loaded: [{ name: 'base' }], failed: [] });
    expect(warnings).toEqual(['[base] true']);
  });
});

test.each([
  ['plugin.yaml', 'name: p\ntags: [', { code: 'bad-yaml', line: 2 }],
  ['plugin.yaml', 'tags: [[a]]', { code: 'bad-manifest' }],
  ['package.json', '{', { code: 'bad-package' }],
  ['index.js', '\nexport default (', { code: 'syntax-error', line: 2 }],
  ['index.js', '\n\nthrow new Error("/other.js:9: No.");', { code: 'plugin-error', line: 3 }],
  ['index.js', 'export const other = 1;', { code: 'no-export' }],
])('a failure in %s carries its file and line (%#)', async (name, text, failure) => {
  const folder = 'plugins/v1.2: copy';
  const { box, result } = await start({
    'config.yaml': 'plugins: { enabled: ["v1.2: copy"] }',
    [`${folder}/plugin.yaml`]: '',
    [`${folder}/index.js`]: 'export default () => {};',
    [`${folder}/${name}`]: text,
  });
  const [{ code, file, line }] = result.failed;
  expect({ code, file, line }).toEqual({ ...failure, file: box.at(`${folder}/${name}`) });
});
