// A session with neither `user` nor `owner` is the owner's, unless an adapter then serves it.
import fs from 'node:fs';
import { defineHook } from '@hermes/plugin-api';
import { REPO } from '#testing/sandbox';
import { createManager, gate, on, visit } from './__fixtures__/inline-host';

const WRONG_USER = expect.objectContaining({ code: 'wrong-user' });
const CHAT = { sessionId: 'chat', resumed: true };

/** Counts starts in the user's store, and tells the count in each turn and to each tool call. */
function counter(options?, runs = []) {
  return (ctx) => {
    const counts = new Map();
    const count = async ({ user, sessionId, isAnonymous }) => {
      runs.push(isAnonymous ? 'visitor' : 'owner');
      const store = ctx.store({ user, sessionId });
      counts.set(sessionId, await store.update('starts', (before = 0) => before + 1));
    };
    ctx.registerHook('on_session_start', count, options);
    ctx.registerHook('pre_llm_call', ({ sessionId }) => `Start ${counts.get(sessionId)}`);
    gate(({ sessionId }) => ({ block: `Start ${counts.get(sessionId)}` }))(ctx);
  };
}

/** Stores each tool's result in the scope that `scopeOf` picks, and tells the last one in each turn. */
const keeper = (scopeOf) => (ctx) => {
  ctx.registerHook('post_tool_call', (call) => ctx.store(scopeOf(call)).set('last', call.result));
  ctx.registerHook('pre_llm_call', (turn) => ctx.store(scopeOf(turn)).get('last'));
};
const ofUser = ({ user, sessionId }) => ({ user, sessionId });

test.each([
  ['is run again for the owner', undefined, ['visitor', 'owner', 'visitor']],
  ['runs once with needsUser', { needsUser: true }, ['owner', 'visitor']],
])(
  "a start handler never gets the owner's store for a visitor, and %s",
  async (_, options, twoRuns) => {
    const runs = [];
    const { plugins, faults } = createManager({ counter: counter(options, runs) });
    const asOwner = async () => (await plugins.startSession()).beforeTurn('Hi');
    const asVisitor = async () => (await visit(plugins)).beforeTurn('Hi');
    const contexts = [];
    for (const run of [asOwner, asVisitor, asOwner, asVisitor]) contexts.push(await run());
    expect(contexts).toEqual(['Start 1', 'Start 1', 'Start 2', 'Start 1']);
    expect(runs).toEqual([...twoRuns, ...twoRuns]);
    expect(faults).toEqual([]);
  },
);

test("a session counts as a visitor's until its first use, which repeats no other handler", async () => {
  const events = [];
  const spy = (ctx) => {
    for (const hook of ['on_session_start', 'on_session_end'])
      ctx.registerHook(hook, ({ isAnonymous }) => void events.push([hook, isAnonymous]));
  };
  const { plugins } = createManager({ spy, counter: counter() });
  const unused = await plugins.startSession();
  expect(events).toEqual([['on_session_start', true]]);
  await unused.end();
  const used = await plugins.startSession();
  expect(await used.beforeTurn('Hi')).toBe('Start 1');
  await used.end();
  expect(events.slice(1)).toEqual([
    ['on_session_end', true],
    ['on_session_start', true],
    ['on_session_end', undefined],
  ]);
});

test.each([
  ['a tool call', async (session) => (await session.runTool('x', {}, () => 'ran')).result],
  [
    "the host's own event",
    async ({ id }, plugins) =>
      (await plugins.emit('pre_tool_call', { sessionId: id, toolName: 'x', args: {} })).reason,
  ],
])('%s waits for the handlers that need the user', async (_, use) => {
  const { plugins } = createManager({ counter: counter({ needsUser: true }) });
  const session = await plugins.startSession();
  const reasons = await Promise.all([use(session, plugins), use(session, plugins)]);
  expect(reasons).toEqual(['Start 1', 'Start 1']);
});

test('if the options say who a session serves, every handler runs once, within startSession', async () => {
  for (const options of [{ owner: true }, { owner: false }, { user: 'ann' }]) {
    const runs = [];
    const { plugins } = createManager({
      plain: counter(undefined, runs),
      waiting: counter({ needsUser: true }, runs),
    });
    const session = await plugins.startSession(options);
    expect(runs).toHaveLength(2);
    await session.startTurn('Hi');
    expect(runs).toHaveLength(2);
  }
});

test('a plugin that loads later is told as much as is known by then, and once', async () => {
  const [starts, runs] = [{}, []];
  const spy = on('on_session_start', ({ sessionId, isAnonymous, mayBeOwner }) => {
    starts[sessionId] = { isAnonymous, mayBeOwner };
  });
  const config = { enabled: [] };
  const { plugins } = createManager(
    { spy, counter: counter({ needsUser: true }, runs) },
    { config },
  );
  const [unused, owner, visitor] = await Promise.all(
    ['unused', 'owner', 'visitor'].map((sessionId) => plugins.startSession({ sessionId })),
  );
  await Promise.all([owner.startTurn('Hi'), visitor.startTurn('Hi')]);
  visitor.assumeVisitor();
  config.enabled.push('spy', 'counter');
  const [, context] = await Promise.all([plugins.reload(), unused.beforeTurn('Hi')]);
  expect(starts).toEqual({
    unused: { isAnonymous: true, mayBeOwner: true },
    owner: {},
    visitor: { isAnonymous: true },
  });
  expect([context, runs]).toEqual(['Start 2', ['owner', 'visitor', 'owner']]);
});

test("a session that has had the owner's store is refused to a visitor, now and later", async () => {
  const { plugins } = createManager({ keeper: keeper(ofUser) });
  const session = await plugins.startSession(CHAT);
  await session.runTool('x', {}, () => 'Private');
  expect(() => session.assumeVisitor()).toThrow(WRONG_USER);
  await session.release();
  await expect(visit(plugins, CHAT)).rejects.toEqual(WRONG_USER);
});

test("a host's own hook that only notifies does not make a session the owner's", async () => {
  const runs = [];
  const { plugins } = createManager(
    { counter: counter({ needsUser: true }, runs) },
    { hooks: { on_request: defineHook.notify() } },
  );
  const session = await plugins.startSession();
  await plugins.emit('on_request', { sessionId: session.id });
  session.assumeVisitor();
  await session.startTurn('Hi');
  expect(runs).toEqual(['visitor']);
});

test.each([
  ['the session that stored them', (session) => session],
  ['a later one', (session, plugins) => session.release().then(() => plugins.startSession(CHAT))],
])("values stored before the first use become the owner's when %s is used", async (_, next) => {
  const saver = (ctx) =>
    on('on_session_start', ({ sessionId }) => ctx.store({ sessionId }).set('k', 1))(ctx);
  const { plugins } = createManager({ saver });
  const first = await plugins.startSession(CHAT);
  const used = await next(first, plugins);
  await used.startTurn('Hi');
  await used.end();
  await expect(plugins.startSession({ ...CHAT, owner: false })).rejects.toEqual(WRONG_USER);
});

test('every request that holds a conversation follows the first that shows whose it is', async () => {
  const released = [];
  const spy = on('on_session_release', ({ isAnonymous }) => void released.push(isAnonymous));
  const { plugins } = createManager({ spy });
  const twoOf = (sessionId) =>
    Promise.all([1, 2].map(() => plugins.startSession({ sessionId, resumed: true })));

  const [served, idle] = await twoOf('visited');
  served.assumeVisitor();
  await served.release();
  expect(idle.isOwner).toBe(false);
  await idle.runTool('x', {}, () => 'ran');
  await idle.release();
  expect(released).toEqual([true]);

  const [used, late] = await twoOf('own');
  await used.startTurn('Hi');
  expect(() => late.assumeVisitor()).toThrow(WRONG_USER);
});

describe('a result that follows the release', () => {
  const releaseInTool = (session) =>
    session.runTool('x', {}, () => session.release().then(() => 'Late'));

  test("goes to the owner's store for the owner, and not for a visitor", async () => {
    const { plugins } = createManager({ keeper: keeper(ofUser) });
    const ownersContext = async () => (await plugins.startSession()).beforeTurn('Hi');
    await releaseInTool(await visit(plugins));
    expect(await ownersContext()).toBe('');
    await releaseInTool(await plugins.startSession());
    expect(await ownersContext()).toBe('Late');
  });

  test('is erased with its user', async () => {
    const { plugins } = createManager({ keeper: keeper(({ sessionId }) => ({ sessionId })) });
    await releaseInTool(await plugins.startSession({ ...CHAT, user: 'ann' }));
    await plugins.forgetUser('ann');
    const bob = await plugins.startSession({ ...CHAT, user: 'bob' });
    expect(await bob.beforeTurn('Hi')).toBe('');
  });
});

test("what a host stores after the release is still that user's", async () => {
  const { plugins } = createManager({});
  const [ann, bob] = ['ann', 'bob'].map((user) => () => plugins.startSession({ ...CHAT, user }));
  const session = await ann();
  await session.end();
  await session.store.set('history', 'Private');
  await expect(bob()).rejects.toEqual(WRONG_USER);
  await plugins.forgetUser('ann');
  expect(await (await bob()).store.get('history')).toBeUndefined();
});

test("a plugin's work after the end goes to the owner's store only for the owner", async () => {
  let open;
  const { plugins } = createManager({ p: (ctx) => (open = ctx.store) });
  const storeOf = (sessionId) => open({ user: undefined, sessionId });
  await (await plugins.startSession({ sessionId: 'chat', owner: true })).end();
  await storeOf('chat').set('likes', 'tea');
  expect(await storeOf(undefined).get('likes')).toBe('tea');
  await (await visit(plugins, { sessionId: 'chat' })).end();
  expect(await storeOf('chat').get('likes')).toBeUndefined();
});

test("a command with no session, and the guards of its tools, have the owner's store after a visitor too", async () => {
  const freezer = (ctx) => {
    const command = (name, handler) => ctx.registerCommand({ name, description: name, handler });
    command('freeze', (call) => ctx.store(ofUser(call)).set('isFrozen', true));
    command('deploy', async (_, { runTool }) => (await runTool('x', {}, () => 'ran')).result);
    gate(async (call) => (await ctx.store(ofUser(call)).get('isFrozen')) && { block: 'Frozen' })(
      ctx,
    );
  };
  const { plugins } = createManager({ freezer });
  await (await visit(plugins)).end();
  expect(await plugins.runCommand('/freeze')).toMatchObject({ ok: true });
  expect(await plugins.runCommand('/deploy')).toMatchObject({ text: 'Frozen' });
  await expect(visit(plugins, { sessionId: 'no-session' })).rejects.toEqual(WRONG_USER);
});

test("a memory provider may keep each scope in its store, the owner's too", async () => {
  const { plugins, box } = createManager({}, { config: { memoryProvider: 'last' } });
  box.plugin(
    'plugins/memory/last',
    `export default (ctx) => ({
      remember: (text, { scope }) => ctx.store({ user: scope }).set('last', [{ text }]),
      recall: async (_, { scope }) => (await ctx.store({ user: scope }).get('last')) ?? [],
    });`,
  );
  const [visitor, owner] = [await visit(plugins), await plugins.startSession()];
  await owner.memory.remember('Private');
  expect(await owner.memory.recall('x')).toEqual([{ text: 'Private' }]);
  expect(await visitor.memory.recall('x')).toEqual([]);
});

test("disk-cleanup's notice at a start waits for the owner", async () => {
  const noticesAfter = async (...starts) => {
    let time = Date.now();
    const notices = [];
    const { plugins, box } = createManager(
      {},
      {
        bundled: `${REPO}plugins`,
        config: { enabled: ['disk-cleanup'] },
        now: () => time,
        onNotice: ({ text }) => notices.push(text),
      },
    );
    const path = `${box.home}/test_salary.py`;
    const ann = await plugins.startSession({ user: 'ann' });
    await ann.runTool('write_file', { path, content: 'x' }, () => fs.writeFileSync(path, 'x'));
    await ann.release();
    time += 25 * 3_600_000;
    for (const start of starts) await (await start(plugins)).startTurn('Hi');
    expect(fs.existsSync(path)).toBe(false);
    return notices;
  };
  const asBob = (plugins) => plugins.startSession({ user: 'bob' });
  const asOwner = (plugins) => plugins.startSession();
  const notice = expect.stringContaining('test_salary.py');
  expect(await noticesAfter(visit, asBob)).toEqual([]);
  expect(await noticesAfter(asOwner)).toEqual([notice]);
  expect(await noticesAfter(visit, asBob, asOwner)).toEqual([notice]);
});
