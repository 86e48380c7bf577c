import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { jest } from '@jest/globals';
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

test('of .env, a server gets only what it declares, and a new value at a reload', async () => {
  const box = install(plugin({ calc: { ...CALC, env: { KEY: '${MINE}' } } }));
  box.put('.env', 'MINE=a\nOTHER=b\n');
  const { plugins } = await load(box);
  const session = await plugins.startSession();
  const { env } = await about(session);
  expect([env.KEY, env.OTHER]).toEqual(['a', undefined]);
  box.put('.env', 'MINE=c\n');
  await plugins.reload();
  expect((await about(session)).env.KEY).toBe('c');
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
  await elsewhere.release();
  const resumed = await plugins.startSession({
    sessionId: elsewhere.id,
    cwd: box.tmp,
    resumed: true,
  });
  expect((await about(resumed)).pid).toBe(second.pid);
  await resumed.end();
  expect(isAlive(second.pid)).toBe(false);
  expect((await about(await plugins.startSession())).pid).toBe(first.pid);
});

test('a server is not started for a folder until it is called there', async () => {
  const calc = { command: 'sh', args: ['-c', 'touch started; exec node "$0"', CALC.args[0]] };
  const { box, plugins } = await start(plugin({ calc }));
  const elsewhere = await plugins.startSession({ cwd: box.tmp });
  await about(await plugins.startSession());
  expect(box.exists(`${box.tmp}/started`)).toBe(false);
  await about(elsewhere);
  expect(box.exists(`${box.tmp}/started`)).toBe(true);
});

test('as in Claude Code, a server works on the project, and starts without an unset token', async () => {
  const env = { ASKS_ROOTS: '1', KEY: '${UNSET}' };
  const { box, session, logged } = await start(plugin({ calc: { ...CALC, env, cwd: '/' } }));
  expect(await about(session)).toMatchObject({
    cwd: box.cwd,
    roots: [{ uri: `file://${box.cwd}` }],
    env,
  });
  expect(logged).toEqual([expect.stringContaining('may need the variable UNSET')]);
});

test.each([{}, { MODERN: '1' }])('an odd tool costs only itself, with %j', async (protocol) => {
  const odd = [
    { name: 'choice', inputSchema: { anyOf: [{ properties: { x: 'string' } }] }, title: 7 },
    { name: 'text', inputSchema: { type: 'string' } },
    null,
  ];
  const env = { ...protocol, MORE_TOOLS: JSON.stringify(odd) };
  const { plugins, session, logged } = await start(plugin({ calc: { ...CALC, env } }));
  expect(plugins.tools).toHaveLength(7);
  const properties = { x: { type: 'string' } };
  expect(plugins.tools.at(-1).parameters).toEqual({ type: 'object', properties });
  expect(logged).toEqual([
    expect.stringMatching(/"text" is left/),
    expect.stringMatching(/no name/),
  ]);
  expect((await call(session, 'add', { a: 1, b: 2 })).result).toBe('3');
});

test('a stuck server is replaced, and one that is busy with an earlier call is not', async () => {
  const { session } = await start(plugin({ calc: CALC }));
  const { pid } = await about(session);
  const giveUp = (args) =>
    session.runTool('mcp__plugin_kit_calc__add', args, undefined, {
      signal: AbortSignal.timeout(100),
    });
  jest.useFakeTimers({ advanceTimers: true });
  try {
    const earlier = call(session, 'add', { a: 1, b: 2, busyMs: 400 });
    await giveUp({});
    jest.advanceTimersByTime(5000);
    expect((await earlier).result).toBe('3');
    expect((await about(session)).pid).toBe(pid);

    await giveUp({ busyMs: 100_000 });
    const next = about(session);
    jest.advanceTimersByTime(5000);
    expect((await next).pid).not.toBe(pid);
    expect(isAlive(pid)).toBe(false);
  } finally {
    jest.useRealTimers();
  }
});

test('an oversized call or answer fails alone', async () => {
  const { session } = await start(plugin({ calc: CALC }));
  const { pid } = await about(session);
  const outcomes = await Promise.all([
    call(session, 'add', { a: 'x'.repeat(9 * 2 ** 20) }),
    call(session, 'add', { a: 'x', repeat: 65 * 2 ** 20 }),
    about(session),
  ]);
  expect(outcomes).toMatchObject([
    { status: 'error', result: expect.stringContaining('larger than 8 MB') },
    { status: 'error', result: expect.stringContaining('larger than 64 MB') },
    { pid },
  ]);
});

test('structured content reaches the model once, and what it cannot take goes to a file', async () => {
  const { session } = await start(plugin({ calc: CALC }));
  const given = async (result) => (await call(session, 'add', { result })).result;
  const says = (text) => [{ type: 'text', text }];
  const structuredContent = { rows: [1] };
  expect(await given({ content: says('One.'), structuredContent })).toBe('One.\n{"rows":[1]}');
  expect(await given({ content: says('{ "rows": [1] }'), structuredContent })).toBe(
    '{ "rows": [1] }',
  );
  expect(await given({ content: says('a'), structuredContent: { result: 'a' } })).toBe('a');

  const picture = { type: 'image', data: 'AA==', mimeType: 'image/png' };
  const { content } = await given({
    content: [
      { type: 'resource', resource: { uri: 'a:b', text: 'Note' } },
      { type: 'resource', resource: { uri: 'a:c', blob: 'AA==', mimeType: 'image/png' } },
      { type: 'image', data: btoa('<svg/>'), mimeType: 'image/svg+xml' },
    ],
  });
  expect(content.slice(0, 2)).toEqual([...says('[Resource at a:b]\nNote'), picture]);
  expect(fs.readFileSync(/in (.*\.svg)]/.exec(content[2].text)[1], 'utf8')).toBe('<svg/>');
});

test('a long result goes to a file after the redactors, until the session ends', async () => {
  const box = install(plugin({ calc: CALC }));
  const hide = "({ result }) => result.replaceAll('secret', 'hidden')";
  box.plugin(
    'plugins/redact',
    `export default (ctx) => void ctx.registerHook('transform_tool_result', ${hide});`,
  );
  const { plugins } = await load(box, { config: { enabled: ['kit', 'redact'] } });
  const session = await plugins.startSession();
  const { result } = await call(session, 'add', { a: 'secret ', repeat: 20_000 });
  expect(result.length).toBeLessThan(5000);
  const [, file] = /140000 characters, saved in (.*)]/.exec(result);
  expect(fs.readFileSync(file, 'utf8')).toBe('hidden '.repeat(20_000));
  await session.end();
  expect(fs.existsSync(file)).toBe(false);
});

test.each([429, 413, 500])('an HTTP %i costs only that call', async (status) => {
  let [handshakes, finishSlow] = [0, undefined];
  const url = await listen(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const message = await text(request);
    if (message.includes('"initialize"')) handshakes++;
    if (message.includes('"refuse"')) return response.writeHead(status).end();
    if (message.includes('"slow"')) await new Promise((resolve) => (finishSlow = resolve));
    const reply = answer(message);
    return response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(reply);
  });
  const { session } = await start(plugin({ calc: { type: 'http', url } }));
  const slow = call(session, 'add', { a: 'slow', b: '' });
  await until(() => finishSlow);
  expect((await call(session, 'refuse')).result).toContain(`HTTP ${status}`);
  expect((await call(session, 'add', { a: 1, b: 2 })).result).toBe('3');
  finishSlow();
  expect([(await slow).result, handshakes]).toEqual(['slow', 1]);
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
