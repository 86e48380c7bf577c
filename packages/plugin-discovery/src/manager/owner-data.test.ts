// The owner's values must not reach a session that an adapter then takes for a visitor's.
import { defineHook } from '@hermes/plugin-api';
import { command, createManager, on, visit } from './__fixtures__/inline-host';

const WRONG_USER = expect.objectContaining({ code: 'wrong-user' });
const NO_USER = expect.objectContaining({ code: 'no-user' });

/** A manager that keeps the texts of notices, and of the log. */
function host(registers, options = {}) {
  const [notices, log] = [[], []];
  const listeners = {
    onNotice: ({ text }) => notices.push(text),
    logger: { info: (line) => log.push(line) },
  };
  return { ...createManager(registers, { ...listeners, ...options }), notices, log };
}

describe('a scope with neither a user nor a session', () => {
  /** Shows the user's to-do at each of these hooks. `/add` stores one. */
  const todo =
    (...hooks) =>
    (ctx) => {
      command('add', ({ user }) => ctx.store({ user }).set('todo', 'Private'))(ctx);
      for (const hook of hooks)
        ctx.registerHook(hook, async ({ user, sessionId }) => {
          ctx.notify(await ctx.store({ user }).get('todo'), { sessionId });
        });
    };

  test("is the owner's in a start handler only for the owner, and with no fault", async () => {
    const { plugins, notices, faults } = host({ todo: todo('on_session_start') });
    await plugins.load();
    expect(await plugins.runCommand('/add')).toMatchObject({ ok: true });
    const owner = await plugins.startSession();
    expect(notices).toEqual([]);
    await owner.startTurn('Hi');
    expect(notices).toEqual(['Private']);
    await (await visit(plugins)).startTurn('Hi');
    expect([notices, faults]).toEqual([['Private'], []]);
  });

  test.each([
    ['on_session_release', (session) => session.release()],
    ['on_session_end', (session) => session.end()],
    ['on_request', ({ id }, plugins) => plugins.emit('on_request', { sessionId: id })],
  ])('is refused at %s of a session that has not been used', async (hook, fire) => {
    const hooks = { on_request: defineHook.notify() };
    const { plugins, notices, faults } = host({ todo: todo(hook) }, { hooks });
    await plugins.load();
    expect(await plugins.runCommand('/add')).toMatchObject({ ok: true });
    await fire(await plugins.startSession(), plugins);
    expect([notices, faults]).toEqual([[], [`todo ${hook}`]]);
  });

  test('is refused after the start too, but only to a plugin that knows of the session', async () => {
    const open = {};
    const opener = (ctx) => (open[ctx.manifest.name] = () => ctx.store({ user: undefined }));
    const told = (ctx) => (opener(ctx), on('on_session_start', () => undefined)(ctx));
    const { plugins } = host({ told, untold: opener });
    const unused = await plugins.startSession();
    expect(open.told).toThrow(NO_USER);
    await open.untold().set('k', 1);
    await unused.end();
    await open.told().set('k', 1);
  });

  test('is refused from the first visitor on', async () => {
    let open;
    const { plugins } = host({ p: (ctx) => (open = () => ctx.store({ user: undefined })) });
    await plugins.load();
    await open().set('k', 1);
    await (await visit(plugins)).end();
    expect(open).toThrow(NO_USER);
  });
});

test.each([
  ['memory', (session) => session.memory.recall('Anything')],
  ['store', (session) => session.store.get('history')],
])('an adapter refuses a session whose %s the host has used, even if empty', async (_, use) => {
  const { plugins } = host({}, { config: { memoryProvider: 'notes' } });
  const session = await plugins.startSession();
  await use(session);
  expect(() => session.assumeVisitor()).toThrow(WRONG_USER);
});

describe("a request that names the owner's conversation", () => {
  const MAIN = { sessionId: 'main', resumed: true };

  /** The owner has released a conversation. A plugin shows what it has stored at each start and release. */
  async function afterOwner(options = {}) {
    const events = [];
    const summary = (ctx) => {
      ctx.registerHook('post_llm_call', ({ sessionId, reply }) =>
        ctx.store({ sessionId }).set('summary', reply),
      );
      for (const hook of ['on_session_start', 'on_session_release', 'on_session_end'])
        ctx.registerHook(hook, async ({ sessionId, isAnonymous }) => {
          events.push(`${hook} ${isAnonymous ? 'visitor' : 'owner'}`);
          ctx.notify(`${hook}: ${await ctx.store({ sessionId }).get('summary')}`, { sessionId });
        });
    };
    const config = { enabled: ['summary'], memoryProvider: 'notes' };
    const made = host({ summary }, { config });
    const owner = await made.plugins.startSession({ ...MAIN, ...options });
    await owner.startTurn('Hi');
    await owner.afterTurn('Private');
    await owner.store.set('history', 'Private');
    await owner.release();
    events.length = made.notices.length = 0;
    return { ...made, events };
  }

  test.each([true, false])('gets nothing of it as a visitor (resumed: %s)', async (resumed) => {
    const { plugins, notices, events, log } = await afterOwner();
    const session = await plugins.startSession({ ...MAIN, resumed });
    expect(() => session.assumeVisitor()).toThrow(WRONG_USER);
    await expect(session.store.get('history')).rejects.toEqual(WRONG_USER);
    await expect(session.store.set('history', 'Mine')).rejects.toEqual(WRONG_USER);
    await expect(session.memory.recall('Hi')).rejects.toEqual(WRONG_USER);
    await expect(session.runCommand('/help')).rejects.toMatchObject({ code: 'session-ended' });
    await session.end();
    expect(notices).toEqual([]);
    expect(log).toContain('[summary] on_session_start: Private');
    expect(events).toEqual(['on_session_start visitor', 'on_session_release visitor']);
    expect(await (await plugins.startSession(MAIN)).store.get('history')).toBe('Private');
  });

  test("gets its notices at the first use, which shows that it is the owner's", async () => {
    const { plugins, notices } = await afterOwner();
    const session = await plugins.startSession(MAIN);
    expect(notices).toEqual([]);
    await session.startTurn('Hi');
    expect(notices).toEqual(['on_session_start: Private']);
  });

  test('ends it as the owner, if no adapter has refused it', async () => {
    const { plugins, events } = await afterOwner();
    await (await plugins.startSession(MAIN)).end();
    expect(events.at(-1)).toBe('on_session_end owner');
  });

  test('takes up one that began with owner: true only with that option', async () => {
    const { plugins, notices } = await afterOwner({ owner: true });
    await expect(plugins.startSession(MAIN)).rejects.toEqual(WRONG_USER);
    const fresh = await plugins.startSession({ sessionId: 'main' });
    await expect(fresh.store.get('history')).rejects.toEqual(WRONG_USER);
    await fresh.end();
    expect(notices).toEqual([]);

    const owner = await plugins.startSession({ ...MAIN, owner: true });
    await expect(plugins.startSession(MAIN)).rejects.toEqual(WRONG_USER);
    expect(await owner.store.get('history')).toBe('Private');
  });

  test('does not end it while the owner holds it', async () => {
    const { plugins, events } = await afterOwner();
    const owner = await plugins.startSession(MAIN);
    await owner.startTurn('Hi');
    const other = await plugins.startSession(MAIN);
    expect(() => other.assumeVisitor()).toThrow(WRONG_USER);
    await other.end();
    await owner.release();
    expect(events.at(-1)).toBe('on_session_release owner');
  });
});
