import {
  Agent,
  computerTool,
  run,
  setTracingDisabled,
  shellTool,
  tool,
  Usage,
} from '@openai/agents';
import { Capability, Manifest, SandboxAgent } from '@openai/agents/sandbox';
import {
  assistantMessage,
  functionCall,
  modelResponder,
  ScriptedModel,
} from '@openai/agents/testing';
import { z } from 'zod';
import { PluginRunner } from './index';
import { addFeedback, IMAGE, redactor, startPlugin, SUBAGENT } from '../__fixtures__/start-plugin';

setTracingDisabled(true);

const call = (name, args = {}) => functionCall(name, args, { callId: name });
const script = (...items) =>
  new ScriptedModel([...items, assistantMessage('Done.')].map((item) => [item].flat()));
const toolOf = (name, execute, options = {}) =>
  tool({ name, description: '', parameters: z.object({}), execute, ...options });
const guardOf = (name, answer) => (ctx) =>
  ctx.registerHook('pre_tool_call', ({ toolName }) => toolName === name && answer);
const feedback = (ctx) =>
  ctx.registerHook('transform_tool_result', ({ result }) => addFeedback(result));

async function start(register) {
  const host = await startPlugin(register);
  const runner = new PluginRunner(host.plugins, await host.plugins.startSession());
  const ran = [];
  const sh = toolOf('sh', () => ran.push('sh'));
  const agent = (tools, ...items) => new Agent({ name: 'a', tools, model: script(...items) });
  return { ...host, runner, ran, sh, agent };
}

describe('a nested agent', () => {
  test.each([
    ['as a tool', (helper) => helper.asTool({ toolName: 'help' })],
    [
      'that a tool runs',
      (helper) =>
        toolOf('help', async () => (await run(helper, 'Go.')).finalOutput, {
          parameters: z.object({ input: z.string() }),
        }),
    ],
  ])('%s is guarded', async (_, toTool) => {
    const { runner, agent, sh, ran, results } = await start(guardOf('sh', { block: 'No.' }));
    await runner.run(
      agent([toTool(agent([sh], call('sh')))], call('help', { input: 'Go.' })),
      'Go.',
    );
    expect(results.map(({ result }) => result)).toEqual(['No.', 'Done.']);
    expect(ran).toEqual([]);
    await run(agent([sh], call('sh')), 'Another run is left alone.');
    expect(ran).toEqual(['sh']);
  });

  test("that is a plugin's is refused a call that a plugin or the host asks about", async () => {
    const { runner, agent, sh, ran } = await start((ctx) => {
      guardOf('sh', { ask: 'Sure?' })(ctx);
      ctx.registerResource(SUBAGENT.resource);
    });
    const pay = toolOf('pay', () => ran.push('pay'), { needsApproval: true });
    const steps = [call('Agent', SUBAGENT.task), call('sh'), call('pay'), assistantMessage('No.')];
    const boss = agent([sh, pay], ...steps);
    expect((await runner.run(boss, 'Go.')).finalOutput).toBe('Done.');
    expect(ran).toEqual([]);
    expect(JSON.stringify(boss.model.calls.at(-2))).toMatch(
      /nobody to ask: Sure[^]*a subagent cannot ask/,
    );
  });

  test('that a tool runs is told why its question reaches nobody', async () => {
    const { runner, agent, sh, results } = await start(guardOf('sh', { ask: 'Sure?' }));
    const help = toolOf(
      'help',
      async () => (await run(agent([sh], call('sh')), 'Go.')).finalOutput,
    );
    await runner.run(agent([help], call('help')), 'Go.');
    expect(results.map(({ result }) => result)).toEqual([
      expect.stringContaining('nobody to ask: Sure?'),
      'Done.',
    ]);
  });

  test('can ask, and is still guarded after the yes', async () => {
    const { runner, agent, sh, ran } = await start((ctx) => {
      guardOf('sh', { ask: 'Sure?' })(ctx);
      guardOf('rm', { block: 'No.' })(ctx);
    });
    const helper = agent([sh, toolOf('rm', () => ran.push('rm'))], call('sh'), call('rm'));
    const boss = agent([helper.asTool({ toolName: 'help' })], call('help', { input: 'Go.' }));
    const { state, interruptions } = await runner.run(boss, 'Go.');
    state.approve(interruptions[0]);
    expect((await runner.run(boss, state)).finalOutput).toBe('Done.');
    expect(ran).toEqual(['sh']);
  });
});

test("a sandbox's tools are guarded", async () => {
  const { runner, sh, ran, results } = await start(guardOf('sh', { block: 'No.' }));
  class Shell extends Capability {
    type = 'own';
    tools = () => [sh];
  }
  const worker = new SandboxAgent({
    name: 'a',
    model: script(call('sh')),
    capabilities: [new Shell()],
  });
  const session = { state: { manifest: new Manifest() } };
  await runner.run(worker, 'Go.', { sandbox: { session } });
  expect(results).toEqual([{ status: 'blocked', result: 'No.' }]);
  expect(ran).toEqual([]);
});

test('a use of the computer is guarded', async () => {
  const { runner, agent, ran, results } = await start((ctx) =>
    ctx.registerHook('pre_tool_call', ({ args }) => args.action.text === 'rm' && { block: 'No.' }),
  );
  const unused = ['click', 'doubleClick', 'drag', 'keypress', 'move', 'scroll', 'wait'];
  const computer = {
    ...Object.fromEntries(unused.map((name) => [name, () => undefined])),
    environment: 'browser',
    dimensions: [1, 1],
    screenshot: () => IMAGE.data,
    type: (text) => ran.push(text),
  };
  const type = (text) => ({
    type: 'computer_call',
    callId: text,
    status: 'completed',
    action: { type: 'type', text },
  });
  const worker = agent([computerTool({ computer })], type('ls'), type('rm'));
  await expect(runner.run(worker, 'Go.')).rejects.toMatchObject({ code: 'call-blocked' });
  expect(ran).toEqual(['ls']);
  expect(results.map(({ status }) => status)).toEqual(['ok', 'blocked']);
});

test('a redactor covers reasoning, streams and traces', async () => {
  const { runner, agent } = await start(redactor);
  const reasoning = {
    type: 'reasoning',
    id: 'r',
    content: [{ type: 'input_text', text: 'a secret' }],
  };
  const worker = agent([], [reasoning, assistantMessage('The secret.')]);
  const result = await runner.run(worker, 'Go.', { stream: true });
  let seen = '';
  for await (const event of result) seen += JSON.stringify(event);
  expect(result.history[1]).toMatchObject({ id: 'r', content: [{ text: 'a ***' }] });
  expect(seen).not.toContain('secret');
  expect(worker.model.lastCall.request.tracing).not.toBe(true);
  expect(runner.config.traceIncludeSensitiveData).toBe(false);
});

test('an error that a tool lets through is redacted', async () => {
  const { runner, agent } = await start(redactor);
  const broken = toolOf('sh', () => Promise.reject(new Error('a secret')), { errorFunction: null });
  await expect(runner.run(agent([broken], call('sh')), 'Go.')).rejects.toThrow(/a \*\*\*$/);
});

test.each([
  [{ type: 'text', text: 'a' }, 'input_text'],
  [[{ type: 'image', image: 'https://example.invalid/a.png' }], 'input_image'],
])('feedback follows the result %j', async (result, type) => {
  const { runner, agent } = await start(feedback);
  const { history } = await runner.run(agent([toolOf('sh', () => result)], call('sh')), 'Go.');
  expect(history[2].output).toMatchObject([{ type }, { type: 'input_text', text: 'Lint it.' }]);
});

test('a shell keeps its exit code through a redactor, and gets feedback', async () => {
  const { runner, agent } = await start((ctx) => [redactor, feedback].forEach((add) => add(ctx)));
  const outcome = { type: 'exit', exitCode: 2 };
  const shell = { run: () => ({ output: [{ stdout: 'a secret', stderr: '', outcome }] }) };
  const item = {
    type: 'shell_call',
    callId: 'c',
    status: 'completed',
    action: { commands: ['ls'] },
  };
  const { history } = await runner.run(agent([shellTool({ shell })], item), 'Go.');
  expect(history[2].output).toEqual([{ stdout: 'a ***', stderr: 'Lint it.', outcome }]);
});

test("a plugin's image reaches the model as one", async () => {
  const { runner, agent } = await start((ctx) => ctx.registerTool(IMAGE.tool));
  const { history } = await runner.run(agent([], call('shot')), 'Go.');
  expect(history[2].output).toMatchObject([
    { type: 'input_text', text: 'A page' },
    { type: 'input_image', image: `data:image/png;base64,${IMAGE.data}` },
  ]);
});

test('plugins get the cached tokens, and a session is no owner unless it says so', async () => {
  const usages = [];
  const register = (ctx) => {
    ctx.registerHook('post_api_request', ({ usage }) => usages.push(usage));
    ctx.registerCommand({ name: 'wipe', description: '', handler: () => 'Wiped.' });
  };
  const { runner } = await start(register);
  const inputTokensDetails = { cached_tokens: 4, cache_write_tokens: 2 };
  const usage = new Usage({ inputTokens: 10, outputTokens: 1, inputTokensDetails });
  const model = new ScriptedModel([
    modelResponder(() => ({ output: [assistantMessage('Done.')], usage })),
  ]);
  const say = async (text) => (await runner.run(new Agent({ name: 'a', model }), text)).finalOutput;
  expect(await say('/wipe')).toBe('Only the owner may run /wipe.');
  await say('Go.');
  expect(usages).toEqual([
    { inputTokens: 10, outputTokens: 1, cachedInputTokens: 4, cacheWriteTokens: 2 },
  ]);
});
