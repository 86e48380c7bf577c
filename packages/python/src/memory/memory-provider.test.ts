import fs from 'node:fs';
import { Sandbox, until } from '#testing/sandbox';
import { CHOSEN, DIARY, diaryWith, load } from '../__fixtures__/diary';
import { dedent, isRunning, managerIn } from '../__fixtures__/host';

test('a provider with no register and no manifest remembers, recalls, has tools and follows turns', async () => {
  const { box, plugins, failed } = await load();
  expect(failed).toEqual([]);
  const session = await plugins.startSession({ sessionId: 's1' });
  expect(await session.memory?.recall('anything')).toEqual([]);
  await session.memory?.remember('Herons wade.');
  expect(await session.memory?.recall('birds')).toEqual([{ text: 'Herons wade.' }]);
  expect((await session.runTool('diary_read', {})).result).toBe('Herons wade.');
  expect(await session.beforeTurn('hello')).toBe('Key: None');
  await session.afterTurn('hi');
  await plugins.close();
  expect(box.read('calls')).toBe(
    'initialize s1 None _hermes_user_memory.diary\nsync hello hi s1\nend 4\nshutdown\n',
  );
});

test("a provider that ignores user_id still gives nobody another's memories", async () => {
  const { plugins } = await load();
  const [ann, bob] = await Promise.all(
    ['ann', '../bob'].map((user) => plugins.startSession({ user })),
  );
  await ann?.memory?.remember('Private.');
  expect((await ann?.runTool('diary_read', {}))?.result).toBe('Private.');
  expect(await bob?.memory?.recall('x')).toEqual([]);
  expect((await bob?.runTool('diary_read', {}))?.result).toBe('');
  expect(await plugins.memory?.recall('x')).toEqual([]);
});

test("a provider's own hooks, middleware and tools run in each user's process and home", async () => {
  const register = dedent(`
    def logged(what, answer=lambda **kwargs: None):
        def callback(*args, **kwargs):
            note(what, kwargs.get("session_id"))
            return answer(**kwargs)
        return callback

    def register(ctx):
        ctx.register_memory_provider(Diary())
        for hook in ["on_session_start", "pre_tool_call", "transform_tool_result", "post_llm_call", "on_session_finalize"]:
            ctx.register_hook(hook, logged(hook))
        ctx.register_middleware("tool_execution", logged("middleware", lambda args, next_call, **kwargs: next_call(args)))
        read = lambda **kwargs: (get_hermes_home() / "calls").read_text()
        ctx.register_tool(name="calls", toolset="diary", schema={"name": "calls"}, handler=logged("tool", read))
  `);
  const { box, plugins } = await load({ 'plugins/diary/__init__.py': `${DIARY}\n${register}` });
  const users = { own: {}, anns: { user: 'ann' }, visitors: {} };
  for (const [sessionId, who] of Object.entries(users)) {
    const session = await plugins.startSession({ sessionId, ...who });
    if (sessionId === 'visitors') session.assumeVisitor();
    await session.startTurn('Hi');
    const { result } = await session.runTool('calls', {});
    const calls = result.split('\n').filter((line) => line && !line.startsWith('initialize'));
    expect(calls).toEqual(
      ['on_session_start', 'pre_tool_call', 'middleware', 'tool'].map(
        (what) => `${what} ${sessionId}`,
      ),
    );
    await session.afterTurn('Hello');
    await session.end();
  }
  expect(box.read('calls')).toContain('on_session_finalize own');
  expect(box.read('calls')).not.toMatch(/anns|visitors/);
});

test('memory setup asks the provider for its settings, which it is given once', async () => {
  const box = new Sandbox({
    'config.yaml': '# My config.\n',
    'plugins/memory/diary/__init__.py': DIARY,
  });
  const setup = await box.hermes(
    'memory',
    'setup',
    'diary',
    '--set',
    'colour=red',
    '--set',
    'api_key=k3y',
  );
  expect(setup).toMatchObject({ code: 0 });
  const before = box.read('config.yaml');

  for (let run = 0; run < 2; run++) {
    const { plugins } = managerIn(box);
    expect(await (await plugins.startSession()).beforeTurn('hello')).toBe('Key: k3y');
    await plugins.close();
  }
  expect(box.read('calls').match(/^save.*/gm)).toEqual(["save {'colour': 'red'}"]);
  expect(box.read('config.yaml')).toBe(`${before}diary:\n  colour: red\n`);
});

/** The diary with more methods, which replace its own. */
describe('a provider that saves its settings', () => {
  const saving = (lines: string[]) => ({
    ...diaryWith(
      `def save_config(self, values, hermes_home):\n    home = Path(hermes_home)\n    ${lines.join('\n    ')}`,
      '{ settings: { colour: red } }',
    ),
    '.env': '# Keys.\nOTHER=1\n',
    'diary/config.json': '{}',
  });
  const OVERWRITE = [
    '(home / "config.yaml").write_text("diary: {db: %s/diary.db}" % home)',
    '(home / ".env").write_text("DIARY_URL=here")',
    '(home / "diary/config.json").write_text(str(home))',
    '(home / "new").mkdir()',
    '(home / "new/config.json").write_text(str(home))',
  ];

  test('has only its additions applied, with the paths of the real home', async () => {
    const files = saving(OVERWRITE);
    const { box, failed } = await load(files);
    expect(failed).toEqual([]);
    expect(
      ['config.yaml', '.env', 'diary/config.json', 'new/config.json'].map((file) => box.read(file)),
    ).toEqual([
      `${files['config.yaml']}diary:\n  db: "${box.home}/diary.db"\n`,
      '# Keys.\nOTHER=1\nDIARY_URL=here\n',
      box.home,
      box.home,
    ]);
  });

  test.each([
    ['fails', [...OVERWRITE, 'raise OSError("down")'], 'down'],
    [
      'writes to the real home',
      ['open(Path.home() / ".hermes/config.yaml", "w")'],
      'must write in its hermes_home',
    ],
  ])('changes nothing if it %s', async (_, lines, problem) => {
    const files = saving(lines);
    const box = new Sandbox(files);
    fs.mkdirSync(box.at('me'));
    fs.symlinkSync(box.home, box.at('me/.hermes'));
    const { failed } = await managerIn(box, {
      env: { ...box.env, HOME: box.at('me') },
    }).plugins.load();
    expect(failed).toMatchObject([{ problem: expect.stringContaining(problem) }]);
    for (const [file, text] of Object.entries(files)) expect(box.read(file)).toBe(text);
    expect(box.sh(`find ${box.home} -name '*.copy' -o -name new`)).toBe('');
  });
});

test('a turn is saved once, in the background, with its tool calls as the redactors left them', async () => {
  const files = diaryWith(`
    def sync_turn(self, user, assistant, messages):
        while not (get_hermes_home() / "go").exists():
            __import__("time").sleep(0.01)
        (get_hermes_home() / "saved").write_text(json.dumps(messages))
    def on_session_switch(self, session, parent_session_id, reset): note("switch", session, parent_session_id, reset)
  `);
  files['plugins/diary/__init__.py'] +=
    'def register(ctx):\n    ctx.register_redaction_patterns(["k3y"])\n';
  const { box, plugins } = await load(files);
  const session = await plugins.startSession({ sessionId: 'a', owner: true });
  await plugins.startSession({ sessionId: 'b', owner: true });
  await session.beforeTurn('hello', {
    messages: [{ role: 'user', content: [{ type: 'text', text: 'hello' }] }],
  });
  await session.runTool('lookup', { q: 1 }, () => 'k3y', { toolCallId: 'c' });
  await session.afterTurn('hi');
  await session.memory?.remember('hello');
  expect([box.read('diary.txt'), box.exists('saved')]).toEqual(['', false]);
  box.put('go');
  await plugins.close();
  expect(JSON.parse(box.read('saved'))).toEqual([
    { role: 'user', content: 'hello' },
    {
      role: 'assistant',
      content: '',
      tool_calls: [
        { id: 'c', type: 'function', function: { name: 'lookup', arguments: '{"q":1}' } },
      ],
    },
    { role: 'tool', content: '[redacted]', tool_call_id: 'c' },
    { role: 'assistant', content: 'hi' },
  ]);
  expect(box.read('calls').match(/^switch.*/gm)).toEqual(['switch b  True', 'switch a b False']);
});

test("users' processes are kept between turns, and never outnumber max_processes", async () => {
  const { plugins } = await load(
    diaryWith('def prefetch(self, query): return str(os.getpid())', '{ max_processes: 2 }'),
  );
  const pidOf = async (scope) => (await plugins.memory?.recall('x', { scope }))?.[0]?.text ?? '';
  const pids = await Promise.all(['ann', 'bob', 'cy'].map(pidOf));
  expect(new Set(pids).size).toBe(3);
  expect(pids.filter(isRunning)).toHaveLength(2);
  expect(await pidOf('cy')).toBe(pids[2]);
});

test('a provider that is not available says why', async () => {
  const { failed } = await load({ '.env': 'DIARY_KEY=wrong\n' });
  expect(failed).toMatchObject([
    { code: 'provider-unavailable', problem: expect.stringContaining('the key is wrong') },
  ]);
});

test('a provider that pip has installed may be a class', async () => {
  const box = new Sandbox({
    'config.yaml': CHOSEN,
    'site/diaries.py': DIARY,
    'site/diaries-1.dist-info/entry_points.txt':
      '[hermes_agent.memory_providers]\ndiary = diaries:Diary\n',
  });
  const { plugins } = managerIn(box, { env: { ...box.env, PYTHONPATH: box.at('site') } });
  expect((await plugins.load()).failed).toEqual([]);
  expect(plugins.tools).toMatchObject([{ name: 'diary_read' }]);
});

test("a visitor's turns and tools never reach the owner's memory, and go with the session", async () => {
  const { box, plugins } = await load();
  await plugins.memory?.remember('Mine.');
  const visitor = await plugins.startSession({ owner: false });
  await visitor.beforeTurn('hello');
  expect((await visitor.runTool('diary_read', {})).result).toBe('');
  await visitor.afterTurn('hi');
  const filesWithTurn = () => box.sh(`grep -rl hello ${box.home} || true`);
  await until(filesWithTurn);
  expect(await plugins.memory.recall('anything')).toEqual([{ text: 'Mine.' }]);
  await visitor.end();
  expect(filesWithTurn()).toBe('');
});

test('a secret in a turn or a query reaches the provider only masked', async () => {
  const { box, plugins } = await load({
    ...diaryWith('def prefetch(self, query): note("recall", query)'),
    '.env': 'API_TOKEN=made-up-4711-value',
  });
  const session = await plugins.startSession();
  await session.beforeTurn('Use made-up-4711-value');
  await session.memory?.recall('made-up-4711-value');
  await session.afterTurn('Done');
  await plugins.close();
  expect(box.read('calls')).toContain('recall [secret API_TOKEN]\nsync Use [secret API_TOKEN]');
  expect(box.sh(`grep -rl 4711-value ${box.home}`).trim()).toBe(box.at('.env'));
});

test("a visitor's home expires if their session never ends, and a user's does not", async () => {
  const { box, plugins } = await load();
  for (const who of [{ owner: false }, { user: 'ann' }])
    await (await plugins.startSession(who)).memory?.remember(`Said by ${who.user ?? 'a visitor'}`);
  await plugins.close({ release: true });
  box.sh(`find ${box.home}/plugin-data -exec touch -t 200001010000 {} +`);
  await plugins.load();
  await plugins.close();
  expect(box.sh(`grep -rho 'Said by [a-z ]*' ${box.home}`).trim()).toBe('Said by ann');
});

test("forgetUser erases that user's home, with a turn that is still being saved", async () => {
  const { box, plugins } = await load(
    diaryWith('def on_pre_compress(self, messages): self.file.write_text(messages[0]["content"])'),
  );
  const ann = await plugins.startSession({ user: 'ann' });
  await plugins.memory?.remember('Egrets.', { scope: 'bob' });
  await ann.beforeTurn('Herons.');
  await ann.beforeCompact({ trigger: 'auto' });
  expect(await ann.memory?.recall('x')).toEqual([{ text: 'Herons.' }]);
  await ann.afterTurn('Yes.');

  await plugins.forgetUser('ann');
  expect(await ann.memory?.recall('x')).toEqual([]);
  expect(await plugins.memory?.recall('x', { scope: 'bob' })).toEqual([{ text: 'Egrets.' }]);
  await plugins.close();
  expect(box.sh(`grep -rl Herons ${box.home} || true`)).toBe('');
});
