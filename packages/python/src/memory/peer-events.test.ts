import { Sandbox, until } from '#testing/sandbox';
import { dedent, managerIn, plugin } from '../__fixtures__/host';

const LISTENER = dedent(`
  from agent.memory_provider import MemoryProvider

  class Ears(MemoryProvider):
      name = "ears"
      heard = []
      def is_available(self): return True
      def initialize(self, session_id, **kwargs): pass
      def get_tool_schemas(self): return []
      def prefetch(self, query, **kwargs): return ", ".join(self.heard)

  def register(ctx):
      ctx.register_memory_provider(Ears())
      ctx.subscribe("mouth:said", lambda text: Ears.heard.append(text))
`);

/** Loads that provider beside a plugin whose `register` has this body, and can call `say`. */
async function load(body) {
  const register = `def register(ctx):\n    say = lambda text: ctx.emit("said", {"text": text}) and None\n`;
  const box = new Sandbox({
    'config.yaml': 'memory:\n  provider: ears\nplugins:\n  enabled: [mouth]\n',
    'plugins/ears/__init__.py': LISTENER,
    ...plugin(
      'mouth',
      `import asyncio, os, threading, time\n${register}${dedent(body).replace(/^(?=.)/gm, '    ')}`,
    ),
  });
  const { plugins, log } = managerIn(box);
  expect((await plugins.load()).failed).toEqual([]);
  return { box, plugins, log };
}

/** What the session's process of the provider has heard, once that is anything. */
async function heardBy(session) {
  let heard;
  await until(async () => ([heard] = await session.memory.recall('x')).length > 0);
  return heard.text;
}

test.each([
  ['a hook', 'ctx.register_hook("pre_llm_call", lambda session_id, **_: say(session_id))'],
  [
    'an async hook',
    `
    async def hook(session_id, **_):
        await asyncio.sleep(0.01)
        say(session_id)
    ctx.register_hook("pre_llm_call", hook)`,
  ],
  ['a start', 'ctx.register_hook("on_session_start", lambda session_id, **_: say(session_id))'],
])(
  'a provider hears an event of %s in the process of the user whom it is about',
  async (_, body) => {
    const { plugins } = await load(body);
    const users = { own: {}, anns: { user: 'ann' }, visitors: {} };
    const sessions = [];
    for (const [sessionId, who] of Object.entries(users))
      sessions.push(await plugins.startSession({ sessionId, ...who }));
    sessions[2].assumeVisitor();
    await Promise.all(sessions.map((session) => session.startTurn('Hi')));
    expect(await Promise.all(sessions.map(heardBy))).toEqual(Object.keys(users));
  },
);

test.each([
  ['thread', 'threading.Thread(target=say, args=[user_message]).start()'],
  ['task', 'await asyncio.create_task(later(user_message))'],
])('it hears one from the background (a %s) only until another user has come', async (_, line) => {
  const { plugins, log } = await load(`
    async def later(text): say(text)
    async def hook(user_message, **_): ${line}
    ctx.register_hook("pre_llm_call", hook)
  `);
  await (await plugins.startSession()).end();
  const owner = await plugins.startSession();
  await owner.startTurn('Mine');
  expect(await heardBy(owner)).toBe('Mine');
  await (await plugins.startSession({ user: 'ann' })).startTurn('Private');
  await until(() => log.some((entry) => entry.includes('did not get mouth:said')));
  expect(await heardBy(owner)).toBe('Mine');
});

test("an event at or after a visitor's end does not bring their home back", async () => {
  const { box, plugins, log } = await load(`
    def relay(text):
        while not os.path.exists(os.environ["HERMES_HOME"] + "/go"):
            time.sleep(0.01)
        say(text)
        print("relayed")
    ctx.subscribe("mouth:ended", relay)
    ctx.register_hook("on_session_finalize", lambda **_: [say("Private"), ctx.emit("ended", {"text": "Private"})])
  `);
  const session = await plugins.startSession({ owner: false });
  await session.end();
  box.put('go');
  await until(() => log.some((entry) => entry.includes('relayed')));
  await plugins.close();
  expect(box.sh(`find ${box.home} -path '*/visitors/*'`)).toBe('');
  expect(log.filter((entry) => entry.startsWith('error'))).toEqual([]);
});
