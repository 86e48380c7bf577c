import { startPlugin } from '../__fixtures__/start-plugin';
import { Conversation } from './conversation';
import { modelStep } from './model-step';

/** The codec of a made-up framework, whose messages and parts are already views. */
const codec = {
  textType: 'text',
  view: (messages) => messages,
  create: (role, content) => ({ role, content }),
  withContent: (message, content) => ({ ...message, content }),
  withArguments: (message, replace) =>
    message.args ? { ...message, args: replace(message) ?? message.args } : message,
  read: (part) => part,
  withText: (parts, text) => [{ text }, ...parts.filter((part) => part.text === undefined)],
  withReviews: (part, reviews) => ({ ...part, reviews: Object.fromEntries(reviews) }),
  fromText: (text) => [{ text }, END],
  addUsage: ({ end }, earlier) => ({
    end: { ...end, usage: { inputTokens: end.usage.inputTokens + earlier.end.usage.inputTokens } },
  }),
};

const END = { end: { usage: { inputTokens: 1 }, isFinal: true } };
const GO = { role: 'user', content: 'Go.' };
const CALL = { calls: [{ toolName: 'sh', toolCallId: 'a', args: { command: 'ls' } }] };
const on = (hook, handler) => (ctx) => ctx.registerHook(hook, handler);
const redact = on('transform_llm_output', ({ reply }) => reply.replace('secret', '***'));
const goOnTwice = on('pre_turn_end', ({ continuations }) =>
  continuations < 2 ? 'Again.' : undefined,
);

/** Starts a turn. `run` takes the model's responses, each a list of parts or errors. */
async function start(register, overrides = {}) {
  const host = await startPlugin(register);
  const plugins = Object.defineProperties(
    host.plugins,
    Object.getOwnPropertyDescriptors(overrides),
  );
  const conversation = Conversation.of(plugins, await plugins.startSession());
  await conversation.receive({ messages: [GO], isResumed: false });
  const sent = [];
  const shown = [];
  const run = async (responses, options = {}) => {
    async function* send(messages) {
      sent.push(messages);
      for (const part of responses.shift())
        yield await (part instanceof Error ? Promise.reject(part) : Promise.resolve(part));
    }
    const step = { codec, model: 'm', history: [GO], send, streams: true, ...options };
    const defaults = { rulesOf: () => ({}), keepsTurn: () => false };
    for await (const part of modelStep(conversation, { ...defaults, ...step })) shown.push(part);
  };
  return { ...host, conversation, run, sent, shown };
}

test('a secret split over parts is redacted, and what follows it keeps its place', async () => {
  const { run, shown } = await start(redact);
  await run([[{ note: 1 }, { text: 'sec' }, { isRaw: true }, { text: 'ret' }, { note: 2 }, END]]);
  expect(shown).toEqual([{ note: 1 }, { text: '***' }, { note: 2 }, END]);
});

test.each([
  ['is shown at once without a redactor', () => undefined, [{ text: 'secret' }]],
  ['is never shown with one', redact, []],
])('the text of a stream that fails %s, and the turn ends', async (_, register, expected) => {
  const { run, shown, events } = await start(register);
  await expect(run([[{ text: 'secret' }, new Error('Down.')]])).rejects.toThrow('Down.');
  expect(shown).toEqual(expected);
  expect(events.slice(-2)).toEqual(['post_api_request', 'on_turn_end']);
});

test('a stream that stops before its end is still redacted, and the turn ends', async () => {
  const { run, shown, events } = await start(redact);
  await run([[{ isRaw: true }, { text: 'secret' }]]);
  expect(shown).toEqual([{ text: '***' }]);
  expect(events.at(-1)).toBe('on_turn_end');
});

test('going on shows only the last reply, with the usage of all', async () => {
  const { run, shown, sent } = await start(goOnTwice);
  await run(
    ['1', '2', '3'].map((text) => [{ text }, END]),
    { streams: false },
  );
  expect(shown).toEqual([{ text: '3' }, { end: { usage: { inputTokens: 3 }, isFinal: true } }]);
  expect(sent[2].map(({ content }) => content)).toEqual(['Go.', '1', 'Again.', '2', 'Again.']);
});

test("a provider that keeps the history gets only the instruction, without the message's context", async () => {
  const { run, sent } = await start((ctx) => {
    goOnTwice(ctx);
    ctx.registerHook('pre_llm_call', () => 'Context.');
  });
  await run([[END], [END], [END]], { isIncremental: true });
  expect(sent.map(([{ content }]) => content)).toEqual(['Go.\n\nContext.', 'Again.', 'Again.']);
});

test('the model is shown the arguments that it wrote, unless a person has edited the rewrite', async () => {
  const to = { command: 'nice ls' };
  const { run, shown, sent } = await start(on('pre_tool_call', () => ({ args: to })));
  await run([[CALL, END]]);
  expect(shown[0].reviews).toEqual({ a: { rewrite: { from: { command: 'ls' }, to } } });
  const past = (args) => ({ role: 'assistant', toolCallId: 'a', args });
  await run([[END]], { history: [past(to), past({ command: 'pwd' })] });
  expect(sent[1].map(({ args }) => args.command)).toEqual(['ls', 'pwd']);
});

test('an aborted turn ends only when its last running tool has been reported', async () => {
  const { conversation, events, results } = await start(() => undefined);
  const call = await conversation.calls.start(CALL.calls[0]);
  await conversation.endAbortedTurn();
  expect(events).not.toContain('on_turn_end');
  await conversation.calls.finish(call, { result: 'Late.' });
  await conversation.endAbortedTurn();
  expect(results).toEqual([{ status: 'ok', result: 'Late.' }]);
  expect(events.at(-1)).toBe('on_turn_end');
});

test('the context engine cannot drop the system prompt', async () => {
  const contextEngine = { fit: (messages) => messages.slice(-1) };
  const { run, sent } = await start(() => undefined, { contextEngine });
  const system = { role: 'system', content: 'Be brief.' };
  await run([[END]], { history: [system, { role: 'user', content: 'Old.' }, GO] });
  expect(sent).toEqual([[system, GO]]);
});
