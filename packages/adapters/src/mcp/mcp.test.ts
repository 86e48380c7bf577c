import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import {
  ElicitRequestSchema,
  ToolListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { Sandbox, until } from '#testing/sandbox';
import { createMcpServer } from './index';
import { startPlugin } from '../__fixtures__/start-plugin';

const tool = (name, handler, parameters = {}) => ({ name, description: '', parameters, handler });

async function connect(register, answer?, name = 'test') {
  const host = await startPlugin(register);
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  const capabilities = answer ? { elicitation: {} } : {};
  const client = new Client({ name, version: '1' }, { capabilities });
  if (answer) client.setRequestHandler(ElicitRequestSchema, answer);
  await createMcpServer(host.plugins).connect(serverEnd);
  await client.connect(clientEnd);
  return { ...host, client };
}

test('a tool whose schema is not an object is left out, and the others are listed', async () => {
  const { client, warnings } = await connect((ctx) => {
    ctx.registerTool(tool('bare', () => 1));
    ctx.registerTool(tool('odd', () => 1, { type: 'string' }));
  });
  expect((await client.listTools()).tools).toEqual([
    { name: 'bare', description: '', inputSchema: { type: 'object', properties: {} } },
  ]);
  expect(warnings).toEqual([expect.stringContaining('"odd" is left out')]);
});

test("results keep MCP's own form, and a throw is an error for the model", async () => {
  const image = { content: [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }] };
  const { client } = await connect((ctx) => {
    ctx.registerTool(tool('image', () => image));
    ctx.registerTool(tool('data', () => ({ rows: 2 })));
    ctx.registerTool(tool('broken', () => Promise.reject(new Error('No disk.'))));
  });
  expect(await client.callTool({ name: 'image' })).toEqual(image);
  expect(await client.callTool({ name: 'data' })).toEqual({
    content: [{ type: 'text', text: '{"rows":2}' }],
  });
  expect(await client.callTool({ name: 'broken' })).toEqual({
    content: [{ type: 'text', text: 'No disk.' }],
    isError: true,
  });
  await expect(client.callTool({ name: 'other' })).rejects.toThrow('There is no tool "other"');
});

describe('a call that a plugin asks about', () => {
  const ran = [];
  const register = (ctx) => {
    ran.length = 0;
    ctx.registerTool(tool('drop', (args) => ran.push(args)));
    ctx.registerHook('pre_tool_call', () => ({ ask: 'Sure?', args: { table: 'copy' } }));
  };
  const call = { name: 'drop', arguments: { table: 'users' } };

  test('is shown to the person with its final arguments', async () => {
    const questions = [];
    const { client } = await connect(register, ({ params }) => {
      questions.push(params.message);
      return { action: 'accept', content: {} };
    });
    await client.callTool(call);
    expect(questions).toEqual(['p: Sure?\n\nRun drop with {\n  "table": "copy"\n}?']);
    expect(ran).toEqual([{ table: 'copy' }]);
  });

  test('is blocked if the client cannot ask', async () => {
    const { client } = await connect(register);
    expect(await client.callTool(call)).toMatchObject({ isError: true });
    expect(ran).toEqual([]);
  });

  test('does not run if it is cancelled before the yes', async () => {
    const controller = new AbortController();
    const { client, events } = await connect(register, () => {
      controller.abort();
      return { action: 'accept', content: {} };
    });
    await expect(client.callTool(call, undefined, controller)).rejects.toThrow();
    await until(() => events.includes('post_tool_call'));
    expect(ran).toEqual([]);
  });
});

test('the client hears of a late tool, and closing it ends the session', async () => {
  let context;
  const { client, events } = await connect((ctx) => (context = ctx));
  let changes = 0;
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => {
    changes++;
  });
  await client.listTools();
  context.registerTool(tool('late', () => 1));
  await until(() => changes > 0);
  expect((await client.listTools()).tools).toMatchObject([{ name: 'late' }]);
  await client.close();
  await until(() => events.includes('on_session_end'));
});

test('a command that fails is an error, and not a message for the model', async () => {
  const { client } = await connect((ctx) =>
    ctx.registerCommand({
      name: 'go',
      description: '',
      handler: () => ({ ok: false, text: 'No.' }),
    }),
  );
  await expect(client.getPrompt({ name: 'go' })).rejects.toThrow('No.');
});

describe("a command's words", () => {
  const echo = (ctx) =>
    ctx.registerCommand({ name: 'echo', description: '', handler: ({ raw }) => `<${raw}>` });
  const send = async (client, given) =>
    (await client.getPrompt({ name: 'echo', arguments: given })).messages[0].content.text;

  test('all arrive from a client that fills arguments word by word, or it does not run', async () => {
    const { client } = await connect(echo);
    const [{ arguments: declared }] = (await client.listPrompts()).prompts;
    const type = (words) =>
      send(
        client,
        Object.fromEntries(
          declared.slice(0, words.length).map(({ name }, index) => [name, words[index]]),
        ),
      );
    expect(await type(['quick', '--dry-run'])).toBe('<quick --dry-run>');
    expect(await type(['keep', 'a b'])).toBe('<keep "a b">');
    expect(await type(['quick --dry-run'])).toBe('<quick --dry-run>');
    expect(await type(Array(40).fill('a'))).toHaveLength(81);
    await expect(type([...Array(41).fill('a'), '--dry-run'])).rejects.toThrow('more than 40 words');
  });

  test('must be in quotes in Gemini CLI', async () => {
    const { client } = await connect(echo, undefined, 'gemini-cli-mcp-client');
    expect(await send(client, { arguments: 'quick --days=1', unquoted: '' })).toBe(
      '<quick --days=1>',
    );
    for (const given of [
      { unquoted: 'quick --dry-run' },
      { arguments: 'quick', unquoted: '--dry-run' },
    ])
      await expect(send(client, given)).rejects.toThrow('/echo --arguments="quick --dry-run"');
    await expect(send(client, { unquoted: '' })).rejects.toThrow('--arguments=" "');
  });
});

test("a loose schema is listed and works, and Python's image is one", async () => {
  const content = [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }];
  const { client } = await connect((ctx) =>
    ctx.registerTool(
      tool('shot', () => ({ _multimodal: true, content }), {
        properties: { a: 'string' },
        required: true,
      }),
    ),
  );
  expect((await client.listTools()).tools).toHaveLength(1);
  expect(await client.callTool({ name: 'shot', arguments: { a: 'b' } })).toEqual({
    content: [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }],
  });
});

test('serveStdio keeps what plugins print out of the stream, and ends the session with its input', async () => {
  const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [noisy] }' });
  box.put('plugins/noisy/plugin.yaml', '');
  box.put(
    'plugins/noisy/index.cjs',
    `console.log('Loading.');
    module.exports = (ctx) => {
      ctx.registerTool({ name: 'go', description: '', parameters: {}, handler: () => process.stdout.write('Going.') });
      ctx.registerHook('on_session_end', () => console.log('Ended.'));
    };`,
  );
  const [command, ...args] = box.script(`
    import { PluginManager } from '@hermes/plugin-discovery';
    import { serveStdio } from '@hermes/plugin-discovery/mcp';
    await serveStdio(new PluginManager());
  `);
  const transport = new StdioClientTransport({
    command,
    args,
    env: box.env,
    cwd: box.cwd,
    stderr: 'pipe',
  });
  let printed = '';
  transport.stderr.on('data', (text) => (printed += text));
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  expect(await client.callTool({ name: 'go' })).toEqual({
    content: [{ type: 'text', text: 'true' }],
  });
  await client.close();
  expect(printed).toBe('Loading.\nGoing.Ended.\n');
});
