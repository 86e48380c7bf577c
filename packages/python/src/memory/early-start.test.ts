import { DIARY, diaryWith, load } from '../__fixtures__/diary';

test("the owner's process hears of the owner's sessions, and not of an adapter's visitor", async () => {
  const { box, plugins } = await load(
    diaryWith('def on_session_switch(self, session, reset): note("switch", session, reset)'),
  );
  for (const sessionId of ['first', 'visitor', 'second']) {
    const session = await plugins.startSession({ sessionId });
    if (sessionId === 'visitor') session.assumeVisitor();
    await session.beforeTurn('hello');
  }
  expect(box.read('calls')).toBe(
    'initialize first None _hermes_user_memory.diary\nswitch second True\n',
  );
});

describe('the id of the first undecided session', () => {
  const callsIn = (box) => box.read('calls').replaceAll(' None _hermes_user_memory.diary', '');

  test.each([
    [
      "proves to be a visitor's",
      (session) => (session.assumeVisitor(), session.startTurn('hello')),
    ],
    ['is released unused', (session) => session.release()],
    ['ends unused', (session) => session.end()],
    ['stays unused', () => undefined],
  ])("does not stay in the owner's process if that session %s", async (_, goOn) => {
    const { box, plugins } = await load();
    await goOn(await plugins.startSession({ sessionId: 'first' }));
    const own = await plugins.startSession({ sessionId: 'own' });
    const calls = await Promise.all([1, 2].map(() => own.runTool('diary_read', {})));
    expect(calls).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
    expect(callsIn(box)).toBe('initialize first\nshutdown\ninitialize own\n');
  });

  test("does not stay there for the provider's own command", async () => {
    const register = `def register(ctx):
    ctx.register_memory_provider(Diary())
    ctx.register_command("jot", lambda raw: note("jot"))`;
    const { box, plugins } = await load({ 'plugins/diary/__init__.py': `${DIARY}\n${register}` });
    await plugins.startSession({ sessionId: 'first' });
    await plugins.runCommand('/jot');
    expect(callsIn(box)).toBe('initialize first\nshutdown\njot\n');
  });

  test('serves a recall with no session only while that session is undecided', async () => {
    const { box, plugins } = await load();
    const [first] = await Promise.all(
      ['a', 'b'].map((sessionId) => plugins.startSession({ sessionId })),
    );
    await plugins.memory?.recall('x');
    expect(callsIn(box)).toBe('initialize a\n');
    await first.release();
    await plugins.memory?.recall('x');
    expect(callsIn(box)).toBe('initialize a\nshutdown\ninitialize \n');
  });
});
