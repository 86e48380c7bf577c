import { APICallError, Output, stepCountIs, tool } from 'ai';
import { z } from 'zod';
import { until } from '#testing/sandbox';
import { withPlugins } from './index';
import { isVersion7, scriptedModel } from '../__fixtures__/ai-sdk-model';
import { startPlugin } from '../__fixtures__/start-plugin';

const testOnVersion7 = isVersion7 ? test : test.skip;
const SHELL = ['sh', { command: 'ls' }];
const wrap = ({ args }) => ({ args: { command: `nice ${args.command}` } });
const on = (hook, handler, options?) => (ctx) => ctx.registerHook(hook, handler, options);

async function start(register, toolOptions = {}) {
  const host = await startPlugin(register);
  const ran = [];
  const inputSchema = z.object({ command: z.string() });
  const tools = {
    sh: tool({ inputSchema, execute: ({ command }) => ran.push(command), ...toolOptions }),
  };
  const session = await host.plugins.startSession();
  const callWith =
    (name) =>
    (options, own = session) =>
      withPlugins(host.plugins, own)[name]({
        tools,
        stopWhen: stepCountIs(5),
        ...(!options.messages && { prompt: 'Go.' }),
        ...options,
      });
  return {
    ...host,
    ran,
    tools,
    session,
    generate: callWith('generateText'),
    stream: callWith('streamText'),
  };
}

const endsIn = (events) => events.filter((hook) => /post_tool_call|on_turn_end/.test(hook));
const requestOf = (result) => result.content.find(({ type }) => type === 'tool-approval-request');

/** The history after a yes, as it comes back from a client. */
function approving(result) {
  const answer = {
    type: 'tool-approval-response',
    approvalId: requestOf(result).approvalId,
    approved: true,
  };
  const history = [{ role: 'user', content: 'Go.' }, ...result.response.messages];
  return JSON.parse(JSON.stringify([...history, { role: 'tool', content: [answer] }]));
}

async function partsOf(result) {
  const parts = [];
  for await (const part of result.fullStream) parts.push(part);
  return parts;
}

test("keeps the host's callbacks and system prompt, and hooks a model that its prepareStep picks", async () => {
  const { generate, events } = await start(on('pre_llm_call', () => 'Context.'));
  const picked = scriptedModel('From the other.');
  const finished = [];
  const providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } };
  const system = { role: 'system', content: 'Be brief.', providerOptions };
  await generate({
    model: scriptedModel(),
    [isVersion7 ? 'instructions' : 'system']: system,
    prepareStep: () => ({ model: picked }),
    [isVersion7 ? 'onEnd' : 'onFinish']: ({ text }) => finished.push(text),
  });
  expect(finished).toEqual(['From the other.']);
  expect(JSON.parse(picked.prompts[0])).toMatchObject([
    system,
    { content: [{ text: 'Go.' }, { text: 'Context.' }] },
  ]);
  expect(events.slice(-2)).toEqual(['post_llm_call', 'on_turn_end']);
});

test("guards the tools that an agent's prepareCall brings, and finishes each call once", async () => {
  const { plugins, session, tools, ran, results } = await start(
    on('pre_tool_call', () => ({ block: 'No.' })),
  );
  let finishes = 0;
  const prepareCall = (call) => ({ ...call, tools });
  const settings = { model: scriptedModel(SHELL), prepareCall, onFinish: () => finishes++ };
  await partsOf(
    await new (withPlugins(plugins, session).ToolLoopAgent)(settings).stream({ prompt: 'Go.' }),
  );
  expect(ran).toEqual([]);
  expect(results).toEqual([{ status: 'blocked', result: 'No.' }]);
  expect(finishes).toBe(1);
});

test('guards see the arguments as the schema parses them', async () => {
  const inputSchema = z.object({ command: z.string().toLowerCase() });
  const guard = on('pre_tool_call', ({ args }) => args.command === 'rm' && { block: 'No.' });
  const { generate, ran } = await start(guard, { inputSchema });
  await generate({ model: scriptedModel(['sh', { command: 'RM' }], ['sh', { command: 'LS' }]) });
  expect(ran).toEqual(['ls']);
});

describe('approvals', () => {
  test("the host's own rule sees a rewrite, and the yes holds in another session", async () => {
    const needsApproval = ({ command }) => command.startsWith('nice');
    const { plugins, generate, ran } = await start(on('pre_tool_call', wrap), { needsApproval });
    const model = scriptedModel(SHELL);
    const paused = await generate({ model });
    expect(requestOf(paused).toolCall.input).toEqual({ command: 'nice ls' });
    await generate({ model, messages: approving(paused) }, await plugins.startSession());
    expect(ran).toEqual(['nice ls']);
    expect(model.prompts[1]).not.toMatch(/nice|hermes/);
  });

  test('a yes does not cover what a plugin rewrites differently afterwards', async () => {
    let suffix = 'a';
    const guard = on('pre_tool_call', ({ args }) => ({
      ask: 'Sure?',
      args: { command: args.command + suffix },
    }));
    const { plugins, generate, ran } = await start(guard);
    const model = scriptedModel(SHELL);
    const paused = await generate({ model });
    expect(requestOf(paused).toolCall.providerMetadata.hermes.reason).toBe('Sure?');
    suffix = 'b';
    await generate({ model, messages: approving(paused) }, await plugins.startSession());
    expect(ran).toEqual([]);
  });

  test('a yes does not cover a later call with the same id', async () => {
    const { generate, ran } = await start(on('pre_tool_call', () => ({ ask: 'Sure?' })));
    const paused = await generate({ model: scriptedModel(SHELL) });
    const again = await generate({ model: scriptedModel(SHELL), messages: approving(paused) });
    expect(ran).toEqual(['ls']);
    expect(requestOf(again)).toBeDefined();
  });

  test("the session's approver is used where there is one", async () => {
    const { plugins, generate, ran } = await start(on('pre_tool_call', () => ({ ask: 'Sure?' })));
    await generate(
      { model: scriptedModel(SHELL) },
      await plugins.startSession({ approve: () => true }),
    );
    expect(ran).toEqual(['ls']);
  });

  testOnVersion7.each([
    ['a map', (status) => ({ sh: status })],
    ['a function', (status) => () => status],
  ])("toolApproval as %s can deny, and cannot answer a plugin's question", async (_, rule) => {
    const { generate, ran, events } = await start(on('pre_tool_call', () => ({ ask: 'Sure?' })));
    const run = (status) => generate({ model: scriptedModel(SHELL), toolApproval: rule(status) });
    expect((await run('denied')).text).toBe('Done.');
    expect(events.at(-1)).toBe('on_turn_end');
    expect(requestOf(await run('approved'))).toMatchObject({ reason: 'Sure?' });
    expect(ran).toEqual([]);
  });
});

describe('results', () => {
  test("the host gets its tool's own error, unless a plugin has changed the message", async () => {
    const errors = [new RangeError('Too far.'), new Error('The key is secret.')];
    const redactor = on('transform_tool_result', ({ result }) => result.replace('secret', '***'));
    const thrown = [...errors];
    const { generate } = await start(redactor, {
      execute: () => Promise.reject(thrown.shift() ?? new Error()),
    });
    const model = scriptedModel(SHELL, SHELL);
    const { steps } = await generate({ model });
    expect(steps[0].content.at(-1).error).toBe(errors[0]);
    expect(model.prompts[2]).toContain('The key is ***.');
  });

  test('toModelOutput gets only a result of its own shape', async () => {
    const changes = [{ rows: ['b'] }, 'Too long.'];
    const { generate } = await start(
      on('transform_tool_result', () => changes.shift()),
      {
        execute: () => ({ rows: ['a'] }),
        toModelOutput: ({ output }) => ({ type: 'text', value: `rows: ${output.rows.join()}` }),
      },
    );
    const model = scriptedModel(SHELL, SHELL);
    await generate({ model });
    expect(model.prompts[2]).toMatch(/rows: b.*Too long/);
  });

  test.each([
    ['pass while no plugin transforms results', () => undefined, true],
    ['are held back from a redactor', on('transform_tool_result', () => undefined), false],
  ])('preliminary results %s', async (_, register, isShown) => {
    async function* execute() {
      yield 'early';
      yield await Promise.resolve('last');
    }
    const { stream, results } = await start(register, { execute });
    const parts = await partsOf(stream({ model: scriptedModel(SHELL) }));
    expect(parts.some(({ output }) => output === 'early')).toBe(isShown);
    expect(results).toEqual([{ status: 'ok', result: 'last' }]);
  });
});

describe('the model', () => {
  test('raw chunks do not pass a redactor', async () => {
    const { stream } = await start(on('transform_llm_output', () => '***'));
    const parts = await partsOf(stream({ model: scriptedModel('secret'), includeRawChunks: true }));
    expect(JSON.stringify(parts)).toContain('***');
    expect(JSON.stringify(parts)).not.toContain('secret');
  });

  test('a streamed object is the last one when a plugin goes on, and both calls are counted', async () => {
    const { stream } = await start(
      on('pre_turn_end', ({ continuations }) => (continuations ? undefined : 'Again.')),
    );
    const output = Output.object({ schema: z.object({ n: z.number() }) });
    const result = stream({ model: scriptedModel('{"n":1}', '{"n":2}'), output });
    expect(await result.output).toEqual({ n: 2 });
    expect(await result.totalUsage).toMatchObject({ inputTokens: 20 });
  });

  test.each(['generate', 'stream'])('a retry of %s stays in the turn', async (style) => {
    const { events, [style]: call } = await start(() => undefined);
    const busy = new APICallError({
      message: 'Busy.',
      url: '',
      requestBodyValues: {},
      statusCode: 429,
      responseHeaders: { 'retry-after-ms': '1' },
    });
    expect(await (await call({ model: scriptedModel(busy) })).text).toBe('Done.');
    await until(() => events.includes('on_turn_end'));
    expect(events.filter((hook) => /llm_call|post_api|on_turn/.test(hook))).toEqual([
      'pre_llm_call',
      'post_api_request',
      'post_api_request',
      'post_llm_call',
      'on_turn_end',
    ]);
  });
});

test('an abort during the guards runs no tool, and ends the turn', async () => {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const { generate, ran, events } = await start(on('pre_tool_call', abort));
  await expect(
    generate({ model: scriptedModel(SHELL), abortSignal: controller.signal }),
  ).rejects.toThrow();
  expect(ran).toEqual([]);
  expect(endsIn(events)).toEqual(['post_tool_call', 'on_turn_end']);
});

test('an abort during the guards of a stream is reported as one, and ends the turn', async () => {
  const controller = new AbortController();
  const { stream, ran, events } = await start(on('pre_tool_call', () => controller.abort()));
  const parts = await partsOf(
    stream({ model: scriptedModel(SHELL), abortSignal: controller.signal }),
  );
  expect(parts.at(-1).type).toBe('abort');
  await until(() => events.includes('on_turn_end'));
  expect(ran).toEqual([]);
  expect(endsIn(events)).toEqual(['post_tool_call', 'on_turn_end']);
});

test('a path is no command, and commands can be turned off', async () => {
  const { plugins } = await start((ctx) =>
    ctx.registerCommand({ name: 'wipe', description: '', handler: () => 'Wiped.' }),
  );
  const session = await plugins.startSession({ owner: true });
  const say = async (prompt, options?) =>
    (await withPlugins(plugins, session, options).generateText({ model: scriptedModel(), prompt }))
      .text;
  expect(await say('/wipe')).toBe('Wiped.');
  expect(await say('/etc/hosts is odd')).toBe('Done.');
  expect(await say('/wipe', { commands: false })).toBe('Done.');
});

test.each(['returns', 'streams'])(
  'a subagent in a tool that %s is guarded, and is no turn and no user',
  async (style) => {
    const { plugins, session, tools, generate, events, results } = await start((ctx) => {
      ctx.registerCommand({ name: 'wipe', description: '', handler: () => 'Wiped.' });
      ctx.registerHook('pre_tool_call', ({ toolName }) => toolName === 'sh' && { block: 'No.' });
    });
    const subagent = new (withPlugins(plugins, session).ToolLoopAgent)({
      model: scriptedModel(SHELL),
      tools,
    });
    const returns = async () => (await subagent.generate({ prompt: '/wipe' })).text;
    async function* streams() {
      yield 'Started.';
      yield await returns();
    }
    const delegate = tool({ inputSchema: z.object({}), execute: { returns, streams }[style] });
    await generate({ model: scriptedModel(['delegate', {}]), tools: { delegate } });
    expect(results).toEqual([
      { status: 'blocked', result: 'No.' },
      { status: 'ok', result: 'Done.' },
    ]);
    expect(events.filter((hook) => hook.endsWith('llm_call'))).toEqual([
      'pre_llm_call',
      'post_llm_call',
    ]);
  },
);
