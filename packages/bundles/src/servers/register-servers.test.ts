import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { isAlive } from '#testing/is-alive';
import { until } from '#testing/sandbox';
import { closeHosts, hooks, install, load, SCHEMAS, STANDARD, start } from '../__fixtures__/host';
import answer from '../__fixtures__/server.cjs';

const listeners = [];
afterEach(async () => {
  await closeHosts();
  for (const listener of listeners.splice(0)) listener.close().closeAllConnections();
});

const CODE = {
  'server.cjs': fs.readFileSync(new URL('../__fixtures__/server.cjs', import.meta.url)),
};
const CALC = { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server.cjs'] };
const plugin = (servers) => ({ ...CODE, '.mcp.json': servers });
const call = (session, tool, args = {}) => session.runTool(`mcp__plugin_kit_calc__${tool}`, args);
const about = async (session) => JSON.parse((await call(session, 'about')).result);

async function listen(handle) {
  const listener = http.createServer(handle).listen(0, '127.0.0.1');
  listeners.push(listener);
  await once(listener, 'listening');
  return `http://127.0.0.1:${listener.address().port}/mcp`;
}

test('a server starts with the first session, answers, and ends at unload', async () => {
  const { plugins } = await load(install(plugin({ mcpServers: { calc: CALC } })));
  expect(plugins.tools).toEqual([]);
  const session = await plugins.startSession();
  expect(plugins.tools).toHaveLength(6);
  expect(await call(session, 'add', { a: 20, b: 22 })).toEqual({ status: 'ok', result: '42' });
  expect((await call(session, 'picture')).result).toMatchObject({ content: [{ type: 'image' }] });
  expect(await call(session, 'refuse')).toMatchObject({
    status: 'error',
    result: expect.stringContaining('Not today.'),
  });

  const { pid } = await about(session);
  await plugins.close();
  expect(isAlive(pid)).toBe(false);
});

test("with startServers: 'load', the tools are there before any session", async () => {
  const { plugins } = await load(install(plugin({ calc: CALC })), {
    format: { startServers: 'load' },
  });
  expect(plugins.tools).toHaveLength(6);
});

test('of .env, a server gets only what it declares', async () => {
  const box = install(plugin({ calc: { ...CALC, env: { KEY: '${MINE}' } } }));
  box.put('.env', 'MINE=a\nOTHER=b\n');
  const { env } = await about(await (await load(box)).plugins.startSession());
  expect([env.KEY, env.OTHER]).toEqual(['a', undefined]);
});

test("a tool that requires the user is asked about, and an app's own is not offered", async () => {
  const meta = {
    add: { 'anthropic/requiresUserInteraction': true },
    crash: { ui: { visibility: ['app'] } },
  };
  const calc = { ...CALC, env: { META: JSON.stringify(meta) } };
  const { plugins, session } = await start(plugin({ calc }));
  expect(plugins.tools).toHaveLength(5);
  expect((await call(session, 'add', { a: 1, b: 2 })).result).toMatch(/needs approval/);
  expect((await call(session, 'picture')).status).toBe('ok');
  const attended = await plugins.startSession({ approve: () => true });
  expect((await call(attended, 'add', { a: 1, b: 2 })).result).toBe('3');
});

test('a server gets its variables, and a copy for each working folder', async () => {
  const calc = { ...CALC, env: { KEY: '${TOKEN}', LEVEL: '${UNSET:-low}' } };
  const { box, plugins, session } = await start(plugin({ calc }), { env: { TOKEN: 'abc' } });
  const first = await about(session);
  expect(first).toMatchObject({
    cwd: box.cwd,
    env: { KEY: 'abc', LEVEL: 'low', CLAUDE_PROJECT_DIR: box.cwd },
  });

  const elsewhere = await plugins.startSession({ cwd: box.tmp });
  const second = await about(elsewhere);
  expect(second.cwd).toBe(box.tmp);
  await elsewhere.end();
  expect(isAlive(second.pid)).toBe(false);
  expect((await about(await plugins.startSession())).pid).toBe(first.pid);
});

test('a server that dies fails that call, and is started again', async () => {
  const { session } = await start(plugin({ calc: CALC }));
  expect((await call(session, 'crash')).result).toMatch(/"calc" failed.* code 3: Out of luck/);
  expect((await call(session, 'add', { a: 1, b: 1 })).result).toBe('2');
});

test('servers that fail affect only themselves', async () => {
  const { session, logged } = await start(
    plugin({
      missing: { command: 'no-such-program' },
      quits: { command: 'sh', args: ['-c', 'echo No key >&2; exit 1'] },
      unset: { command: '${NO_SUCH_VARIABLE}' },
      calc: CALC,
    }),
  );
  expect((await call(session, 'add', { a: 1, b: 2 })).result).toBe('3');
  expect(logged.toSorted()).toEqual([
    expect.stringMatching(/"missing" failed. no-such-program was not found/),
    expect.stringMatching(/"quits" failed.* No key/),
    expect.stringMatching(/"unset" does not run.* NO_SUCH_VARIABLE/),
  ]);
});

test('a server that never answers times out', async () => {
  const files = plugin({ mute: { command: 'sleep', args: ['100'] } });
  const { logged } = await start(files, { env: { MCP_TIMEOUT: '50' } });
  expect(logged).toEqual([expect.stringMatching(/"mute" failed. No answer in 0.05 s/)]);
});

test('a tool that comes later gets a name that models take, and guards see its full one', async () => {
  const guard = hooks(['PreToolUse', `mcp__plugin_kit_calc__a_${'long'.repeat(12)}`, 'exit 2']);
  const { plugins, session } = await start({ ...plugin({ calc: CALC }), ...guard });
  await call(session, 'grow');
  await until(() => plugins.tools.length === 7);
  const { name } = plugins.tools.at(-1);
  expect(name).toMatch(/^[\w-]{1,64}$/);
  expect((await session.runTool(name, {})).status).toBe('blocked');
});

test('a server of Agent Plugins runs in its root, with only its own two placeholders', async () => {
  const calc = {
    type: 'stdio',
    command: 'node',
    args: ['server.cjs', '${PLUGIN_DATA}', '${HOME}'],
  };
  const servers = { $schema: `${SCHEMAS}/mcp.schema.json`, mcpServers: { calc } };
  const { box, session } = await start({ ...CODE, 'plugin.json': STANDARD, 'mcp.json': servers });
  const { cwd, args, env } = await about(session);
  expect(cwd).toBe(box.at('plugins/kit'));
  expect(env.PLUGIN_ROOT).toBe(cwd);
  expect(args).toEqual([env.PLUGIN_DATA, '${HOME}']);
  expect(box.exists(env.PLUGIN_DATA)).toBe(true);
});

test('an HTTP server gets its headers, and a call again if it had forgotten the client', async () => {
  const keys = new Set();
  let hasForgotten = false;
  const url = await listen(async (request, response) => {
    keys.add(request.headers.authorization);
    if (request.method !== 'POST') return response.writeHead(405).end();
    const message = await text(request);
    hasForgotten &&= !message.includes('"initialize"');
    if (hasForgotten) return response.writeHead(404).end();
    const reply = answer(message);
    return response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(reply);
  });
  const calc = { type: 'http', url, headers: { Authorization: 'Bearer ${TOKEN}' } };
  const { session } = await start(plugin({ calc }), { env: { TOKEN: 'abc' } });
  expect((await call(session, 'add', { a: 1, b: 2 })).result).toBe('3');
  hasForgotten = true;
  expect((await call(session, 'add', { a: 2, b: 2 })).result).toBe('4');
  expect([...keys]).toEqual(['Bearer abc']);
});

test('a server that wants a sign-in is explained', async () => {
  const url = await listen((_, response) => response.writeHead(401).end());
  const { logged } = await start(plugin({ calc: { type: 'http', url } }));
  expect(logged).toEqual([expect.stringMatching(/HTTP 401. Put a valid token/)]);
});

test('an SSE server answers on its stream', async () => {
  let stream;
  const url = await listen(async (request, response) => {
    if (request.method === 'GET') {
      stream = response.writeHead(200, { 'content-type': 'text/event-stream' });
      return stream.write('event: endpoint\ndata: /messages\n\n');
    }
    const reply = answer(await text(request));
    if (reply) stream.write(`data: ${reply}\n\n`);
    return response.writeHead(202).end();
  });
  const { session } = await start(plugin({ calc: { type: 'sse', url } }));
  expect((await call(session, 'add', { a: 1, b: 2 })).result).toBe('3');
});

test('a redirect takes no header to another origin', async () => {
  const reached = [];
  const location = await listen((request, response) =>
    response.end(String(reached.push(request.url))),
  );
  const url = await listen((_, response) => response.writeHead(307, { location }).end());
  const { logged } = await start(
    plugin({ calc: { type: 'http', url, headers: { 'X-Key': 'abc' } } }),
  );
  expect(logged).toEqual([expect.stringMatching(/"calc" failed.*redirect/i)]);
  expect(reached).toEqual([]);
});
