// A session with neither `user` nor `owner` is the owner's, unless an adapter then serves it.
import fs from 'node:fs';
import { REPO } from '#testing/sandbox';
import { createManager, gate, on } from './__fixtures__/inline-host';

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

async function visit(plugins, options?) {
  const session = await plugins.startSession(options);
  session.assumeVisitor();
  return session;
}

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

  const namesNoSession = (ctx) =>
    on('on_session_start', ({ user }) => ctx.store({ user }).get('k'))(ctx);
  await expect(visit(createManager({ namesNoSession }).plugins)).rejects.toEqual(WRONG_USER);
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

test('a scope that names no session is refused from the first visitor on', async () => {
  let open;
  const { plugins } = createManager({ p: (ctx) => (open = () => ctx.store({ user: undefined })) });
  await plugins.load();
  await open().set('k', 1);
  await (await visit(plugins)).end();
  expect(open).toThrow(expect.objectContaining({ code: 'no-user' }));
});

test("disk-cleanup's notice at a start reaches the owner, and never a visitor", async () => {
  const noticesAfter = async (start) => {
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
    await (await start(plugins)).startTurn('Hi');
    expect(fs.existsSync(path)).toBe(false);
    return notices;
  };
  expect(await noticesAfter(visit)).toEqual([]);
  expect(await noticesAfter((plugins) => plugins.startSession())).toEqual([
    expect.stringContaining('test_salary.py'),
  ]);
});
