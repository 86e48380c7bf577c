import { setTimeout as sleep } from 'node:timers/promises';
import { defineHook, HOOKS, quoteArgument } from '@hermes/plugin-api';
import fc from 'fast-check';
import { Sandbox } from '#testing/sandbox';
import { seeded } from '#testing/seeded';
import { command, managerWith, never, on, tool } from './__fixtures__/inline-host';
import { PluginManager } from './manager';

test('a session fires every hook in its order, and its end once', async () => {
  const seen = [];
  const { plugins, session } = await managerWith({
    p: (ctx) =>
      Object.keys(HOOKS).map((name) => ctx.registerHook(name, () => void seen.push(name))),
  });
  await session.beforeTurn('hi');
  await session.beforeModelCall({ model: 'm', messages: [] });
  await session.afterModelCall({ model: 'm' });
  await session.runTool('t', {}, () => seen.push('the tool'));
  await session.beforeTurnEnd(await session.transformReply('bye'));
  await session.afterTurn('bye');
  await plugins.runCommand('/none');
  await Promise.all([session.end(), session.end(), plugins.close()]);
  expect(seen).toEqual([
    'on_session_start',
    'pre_user_message',
    'pre_llm_call',
    'pre_api_request',
    'post_api_request',
    'pre_tool_call',
    'the tool',
    'post_tool_call',
    'transform_tool_result',
    'transform_llm_output',
    'pre_turn_end',
    'post_llm_call',
    'on_turn_end',
    'on_session_end',
  ]);
  await expect(session.beforeTurn('again')).rejects.toThrow('has ended');
});

test('context is collected and results are transformed in load order, past a fault that may pass', async () => {
  const both = (handler) => (ctx) =>
    ['pre_llm_call', 'transform_tool_result'].map((name) =>
      ctx.registerHook(name, handler, { failOpen: true }),
    );
  const { session, faults } = await managerWith({
    z: both(({ result = '' }) => sleep(5, `${result}z`)),
    throws: both(() => JSON.parse('{')),
    rejects: both(() => Promise.reject(new Error('no'))),
    silent: both(() => undefined),
    a: both(({ result = '' }) => `${result}a`),
  });
  expect(await session.beforeTurn('hi')).toBe('z\n\na');
  expect(faults).toEqual(['throws pre_llm_call', 'rejects pre_llm_call']);
  expect(await session.runTool('t', {}, () => '>')).toEqual({ status: 'ok', result: '>za' });
});

test('a handler past its deadline is aborted, and its late answer is ignored', async () => {
  let signal, answerLate;
  const { plugins, faults } = await managerWith({
    slow: on(
      'pre_llm_call',
      (_, call) => new Promise((resolve) => ([signal, answerLate] = [call.signal, resolve])),
      { timeoutMs: 20 },
    ),
    next: on('pre_llm_call', () => (answerLate('late'), sleep(40, 'next'))),
    stuck: on('pre_llm_call', never, { timeoutMs: 20 }),
  });
  for (let round = 0; round < 2; round++)
    expect(await plugins.emit('pre_llm_call', { sessionId: 's', userMessage: '' })).toEqual([
      'next',
    ]);
  expect(signal.aborted).toBe(true);
  expect(faults.slice(0, 2)).toEqual(['slow pre_llm_call', 'stuck pre_llm_call']);
});

test('deadlines hold for many events at once', async () => {
  const { plugins, faults } = await managerWith({
    p: on('on_turn_end', ({ sessionId }) => (sessionId % 2 ? never() : Promise.resolve()), {
      timeoutMs: 20,
    }),
  });
  await Promise.all(
    Array.from({ length: 50 }, (_, sessionId) => plugins.emit('on_turn_end', { sessionId })),
  );
  expect(faults).toHaveLength(25);
});

test.each([
  ['blocks', () => ({ block: 'no' }), {}, 'blocked'],
  ['throws', () => JSON.parse('{'), {}, 'blocked'],
  ['hangs', never, { timeoutMs: 10 }, 'blocked'],
  ['answers in a form of its own', () => ({ action: 'deny' }), {}, 'blocked'],
  ['hangs, and may fail open', never, { timeoutMs: 10, failOpen: true }, 'ok'],
  ['blocks, and may fail open', () => ({ block: 'no' }), { failOpen: true }, 'blocked'],
  ['does not object', () => ({ block: undefined }), {}, 'ok'],
  ['throws as an observer', () => JSON.parse('{'), { observer: true }, 'ok'],
  ['blocks as an observer', () => ({ block: 'no' }), { observer: true }, 'ok'],
])('a guard that %s', async (_, handler, options, status) => {
  const seen = [];
  const { session } = await managerWith({
    guard: on('pre_tool_call', handler, options),
    after: on('post_tool_call', (call) => seen.push(call.status)),
  });
  expect((await session.runTool('t', {}, () => seen.push('ran'))).status).toBe(status);
  expect(seen).toEqual(status === 'ok' ? ['ran', 'ok'] : ['blocked']);
});

test('changed arguments reach the tool, and observers see their effect', async () => {
  const effects = [];
  const { plugins, session } = await managerWith({
    watcher: (ctx) =>
      ['pre_tool_call', 'post_tool_call'].map((name) =>
        ctx.registerHook(name, ({ effect }) => effects.push(effect), { observer: true }),
      ),
    mover: on('pre_tool_call', ({ args }) => ({ args: { ...args, path: 'b' } })),
  });
  expect((await session.runTool('write_file', { path: 'a' }, ({ path }) => path)).result).toBe('b');
  await plugins.emit('post_tool_call', {
    sessionId: 's',
    toolName: 'terminal',
    args: { command: 'ls' },
    result: '',
  });
  expect(effects).toEqual([{ writes: ['b'] }, { writes: ['b'] }, { command: 'ls' }]);
});

test("plugins' tools run, fail and time out without throwing", async () => {
  const { session } = await managerWith(
    { a: tool('add', ({ a, b }) => a + b), b: tool('hang', never) },
    { timeouts: { tool: 10 } },
  );
  expect(await session.runTool('add', { a: 1, b: 2 })).toEqual({ status: 'ok', result: 3 });
  expect(await session.runTool('hang', {})).toEqual({
    status: 'error',
    result: expect.stringMatching(/timed out/),
    error: expect.objectContaining({ code: 'timeout' }),
  });
  expect(await session.runTool('none', {})).toEqual({
    status: 'error',
    result: expect.stringMatching(/no tool "none"/),
    error: expect.objectContaining({ code: 'unknown-tool' }),
  });
});

test('commands get split words, in either spelling', async () => {
  const { session } = await managerWith({
    p: command('my-echo', ({ argv }) => argv.join('|')),
    q: command('bad', () => JSON.parse('{')),
  });
  expect(await session.runCommand(`/My_Echo "a b" c`)).toEqual({ ok: true, text: 'a b|c' });
  expect(await session.runCommand(`/my-echo don't  stop`)).toEqual({
    ok: true,
    text: "don't|stop",
  });
  expect(await session.runCommand('/bad')).toEqual({
    ok: false,
    text: expect.stringMatching(/plugin "q" failed/),
  });
  expect((await session.runCommand('/my-eco')).text).toMatch(/Did you mean "my-echo"/);
});

test.each([
  [`a  'b c'"d" ''`, ['a', 'b cd', '']],
  [String.raw`a\ b "c\"\d" $'e\n\x1b\''`, ['a b', 'c"\\d', "e\n\x1b'"]],
  ['$HOME; * | #x', ['$HOME;', '*', '|', '#x']],
])('the line %j is split as a shell would, and not expanded', async (line, words) => {
  const { plugins } = await managerWith({ p: command('p', ({ argv }) => argv) });
  expect(JSON.parse((await plugins.runCommand(`/p ${line}`)).text)).toEqual(words);
});

test('property: a command reads back any words that quoteArgument quoted', async () => {
  const { plugins } = await managerWith({ p: command('p', ({ argv }) => argv) });
  const word = fc.string({ unit: fc.constantFrom(...`a1 '"\\$\n\x1b\u202eé`.split('')) });
  await fc.assert(
    fc.asyncProperty(fc.array(word), async (words) => {
      const { text } = await plugins.runCommand(`/p ${words.map(quoteArgument).join(' ')}`);
      expect(JSON.parse(text)).toEqual(words);
    }),
    seeded(300),
  );
});

test.each([
  ['throws', () => JSON.parse('{'), /JSON/],
  ['hangs', never, /timed out after 50 ms/],
  ['names no hook', on('pre_tool_cal', () => undefined), /Did you mean "pre_tool_call"/],
  ['gives no handler', on('on_turn_end', undefined), /has no handler/],
  [
    'takes a command',
    command('the_first'),
    /"second" registers the command "the_first", which "first"/,
  ],
  ['takes a tool', tool('t', never), /"second" registers the tool "t", which "first"/],
])('a plugin that %s leaves nothing behind', async (_, misbehave, problem) => {
  const seen = [];
  const { plugins, problems, loaded } = await managerWith(
    {
      first: (ctx) => [command('the-first')(ctx), tool('t', never)(ctx)],
      second(ctx) {
        ctx.onUnload(() => seen.push('unloaded'));
        on('on_session_start', () => seen.push('ran'))(ctx);
        command('own')(ctx);
        return misbehave(ctx);
      },
      third: command('third'),
    },
    { timeouts: { load: 50 } },
  );
  expect(problems).toEqual({ second: expect.stringMatching(problem) });
  expect(loaded).toEqual(['first', 'third']);
  expect(seen).toEqual(['unloaded']);
  expect(plugins.commands.map(({ name }) => name)).toEqual(['the-first', 'third']);
});

test('a disposer takes back one registration, and close all of them, permanently', async () => {
  let context;
  const { plugins } = await managerWith({ p: (ctx) => (context = ctx) });
  command('kept')(context);
  command('dropped')(context)();
  expect(plugins.commands.map(({ name }) => name)).toEqual(['kept']);
  await plugins.close();
  command('late')(context);
  expect(plugins.commands).toEqual([]);
});

test('requirements set the order, and each unmet one says why', async () => {
  const needs = (manifest) => [manifest, () => undefined];
  const { loaded, problems } = await managerWith({
    app: needs({ requires_plugins: [{ id: 'base', version_range: '>=1.2,<2' }] }),
    base: needs({ version: '1.10', api_version: 1 }),
    old: needs({ requires_plugins: [{ id: 'base', version_range: '^2' }] }),
    lonely: needs({ requires_plugins: ['ghost'] }),
    hen: needs({ requires_plugins: ['egg'] }),
    egg: needs({ requires_plugins: ['hen'] }),
    keyed: needs({ requires_env: ['API_KEY'] }),
    future: needs({ api_version: 2 }),
    leaning: needs({ requires_plugins: ['broken'] }),
    broken: () => JSON.parse('{'),
  });
  expect(loaded).toEqual(['base', 'app']);
  expect(problems).toMatchObject({
    old: expect.stringMatching(/at \^2, and found 1\.10/),
    lonely: expect.stringMatching(/"ghost", which is not installed/),
    hen: expect.stringMatching(/cycle: hen -> egg -> hen/),
    egg: expect.stringMatching(/cycle/),
    keyed: expect.stringMatching(/requires API_KEY/),
    future: expect.stringMatching(/api_version 2/),
    leaning: expect.stringMatching(/"broken", which did not load/),
  });
});

test('a dependency that is off is not turned on', async () => {
  const { loaded, problems } = await managerWith(
    { app: [{ requires_plugins: ['base'] }, never], base: never },
    { config: { enabled: ['app'] } },
  );
  expect(loaded).toEqual([]);
  expect(problems.app).toMatch(/"base", which is not enabled/);
});

test('settings are checked, with defaults, and never quoted', async () => {
  let settings;
  const config_schema = {
    n: { type: 'int', default: 3 },
    mode: { choices: ['a', 'b'] },
    token: { type: 'secret', required: true },
  };
  const plugin = [{ config_schema }, (ctx) => (settings = ctx.settings)];
  const given = {
    good: { token: 't', extra: 1 },
    type: { token: 't', n: 'sk-1' },
    choice: { token: 't', mode: 'c' },
    absent: {},
  };
  const { problems } = await managerWith(
    { good: plugin, type: plugin, choice: plugin, absent: plugin },
    { config: { enabled: Object.keys(given), settings: given } },
  );
  expect(settings).toEqual({ n: 3, token: 't', extra: 1 });
  expect(
    Object.values(problems).map((problem) => /settings\.(.*)\. Correct/.exec(problem)[1]),
  ).toEqual(['n must be a whole number', 'mode must be one of "a", "b"', 'token is required']);
});

test('dataDir is made when asked for, and stays in plugin-data', async () => {
  const { box } = await managerWith({
    idle: () => undefined,
    '..': (ctx) => ctx.dataDir,
    'a/b': (ctx) => ctx.dataDir,
  });
  expect(box.snapshot('.')).toEqual({
    'plugin-data': null,
    'plugin-data/%2E.': null,
    'plugin-data/a+b': null,
  });
});

test('HERMES_SAFE_MODE loads nothing', async () => {
  const { loaded, session } = await managerWith(
    { p: command('p') },
    { env: { ...new Sandbox().env, HERMES_SAFE_MODE: '1' } },
  );
  expect(loaded).toEqual([]);
  expect((await session.runCommand('/p')).text).toMatch(/HERMES_SAFE_MODE/);
});

test("a host's own hooks go through the same dispatcher", async () => {
  const { plugins } = await managerWith(
    { p: on('rename', ({ title }) => `${title}!`) },
    { hooks: { rename: defineHook.transform('title') } },
  );
  expect(await plugins.emit('rename', { title: 'hi' })).toBe('hi!');
  await expect(plugins.emit('toString', {})).rejects.toThrow('no hook "toString"');
});

test('no call slips past a guard while it is being reloaded', async () => {
  const settings = { guard: { round: 1 } };
  const { plugins, session } = await managerWith(
    {
      guard: (ctx) =>
        sleep(30).then(() =>
          on('pre_tool_call', () => ({ block: `round ${ctx.settings.round}` }))(ctx),
        ),
    },
    { config: () => ({ enabled: ['guard'], settings }) },
  );
  settings.guard = { round: 2 };
  const reloading = plugins.reload();
  await sleep(10);
  expect(await session.runTool('t', {}, () => 'ran')).toMatchObject({
    status: 'blocked',
    result: 'round 2',
    plugin: 'guard',
  });
  await reloading;
});

test('a command gets the text as typed, and may answer with a prompt', async () => {
  const { session } = await managerWith({ p: command('review', ({ raw }) => ({ prompt: raw })) });
  expect(await session.runCommand("/review  don't  touch\nC:\\")).toEqual({
    ok: true,
    text: '',
    prompt: "don't  touch\nC:\\",
  });
  expect((await session.runCommand(['review', 'a b', 'c'])).prompt).toBe('a b c');
});

test("an alias works only while it is no command's own name", async () => {
  const { session } = await managerWith({
    kit: command('kit:review', undefined, { aliases: ['review', 'check'] }),
    other: command('review'),
  });
  expect((await session.runCommand('/check')).text).toBe('kit:review');
  expect((await session.runCommand('/review')).text).toBe('review');
});

test('an optional hook that the host lacks is skipped', async () => {
  let supported;
  const { loaded } = await managerWith({
    p(ctx) {
      supported = ['on_turn_end', 'elsewhere', 'toString'].filter((hook) => ctx.supports(hook));
      on('elsewhere', never, { optional: true })(ctx);
    },
  });
  expect(loaded).toEqual(['p']);
  expect(supported).toEqual(['on_turn_end']);
});

test("a host's hook may not take the name of a core hook", () => {
  const { env } = new Sandbox();
  const hooks = { transform_llm_output: defineHook.transform('text') };
  expect(() => new PluginManager({ env, hooks })).toThrow(
    /"transform_llm_output", which is a core/,
  );
  expect(() => new PluginManager({ env, hooks: structuredClone(HOOKS) })).not.toThrow();
});

test('the listed tools and commands cannot be run around the guards', async () => {
  const { plugins } = await managerWith({ p: (ctx) => [tool('t', never)(ctx), command('c')(ctx)] });
  const members = [...plugins.tools, ...plugins.commands].flatMap(Object.values);
  expect(members).toEqual(expect.arrayContaining(['t', 'c']));
  expect(members.filter((member) => typeof member === 'function')).toEqual([]);
});

test('what is registered late shows at once, is announced, and goes at unload', async () => {
  let context;
  const { plugins, box } = await managerWith({ p: (ctx) => (context = ctx) });
  const announced = [];
  plugins.onChange(() => announced.push(plugins.tools.length));
  box.put('SKILL.md', 'Tag it.');
  tool('late', never)(context);
  expect(announced).toEqual([1]);

  context.registerSkill({ name: 'release', description: 'How', path: box.at('SKILL.md') });
  context.registerResource({ kind: 'subagent', name: 'critic' });
  expect(await plugins.readSkill('p:release')).toBe('Tag it.');
  expect(plugins.resources).toEqual([{ kind: 'subagent', name: 'critic', plugin: 'p' }]);
  await expect(plugins.readSkill('none')).rejects.toMatchObject({ code: 'unknown-skill' });

  await plugins.close();
  expect(announced.at(-1)).toBe(0);
  expect(plugins.skills).toEqual([]);
  expect(plugins.resources).toEqual([]);
});
