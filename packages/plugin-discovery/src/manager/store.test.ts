import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { REPO, Sandbox } from '#testing/sandbox';
import { createManager, gate } from './__fixtures__/inline-host';

const DAY = 24 * 3_600_000;
const add = (count = 0) => count + 1;

/** A loaded manager, and the `store` of each of its two plugins. */
async function withStores(options = {}, box?) {
  const stores = {};
  const keep = (ctx) => (stores[ctx.manifest.name] = ctx.store);
  const host = createManager({ a: keep, b: keep }, options, box);
  await host.plugins.load();
  return { ...host, ...stores };
}

const filesOf = (box) =>
  fs.readdirSync(`${box.home}/plugin-data/.store`).filter((name) => name !== 'swept');

test('no plugin, scope or key reaches the values of another', async () => {
  const { a, b } = await withStores({ store: new Map() });
  const ids = ['x', 'X', 'x:a', 'x%3a;a', '\ud800', '\ud801'];
  const scopes = [
    undefined,
    { user: undefined },
    ...ids.flatMap((id) => [{ user: id }, { sessionId: id }]),
  ];
  for (const store of scopes.flatMap((scope) => [a(scope), b(scope)])) {
    for (const key of ['k', 'a:k', '__proto__']) expect(await store.update(key, add)).toBe(1);
  }
});

test('values outlast the manager as copies, and what is not JSON is refused', async () => {
  const first = await withStores();
  await first.a().set('list', [{ at: null }]);
  (await first.a().get('list')).push('changed');
  for (const value of [new Set([1]), { n: NaN }, 1n, () => 1, Promise.resolve()])
    await expect(first.a().set('list', value)).rejects.toMatchObject({ code: 'bad-value' });
  await first.plugins.close();

  const { a, box } = await withStores({}, first.box);
  expect(await a().get('list')).toEqual([{ at: null }]);
  // As a writer leaves it that is killed.
  box.put(`plugin-data/.store/.${filesOf(box)[0]}.hermes-new`, '{"value":');
  await a().delete('list');
  expect(await a().get('list')).toBeUndefined();
  expect(filesOf(box)).toEqual([]);
});

test('updates at the same moment all count, and one that throws affects no other', async () => {
  const { a } = await withStores({ store: new Map() });
  const changes = [add, add, () => JSON.parse('{'), add];
  const outcomes = await Promise.allSettled(changes.map((change) => a().update('n', change)));
  expect(outcomes.map(({ value, reason }) => value ?? reason.name)).toEqual([
    1,
    2,
    'SyntaxError',
    3,
  ]);
});

test('the default store loses no update of three processes', async () => {
  const box = new Sandbox();
  const script = `import { PluginManager } from '@hermes/plugin-discovery';
    const a = async (ctx) => { for (let i = 0; i < 20; i++) await ctx.store().update('n', (n = 0) => n + 1); };
    await new PluginManager({ plugins: [a] }).load();`;
  const args = ['--input-type=module', '-e', script];
  const run = () =>
    promisify(execFile)(process.execPath, args, { cwd: `${REPO}examples`, env: box.env });
  await Promise.all([run(), run(), run()]);
  expect(await (await withStores({}, box)).a().get('n')).toBe(60);
});

test("a session's values expire 35 days after their last use, and their files go", async () => {
  let time = Date.now();
  const { a, box, plugins } = await withStores({ now: () => time });
  const [used, unused, ann] = [
    a({ sessionId: 'used' }),
    a({ sessionId: 'unused' }),
    a({ user: 'ann' }),
  ];
  for (const store of [used, unused, ann]) await store.set('k', 1);
  const before = filesOf(box).length;
  for (const days of [34, 34]) {
    time += days * DAY;
    expect(await used.get('k')).toBe(1);
  }
  await plugins.close();
  expect(filesOf(box)).toHaveLength(before - 1);
  time += 35 * DAY;
  expect([await used.get('k'), await ann.get('k')]).toEqual([undefined, 1]);
});

test("forgetUser erases a user's values, sessions and memory, and nobody else's", async () => {
  const store = new Map();
  const config = { enabled: ['a', 'b'], memoryProvider: 'notes' };
  const { a, b, plugins, box } = await withStores({ store, config });
  for (const user of ['ann', 'bob', undefined]) {
    const session = await plugins.startSession({ user, sessionId: `chat-${user}` });
    for (const each of [a({ user }), b({ user }), a({ sessionId: session.id }), session.store])
      await each.set('k', `of ${user}`);
    await session.startTurn(`A message of ${user}`);
    await session.memory.remember(`A note of ${user}`);
    await session.release();
  }
  const others = [...store].filter((entry) => !entry.join().includes('ann'));
  await expect(plugins.forgetUser(undefined)).rejects.toMatchObject({ code: 'no-user' });
  await plugins.forgetUser('ann');
  expect([...store]).toEqual(others);
  expect(box.sh(`grep -rh 'A note' ${box.home} | sort`)).toMatch(
    /^- A note of bob\n- A note of undefined\s*$/,
  );
});

test.each([
  ['cannot forget', 'export default () => ({ remember() {}, recall: () => [] });'],
  ['did not load', 'export default'],
])('forgetUser rejects if the memory provider %s', async (_, code) => {
  const box = new Sandbox({
    'plugins/memory/m/plugin.yaml': '',
    'plugins/memory/m/index.mjs': code,
  });
  const { plugins } = createManager({}, { config: { memoryProvider: 'm' } }, box);
  await expect(plugins.forgetUser('ann')).rejects.toMatchObject({ code: 'cannot-forget' });
});

test("a visitor without a user gets neither the owner's values nor another visitor's", async () => {
  const { a, plugins } = await withStores({ store: new Map() });
  const counts = [];
  for (const options of [{}, {}, { owner: false }, { user: null }, { user: '' }]) {
    const session = await plugins.startSession(options);
    await session.startTurn('Hi');
    counts.push(await a({ user: session.user, sessionId: session.id }).update('n', add));
  }
  expect(counts).toEqual([1, 2, 1, 1, 1]);
  expect(() => a({ user: undefined })).toThrow('ctx.store({ user, sessionId })');
});

test.each([
  ['rejects', { get: () => Promise.reject(new Error('Down')) }],
  ['holds a damaged value', { get: () => '{"val' }],
  ['says that it saved nothing', { get: () => undefined, set: () => false }],
])('a guard that needs a store that %s blocks', async (_, store) => {
  const counter = (ctx) => gate(async () => (await ctx.store().update('n', add)) > 9)(ctx);
  const session = await createManager({ counter }, { store }).plugins.startSession();
  expect(await session.runTool('x', {}, () => 'ran')).toMatchObject({
    status: 'blocked',
    result: expect.stringMatching(/store/),
  });
});
