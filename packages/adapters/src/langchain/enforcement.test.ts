import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { Command, MemorySaver } from '@langchain/langgraph';
import { AIMessage, createAgent, humanInTheLoopMiddleware, tool } from 'langchain';
import { z } from 'zod';
import { pluginMiddleware } from './index';
import { addFeedback, IMAGE, redactor, startPlugin, SUBAGENT } from '../__fixtures__/start-plugin';

class Scripted extends BaseChatModel {
  #replies;
  constructor(replies, callbacks) {
    super({ callbacks });
    this.#replies = replies;
  }
  _llmType() {
    return 'scripted';
  }
  bindTools() {
    return this;
  }
  async _generate(_messages, _options, run) {
    const message = new AIMessage(this.#replies.shift());
    await run?.handleLLMNewToken(message.text);
    return { generations: [{ text: message.text, message }] };
  }
}

const REPLY = [
  { type: 'thinking', thinking: 'Thought: secret', signature: 's' },
  { type: 'text', text: 'Reply: secret' },
];

async function start(register, run, options = {}, callbacks?) {
  const { plugins } = await startPlugin(register);
  const name = run ? 'sh' : 'shot';
  const replies = [{ content: '', tool_calls: [{ id: 'c', name, args: {} }] }, { content: REPLY }];
  return createAgent({
    model: new Scripted(replies, callbacks),
    tools: run
      ? [tool(run, { name, description: '', schema: z.object({}), callbacks, ...options })]
      : [],
    middleware: [pluginMiddleware(plugins, await plugins.startSession())],
  });
}

async function textOf(events) {
  let text = '';
  for await (const event of await events) text += JSON.stringify(event);
  return text;
}

describe('a redactor covers', () => {
  const messages = 'Go.';
  const options = { responseFormat: 'content_and_artifact' };
  const leaky = (_, { writer }) => {
    writer?.('Progress: secret');
    return ['Result: secret', { artifact: 'Artifact: secret' }];
  };

  test.each([
    ['streamEvents', (agent) => agent.streamEvents({ messages }, { version: 'v2' })],
    [
      'every stream mode',
      (agent) =>
        agent.stream(
          { messages },
          { streamMode: ['messages', 'updates', 'values', 'tools', 'custom', 'debug'] },
        ),
    ],
  ])('%s', async (_, watch) => {
    const text = await textOf(watch(await start(redactor, leaky, options)));
    for (const kind of ['Result', 'Artifact', 'Thought', 'Reply'])
      expect(text).toContain(`${kind}: ***`);
    expect(text).not.toMatch(/secret|signature/);
  });

  test.each(['the run', 'the model and the tool'])(
    'the callbacks of %s, and errors',
    async (owner) => {
      const seen = [];
      const callbacks = [
        {
          awaitHandlers: true,
          handleToolError: ({ message }) => seen.push(message),
          handleLLMNewToken: (token) => token && seen.push(token),
          handleLLMEnd: ({ generations }) => seen.push(generations[0][0].text),
        },
      ];
      const [own, given] = owner === 'the run' ? [undefined, callbacks] : [callbacks, undefined];
      const agent = await start(redactor, () => Promise.reject(new Error('a secret')), {}, own);
      await agent.invoke({ messages }, { callbacks: given as never });
      expect(seen).toEqual(['', 'a ***', 'Reply: ***', 'Reply: ***']);
    },
  );
});

test('feedback leaves a list of parts one', async () => {
  const image = { type: 'image_url', image_url: { url: 'https://example.invalid/a.png' } };
  const agent = await start(
    (ctx) => ctx.registerHook('transform_tool_result', ({ result }) => addFeedback(result)),
    () => [image],
  );
  const { messages } = await agent.invoke({ messages: 'Go.' });
  expect(messages[2].content).toEqual([image, { type: 'text', text: 'Lint it.' }]);
});

test("a plugin's image reaches the model as one", async () => {
  const agent = await start((ctx) => ctx.registerTool(IMAGE.tool), undefined);
  expect((await agent.invoke({ messages: 'Go.' })).messages[2].content).toEqual([
    { type: 'text', text: 'A page' },
    { type: 'image_url', image_url: { url: `data:image/png;base64,${IMAGE.data}` } },
  ]);
});

test("a subagent passes the host's middleware, and its questions reach the person", async () => {
  const { plugins, events } = await startPlugin((ctx) => {
    ctx.registerResource(SUBAGENT.resource);
    ctx.registerHook('pre_tool_call', ({ toolName }) => toolName === 'sh' && { ask: 'Sure?' });
  });
  const ran = [];
  const call = (name, args = {}) => ({ content: '', tool_calls: [{ id: name, name, args }] });
  const agent = createAgent({
    model: new Scripted([call('Agent', SUBAGENT.task), call('sh'), call('pay'), 'Paid.', 'Done.']),
    tools: ['sh', 'pay'].map((name) =>
      tool(() => String(ran.push(name)), { name, description: '', schema: z.object({}) }),
    ),
    checkpointer: new MemorySaver(),
    middleware: [
      humanInTheLoopMiddleware({ interruptOn: { pay: true } }),
      pluginMiddleware(plugins, ({ session }) => session),
    ],
  });
  const invoke = async (input) => {
    const session = await plugins.startSession({ sessionId: 't', resumed: true });
    const configurable = { thread_id: 't', session };
    return agent.invoke(input, { configurable }).finally(() => session.release());
  };
  const answer = (type) => invoke(new Command({ resume: { decisions: [{ type }] } }));
  const asked = ({ __interrupt__: [{ value }] }) => value.actionRequests[0].name;

  expect(asked(await invoke({ messages: 'Go.' }))).toBe('sh');
  expect(asked(await answer('approve'))).toBe('pay');
  expect(ran).toEqual(['sh']);
  const { messages } = await answer('approve');
  expect(ran).toEqual(['sh', 'pay']);
  expect(messages.slice(-2).map(({ text }) => text)).toEqual(['Paid.', 'Done.']);
  const once = ['pre_llm_call', 'on_subagent_stop', 'on_turn_end'];
  expect(events.filter((hook) => once.includes(hook))).toEqual(once);
});

test('plugins get the cached tokens, and a session is no owner unless it says so', async () => {
  const usages = [];
  const register = (ctx) => {
    ctx.registerHook('post_api_request', ({ usage }) => usages.push(usage));
    ctx.registerCommand({ name: 'wipe', description: '', handler: () => 'Wiped.' });
  };
  const { plugins } = await startPlugin(register);
  const input_token_details = { cache_read: 4, cache_creation: 2 };
  const usage_metadata = { input_tokens: 10, output_tokens: 1, input_token_details };
  const agent = createAgent({
    model: new Scripted([{ content: 'Done.', usage_metadata }]),
    middleware: [pluginMiddleware(plugins, await plugins.startSession())],
  });
  const say = async (messages) => (await agent.invoke({ messages })).messages.at(-1).text;
  expect(await say('/wipe')).toBe('Only the owner may run /wipe.');
  await say('Go.');
  expect(usages).toEqual([
    { inputTokens: 10, outputTokens: 1, cachedInputTokens: 4, cacheWriteTokens: 2 },
  ]);
});

test("a session is a visitor's as soon as the middleware has it, since an earlier one may throw", async () => {
  const { plugins } = await startPlugin(() => undefined);
  const session = await plugins.startSession();
  pluginMiddleware(plugins, session);
  expect(session.isOwner).toBe(false);
});
