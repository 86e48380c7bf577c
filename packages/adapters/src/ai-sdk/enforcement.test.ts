import { stepCountIs, tool } from 'ai';
import { z } from 'zod';
import { withPlugins } from './index';
import { isVersion7, scriptedModel } from '../__fixtures__/ai-sdk-model';
import { IMAGE, redactor, addFeedback, startPlugin, SUBAGENT } from '../__fixtures__/start-plugin';

const inputSchema = z.object({ command: z.string() });
const sh = (command) => ['sh', { command }];
const guard = (ctx) =>
  ctx.registerHook('pre_tool_call', ({ args: { command } }) => {
    if (command === undefined) return undefined;
    if (command === 'ask') return { ask: 'Sure?' };
    return command === 'rm' ? { block: 'No.' } : { args: { command: `nice ${command}` } };
  });

async function start(register, sh = {}) {
  const host = await startPlugin(register);
  const session = await host.plugins.startSession();
  const tools = { sh: tool({ inputSchema, ...sh }) };
  const call = (name, options, own = session) =>
    withPlugins(host.plugins, own)[name]({
      tools,
      stopWhen: stepCountIs(5),
      messages: [{ role: 'user', content: 'Go.' }],
      ...options,
    });
  return { ...host, call };
}

const lastOutput = (model) => JSON.parse(model.prompts.at(-1)).at(-1).content[0].output;

describe('a tool that the host runs itself', () => {
  test.each(['generateText', 'streamText'])('gets from %s only what guards allow', async (name) => {
    const seen = [];
    const { call, results } = await start(guard, {
      onInputAvailable: ({ input }) => void seen.push(input),
    });
    const model = scriptedModel(sh('rm'), sh('ask'), sh('ls'));
    const steps = await (await call(name, { model })).steps;
    const inputs = steps.flatMap(({ toolCalls }) => toolCalls.map(({ input }) => input));
    expect(inputs).toEqual([
      'Blocked: No.',
      expect.stringContaining('nobody to ask'),
      { command: 'nice ls' },
    ]);
    expect(seen).toEqual([{ command: 'nice ls' }]);
    expect(JSON.parse(model.prompts[1]).slice(1)).toMatchObject([
      { content: [{ input: { command: 'rm' } }] },
      { content: [{ output: { type: 'error-text', value: 'No.' } }] },
    ]);
    expect(results.map(({ status }) => status)).toEqual(['blocked', 'blocked']);
  });

  test('is guarded after a repair, and a block cannot be repaired', async () => {
    const { call } = await start(guard);
    const experimental_repairToolCall = ({ toolCall }) => ({
      ...toolCall,
      input: '{"command":"rm"}',
    });
    const model = scriptedModel(['sh', { cmd: 'ls' }], sh('rm'));
    const { steps, text } = await call('generateText', { model, experimental_repairToolCall });
    expect(steps.flatMap(({ toolCalls }) => toolCalls.map(({ invalid }) => invalid))).toEqual([
      true,
      true,
    ]);
    expect(text).toBe('Done.');
  });

  test('has its result reported once, and redacted in every session', async () => {
    const { call, plugins, results } = await start(redactor);
    const model = scriptedModel(sh('ls'));
    const { response } = await call('generateText', { model });
    const output = { type: 'text', value: 'a secret' };
    const content = [{ type: 'tool-result', toolCallId: 'call-1', toolName: 'sh', output }];
    const messages = [
      { role: 'user', content: 'Go.' },
      ...response.messages,
      { role: 'tool', content },
    ];
    for (const session of [undefined, undefined, await plugins.startSession()]) {
      await call('generateText', { model, messages }, session);
      expect(lastOutput(model)).toEqual({ type: 'text', value: 'a ***' });
    }
    await call('generateText', { model, messages, tools: {} });
    expect(lastOutput(model)).toEqual({ type: 'text', value: 'a ***' });
    expect(results).toEqual([{ status: 'ok', result: 'a secret' }]);
  });

  test('gets the lines that set up its shell', async () => {
    const setUp = ({ args }) => ({ args: { command: `A=1\n${args.command}` } });
    const { call } = await start((ctx) => {
      ctx.registerHook('pre_tool_call', setUp, { setsUpShell: true });
      ctx.registerHook('pre_tool_call', ({ args }) => args.command !== 'ls' && { block: 'No.' });
    });
    const { toolCalls } = await call('generateText', { model: scriptedModel(sh('ls')) });
    expect(toolCalls).toMatchObject([{ input: { command: 'A=1\nls' } }]);
  });
});

test.each(['generateText', 'streamText'])(
  '%s redacts reasoning, and drops its signature',
  async (name) => {
    const { call } = await start(redactor);
    const result = await call(name, {
      model: scriptedModel({ reasoning: 'a secret', text: 'Hi.' }),
    });
    const steps = await result.steps;
    expect(steps[0].content).toMatchObject([{ type: 'reasoning', text: 'a ***' }, { text: 'Hi.' }]);
    expect(JSON.stringify(steps)).not.toMatch(/secret|signature/);
  },
);

test.each([
  ['feedback', addFeedback, 'rows: secret\n\nLint it.'],
  [
    'a redaction of the JSON text',
    (result) => JSON.stringify(result).replace('secret', '***'),
    'rows: ***',
  ],
])('toModelOutput still hides fields after %s', async (_, transform, value) => {
  const { call } = await start(
    (ctx) => ctx.registerHook('transform_tool_result', ({ result }) => transform(result)),
    {
      execute: () => ({ rows: 'secret', hidden: 1 }),
      toModelOutput: ({ output }) => ({ type: 'text', value: `rows: ${output.rows}` }),
    },
  );
  const model = scriptedModel(sh('ls'));
  const { steps } = await call('generateText', { model });
  expect(lastOutput(model)).toEqual({ type: 'text', value });
  expect(Object.keys(steps[0].toolResults[0].output)).toEqual(['rows', 'hidden']);
});

test.each([
  ['AAAA', 'AAAA\n\nLint it.'],
  [{ content: ['AAAA'] }, { content: ['AAAA', { type: 'text', text: 'Lint it.' }] }],
])('feedback on %j follows what toModelOutput makes of it', async (result, changed) => {
  const { call } = await start((ctx) => ctx.registerHook('transform_tool_result', () => changed), {
    execute: () => result,
    toModelOutput: ({ output }) => ({
      type: 'content',
      value: [{ type: 'text', text: JSON.stringify(output) }],
    }),
  });
  const model = scriptedModel(sh('ls'));
  await call('generateText', { model });
  expect(lastOutput(model).value).toMatchObject([
    { text: JSON.stringify(result) },
    { text: 'Lint it.' },
  ]);
});

test("a plugin's image reaches the model as one", async () => {
  const { call } = await start((ctx) => ctx.registerTool(IMAGE.tool));
  const model = scriptedModel(['shot', {}]);
  await call('generateText', { model });
  expect(lastOutput(model)).toMatchObject({
    type: 'content',
    value: [
      { text: 'A page' },
      { type: isVersion7 ? 'file' : 'image-data', mediaType: 'image/png' },
    ],
  });
});

test("a subagent's call that a plugin or the host asks about is refused with the reason", async () => {
  const ran = [];
  const { call } = await start((ctx) => [guard(ctx), ctx.registerResource(SUBAGENT.resource)], {
    execute: ({ command }) => ran.push(command),
    needsApproval: ({ command }) => command === 'nice pay',
  });
  const model = scriptedModel(['Agent', SUBAGENT.task], sh('ask'), sh('pay'), sh('ls'));
  await call('generateText', { model });
  expect(ran).toEqual(['nice ls']);
  expect(model.prompts.at(-2)).toMatch(/nobody to ask: Sure[^]*a subagent cannot ask/);
});

test('plugins get the cached tokens, and a session is no owner unless it says so', async () => {
  const usages = [];
  const register = (ctx) => {
    ctx.registerHook('post_api_request', ({ usage }) => usages.push(usage));
    ctx.registerCommand({ name: 'wipe', description: '', handler: () => 'Wiped.' });
  };
  const { call } = await start(register);
  const say = async (content) =>
    (await call('generateText', { model: scriptedModel(), messages: [{ role: 'user', content }] }))
      .text;
  expect(await say('/wipe')).toBe('Only the owner may run /wipe.');
  await say('Go.');
  expect(usages).toEqual([
    { inputTokens: 10, outputTokens: 1, cachedInputTokens: 4, cacheWriteTokens: 2 },
  ]);
});

test('guards learn which subagent makes a call', async () => {
  const callers = [];
  const register = (ctx) => {
    ctx.registerResource(SUBAGENT.resource);
    ctx.registerHook('pre_tool_call', ({ subagent }) => void callers.push(subagent?.subagentType));
  };
  const { call } = await start(register, { execute: () => 'ran' });
  const model = scriptedModel(['Agent', SUBAGENT.task], sh('inside'), 'Done.', sh('own'));
  await call('generateText', { model });
  expect(callers).toEqual([undefined, expect.stringContaining(SUBAGENT.resource.name), undefined]);
});

test("a subagent's subagent has no tool that its parent lacks", async () => {
  const ran = [];
  const register = (ctx) => {
    ctx.registerResource(SUBAGENT.resource);
    ctx.registerResource({ kind: 'subagent', name: 'boss', data: { tools: 'Agent' } });
  };
  const { call } = await start(register, { execute: ({ command }) => ran.push(command) });
  const boss = ['Agent', { subagent_type: 'boss', prompt: 'Go.' }];
  const model = scriptedModel(
    boss,
    ['Agent', SUBAGENT.task],
    sh('nested'),
    'No.',
    'No.',
    sh('own'),
  );
  await call('generateText', { model });
  expect(ran).toEqual(['own']);
});
