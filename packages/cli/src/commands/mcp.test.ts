import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { HERMES, Sandbox, until } from '#testing/sandbox';

const NOISY = `
  import { execSync } from 'node:child_process';
  import fs from 'node:fs';
  console.log('at load');
  export default (ctx) => {
    const handler = ({ a, b }) => {
      fs.writeSync(1, 'to the descriptor');
      execSync('echo from a child; cat', { stdio: 'inherit' });
      return a + b;
    };
    ctx.registerTool({ name: 'add', description: 'Add', parameters: { type: 'object' }, handler });
    ctx.registerHook('pre_tool_call', ({ args }) => args.a < 0 && { block: 'Not below zero.' });
    ctx.registerHook('on_session_end', () => fs.writeFileSync(ctx.home + '/ended', ''));
  };`;

test("the official client calls a tool between its hooks, and no plugin's output reaches the stream", async () => {
  const box = new Sandbox({ 'profiles/work/config.yaml': 'plugins: { enabled: [noisy] }' });
  box.plugin('profiles/work/plugins/noisy', NOISY);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [HERMES, '-p', 'work', 'mcp'],
    env: box.env as Record<string, string>,
    cwd: box.cwd,
    stderr: 'pipe',
  });
  let printed = '';
  transport.stderr?.on('data', (text) => (printed += text));
  const client = new Client({ name: 'test', version: '1' });
  const streamErrors: Error[] = [];
  client.onerror = (error) => streamErrors.push(error);
  await client.connect(transport);

  const add = (a, b) => client.callTool({ name: 'add', arguments: { a, b } });
  expect(await add(20, 22)).toEqual({ content: [{ type: 'text', text: '42' }] });
  expect(await add(-1, 1)).toMatchObject({ isError: true });
  await client.close();
  await until(() => box.exists('profiles/work/ended'));
  expect(streamErrors).toEqual([]);
  expect(printed).toBe('at load\nto the descriptorfrom a child\n');
});
