import { REPO } from '#testing/sandbox';
import { closeHosts, start } from '../__fixtures__/host';
import { toBundle } from '../manifest/read-manifest';
import { toClaudeEntry } from './entries';

afterEach(closeHosts);

const VARIABLES = { variables: { properties: { HOST: { default: 'localhost' } } } };

test.each([
  [
    'codex',
    {
      url: 'u',
      bearer_token_env_var: 'KEY',
      env_http_headers: { Team: 'TEAM' },
      tool_timeout_sec: 5,
    },
    { headers: { Authorization: 'Bearer ${KEY}', Team: '${TEAM}' }, timeout: 5000 },
  ],
  [
    'codex',
    { env_vars: ['A'], disabled_tools: ['drop'] },
    { env: { A: '${A:-}' }, excludeTools: ['drop'] },
  ],
  [
    'cursor',
    { url: 'http://${HOST}/sse', headers: { Key: '${env:KEY}' } },
    { type: 'sse', url: 'http://${HOST:-localhost}/sse', headers: { Key: '${KEY}' } },
  ],
  [
    'gemini',
    { httpUrl: 'u/sse', headers: { Key: '$KEY' } },
    { type: 'http', url: 'u/sse', headers: { Key: '${KEY}' } },
  ],
])('a server of %s: %j', (format, entry, expected) => {
  expect(toClaudeEntry(toBundle(format, '/kit', VARIABLES), entry)).toMatchObject(expected);
});

test("a Gemini CLI extension's server gets its folder and settings, and offers only its listed tools", async () => {
  const server = {
    command: process.execPath,
    args: [`${REPO}/packages/bundles/src/__fixtures__/server.cjs`, '${extensionPath}${/}a'],
    cwd: '${extensionPath}',
    env: { TOKEN: '$KEY' },
    includeTools: ['about', 'add'],
    excludeTools: ['add'],
  };
  const manifest = { name: 'kit', mcpServers: { server }, settings: [{ envVar: 'UNSET' }] };
  const { box, plugins, session } = await start(
    { 'gemini-extension.json': manifest },
    { env: { KEY: 'k' } },
  );
  expect(plugins.tools.map(({ name }) => name)).toEqual(['mcp__plugin_kit_server__about']);
  expect(
    JSON.parse((await session.runTool('mcp__plugin_kit_server__about', {})).result),
  ).toMatchObject({
    cwd: box.at('plugins/kit'),
    args: [box.at('plugins/kit/a')],
    env: { TOKEN: 'k' },
  });
});
