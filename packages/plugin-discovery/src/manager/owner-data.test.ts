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

  test("is the owner's after the start, and a session that the plugin knows of then serves no visitor", async () => {
    const show = {};
    const untold = (ctx) => {
      const store = () => ctx.store({ user: undefined });
      show[ctx.manifest.name] = async (sessionId) =>
        ctx.notify(await store().update('todo', () => 'Private'), { sessionId });
    };
    const told = (ctx) => (untold(ctx), on('on_session_start', () => undefined)(ctx));
    const { plugins, notices } = host({ told, untold });
    const first = await plugins.startSession();
    await show.told(first.id);
    const second = await plugins.startSession();
    await show.untold('another');
    expect(() => first.assumeVisitor()).toThrow(WRONG_USER);
    second.assumeVisitor();
    expect(notices).toHaveLength(1);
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
    let notify;
    const summary = (ctx) => {
      notify = ctx.notify;
      ctx.registerHook('post_llm_call', ({ sessionId, reply }) =>
        ctx.store({ sessionId }).set('summary', reply),
      );
      for (const hook of ['on_session_start', 'on_session_release', 'on_session_end'])
        ctx.registerHook(hook, async ({ sessionId, mayBeOwner }) => {
          events.push(`${hook} ${mayBeOwner ? 'undecided' : 'owner'}`);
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
    return { ...made, events, notify };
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
    expect(events).toEqual(['on_session_start undecided', 'on_session_release undecided']);
    expect(await (await plugins.startSession(MAIN)).store.get('history')).toBe('Private');
  });

  test("gets its notices at the first use, which shows that it is the owner's", async () => {
    const { plugins, notices } = await afterOwner();
    const session = await plugins.startSession(MAIN);
    expect(notices).toEqual([]);
    await session.startTurn('Hi');
    expect(notices).toEqual(['on_session_start: Private']);
  });

  test('keeps them for the owner, once each, over requests that end with no use', async () => {
    const { plugins, notices, notify } = await afterOwner();
    await (await plugins.startSession(MAIN)).release();
    await expect(visit(plugins, MAIN)).rejects.toEqual(WRONG_USER);
    await (await plugins.startSession(MAIN)).release();
    notify('Late', { sessionId: 'main' });
    expect(notices).toEqual([]);
    await (await plugins.startSession(MAIN)).startTurn('Hi');
    expect(notices).toEqual(['on_session_release: Private', 'Late', 'on_session_start: Private']);
  });

  test.each(['release', 'end'])(
    "leaves the owner's store to late work for the request before its %s",
    async (how) => {
      let open;
      const { plugins } = host({ p: (ctx) => (open = ctx.store) });
      const storeOf = (sessionId) => open({ user: undefined, sessionId });
      const first = await plugins.startSession(MAIN);
      await first.startTurn('Hi');
      await first[how]();
      const next = await plugins.startSession(MAIN);
      await storeOf('main').set('before', 1);
      await next.release();
      await storeOf('main').set('after', 2);
      const owners = storeOf(undefined);
      expect([await owners.get('before'), await owners.get('after')]).toEqual([1, 2]);
    },
  );

  test.each([true, false])(
    "is never anonymous to a plugin that has the owner's store (resumed: %s)",
    async (resumed) => {
      let open;
      const tidy = (ctx) => {
        open = ctx.store;
        for (const hook of ['on_session_start', 'on_session_release'])
          ctx.registerHook(hook, async ({ user, sessionId, isAnonymous }) => {
            await ctx.store({ sessionId }).set('seen', true);
            if (isAnonymous) await ctx.store({ user, sessionId }).delete('likes');
          });
      };
      const { plugins } = host({ tidy });
      const owner = await plugins.startSession(MAIN);
      await owner.startTurn('Hi');
      const owners = open({ user: undefined });
      await owners.set('likes', 'tea');
      await owner.release();
      await (await plugins.startSession({ ...MAIN, resumed })).release();
      expect(await owners.get('likes')).toBe('tea');
    },
  );

  test('keeps a visitor from joining it, even if nothing of it is stored', async () => {
    const { plugins } = host({});
    const owner = await plugins.startSession(MAIN);
    await owner.startTurn('Hi');
    await owner.end();
    await plugins.startSession(MAIN);
    await expect(plugins.startSession({ ...MAIN, owner: false })).rejects.toEqual(WRONG_USER);
  });

  test('shares it with a session that has owner: true, if it began without', async () => {
    const { plugins } = await afterOwner();
    await plugins.startSession({ ...MAIN, owner: true });
    expect(await (await plugins.startSession(MAIN)).store.get('history')).toBe('Private');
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
