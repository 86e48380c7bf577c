import fs from 'node:fs';
import { Sandbox } from '#testing/sandbox';
import { AGENT_PLUGINS } from '../agent-plugins';
import { PluginInstallation } from './installation';

const WIRING = {
  hookCommand: (name) => `hook ${name}`,
  hookTimeoutMs: 60_000,
  relay: ['relay', 'now'],
  sessionTool: 'session',
  module: () => '// code\n',
};
const CLAUDE = '../.claude/settings.json';
const CODEX = '../.codex/config.toml';

function setUp(name, world, { home = world.home, env = world.env } = {}) {
  const plugin = AGENT_PLUGINS.get(name);
  const context = { home, env, cwd: world.cwd };
  const installation = new PluginInstallation(plugin, `${home}/attach/${name}`, context);
  const attach = async (wiring = WIRING) => {
    const files = plugin.files(wiring);
    installation.checkRegistrable();
    await installation.writeFiles(files);
    await installation.register(files);
    expect(installation.missing(files)).toEqual([]);
  };
  return { installation, attach, obstacles: () => plugin.obstacles(context) };
}

const trust = (id, events) =>
  events
    .map((event) => `\n[hooks.state."${id}:hooks/hooks.json:${event}:0:0"]\ntrusted_hash = "a"\n`)
    .join('');
const CODEX_EVENTS = [
  ...['session_start', 'user_prompt_submit', 'subagent_start', 'subagent_stop', 'pre_compact'],
  ...['pre_tool_use', 'post_tool_use', 'stop', 'session_end'],
];

test.each([...AGENT_PLUGINS.keys()])('%s is left with no trace', async (name) => {
  const world = new Sandbox({ 'attach/': '' });
  const before = world.snapshot();
  const { installation, attach } = setUp(name, world);
  await attach();
  const attached = world.snapshot();
  await attach();
  expect(world.snapshot()).toEqual(attached);
  expect(installation.loadedFolder()).toBe(installation.folder);
  await installation.unregister();
  expect(world.snapshot()).toEqual(before);
});

test.each([
  ['claude-code', CLAUDE, ''],
  ['claude-code', CLAUDE, '{ }'],
  ['claude-code', CLAUDE, '\uFEFF{\r\n\t"a" : 1.0 // mine\r\n}'],
  ['claude-code', CLAUDE, '{"enabledPlugins":null,"extraKnownMarketplaces":{}}'],
  ['copilot', '../.copilot/settings.json', '{\n "enabledPlugins": {\n  "a@b": true,\n },\n}\n'],
  ['codex', CODEX, 'model="x" # no line end'],
  ['codex', CODEX, '[plugins."a@b"]\r\nenabled = true\r\n\r\n\r\n# The end.\r\n'],
])('%s gets %s back as it was: %j', async (name, file, text) => {
  const world = new Sandbox({ [file]: text });
  const { installation, attach } = setUp(name, world);
  await attach();
  expect(world.read(file)).toContain('hermes@hermes');
  await installation.unregister();
  expect(world.read(file)).toBe(text);
});

test('what Claude Code wrote meanwhile stays, but for its records of our plugin', async () => {
  const world = new Sandbox({ [CLAUDE]: '{}' });
  const { installation, attach } = setUp('claude-code', world);
  await attach();
  const known = '../.claude/plugins/known_marketplaces.json';
  world.putAll({
    [CLAUDE]: JSON.stringify({ model: 'x', ...JSON.parse(world.read(CLAUDE)) }),
    [known]: '{"other":{},"hermes":{}}',
  });
  await installation.unregister();
  expect([world.read(CLAUDE), world.read(known)]).toEqual(['{"model":"x"}', '{"other":{}}']);
});

test("Codex's approval is pending until it trusts these files, and only our trust is taken", async () => {
  const own = `list = [\n  ["a"]\n]\n${trust('mine@x', ['stop'])}`;
  const world = new Sandbox({ [CODEX]: own });
  const { installation, attach, obstacles } = setUp('codex', world);
  const approve = () => fs.appendFileSync(world.at(CODEX), trust('hermes@hermes', CODEX_EVENTS));
  await attach();
  expect(obstacles()).toEqual([expect.stringContaining('approval is pending')]);
  approve();
  await attach();
  expect(obstacles()).toEqual([]);
  await attach({ ...WIRING, sessionTool: 'another' });
  expect(obstacles()).toEqual([expect.stringContaining('approval is pending')]);

  approve();
  const later = '\n# Mine.\n[tui]\na = 1\n';
  fs.appendFileSync(world.at(CODEX), `\n[plugins."hermes@hermes".tools]\nb = 2\n${later}`);
  await installation.unregister();
  expect(world.read(CODEX)).toBe(own + later);
});

test.each([
  ['claude-code', CLAUDE, '{ "a": ', 'bad-json'],
  ['claude-code', CLAUDE, '[]', 'bad-settings'],
  ['claude-code', CLAUDE, '{ "enabledPlugins": ["a"] }', 'unsafe-edit'],
  ['claude-code', CLAUDE, '{ "extraKnownMarketplaces": { "hermes": {} } }', 'name-in-use'],
  [
    'claude-code',
    '../.claude/plugins/known_marketplaces.json',
    '{ "hermes": { "source": { "source": "github", "repo": "me/hermes" } } }',
    'name-in-use',
  ],
  ['codex', CODEX, 'plugins = { a = 1 }', 'unsafe-edit'],
  ['gemini', '../.gemini/extensions/hermes/mine.txt', 'mine', 'name-in-use'],
  ['pi', '../.pi/agent/extensions/hermes.js', 'mine', 'name-in-use'],
])("%s refuses to touch the user's %s: %s", async (name, file, text, code) => {
  const records = {
    '../.claude/plugins/cache/hermes/mine/a.md': 'mine',
    '../.gemini/extensions/extension-enablement.json': '{ "hermes": { "overrides": ["!/*"] } }',
  };
  const world = new Sandbox({ [file]: text, ...(code === 'name-in-use' && records) });
  const before = world.snapshot();
  const { installation, attach } = setUp(name, world);
  await expect(attach()).rejects.toMatchObject({ code });
  await Promise.allSettled([installation.unregister()]);
  expect(world.snapshot()).toEqual(before);
});

test.each(['claude-code', 'gemini'])('%s serves the home that attached it last', async (name) => {
  const world = new Sandbox();
  const [first, second] = [setUp(name, world), setUp(name, world, { home: `${world.base}/b` })];
  await first.attach();
  expect(second.installation.servesOtherHome()).toBe(first.installation.folder);
  await second.attach();
  await first.installation.unregister();
  expect(first.installation.loadedFolder()).toBe(second.installation.folder);
  fs.rmSync(`${world.base}/b`, { recursive: true });
  await first.installation.unregister();
  expect(first.installation.loadedFolder()).toBeUndefined();
});

test("the plugin's folder stays while another folder of settings loads it", async () => {
  const world = new Sandbox();
  const env = { ...world.env, CLAUDE_CONFIG_DIR: `${world.base}/work` };
  const [own, work] = [setUp('claude-code', world), setUp('claude-code', world, { env })];
  await own.attach();
  await work.attach();
  await own.installation.unregister();
  expect([world.exists(CLAUDE), work.installation.exists]).toEqual([false, true]);
  await work.installation.unregister();
  expect(world.exists('attach/claude-code')).toBe(false);
});

test.each([
  ['claude-code', CLAUDE, '{"disableAllHooks":true}'],
  ['claude-code', '../../cwd/.claude/settings.json', '{"enabledPlugins":{"hermes@hermes":false}}'],
  ['copilot', '../.copilot/settings.json', '{"disableAllHooks":true}'],
  ['gemini', '../.gemini/settings.json', '{"hooksConfig":{"disabled":["hermes"]}}'],
  ['gemini', '../.gemini/extensions/extension-enablement.json', '{"hermes":{"overrides":["!/*"]}}'],
])('%s is turned off by %s: %s', (name, file, text) => {
  const world = new Sandbox();
  const { obstacles } = setUp(name, world);
  expect(obstacles()).toEqual([]);
  world.put(file, text);
  expect(obstacles()).toHaveLength(1);
});
