import fs from 'node:fs';
import { REPO, Sandbox } from '#testing/sandbox';
import { createManager, echo, gate, never, on } from './__fixtures__/inline-host';

const CHAT = { sessionId: 'chat', resumed: true };

/** Gives each request a manager of its own. All that they share is the store. */
function server(registers) {
  const [store, box] = [new Map(), new Sandbox()];
  const request = async (act, options = CHAT) => {
    const session = await createManager(registers, { store }, box).plugins.startSession(options);
    return act(session).finally(() => session.release());
  };
  return { store, request };
}

function recorder() {
  const events = [];
  const spy = (ctx) => {
    for (const name of ['start', 'release', 'end'])
      on(`on_session_${name}`, ({ wasReleased }) => events.push(wasReleased ? 'take up' : name))(
        ctx,
      );
  };
  return { events, spy };
}

test('plugins hear of the first holder and of the last, and an end waits for the others', async () => {
  const { events, spy } = recorder();
  const { plugins } = createManager({ spy }, { store: new Map() });
  const one = await plugins.startSession({ sessionId: 'chat' });
  await expect(plugins.startSession({ sessionId: 'chat' })).rejects.toMatchObject({
    code: 'session-open',
  });
  const two = await plugins.startSession(CHAT);
  await one.release();
  await expect(one.startTurn('Hi')).rejects.toMatchObject({ code: 'session-ended' });
  expect(events).toEqual(['start']);

  const [, three, four] = await Promise.all([
    two.release(),
    plugins.startSession(CHAT),
    plugins.startSession(CHAT),
  ]);
  await three.end();
  expect((await four.runTool('x', {}, () => 'ran')).result).toBe('ran');
  expect(events).toEqual(['start', 'release', 'take up']);
  await four.release();
  await plugins.startSession(CHAT);
  await plugins.close({ release: true });
  expect(events.slice(3)).toEqual(['end', 'start', 'release']);
});

test('a conversation keeps its first turn, its open turn and its continuations', async () => {
  const [firsts, replies] = [[], []];
  const { request, store } = server({
    first: on('pre_llm_call', ({ isFirstTurn }) => void firsts.push(isFirstTurn)),
    more: on('pre_turn_end', ({ continuations }) => `Again ${continuations}`),
    reply: on('post_llm_call', ({ userMessage }) => replies.push(userMessage)),
  });
  await request(() => Promise.resolve(), { sessionId: 'chat' });
  await request((session) => session.startTurn('One'));
  await request((session) => session.beforeTurnEnd('Done'));
  expect(await request((session) => session.beforeTurnEnd('Done'))).toBe('Again 1');
  await request((session) => session.afterTurn('Done'));
  expect([...store].join()).not.toContain('One');
  await request((session) => session.startTurn('Two'));
  expect({ firsts, replies }).toEqual({ firsts: [true, false], replies: ['One'] });
});

test('with nothing stored, the history tells whether a turn is the first', async () => {
  const first = on('pre_llm_call', ({ isFirstTurn }) => String(isFirstTurn));
  const isFirst = (...roles) =>
    server({ first }).request((session) =>
      session.beforeTurn('Hi', { messages: roles.map((role) => ({ role })) }),
    );
  expect([await isFirst('system', 'user'), await isFirst('user', 'assistant', 'user')]).toEqual([
    'true',
    'false',
  ]);
});

test('an idle request does not undo the turn that another has stored', async () => {
  const { request } = server({ say: on('transform_llm_output', ({ userMessage }) => userMessage) });
  await request(() => request((session) => session.startTurn('Pay')));
  expect(await request((session) => session.transformReply(''))).toBe('Pay');
});

test('a yes to a rewrite that differs each time holds once, for that call, past the guards', async () => {
  const forbidden = new Set();
  const { request, store } = server({
    stamp: gate(({ args }) => ({ args: { ...args, key: crypto.randomUUID() } })),
    limit: gate(({ args }) => forbidden.has(args.key) && { block: 'No.' }),
    ask: gate(() => ({ ask: 'Pay?' })),
  });
  const check = () => request((session) => session.checkTool('pay', { to: 'ann' }));
  const run = ({ toolCallId, args: approved }, args = { to: 'ann' }) =>
    request((session) => session.runTool('pay', args, echo, { toolCallId, approved }));
  const call = await check();
  expect([...store].join()).not.toContain(call.args.key);
  expect((await run({ ...call, args: { ...call.args, to: 'eve' } })).status).toBe('blocked');
  expect((await run(call, { to: 'eve' })).status).toBe('blocked');
  expect((await run(call)).result).toEqual(call.args);
  expect((await run(call)).status).toBe('blocked');

  const refused = await check();
  forbidden.add(refused.args.key);
  expect((await run(refused)).result).toBe('No.');
});

test('a conversation is refused to anyone else, while it is held, released or ended', async () => {
  const people = [{ user: 'ann' }, { user: 'bob' }, { owner: true }, { owner: false }];
  for (const first of people) {
    const { plugins } = createManager({}, { store: new Map() });
    const start = (who) => plugins.startSession({ ...CHAT, ...who });
    const expectOthersRefused = async () => {
      for (const other of people.filter((each) => each !== first))
        await expect(start(other)).rejects.toMatchObject({ code: 'wrong-user' });
    };
    const held = await start(first);
    await expectOthersRefused();
    await held.store.set('draft', 'Private');
    await held.release();
    await expectOthersRefused();
    await (await start(first)).end();
    await expectOthersRefused();

    const { store } = await start({ user: 'eve', resumed: false });
    for (const use of [() => store.get('draft'), () => store.delete('draft')])
      await expect(use()).rejects.toMatchObject({ code: 'wrong-user' });
  }
});

test("an adapter's visitor stays one, and does not get the owner's chat", async () => {
  const starts = [];
  const spy = on('on_session_start', ({ isAnonymous, mayBeOwner }) => {
    starts.push({ isAnonymous, mayBeOwner });
  });
  const { request } = server({ spy });
  const turn = (session) => session.startTurn('Hi');
  const served = async (session) => {
    session.assumeVisitor();
    await turn(session);
  };
  await request(served);
  await request(served);
  expect(starts).toEqual([{ isAnonymous: true, mayBeOwner: true }, { isAnonymous: true }]);

  const own = { ...CHAT, sessionId: 'own' };
  await request(turn, own);
  await expect(request(served, own)).rejects.toMatchObject({ code: 'wrong-user' });
});

test('a result that follows the end leaves no state in a plugin', async () => {
  const kept = new Set();
  const keeper = (ctx) => {
    on('post_tool_call', ({ sessionId }) => kept.add(sessionId))(ctx);
    for (const name of ['on_session_end', 'on_session_release'])
      on(name, ({ sessionId }) => kept.delete(sessionId))(ctx);
  };
  const session = await createManager({ keeper }).plugins.startSession();
  expect((await session.runTool('x', {}, () => session.end())).status).toBe('ok');
  expect([...kept]).toEqual([]);
});

test('a store that is down fails the release and the resume, and holds nothing open', async () => {
  const { events, spy } = recorder();
  const { plugins } = createManager(
    { spy },
    { store: { get: () => Promise.reject(new Error('Down')) } },
  );
  const failure = { code: 'store-failed' };
  await expect((await plugins.startSession({ sessionId: 'chat' })).release()).rejects.toMatchObject(
    failure,
  );
  expect(events).toEqual(['start', 'release']);
  await expect(plugins.startSession(CHAT)).rejects.toMatchObject(failure);
  await (await plugins.startSession({ sessionId: 'chat' })).end();
});

test('close() starts every end hook before the first that hangs has timed out', async () => {
  let [started, startedAtTimeout] = [0, undefined];
  const { plugins } = createManager(
    { hung: on('on_session_end', () => (started++, never()), { timeoutMs: 600 }) },
    { onFault: () => (startedAtTimeout ??= started) },
  );
  for (let count = 0; count < 200; count++) await plugins.startSession();
  await plugins.close();
  expect(startedAtTimeout).toBe(200);
});

test("disk-cleanup keeps a released session's files for a day, and tells no visitor of them", async () => {
  let time = Date.now();
  const [notices, logs] = [[], []];
  const { plugins, box } = createManager(
    {},
    {
      bundled: `${REPO}plugins`,
      config: { enabled: ['disk-cleanup'] },
      now: () => time,
      logger: { info: (text) => logs.push(text) },
      onNotice: (notice) => notices.push(notice),
    },
  );
  const path = `${box.home}/test_salary.py`;
  const ann = await plugins.startSession({ user: 'ann' });
  await ann.runTool('write_file', { path, content: 'x' }, () => fs.writeFileSync(path, 'x'));
  await ann.release();
  const existsAfter = async (hours) => {
    time += hours * 3_600_000;
    await (await plugins.startSession({ user: 'bob' })).end();
    return fs.existsSync(path);
  };
  expect([await existsAfter(23), await existsAfter(2)]).toEqual([true, false]);
  expect(logs.join()).toContain('deleted=1');
  expect(notices).toEqual([]);
});

test('a start that fails is followed by no release and no end', async () => {
  const events = [];
  const spy = (ctx) => {
    for (const hook of ['on_session_start', 'on_session_release', 'on_session_end'])
      ctx.registerHook(hook, () => void events.push(hook));
  };
  const get = (key) => (key.endsWith('released') ? Promise.reject(new Error('Down')) : undefined);
  const store = { get, set: () => events.push('set'), delete: () => events.push('delete') };
  const { plugins } = createManager({ spy }, { store });
  await expect(plugins.startSession({ resumed: true })).rejects.toMatchObject({
    code: 'store-failed',
  });
  await plugins.close();
  expect(events).toEqual([]);
});
