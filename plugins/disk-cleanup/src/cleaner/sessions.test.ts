import fs from 'node:fs';
import { PluginManager } from '@hermes/plugin-discovery';
import { REPO } from '#testing/sandbox';
import { register } from '../plugin';
import { settle, World } from '../__fixtures__/world';

test('a session that tracked no test file cleans nothing, says nothing and leaves no record', async () => {
  const world = new World({ 'junk/': '' });
  await world.write('notes.md');
  expect(await world.end()).toBeUndefined();
  expect(world.logged).toEqual([]);
  expect(world.exists('junk')).toBe(true);
  expect(world.snapshot('disk-cleanup')).toEqual({ sessions: null });
  await world.newCleaner({ clean_at_session_end: 'always' }).endSession('s2');
  expect(world.logged).toEqual([
    expect.stringMatching(/^AUTO_QUICK \(session_end\): deleted=0 dirs=1/),
  ]);
  expect(world.exists('junk')).toBe(false);
});

test("a running session's files are left to it, unless --all-sessions", async () => {
  const world = new World();
  await world.write('test_a');
  expect((await world.chat('quick')).text).toMatch(
    /Left 1 item to sessions that are still running/,
  );
  expect(world.exists('test_a')).toBe(true);
  await world.chat('quick', '--all-sessions');
  expect(world.exists('test_a')).toBe(false);
});

test('a session is over after 24 silent hours, and any event makes it running again', async () => {
  const world = new World();
  await world.write('test_idle', { session: 'idle' });
  await world.write('test_back', { session: '../odd id' });
  world.pass(1.01);
  await world.cleaner.keepAlive('../odd id');
  await world.cleaner.quick();
  expect(world.surviving(['test_idle', 'test_back'])).toEqual(['test_back']);
  expect(fs.readdirSync(world.at('disk-cleanup/sessions'))).toHaveLength(1);
});

test.each(['rm -r disk-cleanup/sessions', 'echo "{torn" > disk-cleanup/sessions/s1/facts.jsonl'])(
  'a session whose record is lost counts as running for a day: %s',
  async (damage) => {
    const world = new World();
    await world.write('test_a');
    world.sh(damage);
    expect((await world.cleaner.quick()).removed).toEqual([]);
    world.pass(1.01);
    expect((await world.cleaner.quick()).removed).toHaveLength(1);
  },
);

test('the leftovers of a host that was killed go at the next cleanup', async () => {
  const world = new World({ 'config.yaml': 'plugins: { enabled: [disk-cleanup] }' });
  await world.run(
    world.script(`import fs from 'node:fs';
      import { PluginManager } from '@hermes/plugin-discovery';
      const plugins = new PluginManager({ bundled: '${REPO}plugins' });
      await plugins.load();
      const session = await plugins.startSession();
      await session.runTool('write_file', { path: '${world.at('test_a')}' }, ({ path }) => fs.writeFileSync(path, ''));
      process.kill(process.pid, 'SIGKILL');`),
  );
  expect(world.relative((await world.cleaner.quick()).removed)).toEqual(['test_a']);
});

describe("a file that appears during two sessions' commands", () => {
  test.each([
    ['in a folder that both watch', 'touch test_a', 'w'],
    ['from a script that either could have run', 'make', 'elsewhere'],
  ])('%s is kept until both have ended', async (_, command, otherFolder) => {
    const world = new World({ 'w/keep': '', 'elsewhere/keep': '' });
    const finishA = await world.begin({ command, cwd: world.at('w') }, 'a');
    const finishB = await world.begin({ command: 'make', cwd: world.at(otherFolder) }, 'b');
    world.put('w/test_a');
    await finishA();
    await world.end('a');
    await finishB();
    expect(world.exists('w/test_a')).toBe(true);
    await world.end('b');
    expect(world.exists('w/test_a')).toBe(false);
  });

  test('is shared even if the other command finished first', async () => {
    const world = new World({ 'w/keep': '' });
    const finishA = await world.begin({ command: 'sleep 5', cwd: world.at('w') }, 'a');
    const finishB = await world.begin({ command: 'make' }, 'b');
    world.put('w/test_a');
    await finishB();
    await finishA();
    await world.end('a');
    expect(world.exists('w/test_a')).toBe(true);
  });

  test.each([
    ['is not shared with a command that ended earlier', 'true', false],
    ['is shared if the time of that end is damaged', 'echo x > command-ended', true],
  ])('%s', async (_, damage, isKept) => {
    const world = new World({ 'w/keep': '' });
    await world.terminal('true', { session: 'b' });
    world.sh(damage, world.at('disk-cleanup/sessions/b'));
    await settle();
    const finishA = await world.begin({ command: 'make', cwd: world.at('w') }, 'a');
    world.put('w/test_a');
    await finishA();
    await world.end('a');
    expect(world.exists('w/test_a')).toBe(isKept);
  });
});

test("a session's record does not grow with the number of its commands", async () => {
  const world = new World();
  const recordSize = () => JSON.stringify(world.snapshot('disk-cleanup/sessions')).length;
  await world.terminal('true');
  const afterOne = recordSize();
  for (let count = 0; count < 10; count++) await world.terminal('true');
  expect(recordSize()).toBe(afterOne);
});

test('100 interleaved sessions of one manager each remove only their own files', async () => {
  const world = new World({ 'w/keep': '' });
  const plugins = new PluginManager({
    env: world.env,
    sources: [{ label: 'test', find: () => [{ manifest: { name: 'disk-cleanup' }, register }] }],
    config: { enabled: ['disk-cleanup'] },
    timeouts: { hook: 100_000 },
  });
  await plugins.load();
  const files = Array.from({ length: 100 }, (_, index) => `w/test_${index}`);
  const sessions = await Promise.all(files.map(() => plugins.startSession()));
  await Promise.all(
    sessions.map((session, index) =>
      session.runTool('write_file', { path: world.at(files[index]) }, ({ path }) =>
        world.put(path),
      ),
    ),
  );
  for (const [index, session] of sessions.entries()) {
    await session.end();
    expect(world.surviving(files)).toEqual(files.slice(index + 1));
  }
  expect(world.ledger()).toEqual([]);
  expect(world.snapshot('disk-cleanup/sessions')).toEqual({});
});

test('ended sessions are collected, and the heap returns to where it was', async () => {
  const world = new World({ 'config.yaml': 'plugins: { enabled: [disk-cleanup] }' });
  const [node, script] = world.script(`import fs from 'node:fs';
    import { PluginManager } from '@hermes/plugin-discovery';
    const plugins = new PluginManager({ bundled: '${REPO}plugins', timeouts: { hook: 100000 } });
    await plugins.load();
    const refs = [];
    async function round() {
      await Promise.all(Array.from({ length: 100 }, async (_, index) => {
        const session = await plugins.startSession();
        const args = { path: '${world.home}/test_' + index, content: Array(20000).fill(index) };
        refs.push(new WeakRef(session), new WeakRef(args));
        await session.runTool('write_file', args, ({ path }) => fs.writeFileSync(path, ''));
        await session.end();
      }));
      await new Promise((resolve) => setTimeout(resolve, 10));
      gc();
      return process.memoryUsage().heapUsed;
    }
    const first = await round();
    const growth = (await round()) - first;
    console.log(JSON.stringify({ alive: refs.filter((ref) => ref.deref()).length, leaks: growth > 4e6 }));`);
  expect(JSON.parse((await world.run([node, '--expose-gc', script])).out)).toEqual({
    alive: 0,
    leaks: false,
  });
});

test('a cleanup that was cut short is taken up by a later session', async () => {
  const world = new World();
  await world.write('test_a');
  expect((await world.cleaner.endSession('s1', { signal: AbortSignal.abort() })).complete).toBe(
    false,
  );
  expect(world.exists('test_a')).toBe(true);
  await world.end('one-with-no-tests');
  expect(world.surviving(['test_a', 'disk-cleanup/unfinished'])).toEqual([]);
});
