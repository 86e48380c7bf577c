import { REPO } from '#testing/sandbox';
import { closeHosts, hooks, install, list, load, MANIFEST, STANDARD } from '../__fixtures__/host';

afterEach(closeHosts);

const CLAUDE = { [MANIFEST]: { name: 'kit' } };
const SKILL = { 'skills/a/SKILL.md': 'A.' };
const CODEX = { '.codex-plugin/plugin.json': { name: 'kit' } };
const CURSOR = { '.cursor-plugin/plugin.json': { name: 'kit' } };
const GEMINI = { 'gemini-extension.json': { name: 'kit' } };
const PI = { 'package.json': { name: '@acme/kit', pi: {} } };
const ALL = { ...CLAUDE, ...CODEX, ...CURSOR, ...GEMINI, ...PI };
const NATIVE = { 'plugin.yaml': 'name: kit', 'package.json': { main: 'main.js' }, 'main.js': '' };

test.each([
  ['a manifest', CLAUDE, { kit: 'claude-code' }],
  ['only hooks', hooks(), { kit: 'claude-code' }],
  ['only commands', { 'commands/a.md': 'A.' }, { kit: 'claude-code' }],
  ['one skill', { 'SKILL.md': 'A.' }, { kit: 'claude-code' }],
  ['skills side by side', { 'a/SKILL.md': 'A.', 'b/SKILL.md': 'B.' }, { kit: 'claude-code' }],
  ['a standard manifest', { 'plugin.json': STANDARD, ...SKILL }, { kit: 'agent-plugins' }],
  ['both manifests', { ...CLAUDE, 'plugin.json': STANDARD }, { kit: 'claude-code' }],
  [
    'a plugin.json of no standard',
    { 'plugin.json': { name: 'x' }, ...SKILL },
    { kit: 'claude-code' },
  ],
  ...Object.entries({ codex: CODEX, cursor: CURSOR, gemini: GEMINI, pi: PI }).map(
    ([kit, files]) => [`the manifest of ${kit}`, files, { kit }],
  ),
  ['every manifest', ALL, { kit: 'claude-code' }],
  ...[
    ['claude-code', 'PreToolUse', '${CLAUDE_PLUGIN_ROOT}/a'],
    ['codex', 'PreToolUse', '${PLUGIN_ROOT}/a'],
    ['cursor', 'preToolUse', './a'],
    ['gemini', 'BeforeTool', 'a'],
    ['gemini', 'SessionStart', '${extensionPath}/a'],
  ].map(([kit, event, command]) => [
    `every manifest, and ${command} at ${event}`,
    { ...ALL, ...hooks([event, '', command]) },
    { kit },
  ]),
  [
    "hooks that only Codex's manifest names",
    { ...ALL, '.codex-plugin/plugin.json': { hooks: { hooks: { Stop: [] } } } },
    { kit: 'codex' },
  ],
  [
    "Claude Code's hooks beside the manifests of others",
    { ...GEMINI, ...PI, ...hooks(['PreToolUse', '', 'a']) },
    { kit: 'claude-code' },
  ],
  [
    'a broken copy for another agent',
    { ...ALL, 'gemini-extension.json': '{' },
    { kit: 'claude-code' },
  ],
  ['native code and wrappers for others', { ...CODEX, ...NATIVE }, { kit: 'native' }],
  ['native code and skills', { ...NATIVE, ...SKILL, 'plugin.json': '?' }, { kit: 'native' }],
  [
    'a plugin named commands',
    { [`commands/${MANIFEST}`]: { name: 'x' }, 'commands/README.md': '' },
    { 'kit/commands': 'claude-code' },
  ],
  ['nothing of a plugin', { 'README.md': '', 'commands/run.sh': '' }, {}],
])('a folder with %s', async (_, files, expected) => {
  const rows = await list(install(files));
  expect(Object.fromEntries(rows.map(({ name, format }) => [name, format]))).toEqual(expected);
  expect(rows.filter(({ problem }) => problem)).toEqual([]);
});

test('the user may choose the other format', async () => {
  const box = install({ ...CLAUDE, 'plugin.json': STANDARD });
  box.put('config.yaml', 'plugins:\n  entries:\n    kit: { format: agent-plugins }\n');
  expect(await list(box)).toMatchObject([{ format: 'agent-plugins' }]);
});

test.each(['utf8', 'utf16le'])(
  'a manifest in %s with a byte-order mark is read whole',
  async (encoding) => {
    const declared = {
      name: 'kit',
      version: '1.10',
      description: 'Héron',
      author: { name: 'A' },
      keywords: ['x'],
      dependencies: ['base@market', { name: 'more', version: '^2' }],
      userConfig: {
        key: { type: 'string', sensitive: true, required: true, title: 'Key' },
        folders: { type: 'directory', multiple: true },
      },
    };
    const [row] = await list(
      install({ [MANIFEST]: Buffer.from(`\uFEFF${JSON.stringify(declared)}`, encoding) }),
    );
    expect(row.manifest).toMatchObject({
      version: '1.10',
      description: 'Héron',
      author: 'A',
      tags: ['x'],
      requiresPlugins: [{ name: 'base' }, { name: 'more', versionRange: '^2' }],
      configSchema: {
        key: { type: 'secret', required: true, description: 'Key' },
        folders: { type: 'array' },
      },
    });
  },
);

test.each([
  [MANIFEST, '{"name": "kit",}', /not valid JSON/],
  [MANIFEST, '[]', /not hold a JSON object/],
  [MANIFEST, { name: '../up' }, /"name"/],
  [MANIFEST, { name: 'kit', version: 1.1 }, /"version" must be text/],
  [MANIFEST, { name: 'kit', userConfig: { a: { type: 'list' } } }, /"userConfig.a"/],
  ['gemini-extension.json', {}, /"name"/],
  ['.other-plugin/plugin.json', { name: 'kit' }, /format that is not known/],
  ['plugin.json', { name: 'kit' }, /"\$schema" must be/],
  ['plugin.json', { ...STANDARD, $schema: STANDARD.$schema.replace('1.0', '2.0') }, /only version/],
  ['plugin.json', { ...STANDARD, name: 'a--b' }, /"name"/],
  ['plugin.json', { ...STANDARD, author: { name: 'A', age: '1' } }, /"author"/],
])('%s holding %j is a problem that names the file', async (file, content, cause) => {
  const box = install({ [file]: content });
  const [{ problem }] = await list(box);
  expect(problem).toMatch(cause);
  expect(problem).toContain(box.at(`plugins/kit/${file}`));
});

test('a setting outside its range keeps the plugin from loading', async () => {
  const box = install({
    [MANIFEST]: { name: 'kit', userConfig: { size: { type: 'number', max: 5 } } },
  });
  const { failed } = await load(box, { entry: { settings: { size: 6 } } });
  expect(failed).toMatchObject([{ problem: expect.stringContaining('size must be at most 5') }]);
});

test('a listing runs nothing and loads no library, and only a session loads the MCP SDK', async () => {
  const box = install({
    ...CLAUDE,
    ...SKILL,
    ...hooks(['SessionStart', '', 'touch ran']),
    '.mcp.json': { server: { command: 'touch', args: ['served'] } },
  });
  const { out } = await box.run(
    box.script(`
      import fs from 'node:fs';
      import { createRequire } from 'node:module';
      const require = createRequire('${REPO}/examples/package.json');
      const { discoverPlugins, PluginManager } = require('@hermes/plugin-discovery');
      const options = { formats: [require('@hermes/bundles').bundles()], config: { enabled: ['kit'] }, hostDir: '.' };
      const report = () => console.log(
        ...['modelcontextprotocol', 'yaml', 'unbash'].filter((name) => Object.keys(require.cache).some((file) => file.includes(name))),
        ...fs.readdirSync('.'),
      );
      const plugins = new PluginManager({ ...options, logger: {} });
      await discoverPlugins(options).then(report);
      await plugins.load().then(report);
      await plugins.startSession().then(report);`),
  );
  expect(out).toBe('\n\nmodelcontextprotocol ran served\n');
});
