import {
  Agent,
  applyPatchTool,
  handoff,
  RunState,
  setTracingDisabled,
  shellTool,
  tool,
  Usage,
  webSearchTool,
} from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import { z } from 'zod';
import { PluginRunner } from './index';
import { startPlugin } from '../__fixtures__/start-plugin';

setTracingDisabled(true);

const sh = (command, callId = command) => functionCall('sh', { command }, { callId });
const script = (...items) =>
  new ScriptedModel([...items, assistantMessage('Done.')].map((item) => [item]));
const on = (hook, handler) => (ctx) => ctx.registerHook(hook, handler);
const askAlways = on('pre_tool_call', () => ({ ask: 'Sure?' }));

async function start(register, toolOptions = {}, config = {}) {
  const host = await startPlugin(register);
  const ran = [];
  const execute = ({ command }) => ran.push(command) && `Ran ${command}.`;
  const parameters = z.object({ command: z.string().trim() });
  const tools = [tool({ name: 'sh', description: '', parameters, execute, ...toolOptions })];
  const runner = new PluginRunner(host.plugins, await host.plugins.startSession(), config);
  const agent = (...items) => new Agent({ name: 'a', model: script(...items), tools });
  return { ...host, ran, tools, runner, agent };
}

test("handoffs in a circle are guarded, keep their callbacks, and leave the host's agents alone", async () => {
  const { runner, tools, ran, results } = await start(
    on('pre_tool_call', () => ({ block: 'No.' })),
  );
  const transfer = (name) => functionCall(`transfer_to_${name}`, {}, { callId: name });
  const seen = [];
  const front = new Agent({ name: 'front', model: script(transfer('back'), sh('b')), tools });
  const back = new Agent({
    name: 'back',
    model: script(sh('a'), transfer('front')),
    tools,
    handoffs: [front],
  });
  front.handoffs.push(handoff(back, { onHandoff: () => void seen.push('onHandoff') }));
  back.on('agent_start', () => seen.push('agent_start'));
  await runner.run(front, 'Go.');
  expect(ran).toEqual([]);
  expect(results.map(({ status }) => status)).toEqual(['blocked', 'blocked']);
  expect(seen).toEqual(['onHandoff', 'agent_start']);
  expect(back.model).toBeInstanceOf(ScriptedModel);
});

test("the host's needsApproval gets a rewrite, as its schema parses it", async () => {
  const needsApproval = (_, { command }) => Promise.resolve(command === 'rm');
  const { runner, agent, ran } = await start(
    on('pre_tool_call', () => ({ args: { command: ' rm ' } })),
    { needsApproval },
  );
  const { interruptions } = await runner.run(agent(sh('ls')), 'Go.');
  expect(interruptions.map((item) => item.arguments)).toEqual(['{"command":" rm "}']);
  expect(ran).toEqual([]);
});

test("alwaysApprove does not answer a plugin's next question", async () => {
  const { runner, agent, ran } = await start(askAlways);
  const worker = agent(sh('ls'), sh('rm'));
  const { state, interruptions } = await runner.run(worker, 'Go.');
  expect(runner.reasonFor(interruptions[0])).toBe('Sure?');
  state.approve(interruptions[0], { alwaysApprove: true });
  await runner.run(worker, state);
  expect(ran).toEqual(['ls']);
});

test('a saved run goes on in another session, and only with connected agents', async () => {
  const { plugins, runner, agent, ran } = await start(
    askAlways,
    {},
    { toolExecution: { preApprovalInputGuardrails: true } },
  );
  const worker = agent(sh('ls'));
  const saved = (await runner.run(worker, 'Go.')).state.toString();
  const other = new PluginRunner(plugins, await plugins.startSession());
  const resume = async (restoredWith) => {
    const state = await RunState.fromString(restoredWith, saved);
    state.approve(state.getInterruptions()[0]);
    return other.run(worker, state);
  };
  await expect(resume(worker)).rejects.toMatchObject({ code: 'unguarded-state' });
  expect(ran).toEqual([]);
  await resume(other.connect(worker));
  expect(ran).toEqual(['ls']);
});

test("the host's output guardrail still runs, on the transformed result", async () => {
  const seen = [];
  const run = ({ output }) => Promise.resolve(seen.push(output) && { behavior: { type: 'allow' } });
  const { runner, agent } = await start(
    on('transform_tool_result', () => '***'),
    { outputGuardrails: [{ name: 'own', run }] },
  );
  const { history } = await runner.run(agent(sh('ls')), 'Go.');
  expect(seen).toEqual(['***']);
  expect(history[2]).toMatchObject({ output: { text: '***' } });
});

test('an error that the SDK catches is reported as one', async () => {
  const { runner, agent, results } = await start(() => undefined, {
    execute: () => Promise.reject(new Error('No disk.')),
  });
  await runner.run(agent(sh('ls')), 'Go.');
  expect(results).toEqual([{ status: 'error', result: expect.stringContaining('An error') }]);
});

test('an error that the tool lets through reaches the host, and ends the turn', async () => {
  const error = new Error('No disk.');
  const { runner, agent, events } = await start(() => undefined, {
    errorFunction: null,
    execute: () => Promise.reject(error),
  });
  await expect(runner.run(agent(sh('ls')), 'Go.')).rejects.toMatchObject({ error });
  expect(events.slice(-3)).toEqual(['post_tool_call', 'transform_tool_result', 'on_turn_end']);
});

test("an MCP server's tools are guarded", async () => {
  const { runner, results } = await start(
    on('pre_tool_call', ({ args }) => args.command === 'rm' && { block: 'No.' }),
  );
  const inputSchema = { type: 'object', properties: { command: { type: 'string' } } };
  const server = {
    name: 'server',
    listTools: () => Promise.resolve([{ name: 'sh', inputSchema }]),
    callTool: (_, { command }) => Promise.resolve([{ type: 'text', text: command }]),
  };
  await runner.run(
    new Agent({ name: 'a', model: script(sh('rm'), sh('ls')), mcpServers: [server] }),
    'Go.',
  );
  expect(results).toEqual([
    { status: 'blocked', result: 'No.' },
    { status: 'ok', result: { type: 'text', text: 'ls' } },
  ]);
});

test('a local shell and an editor are guarded by their effects', async () => {
  const guard = ({ effect }) => {
    if (effect.patch?.includes('*** Add File: .env\n+KEY=1')) return { block: 'No.' };
    return effect.command === 'rm'
      ? { ask: 'Sure?' }
      : { args: { command: `nice ${effect.command}` } };
  };
  const { runner, ran } = await start(on('pre_tool_call', guard));
  const shell = { run: ({ commands }) => Promise.resolve(ran.push(...commands) && { output: [] }) };
  const editor = { createFile: ({ path }) => Promise.resolve(void ran.push(path)) };
  const shellCall = (command) => ({
    type: 'shell_call',
    callId: command,
    status: 'completed',
    action: { commands: [command] },
  });
  const operation = { type: 'create_file', path: '.env', diff: '+KEY=1\n' };
  const model = script(
    shellCall('ls'),
    { type: 'apply_patch_call', callId: 'p', status: 'completed', operation },
    shellCall('rm'),
  );
  const worker = new Agent({
    name: 'a',
    model,
    tools: [shellTool({ shell }), applyPatchTool({ editor })],
  });
  const { state, interruptions } = await runner.run(worker, 'Go.');
  expect(ran).toEqual(['nice ls']);
  state.approve(interruptions[0]);
  await runner.run(worker, state);
  expect(ran).toEqual(['nice ls', 'rm']);
});

test('a connected agent as a tool can ask, within the one turn', async () => {
  const { runner, agent, ran, events, warnings } = await start(
    on('pre_tool_call', ({ toolName }) => toolName === 'sh' && { ask: 'Sure?' }),
  );
  const helper = runner.connect(agent(sh('ls'))).asTool({ toolName: 'helper' });
  const boss = new Agent({
    name: 'boss',
    model: script(functionCall('helper', { input: 'List.' }, { callId: 'h' })),
    tools: [helper],
  });
  const { state, interruptions } = await runner.run(boss, 'Go.');
  state.approve(interruptions[0]);
  await runner.run(boss, state);
  expect(ran).toEqual(['ls']);
  expect(events.filter((hook) => hook.endsWith('llm_call'))).toEqual([
    'pre_llm_call',
    'post_llm_call',
  ]);
  expect(warnings).toEqual([]);
});

test('a tool that the provider runs gets one warning', async () => {
  const { runner, tools, warnings } = await start(() => undefined);
  const worker = new Agent({
    name: 'b',
    model: script(sh('ls')),
    tools: [...tools, webSearchTool()],
  });
  await runner.run(worker, 'Go.');
  expect(warnings).toEqual([expect.stringContaining('"web_search"')]);
});

test('going on in a conversation that the provider keeps sends only the instruction', async () => {
  const { runner } = await start(
    on('pre_turn_end', ({ continuations }) => (continuations ? undefined : 'Again.')),
  );
  const model = script(assistantMessage('Draft.'));
  const result = await runner.run(new Agent({ name: 'a', model }), 'Go.', { conversationId: 'c' });
  expect(result.finalOutput).toBe('Done.');
  expect(model.lastCall.request.input).toMatchObject([{ role: 'user', content: 'Again.' }]);
});

test('an abort during the guards runs no tool, and ends the turn', async () => {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const { runner, agent, ran, events } = await start(on('pre_tool_call', abort));
  await expect(runner.run(agent(sh('ls')), 'Go.', { signal: controller.signal })).rejects.toThrow();
  expect(ran).toEqual([]);
  expect(events.at(-1)).toBe('on_turn_end');
});

test('an abort during the guards of a stream cancels it, and ends the turn', async () => {
  const controller = new AbortController();
  const abort = () => controller.abort(new Error('Stop.'));
  const { runner, agent, ran, events } = await start(on('pre_tool_call', abort));
  const result = await runner.run(agent(sh('ls')), 'Go.', {
    stream: true,
    signal: controller.signal,
  });
  await result.completed;
  expect(result.cancelled).toBe(true);
  expect(ran).toEqual([]);
  expect(events.at(-1)).toBe('on_turn_end');
});

test('going on after previousResponseId continues from the draft', async () => {
  const { runner } = await start(
    on('pre_turn_end', ({ continuations }) => (continuations ? undefined : 'Again.')),
  );
  const ids = [];
  const getResponse = ({ previousResponseId }) => {
    const responseId = `r${ids.push(previousResponseId)}`;
    return Promise.resolve({ output: [assistantMessage('Hi.')], usage: new Usage(), responseId });
  };
  const worker = new Agent({ name: 'a', model: { getResponse } });
  const result = await runner.run(worker, 'Go.', { previousResponseId: 'r0' });
  expect([...ids, result.lastResponseId]).toEqual(['r0', 'r1', 'r2']);
});

test('a run that a tool starts stays within the turn, and its result is transformed', async () => {
  const execute = async () =>
    (await runner.run(new Agent({ name: 'b', model: script() }), 'Help.')).finalOutput;
  const { runner, agent, events } = await start(
    on('transform_tool_result', ({ result }) => `<${result}>`),
    { execute },
  );
  const { history } = await runner.run(agent(sh('ls')), 'Go.');
  expect(history[2]).toMatchObject({ output: { text: '<Done.>' } });
  expect(events.filter((hook) => hook.endsWith('llm_call'))).toEqual([
    'pre_llm_call',
    'post_llm_call',
  ]);
});
