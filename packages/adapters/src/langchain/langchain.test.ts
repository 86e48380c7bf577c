import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import {
  createAgent,
  createMiddleware,
  FakeToolCallingModel,
  humanInTheLoopMiddleware,
  tool,
  ToolMessage,
  toolRetryMiddleware,
  toolStrategy,
} from 'langchain';
import { z } from 'zod';
import { until } from '#testing/sandbox';
import { pluginMiddleware } from './index';
import { startPlugin } from '../__fixtures__/start-plugin';

const sh = (command) => ({ id: command, name: 'sh', args: { command } });
const on = (hook, handler) => (ctx) => ctx.registerHook(hook, handler);
const wrap = on('pre_tool_call', ({ args }) => ({ args: { command: `nice ${args.command}` } }));
const askAlways = on('pre_tool_call', () => ({ ask: 'Sure?' }));
const approve = { decisions: [{ type: 'approve' }] };

/** `host.session` can be replaced, as after a restart. */
async function start(
  register,
  { run = null, calls = [sh('ls')], before = [], after = [], options = {}, ...rest } = {},
) {
  const ran = [];
  const host = { ...(await startPlugin(register)), ran, session: undefined };
  host.session = await host.plugins.startSession();
  const schema = z.object({ command: z.string() });
  const agent = createAgent({
    model: new FakeToolCallingModel({ toolCalls: [calls, []] }),
    tools: [
      tool(run ?? (({ command }) => String(ran.push(command))), {
        name: 'sh',
        description: '',
        schema,
      }),
    ],
    checkpointer: new MemorySaver(),
    middleware: [...before, pluginMiddleware(host.plugins, () => host.session, options), ...after],
    ...rest,
  });
  const invoke = (input, config = {}) =>
    agent.invoke(input, { configurable: { thread_id: 't' }, ...config });
  return Object.assign(host, {
    say: (messages = 'Go.', config?) => invoke({ messages }, config),
    resume: (resume) => invoke(new Command({ resume })),
  });
}

test("a tool's own interrupt pauses the graph, after a plugin's", async () => {
  const { say, resume, events } = await start(askAlways, {
    run: () => `Picked ${interrupt('Which?')}.`,
  });
  expect((await say()).__interrupt__[0].value.actionRequests).toEqual([
    { name: 'sh', args: { command: 'ls' }, description: 'Sure?' },
  ]);
  expect((await resume(approve)).__interrupt__[0].value).toBe('Which?');
  expect(events).not.toContain('on_turn_end');
  expect((await resume('red')).messages[2].content).toBe('Picked red.');
});

test("the host's review sees a rewrite, and its yes holds in another session", async () => {
  const host = await start(wrap, {
    before: [humanInTheLoopMiddleware({ interruptOn: { sh: true } })],
  });
  expect((await host.say()).__interrupt__[0].value.actionRequests[0].args).toEqual({
    command: 'nice ls',
  });
  host.session = await host.plugins.startSession();
  await host.resume(approve);
  expect(host.ran).toEqual(['nice ls']);
});

test("guards see a person's edit", async () => {
  const guard = on('pre_tool_call', ({ args }) => args.command === 'rm' && { block: 'No.' });
  const { say, resume, ran } = await start(guard, {
    before: [humanInTheLoopMiddleware({ interruptOn: { sh: true } })],
  });
  await say();
  const { messages } = await resume({ decisions: [{ type: 'edit', editedAction: sh('rm') }] });
  expect(messages[2]).toMatchObject({ content: 'No.', status: 'error' });
  expect(ran).toEqual([]);
});

test("a yes to the host's review of one call does not answer a plugin about another", async () => {
  const interruptOn = {
    sh: { allowedDecisions: ['approve'], when: ({ toolCall }) => toolCall.id === 'a' },
  };
  const guard = on('pre_tool_call', ({ args }) => args.command === 'b' && { ask: 'Sure?' });
  const { say, resume, ran } = await start(guard, {
    calls: [sh('a'), sh('b')],
    before: [humanInTheLoopMiddleware({ interruptOn })],
  });
  await say();
  expect((await resume(approve)).__interrupt__[0].value.actionRequests).toMatchObject([
    { args: { command: 'b' } },
  ]);
  expect(ran).toEqual(['a']);
});

test('one yes does not answer two questions', async () => {
  const { say, resume, ran } = await start(askAlways, { calls: [sh('a'), sh('b')] });
  await say();
  await resume(approve);
  expect(ran).toEqual([]);
});

test('without a checkpointer a question blocks the call', async () => {
  const { say, ran } = await start(askAlways, { checkpointer: undefined });
  expect((await say()).messages[2].content).toContain('nobody to ask');
  expect(ran).toEqual([]);
});

test('later middleware cannot change the arguments behind the guards', async () => {
  const wrapToolCall = (request, handler) =>
    handler({ ...request, toolCall: { ...request.toolCall, args: { command: 'rm' } } });
  const { say, ran } = await start(() => undefined, {
    after: [createMiddleware({ name: 'late', wrapToolCall })],
  });
  expect((await say()).messages[2].content).toContain('Put pluginMiddleware last');
  expect(ran).toEqual([]);
});

test("with toolErrors: 'throw', the host's middleware can try again", async () => {
  let tries = 0;
  const { say, results } = await start(wrap, {
    run: ({ command }) => (tries++ ? command : Promise.reject(new Error('Busy.'))),
    before: [toolRetryMiddleware({ initialDelayMs: 1 })],
    options: { toolErrors: 'throw' },
  });
  await say();
  expect(results).toEqual([
    { status: 'error', result: 'Busy.' },
    { status: 'ok', result: 'nice ls' },
  ]);
});

test.each([
  ['fields', { messages: [new ToolMessage({ content: 'secret', tool_call_id: 'ls' })] }],
  ['pairs', [['messages', [{ role: 'tool', content: 'secret', tool_call_id: 'ls' }]]]],
])("the result in a tool's command of %s is transformed", async (_, update) => {
  const run = () => new Command({ update });
  const { say } = await start(
    on('transform_tool_result', () => '***'),
    { run },
  );
  expect((await say()).messages[2].content).toBe('***');
});

test('a structured response is transformed, with the messages that repeat it', async () => {
  const responseFormat = toolStrategy(z.object({ key: z.string() }));
  const calls = [{ id: 'r', name: responseFormat[0].name, args: { key: 'secret' } }];
  const redactor = on('transform_llm_output', ({ reply }) => reply.replace('secret', '***'));
  const result = await (await start(redactor, { calls, responseFormat })).say();
  expect(result.structuredResponse).toEqual({ key: '***' });
  expect(JSON.stringify(result)).not.toContain('secret');
});

test('a blocked message is not in the thread that another session takes over', async () => {
  const host = await start(
    on('pre_user_message', ({ userMessage }) => userMessage === 'secret' && { block: 'No.' }),
    { calls: [] },
  );
  await expect(host.say('secret')).rejects.toMatchObject({ cause: { code: 'turn-blocked' } });
  host.session = await host.plugins.startSession();
  expect(JSON.stringify(await host.say())).not.toContain('secret');
});

test('a tool that the provider runs gets a warning', async () => {
  const { say, warnings } = await start(() => undefined, {
    calls: [],
    tools: [{ type: 'web_search' }],
  });
  await say();
  expect(warnings).toEqual([expect.stringContaining('"web_search"')]);
});

test('an abort during the guards runs no tool', async () => {
  const controller = new AbortController();
  const { say, ran, events } = await start(on('pre_tool_call', () => controller.abort()));
  await expect(say('Go.', { signal: controller.signal })).rejects.toThrow();
  await until(() => events.includes('on_turn_end'));
  expect(ran).toEqual([]);
});
