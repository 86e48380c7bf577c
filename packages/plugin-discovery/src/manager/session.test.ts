import { REPO } from '#testing/sandbox';
import { command, fail, managerWith, on, tool } from './__fixtures__/inline-host';

test('payloads, tools and commands carry the user', async () => {
  const users = [];
  const { plugins } = await managerWith({
    a: on('pre_llm_call', ({ user }) => user),
    b: tool('who', (_, { user }) => user),
    c: command('who', ({ user }) => user),
    d: on('on_session_end', ({ user }) => users.push(user)),
  });
  const session = await plugins.startSession({ user: 'ada', owner: true });
  expect(await session.beforeTurn('hi')).toBe('ada');
  expect((await session.runTool('who', {})).result).toBe('ada');
  expect((await session.runCommand('/who')).text).toBe('ada');
  await session.end();
  expect(users).toEqual(['ada']);
});

test("a session's memory is its user's alone", async () => {
  const { plugins, session } = await managerWith(
    {},
    { bundled: `${REPO}plugins`, config: { memoryProvider: 'notes' } },
  );
  const ada = await plugins.startSession({ user: 'ada' });
  const bob = await plugins.startSession({ user: 'bob' });
  await ada.memory.remember('The vault code is heron.');
  expect(await ada.memory.recall('vault')).toHaveLength(1);
  expect(await bob.memory.recall('vault', { scope: 'ada' })).toEqual([]);
  expect(await session.memory.recall('vault')).toEqual([]);
});

test('a blocked message starts no turn', async () => {
  const turns = [];
  const { session } = await managerWith({
    guard: on('pre_user_message', ({ userMessage }) => userMessage === 'bad' && { block: 'No.' }),
    voice: on(
      'pre_llm_call',
      ({ isFirstTurn, model }) => (turns.push({ isFirstTurn, model }), 'Hm.'),
    ),
  });
  expect(await session.startTurn('bad')).toEqual({ blocked: true, reason: 'No.', plugin: 'guard' });
  await expect(session.beforeTurn('bad')).rejects.toMatchObject({ code: 'turn-blocked' });
  expect(await session.startTurn('good', { model: 'm' })).toEqual({
    blocked: false,
    message: 'good',
    context: 'Hm.',
  });
  expect(turns).toEqual([{ isFirstTurn: true, model: 'm' }]);
});

test.each([
  ['allows', () => undefined, false],
  ['blocks', () => ({ block: 'No.' }), true],
  ['throws', fail, true],
  ['tries a rewrite', () => ({ args: {} }), true],
])('a guard of model calls that %s', async (_, handler, blocked) => {
  const { session } = await managerWith({ p: on('pre_api_request', handler) });
  expect((await session.beforeModelCall({ model: 'm', messages: [] })).blocked).toBe(blocked);
});

test("a model call's report always has both counts, and its error itself", async () => {
  let seen;
  const { session } = await managerWith({ p: on('post_api_request', (report) => (seen = report)) });
  const error = new Error('overloaded');
  await session.afterModelCall({ model: 'm', usage: { inputTokens: 7 }, error });
  expect(seen.usage).toEqual({ inputTokens: 7, outputTokens: 0 });
  expect(seen.error).toBe(error);
});

test.each([
  ['within the turn', () => undefined],
  ['as a turn of its own', (session, text) => session.beforeTurn(text)],
])(
  'an agent goes on at most 8 times in a row, if the host sends the instruction %s',
  async (_, send) => {
    const { session } = await managerWith({
      p: on('pre_turn_end', ({ continuations }) => `More ${continuations}`),
    });
    for (const message of ['first', 'second']) {
      await session.beforeTurn(message);
      const instructions = [];
      for (let text; instructions.length < 20 && (text = await session.beforeTurnEnd('Done.'));) {
        instructions.push(text);
        await send(session, text);
      }
      expect(instructions).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((count) => `More ${count}`));
    }
  },
);

test('a turn with no reply only ends', async () => {
  const seen = [];
  const { session } = await managerWith({
    a: on('post_llm_call', () => seen.push('reply')),
    b: on('on_turn_end', () => seen.push('end')),
  });
  await session.afterTurn();
  expect(seen).toEqual(['end']);
});

test('hasHandlers leaves out observers, and is true during a reload', async () => {
  const { plugins, session } = await managerWith({
    a: on('transform_llm_output', fail, { observer: true }),
    b: on('transform_tool_result', fail),
  });
  expect(session.hasHandlers('transform_tool_result')).toBe(true);
  expect(session.hasHandlers('transform_llm_output')).toBe(false);
  const reloading = plugins.reload();
  expect(session.hasHandlers('transform_llm_output')).toBe(true);
  await reloading;
});

test('a reply stays text, whatever a transform returns', async () => {
  const { session, faults } = await managerWith({
    short: on('transform_llm_output', () => false),
    wrong: on('transform_llm_output', () => ({ reply: 'other' })),
  });
  expect(await session.transformReply('Hello')).toMatch(/withheld.*not text/);
  expect(faults).toEqual(['wrong transform_llm_output']);
});

test('a command that is cancelled already does not run', async () => {
  const { session } = await managerWith({ p: command('go') });
  expect(await session.runCommand('/go', { signal: AbortSignal.abort() })).toEqual({
    ok: false,
    text: '/go was cancelled.',
  });
});
