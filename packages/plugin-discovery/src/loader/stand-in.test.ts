import { Sandbox } from '#testing/sandbox';
import { PluginManager } from '../manager/manager';

const ALL = ['message', 'call', 'result', 'reply'];
const TYPO = ' }';
const hook = (name) => `ctx.registerHook('${name}', () => {});`;
const TOOL = "ctx.registerTool({ name: 't', description: '', parameters: {}, handler() {} });";
const code = (body) => `module.exports = (ctx) => { ${body} };`;
const plugin = (manifest, source, folder = 'p') => ({
  [`plugins/${folder}/plugin.yaml`]: manifest,
  [`plugins/${folder}/index.cjs`]: source,
});

async function start(files, options = {}) {
  const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [p] }', ...files });
  const plugins = new PluginManager({ env: box.env, hostDir: box.cwd, logger: {}, ...options });
  const { failed } = await plugins.load();
  const session = await plugins.startSession();
  /** Which of the gates and transforms let nothing through. */
  async function stopped() {
    const { status, withheld } = await session.runTool('go', {}, () => 'ran');
    const { blocked } = await session.startTurn('Hi');
    const isStopped = [
      blocked,
      status === 'blocked',
      withheld,
      (await session.transformReply('Hi')) !== 'Hi',
    ];
    return ALL.filter((_, index) => isStopped[index]);
  }
  return { box, plugins, session, failed, stopped };
}

test.each([
  ['has a typo in its guard', plugin('', code(hook('pre_tool_call')) + TYPO), ['call']],
  ['lists a redactor', plugin('hooks: transform_llm_output', "require('absent');"), ['reply']],
  ['lacks a variable', plugin('requires_env: UNSET', code(hook('pre_user_message'))), ['message']],
  [
    'lists a tool, and has a guard too',
    plugin('provides_tools: t', code(TOOL + hook('pre_tool_call')) + TYPO),
    ['call'],
  ],
  ['lists a guard, and has no code', { 'plugins/p/plugin.yaml': 'hooks: pre_tool_call' }, ['call']],
  [
    'has a spare copy that guards',
    { ...plugin('name: p', code(hook('pre_tool_call')), 'a'), ...plugin('', code(TOOL)) },
    ['call'],
  ],
  [
    'has a typo in registerHook',
    plugin('', code(`${TOOL} ctx.registerHok('pre_tool_call');`)),
    ['call'],
  ],
  ["has a typo in a hook's name", plugin('', code(hook('pre_tool_cal'))), ALL],
  ['comes from a missing package', plugin('', "module.exports = require('absent');"), ALL],
  ['passes its context on', plugin('', code(`${TOOL} require('absent')(ctx);`)), ALL],
  ["computes a hook's name", plugin('', code('ctx.registerHook(NAME, () => {});')), ALL],
  ['has a broken manifest', plugin('tags: [', code(TOOL)), ALL],
  ['is named only in a broken manifest', plugin('name: p\ntags: [', code(TOOL), 'folder'), ALL],
  ['may be in a package that cannot be read', { 'node_modules/a/package.json/': '' }, ALL],
  ['lists only tools', plugin('provides_tools: t', "module.exports = require('absent');"), []],
  ['registers only tools', { 'plugins/p.cjs': code(TOOL) + TYPO }, []],
  [
    'has only tools, and a spare copy',
    { ...plugin('name: p', code(TOOL), 'a'), ...plugin('', code(TOOL)) },
    [],
  ],
  ['only listens', plugin('', code(hook('post_tool_call')) + TYPO), []],
  ['has opted out', plugin('on_failure: allow', TYPO), []],
  ['is not installed', plugin('tags: [', '', 'other'), []],
  [
    'is of a format that the host lacks',
    { 'plugins/p/plugin.yaml': 'hooks: pre_tool_call', 'plugins/p/__init__.py': '' },
    [],
  ],
])('what stops if an enabled plugin %s', async (_, files, expected) => {
  const { failed, stopped } = await start(files);
  expect(failed).toHaveLength(1);
  expect(await stopped()).toEqual(expected);
});

test('the block names the plugin, the cause and the command, and each way out ends it', async () => {
  const broken = plugin('', code(`${hook('pre_tool_call')} throw new Error('No key');`));
  const { box, plugins, session, stopped } = await start(broken);
  expect(await session.runTool('go', {}, () => 'ran')).toMatchObject({
    status: 'blocked',
    plugin: 'p',
    result: expect.stringMatching(
      /"p" failed: It did not load.*No key.*: npx @hermes\/cli plugins disable p$/,
    ),
  });
  for (const wayOut of [
    { 'config.yaml': 'plugins: { disabled: [p] }' },
    { 'config.yaml': 'plugins: { enabled: [p], entries: { p: { on_failure: allow } } }' },
    plugin('', code(hook('pre_tool_call'))),
  ]) {
    box.putAll({ 'config.yaml': 'plugins: { enabled: [p] }' });
    await plugins.reload();
    expect(await stopped()).toEqual(['call']);
    box.putAll(wayOut);
    await plugins.reload();
    expect(await stopped()).toEqual([]);
  }
});

test.each([
  ['source', (find) => ({ sources: [{ label: 'own', find }] })],
  ['format', (findInstalled) => ({ formats: [{ name: 'own', read() {}, findInstalled }] })],
])('a %s that fails is not taken for one without the plugin', async (_, optionsWith) => {
  let find = () => Promise.reject(new Error('It is down.'));
  const { plugins, failed, stopped } = await start(
    {},
    optionsWith(() => find()),
  );
  expect(failed).toMatchObject([{ code: 'source-failed', problem: expect.stringMatching(/down/) }]);
  expect(await stopped()).toEqual(ALL);
  find = () => Promise.resolve([]);
  expect((await plugins.reload()).failed).toMatchObject([{ code: 'not-installed' }]);
  expect(await stopped()).toEqual([]);
});
