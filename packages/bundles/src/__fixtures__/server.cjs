// A small MCP server. Run, it speaks over stdio; required, it exports the function that answers.
const fs = require('node:fs');

let roots;
const text = (value) => ({ content: [{ type: 'text', text: String(value) }] });
const tools = {
  add({ a, b, busyMs, result, repeat }) {
    if (busyMs) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, busyMs);
    return result ?? text(repeat ? a.repeat(repeat) : a + b);
  },
  about: () =>
    text(
      JSON.stringify({
        pid: process.pid,
        cwd: process.cwd(),
        args: process.argv.slice(2),
        env: process.env,
        roots,
      }),
    ),
  picture: () => ({ content: [{ type: 'image', data: 'AA==', mimeType: 'image/png' }] }),
  refuse: () => ({ ...text('Not today.'), isError: true }),
  crash() {
    fs.writeSync(2, 'Out of luck.');
    process.exit(3);
  },
  grow() {
    tools[`a.${'long'.repeat(12)}`] = () => text('grown');
    console.log(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' }));
    return text('');
  },
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: { listChanged: true } },
    ...(process.env.EXTRAS && {
      capabilities: { tools: {}, prompts: {}, resources: {} },
      instructions: 'Add before you guess.',
    }),
    serverInfo: { name: 'test', version: '1' },
  }),
  'tools/list'({ cursor } = {}) {
    const meta = JSON.parse(process.env.META ?? '{}');
    const all = Object.keys(tools).map((name) => ({
      name,
      inputSchema: { type: 'object' },
      _meta: meta[name],
    }));
    all.push(...JSON.parse(process.env.MORE_TOOLS ?? '[]'));
    return cursor ? { tools: all.slice(2) } : { tools: all.slice(0, 2), nextCursor: 'rest' };
  },
  'prompts/list': () => ({
    prompts: [{ name: 'teach', arguments: [{ name: 'topic', required: true }, { name: 'how' }] }],
  }),
  'prompts/get': ({ arguments: args }) => ({
    messages: [{ role: 'user', content: { type: 'text', text: JSON.stringify(args) } }],
  }),
  'resources/list': () => ({ resources: [{ name: 'pi', uri: 'calc://pi' }] }),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: '3.14' }] }),
  'tools/call': ({ name, arguments: args }) => tools[name](args),
};

module.exports = function answer(message) {
  const { id, method, params, result } = JSON.parse(message);
  const send = (fields) => JSON.stringify({ jsonrpc: '2.0', id, ...fields });
  if (id === 'roots') ({ roots } = result);
  if (method === 'notifications/initialized' && process.env.ASKS_ROOTS)
    return send({ id: 'roots', method: 'roots/list' });
  if (id === undefined || !method) return undefined;
  if (!process.env.MODERN) return send({ result: methods[method]?.(params) ?? {} });
  if (method === 'initialize') return send({ error: { code: -32601, message: 'No such method' } });
  const about = { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } };
  const own = method === 'server/discover' ? about : methods[method](params);
  return send({ result: { resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...own } });
};

if (require.main === module) {
  console.log('A banner, which is no message.');
  require('node:readline')
    .createInterface({ input: process.stdin })
    .on('line', (line) => {
      const reply = module.exports(line);
      if (reply) console.log(reply);
    });
}
