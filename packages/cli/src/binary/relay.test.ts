// The built relay and host. This process stands for Codex, whose terminals share one host.
import { AGENTS } from '@hermes/agents';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  ElicitRequestSchema,
  ToolListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { Sandbox, until } from '#testing/sandbox';
import { SESSION_TOOL } from '../host/requests';
import { hookCommand, installRuntime, runArgv } from '../host/runtime';

const PLUGIN = `export default (ctx) => {
  ctx.registerHook('pre_tool_call', ({ effect }) => effect?.command === 'push' && { ask: 'Really?' });
  ctx.registerTool({ name: 'greet', description: 'Greets', parameters: { type: 'object' },
    handler: ({ name }) => name ? process.env.GREETING + ' ' + name : process.exit(1) });
};`;

async function startRelay(world, session_id, action) {
  const [command, ...args] = runArgv(world.home, 'relay.cjs', world.home, 'codex');
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { elicitation: {} } });
  const relay = { client, changes: 0, questions: [] };
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => {
    relay.changes++;
  });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
    relay.questions.push(params.message);
    return { action, content: {} };
  });
  const env = { HOME: world.user, TMPDIR: world.tmp };
  await client.connect(new StdioClientTransport({ command, args, env, cwd: world.cwd }));
  await client.callTool({ name: SESSION_TOOL, arguments: { session_id } });
  return relay;
}

test("relays follow the host's tools, show only their own session's questions, and outlast the host", async () => {
  const world = new Sandbox({ 'config.yaml': 'plugins: [' });
  world.plugin('plugins/greeter', PLUGIN);
  await installRuntime(world);
  const [yes, no] = await Promise.all([
    startRelay(world, 'a', 'accept'),
    startRelay(world, 'b', 'decline'),
  ]);
  const push = async (session_id) => {
    const hook = ['/bin/sh', '-c', hookCommand(world.home, AGENTS.get('codex'), 'PreToolUse')];
    const input = JSON.stringify({
      session_id,
      tool_name: 'Bash',
      tool_input: { command: 'push' },
    });
    const { out } = await world.run(hook, { input, env: { GREETING: 'Hello' } });
    return JSON.parse(out).hookSpecificOutput?.permissionDecision;
  };
  const greet = (name) =>
    yes.client.callTool({ name: 'greet', arguments: { name }, _meta: { threadId: 'a' } });
  try {
    expect(await yes.client.listTools()).toEqual({ tools: [] });
    world.put('config.yaml', 'plugins:\n  enabled: [greeter]\n');
    await until(() => yes.changes > 0);
    expect(await yes.client.listTools()).toMatchObject({ tools: [{ name: 'greet' }] });

    expect([await push('a'), await push('b')]).toEqual([undefined, 'deny']);
    const asked = [expect.stringContaining('Really?')];
    expect([yes.questions, no.questions]).toEqual([asked, asked]);
    // The tool runs with the agent's environment, which the relay lacks.
    expect(await greet('Ada')).toEqual({
      content: [{ type: 'text', text: 'Hello Ada' }],
      isError: false,
    });

    expect(await greet('')).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/host ended/) }],
    });
    expect(await push('a')).toBeUndefined();
  } finally {
    await Promise.all([yes.client.close(), no.client.close()]);
  }
});
