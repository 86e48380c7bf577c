// A session with neither `user` nor `owner` is the owner's, unless an adapter then serves it.
import fs from 'node:fs';
import { REPO } from '#testing/sandbox';
import { createManager, fail, gate, never, on } from './__fixtures__/inline-host';

/** Counts starts in the user's store, and tells the count in each turn and to each tool call. */
function counter(events = []) {
  return (ctx) => {
    const counts = new Map();
    ctx.registerHook('on_session_start', async ({ user, sessionId }) => {
      events.push('start');
      const store = ctx.store({ user, sessionId });
      counts.set(sessionId, await store.update('starts', (count = 0) => count + 1));
      events.push('counted');
    });
    ctx.registerHook('pre_llm_call', ({ sessionId }) => `Start ${counts.get(sessionId)}`);
    gate(({ sessionId }) => ({ block: `Start ${counts.get(sessionId)}` }))(ctx);
    ctx.registerHook('on_session_end', () => void events.push('end'));
  };
}

async function visit(plugins) {
  const session = await plugins.startSession();
  session.assumeVisitor();
  return session;
}

test("a start handler gets the owner's store for the owner, and never for a visitor", async () => {
  const { plugins, faults } = createManager({ counter: counter() });
  const asOwner = async () => (await plugins.startSession()).beforeTurn('Hi');
  const asVisitor = async () => (await visit(plugins)).beforeTurn('Hi');
  const contexts = [];
  for (const run of [asOwner, asVisitor, asOwner, asVisitor]) contexts.push(await run());
  expect(contexts).toEqual(['Start 1', 'Start 1', 'Start 2', 'Start 1']);
  expect(faults).toEqual([]);
});

test('sessions that start at once each wait for their own first use', async () => {
  const { plugins } = createManager({ counter: counter() });
  await (await plugins.startSession()).end();
  const [owner, visitor] = await Promise.all([plugins.startSession(), visit(plugins)]);
  expect(await visitor.beforeTurn('Hi')).toBe('Start 1');
  expect(await owner.beforeTurn('Hi')).toBe('Start 2');
});

test.each([
  ['a tool call', async (session) => (await session.runTool('x', {}, () => 'ran')).result],
  [
    "the host's own event",
    async ({ id }, plugins) =>
      (await plugins.emit('pre_tool_call', { sessionId: id, toolName: 'x', args: {} })).reason,
  ],
])('%s waits for the paused handler', async (_, use) => {
  const { plugins } = createManager({ counter: counter() });
  const session = await plugins.startSession();
  const reasons = await Promise.all([use(session, plugins), use(session, plugins)]);
  expect(reasons).toEqual(['Start 1', 'Start 1']);
});

test('other handlers finish within startSession, and the paused one runs once, before the end', async () => {
  const events = [];
  const other = on('on_session_start', async () => void events.push(await 'other'));
  const { plugins } = createManager({ counter: counter(events), other });
  await plugins.startSession();
  expect(events).toEqual(['start', 'other']);
  await plugins.close();
  expect(events).toEqual(['start', 'other', 'counted', 'end']);
});

test('a session whose options say who it serves pauses nothing', async () => {
  for (const options of [{ owner: true }, { owner: false }, { user: 'ann' }]) {
    const events = [];
    await createManager({ counter: counter(events) }).plugins.startSession(options);
    expect(events).toEqual(['start', 'counted']);
  }
});

test("a paused handler's deadline starts at the first use, and its fault is reported", async () => {
  const pausing = (then) => (ctx) =>
    ctx.registerHook(
      'on_session_start',
      ({ user, sessionId }) => ctx.store({ user, sessionId }).get('k').then(then),
      { timeoutMs: 50 },
    );
  const { plugins, faults } = createManager({ fails: pausing(fail), hangs: pausing(never) });
  const session = await plugins.startSession();
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(faults).toEqual([]);
  expect((await session.startTurn('Hi')).blocked).toBe(false);
  expect(faults).toEqual(['fails on_session_start', 'hangs on_session_start']);
});

test('a plugin that loads later is told as much as is known by then', async () => {
  const starts = {};
  const spy = on('on_session_start', ({ sessionId, isAnonymous, mayBeOwner }) => {
    starts[sessionId] = { isAnonymous, mayBeOwner };
  });
  const config = { enabled: [] };
  const { plugins } = createManager({ spy, counter: counter() }, { config });
  const [unused, owner, visitor] = await Promise.all(
    ['unused', 'owner', 'visitor'].map((sessionId) => plugins.startSession({ sessionId })),
  );
  await Promise.all([owner.startTurn('Hi'), visitor.startTurn('Hi')]);
  visitor.assumeVisitor();
  config.enabled.push('spy', 'counter');
  await plugins.reload();
  expect(starts).toEqual({
    unused: { isAnonymous: true, mayBeOwner: true },
    owner: {},
    visitor: { isAnonymous: true },
  });
  expect(await unused.beforeTurn('Hi')).toBe('Start 2');
});

test("a session whose start has had the owner's store is refused to a visitor", async () => {
  const refusal = expect.objectContaining({ code: 'wrong-user' });
  const usedDirectly = await createManager({ counter: counter() }).plugins.startSession();
  await usedDirectly.startTurn('Hi');
  expect(() => usedDirectly.assumeVisitor()).toThrow(refusal);

  const namesNoSession = (ctx) =>
    on('on_session_start', ({ user }) => ctx.store({ user }).get('k'))(ctx);
  await expect(visit(createManager({ namesNoSession }).plugins)).rejects.toEqual(refusal);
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
