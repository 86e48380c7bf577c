import { Sandbox } from '#testing/sandbox';
import {
  command,
  createManager,
  fail,
  gate,
  managerWith,
  noSudo,
  on,
  tool,
} from './__fixtures__/inline-host';

const onMessage = (handler, options?) => on('pre_user_message', handler, options);
const maskCard = onMessage(({ userMessage }) => ({
  message: userMessage.replaceAll('4111', '****'),
}));

test("a command is the owner's unless it is for anyone, and a visitor learns nothing else", async () => {
  const { plugins } = await managerWith({
    wipe: command('wipe'),
    hello: command('hello', fail, { access: 'anyone' }),
    broken: [{ provides_commands: ['b'] }, fail],
  });
  const mayWipe = async (options, isServed = false) => {
    const session = await plugins.startSession(options);
    if (isServed) session.assumeVisitor();
    return (await session.runCommand('/wipe')).ok;
  };
  for (const args of [[{}], [{ user: 'ann', owner: true }], [{ owner: true }, true]])
    expect(await mayWipe(...args)).toBe(true);
  for (const args of [
    [{ user: 'bob' }],
    [{ user: null }],
    [{ owner: false }],
    [{ owner: 'no' }],
    [{}, true],
  ])
    expect(await mayWipe(...args)).toBe(false);

  const bob = await plugins.startSession({ user: 'bob' });
  expect((await bob.runCommand('/wipee')).text).toBe('There is no command "wipee".');
  expect((await bob.runCommand('/hello')).text).toBe('/hello failed.');
});

test("a visitor's memory is that session's alone, until it ends", async () => {
  const {
    plugins,
    session: owner,
    box,
  } = await managerWith({}, { config: { memoryProvider: 'notes' } });
  const [one, two] = await Promise.all([1, 2].map(() => plugins.startSession({ owner: false })));
  await owner.memory.remember('Locker of the owner');
  await one.memory.remember('Locker of a visitor');
  const found = await Promise.all([owner, one, two].map(({ memory }) => memory.recall('locker')));
  expect(found).toEqual([[{ text: 'Locker of the owner' }], [{ text: 'Locker of a visitor' }], []]);
  await one.end();
  expect(box.sh(`grep -rl visitor ${box.home} || true`)).toBe('');
});

test('a replaced message is what every later hook sees, in the history too', async () => {
  const seen = [];
  const see = (payload) => void seen.push(JSON.stringify(payload));
  const { session } = await managerWith({
    watcher: onMessage(see, { observer: true }),
    maskCard,
    later: onMessage(see),
    turn: on('pre_llm_call', see),
    reply: on('post_llm_call', see),
  });
  const start = await session.startTurn('Card 4111', {
    messages: [{ role: 'user', content: 'Card 4111' }],
  });
  await session.afterTurn('Thanks');
  expect(start.message).toBe('Card ****');
  expect(seen.map((text) => text.includes('Card ****') && !text.includes('Card 4111'))).toEqual([
    true,
    true,
    true,
    true,
  ]);
  await expect(session.beforeTurn('Card 4111')).rejects.toMatchObject({
    code: 'turn-blocked',
    plugin: 'maskCard',
  });
});

test('a guard sees what a later plugin makes of a message, and its attachments', async () => {
  const { session } = await managerWith({
    guard: onMessage(({ userMessage }) => userMessage.includes('key') && { block: 'No.' }),
    expand: onMessage(({ userMessage }) => userMessage === 'k' && { message: 'key' }),
  });
  const refusal = { blocked: true, plugin: 'guard', reason: 'No.' };
  expect(await session.startTurn('k')).toEqual(refusal);
  expect(await session.checkMessage('See', { attachments: ['key'] })).toEqual(refusal);
  expect(await session.checkMessage('See', { attachments: ['this'] })).toEqual({
    blocked: false,
    message: 'See',
  });
  await expect(session.beforeTurn('key')).rejects.toMatchObject({ plugin: 'guard', reason: 'No.' });
});

test.each([{ message: 1 }, { args: { message: 'x' } }, { action: 'block', message: 'No.' }])(
  'the answer %j to a message is a failure',
  async (answer) => {
    const { session } = await managerWith({ p: onMessage(() => answer) });
    expect((await session.startTurn('Hi')).reason).toContain('no decision on a message');
  },
);

test('guards come before a command, and a checked message skips them once', async () => {
  const seen = [];
  const { session } = await managerWith({
    maskCard,
    guard: onMessage(({ userMessage, isCommand }) => {
      seen.push([userMessage, isCommand]);
      return userMessage.includes('bad') && { block: 'No.' };
    }),
    say: command('say', ({ raw }) => raw),
  });
  expect(await session.runCommand(['say', 'bad'])).toEqual({ ok: false, text: 'No.' });
  expect((await session.runCommand(await session.checkMessage('/say 4111'))).text).toBe('****');
  const checked = await session.checkMessage('Hi');
  await session.startTurn(checked);
  expect(seen).toEqual([
    ['say bad', true],
    ['/say ****', true],
    ['Hi', undefined],
  ]);
  await session.startTurn(checked);
  expect(seen).toHaveLength(4);
  const changed = Object.assign(await session.checkMessage('Hi'), { message: 'bad' });
  expect((await session.startTurn(changed)).blocked).toBe(true);
});

test('a fault carries the session, the user and the call', async () => {
  const faults = [];
  const { plugins } = await managerWith(
    {
      a: gate(fail, { failOpen: true }),
      b: tool('t', fail),
      c: command('c', fail, { access: 'anyone' }),
    },
    { onFault: ({ error, ...fault }) => faults.push(fault) },
  );
  const who = { sessionId: 'chat', user: 'ann' };
  const session = await plugins.startSession(who);
  await session.runTool('t', {}, undefined, { toolCallId: '1' });
  await session.runCommand('/c');
  const call = { ...who, toolCallId: '1', toolName: 't' };
  expect(faults).toEqual([
    { plugin: 'a', during: 'pre_tool_call', ...call },
    { plugin: 'b', during: 't', ...call },
    { plugin: 'c', during: '/c', ...who },
  ]);
});

test('plugins given in code run beside the config, which cannot turn them off', async () => {
  const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [other], disabled: [guard] }' });
  const given = [{ manifest: { name: 'guard' }, register: noSudo }, function named() {}];
  const { plugins } = createManager(
    { other: command('other') },
    { config: undefined, plugins: given },
    box,
  );
  expect((await plugins.load()).loaded.map(({ name }) => name)).toEqual([
    'guard',
    'named',
    'other',
  ]);
  await expect(createManager({}, { plugins: [fail] }).plugins.load()).rejects.toMatchObject({
    code: 'required-plugin',
  });
});
