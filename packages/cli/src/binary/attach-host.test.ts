// The built host, clients and copy of the runtime, through the command that agents run.
import fs from 'node:fs';
import { AGENTS } from '@hermes/agents';
import { HookRunner } from '#testing/hook-runner';
import { Sandbox, until } from '#testing/sandbox';
import { hookCommand, installRuntime } from '../host/runtime';

const GUARD = `export default (ctx: any) => {
  ctx.registerHook('pre_tool_call', ({ effect }) => {
    if (effect?.command === 'crash') process.exit(1);
    return effect?.command === 'sudo' && { block: 'No\\nsudo.' };
  });
  ctx.registerHook('transform_tool_result', ({ result }) => {
    if (result.includes('crash')) process.exit(1);
  });
};`;

async function attach(files) {
  const world = new Sandbox(files);
  await installRuntime(world);
  const agent = new HookRunner(world);
  const send = async (name, fields = {}) => {
    const command = hookCommand(world.home, AGENTS.get('claude-code'), name);
    const event = { hook_event_name: name, session_id: 's', cwd: world.cwd, ...fields };
    return JSON.parse((await agent.run(command, JSON.stringify(event))).out);
  };
  return { world, agent, send };
}

test('a guard and a redactor hold when their host dies, and the log shows what they did', async () => {
  const { world, send } = await attach({
    'config.yaml': 'plugins:\n  enabled: [policy]\n',
    'plugins/policy/plugin.yaml': '',
    'plugins/policy/index.ts': GUARD,
  });
  const bash = (command) => send('PreToolUse', { tool_name: 'Bash', tool_input: { command } });
  const reasonFor = async (command) =>
    (await bash(command)).hookSpecificOutput.permissionDecisionReason;
  expect(await bash('ls')).toEqual({});
  expect(await reasonFor('crash')).toMatch(/blocked\. The host ended.*hermes detach claude-code/);
  expect(await bash('sudo')).toMatchObject({
    hookSpecificOutput: { permissionDecisionReason: 'No\nsudo.' },
    systemMessage: expect.stringMatching(/resumed/),
  });
  const result = { tool_name: 'Bash', tool_response: { stdout: 'crash sk-123', stderr: 'sk-456' } };
  expect((await send('PostToolUse', result)).hookSpecificOutput.updatedToolOutput).toEqual({
    stdout: expect.stringMatching(/^Hermes could not check this result/),
    stderr: '',
  });
  world.put('attach/run.sh', 'exit 127');
  expect(await reasonFor('ls')).toMatch(/Node\.js.*is gone/);

  const [log, stats] = await Promise.all([
    world.hermes('plugins', 'log', '--today'),
    world.hermes('plugins', 'stats', 'policy', '--json'),
  ]);
  expect(log.out).toMatch(/^[\d-]+ [\d:]+ +claude-code +blocked +policy +Bash +No sudo\.\n$/);
  expect(JSON.parse(stats.out)).toMatchObject([
    { plugin: 'policy', runs: 3, allowed: 2, blocked: 1 },
  ]);
});

test('the copied cleaner cleans after an agent that is killed, and leaves a session to its own hooks', async () => {
  const { world, agent, send } = await attach({
    'config.yaml': 'plugins:\n  enabled: [disk-cleanup]\n',
  });
  const write = async (session_id, name) => {
    const call = {
      session_id,
      tool_name: 'Write',
      tool_use_id: name,
      tool_input: { file_path: world.at(name) },
    };
    await send('PreToolUse', call);
    world.put(name);
    await send('PostToolUse', call);
  };
  await write('first', 'test_ours.py');
  expect(
    JSON.stringify(await send('UserPromptSubmit', { prompt: '/disk-cleanup status' })),
  ).toMatch(/test/);

  await world.cleanup('attach', 'claude-code');
  await write('second', 'test_theirs.py');
  await agent.kill();
  await until(() => fs.readdirSync(world.at('attach/run')).length === 0);
  expect(world.surviving(['test_ours.py', 'test_theirs.py'])).toEqual(['test_theirs.py']);
});
