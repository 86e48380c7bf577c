import { startPlugin } from '../__fixtures__/start-plugin';
import { Conversation } from './conversation';
import { historyForModel } from './model-call';

const codec = {
  textType: 'text',
  view: (messages) => messages,
  withContent: (message, content) => ({ ...message, content }),
  withArguments: (message) => message,
};
const BLOCKED = '(A plugin blocked this message.)';
const CALL = { toolName: 'sh', toolCallId: 'a', args: {} };
const text = (value) => ({ type: 'text', text: value });
const toMessages = (contents) => contents.map((content) => ({ role: 'user', content }));

/** Each request has a new session, and returns what the model would get. */
async function start() {
  const guard = { seen: [], refusesAll: false };
  let turns = 0;
  const host = await startPlugin((ctx) => {
    ctx.registerHook('pre_user_message', ({ userMessage }) => {
      if (!userMessage.includes('****')) guard.seen.push(userMessage);
      if (guard.refusesAll || userMessage.includes('key')) return { block: 'No.' };
      return { message: userMessage.replace('4111', '****') };
    });
    ctx.registerHook('pre_llm_call', () => `#${++turns}`);
  });
  async function request(
    contents,
    { isResumed = false, act = ({ turns }) => turns.end('Ok.') } = {},
  ) {
    const session = await host.plugins.startSession({ sessionId: 'chat', resumed: true });
    const conversation = Conversation.of(host.plugins, session);
    const messages = toMessages(contents);
    try {
      await conversation.receive({ messages, isResumed });
      const sent = historyForModel(conversation, codec, messages).map(({ content }) => content);
      await act(conversation);
      return sent;
    } finally {
      await session.release();
    }
  }
  return { ...host, guard, request };
}

const pause = async ({ calls, turns }) => (await calls.review(CALL)) && turns.pause();

test('each message of a history is guarded once, and only the latest stops the turn', async () => {
  const { request, guard } = await start();
  expect(await request(['My key', '4111', 'Hi'])).toEqual([BLOCKED, '****', 'Hi\n\n#1']);
  await expect(request(['My key', '4111', 'Hi', 'That key'])).rejects.toMatchObject({
    code: 'turn-blocked',
    plugin: 'p',
    reason: 'No.',
  });
  expect(await request(['My key', '4111', 'Hi', 'That key', 'Why'])).toEqual([
    ...[BLOCKED, '****', 'Hi\n\n#1'],
    ...[BLOCKED, 'Why\n\n#2'],
  ]);
  expect(guard.seen).toEqual(['My key', '4111', 'Hi', 'That key', 'Why']);
});

test('a guard that refuses everything for a while costs no earlier message', async () => {
  const { request, guard } = await start();
  guard.refusesAll = true;
  await expect(request(['Old', 'Hi'])).rejects.toThrow('No.');
  guard.refusesAll = false;
  expect(await request(['Old', 'Hi'])).toEqual(['Old', 'Hi\n\n#1']);
});

test('equal messages keep their own context, also after a retry and in a history that was cut', async () => {
  const { request } = await start();
  await request(['Go']);
  await request(['Go', 'Yes']);
  await request(['Go', 'Yes', 'Yes']);
  expect(await request(['Go', 'Yes', 'Yes'])).toEqual(['Go\n\n#1', 'Yes\n\n#2', 'Yes\n\n#4']);
  expect(await request(['Yes', 'End'])).toEqual(['Yes\n\n#4', 'End\n\n#5']);
});

const base64 = btoa('Card 4111');
test.each([
  { type: 'file', mediaType: 'text/plain', data: base64 },
  { type: 'file', mediaType: 'application/json', data: Buffer.from('Card 4111') },
  { type: 'file', mediaType: 'text/csv', data: new URL('data:text/csv,Card%204111') },
  { type: 'file', mediaType: 'text', data: { type: 'data', data: base64 } },
  { type: 'file', mediaType: 'text/plain', data: { type: 'text', text: 'Card 4111' } },
  { type: 'input_file', file: `data:text/plain;charset=utf-8;base64,${base64}` },
  { type: 'input_file', file: base64, filename: 'notes.md' },
  { type: 'file', file: { file_data: `data:text/plain;base64,${base64}` } },
  { type: 'text-plain', text: 'Card 4111' },
  { type: 'document', source: { type: 'text', media_type: 'text/plain', data: 'Card 4111' } },
])('a text attachment is guarded, and an image is kept: %j', async (file) => {
  const { request } = await start();
  const image = { type: 'file', mediaType: 'image/png', data: base64 };
  expect(await request([[text('See'), file, image]])).toEqual([
    [text('See\n\nCard ****'), image, text('#1')],
  ]);
});

test('a message that the host adds or rewords after the turn began is guarded too', async () => {
  const { request } = await start();
  const later = toMessages(['The key', 'At noon: Hi']);
  await request(['Hi'], {
    async act(conversation: Conversation) {
      await conversation.turns.userMessages.checkRequest(later);
      expect(historyForModel(conversation, codec, later)).toEqual(
        toMessages([BLOCKED, 'At noon: Hi\n\n#1']),
      );
    },
  });
});

test("each tab's paused turn goes on without its hooks, once", async () => {
  const { request, guard } = await start();
  await request(['One'], { act: pause });
  await request(['Two'], { act: pause });
  expect(await request(['One'], { isResumed: true })).toEqual(['One\n\n#1']);
  expect(await request(['Two'], { isResumed: true })).toEqual(['Two\n\n#2']);
  expect(guard.seen).toEqual(['One', 'Two']);
  guard.refusesAll = true;
  await expect(request(['One'], { isResumed: true })).rejects.toThrow('No.');
});

test('a new message ends the paused turn before it, and reports its call', async () => {
  const { request, events, results } = await start();
  await request(['Go'], { act: pause });
  await request(['Go', 'Never mind']);
  await request(['Go', 'Never mind', 'Bye']);
  expect(results).toEqual([{ status: 'blocked', result: 'The call did not complete.' }]);
  expect(events.filter((hook) => hook === 'on_turn_end')).toHaveLength(3);
});
