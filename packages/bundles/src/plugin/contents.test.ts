import fs from 'node:fs';
import {
  closeHosts,
  hooks,
  inspect,
  install,
  load,
  MANIFEST,
  SCHEMAS,
  STANDARD,
} from '../__fixtures__/host';

afterEach(closeHosts);

const says = (pattern) => expect.stringMatching(pattern);

test('every part of a Claude Code plugin is listed, as running or with a reason', async () => {
  const box = install({
    [MANIFEST]: { name: 'kit', skills: ['./gone', '../up'], lspServers: {}, Hooks: {} },
    ...hooks(
      ['PreToolUse', 'Bash', { command: 'check.sh', if: 'Bash(git *)' }],
      ['PreToolUse', '(', 'true'],
      ['PreToolUse', 'Write', { type: 'prompt' }],
      ['PostCompact', '', 'true'],
      ['stop', '', 'true'],
      ['SessionEnd', '', { command: 'true', timeout: 'soon' }],
    ),
    '.mcp.json': {
      api: { url: 'https://${HOST}/mcp', oauth: {} },
      live: { type: 'ws', url: 'x' },
      unbuilt: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/dist/main.js'] },
    },
    'commands/go.md': '---\nallowed-tools: Bash\n---\n!`git status`',
    'commands/go.toml': '',
    'commands/stop.toml': '',
    'commands/tag.md': 'Tag.',
    'skills/tag/SKILL.md': 'Tag.',
    'skills/open/SKILL.md': '---\nname: open',
    'skills/lower/skill.txt': '',
    'skills/drafts/idea/SKILL.md': 'Idea.',
    'for-codex/tag/SKILL.md': 'A copy.',
    'agents/run.sh': '',
    'agents/critic.md': 'Be hard.',
    'output-styles/terse.md': 'Be terse.',
    'bin/tool': '',
  });
  const { parts, skipped } = await inspect(box, { HOST: 'secret' });
  expect(parts.filter(({ running }) => running)).toEqual([
    { kind: 'hook', name: 'PreToolUse (Bash, if Bash(git *))', runs: 'check.sh', running: true },
    { kind: 'MCP server', name: 'api', runs: 'https://${HOST}/mcp', running: true },
    { kind: 'skill', name: 'tag', running: true },
    { kind: 'command', name: 'kit:go', runs: 'git status', running: true },
    { kind: 'subagent', name: 'critic', running: true },
    { kind: 'command', name: 'kit:output-style:terse', running: true },
    { kind: 'program', name: 'tool', running: true },
  ]);
  expect(parts.map(({ reason }) => reason)).toContainEqual(says(/gone, which does not exist/));
  expect(skipped).toEqual({
    'hook PreToolUse (()': says(/"matcher" is not valid/),
    'hook PreToolUse (Write)': says(/Only "command" hooks/),
    'hook PostCompact': says(/no PostCompact event/),
    'hook stop': says(/spelled "Stop"/),
    'hook SessionEnd': says(/"timeout"/),
    'MCP server live': says(/"ws"/),
    'field api.oauth': says(/only its "headers"/),
    'field skills': says(/outside the plugin/),
    'field Hooks': says(/no meaning/),
    'front matter allowed-tools': says(/\(go\)/),
    'command stop.toml': says(/not a .md file/),
    'command tag': says(/same name/),
    'skill open': says(/not closed/),
    'skill lower': says(/no SKILL.md/),
    'skill idea': says(/not where Claude Code looks/),
    'language server lspServers': says(/Only Claude Code/),
    'MCP server unbuilt': says(/dist.main.js is missing/),
  });
});

test.each([
  ['its command', 'echo A=1 >> "$CLAUDE_ENV_FILE"', ['feature CLAUDE_ENV_FILE']],
  ['its script', 'bash "${CLAUDE_PLUGIN_ROOT}/env.sh"', ['feature CLAUDE_ENV_FILE']],
  [
    'a script behind a default',
    'bash "${CLAUDE_PLUGIN_ROOT:-.}/env.sh"',
    ['feature CLAUDE_ENV_FILE'],
  ],
  ['nothing', 'ls "${CLAUDE_PLUGIN_ROOT}/hooks"', []],
])('CLAUDE_ENV_FILE is listed for a hook that names it in %s', async (_, command, listed) => {
  const box = install({
    ...hooks(['SessionStart', '', command]),
    'env.sh': 'echo $CLAUDE_ENV_FILE',
  });
  expect((await inspect(box)).running.slice(1)).toEqual(listed);
});

test('a guard that cannot run is warned of at load, and another such hook is not', async () => {
  const handler = { type: 'prompt' };
  const { logged } = await load(install(hooks(['PreToolUse', '', handler], ['Stop', '', handler])));
  expect(logged).toEqual([says(/"PreToolUse" does not run/)]);
});

test('an error in one part of an Agent Plugin affects no other', async () => {
  const local = { type: 'stdio', command: 'node' };
  const remote = { type: 'streamable-http', url: 'https://example.invalid/mcp' };
  const mcpServers = {
    local,
    remote,
    loopback: { ...remote, url: 'http://[::1]:1/mcp' },
    untyped: { command: 'node' },
    extra: { ...local, url: 'x' },
    line: { ...local, command: 'node server.js' },
    up: { ...local, command: './../run' },
    folder: { ...local, cwd: '${PLUGIN_ROOT}/..' },
    data: { ...local, cwd: '${PLUGIN_DATA}/../other' },
    env: { ...local, env: { PLUGIN_ROOT: '/' } },
    plain: { ...remote, url: 'http://127.0.0.1.example.invalid/' },
    user: { ...remote, url: 'https://me@example.invalid/' },
    twice: { ...remote, headers: { Key: '1', key: '2' } },
  };
  const skill = (name) => `---\nname: ${name}\ndescription: Does\n---\nDo.`;
  const box = install({
    'plugin.json': { ...STANDARD, extra: 1, extensions: { 'com.example': 1 } },
    'mcp.json': { $schema: `${SCHEMAS}/mcp.schema.json`, mcpServers },
    'skills/good/SKILL.md': skill('good'),
    'skills/renamed/SKILL.md': skill('other'),
    'skills/bare/SKILL.md': '---\nname: bare\n---\nDo.',
    ...hooks(),
  });
  box.put('linked/SKILL.md', skill('linked'));
  fs.symlinkSync(box.at('linked'), box.at('plugins/kit/skills/linked'));

  const { running, skipped } = await inspect(box);
  expect(running).toEqual([
    'MCP server local',
    'MCP server remote',
    'MCP server loopback',
    'skill good',
  ]);
  expect(skipped).toEqual({
    'MCP server untyped': says(/"type"/),
    'MCP server extra': says(/has no "url"/),
    'MCP server line': says(/one name/),
    'MCP server up': says(/leads out/),
    'MCP server folder': says(/leads out/),
    'MCP server data': says(/leads out/),
    'MCP server env': says(/PLUGIN_ROOT/),
    'MCP server plain': says(/https/),
    'MCP server user': says(/no user/),
    'MCP server twice': says(/twice/),
    'skill renamed': says(/name of its folder/),
    'skill bare': says(/"description"/),
    'skill linked': says(/leads out/),
    'field extra': says(/no meaning/),
    'file hooks/hooks.json': says(/not part of the agent-plugins format/),
  });

  install({ 'mcp.json': { mcpServers } }, box);
  expect((await inspect(box)).running).toEqual(['skill good']);
});

test('a check finds missing files, programs and servers, and runs no hook', async () => {
  const box = install({
    ...hooks(
      ['Stop', '', 'python3.0 "${CLAUDE_PLUGIN_ROOT}/gone.py"'],
      ['SessionStart', '', 'touch ran'],
    ),
    '.mcp.json': { lost: { command: 'no-such-program' } },
  });
  expect((await (await inspect(box)).check()).faults).toEqual([
    says(/gone\.py, which is missing/),
    says(/needs python3\.0/),
    says(/"lost" failed/),
  ]);
  expect(box.snapshot(box.cwd)).toEqual({});
});
