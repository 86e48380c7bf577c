import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { isAlive } from '#testing/is-alive';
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

const AWKWARD = `
  import fs from 'node:fs';
  export default (ctx) => {
    const handler = ({ text = '', size = 1, hang }) => {
      if (!hang) return String(text.length).padEnd(size);
      fs.writeFileSync(ctx.home + '/pid', process.pid + '\\n');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
    };
    ctx.registerTool({ name: 'go', description: '', parameters: { type: 'object' }, handler });
  };`;

test('an oversized call or result fails alone, and a stuck plugin does not outlive the server', async () => {
  const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [awkward] }' });
  box.plugin('plugins/awkward', AWKWARD);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [HERMES, 'mcp'],
    env: box.env as Record<string, string>,
    cwd: box.cwd,
  });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  const go = (args) => client.callTool({ name: 'go', arguments: args });
  await expect(go({ text: 'x'.repeat(65 * 2 ** 20) })).rejects.toThrow('larger than 64 MB');
  await expect(go({ size: 11 * 2 ** 20 })).rejects.toThrow('larger than 8 MB');
  expect((await go({ text: 'abc' })).content).toEqual([{ type: 'text', text: '3' }]);

  const hung = Promise.allSettled([go({ hang: true })]);
  await until(() => box.exists('pid') && box.read('pid').endsWith('\n'));
  process.kill(transport.pid, 'SIGKILL');
  await until(() => !isAlive(Number(box.read('pid'))));
  await hung;
});
