import { jest } from '@jest/globals';
import { generateText, jsonSchema, tool } from 'ai';
import { z } from 'zod';
import { hookedTools, prepareTurn } from '.';
import { scriptedModel } from '../__fixtures__/ai-sdk-model';
import { startPlugin } from '../__fixtures__/start-plugin';

const call = { toolCallId: 'c1', messages: [] };

test("a streaming tool ends before its hook, the agent's tool wins a clash, and one with no execute is untouched", async () => {
  const { plugins, results, warnings } = await startPlugin((ctx) =>
    ctx.registerTool({ name: 'stream', description: '', parameters: {}, handler: () => 'plugin' }),
  );
  const inputSchema = jsonSchema({});
  const own = {
    ask: tool({ inputSchema }),
    stream: tool({
      inputSchema,
      async *execute() {
        yield 'first';
        yield await Promise.resolve('last');
      },
    }),
  };
  const tools = hookedTools(plugins, await plugins.startSession(), own);
  expect(await tools.stream.execute({}, call)).toBe('last');
  expect(results).toEqual([{ status: 'ok', result: 'last' }]);
  expect(tools.ask).toBe(own.ask);
  expect(warnings).toEqual([expect.stringContaining('No plugin hook can reach the tool "ask"')]);
});

test('hookedTools checks a rewrite against the schema and the need for approval', async () => {
  const { plugins } = await startPlugin((ctx) =>
    ctx.registerHook('pre_tool_call', ({ args }) => ({ args: { sum: args.sum * 10 } })),
  );
  const pay = tool({
    inputSchema: z.object({ sum: z.number().max(500) }),
    needsApproval: ({ sum }) => sum > 100,
    execute: ({ sum }) => sum,
  });
  const tools = hookedTools(plugins, await plugins.startSession(), { pay });
  expect(await tools.pay.execute({ sum: 1 }, call)).toBe(10);
  await expect(tools.pay.execute({ sum: 20 }, call)).rejects.toThrow(
    'after the check for approval',
  );
  await expect(tools.pay.execute({ sum: 90 }, call)).rejects.toThrow('rewrote the arguments');
});

describe('prepareTurn', () => {
  async function start(register = () => undefined) {
    const config = { enabled: ['p', 'watcher'], memoryProvider: 'notes' };
    const host = await startPlugin(register, { config });
    const say = async (session, content, model = scriptedModel()) => {
      const messages = [{ role: 'user' as const, content }];
      const turn = await prepareTurn(host.plugins, session, { system: 'Be brief.', messages });
      return { system: turn.system, text: (await generateText({ model, ...turn })).text };
    };
    return { ...host, say };
  }
  const REMEMBERED = 'Be brief.\n\nFrom memory:\n- My locker code is 4711.';

  test("recalls a user's text for that user alone", async () => {
    const { plugins, say } = await start();
    const ask = async (user) => (await say(await plugins.startSession({ user }), 'locker')).system;
    await say(await plugins.startSession({ user: 'ann' }), 'My locker code is 4711.');
    expect(await ask('bob')).toBe('Be brief.');
    expect(await ask(undefined)).toBe('Be brief.');
    expect(await ask('ann')).toBe(REMEMBERED);
  });

  test('remembers from one session to the next in a host that names no users', async () => {
    const { plugins, say } = await start();
    const first = await plugins.startSession();
    await say(first, 'My locker code is 4711.');
    await first.end();
    expect((await say(await plugins.startSession(), 'locker')).system).toBe(REMEMBERED);
  });

  test('shares nothing between sessions without a user that are open together', async () => {
    const { plugins, say, warnings } = await start();
    await say(await plugins.startSession({ sessionId: 'ann' }), 'My locker code is 4711.');
    const bob = await plugins.startSession({ sessionId: 'bob' });
    expect((await say(bob, 'locker')).system).toBe('Be brief.');
    expect(warnings).toEqual([expect.stringContaining('Pass "user"')]);
  });

  test('a memory that cannot be written does not fail the turn', async () => {
    const { plugins } = await start();
    const session = await plugins.startSession({ user: 'ann' });
    const remember = jest.fn(() => Promise.reject(new Error('No disk.')));
    jest.spyOn(session, 'memory', 'get').mockReturnValue({ remember, recall: () => [] });
    const turn = await prepareTurn(plugins, session, {
      messages: [{ role: 'user', content: 'Hi.' }],
    });
    await turn.onFinish({ text: 'Hello.' });
    expect(remember).toHaveBeenCalledWith('Hi.');
  });

  test('runs the hooks of the model too', async () => {
    const { plugins, say } = await start((ctx) =>
      ctx.registerHook('transform_llm_output', () => '***'),
    );
    expect((await say(await plugins.startSession(), 'Hi.')).text).toBe('***');
  });
});
