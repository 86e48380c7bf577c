import fs from 'node:fs';
import { PluginManager } from '@hermes/plugin-discovery';
import { processStamp, withLock } from '@hermes/system';
import { jest } from '@jest/globals';
import { until } from '#testing/sandbox';
import { World } from '../__fixtures__/world';
import { register } from '../plugin';
import { createEvents } from './events';
import { Home } from './home';

const createHookCleaner = (options) => createEvents(new Home(options), { isHook: true });

const withScratch = (options = {}) => new World({}, { session_scratch: true, ...options });

/** A process that stands for an agent. */
function startAgent(world) {
  const { child, done } = world.start(['cat']);
  return { stamp: processStamp(child.pid), kill: () => (child.kill('SIGKILL'), done) };
}

/** Holds the lock until the function that it returns is called. */
async function holdLock(world) {
  let release;
  const held = withLock(
    world.at('disk-cleanup/tracked.json'),
    () => new Promise((resolve) => (release = resolve)),
  );
  await until(() => release);
  return () => (release(), held);
}

function manager(world, settings = {}) {
  const info = (line) => world.logged.push(line);
  return new PluginManager({
    env: world.env,
    logger: { info, warn: info },
    sources: [{ label: 'test', find: () => [{ manifest: { name: 'disk-cleanup' }, register }] }],
    config: { enabled: ['disk-cleanup'], settings: { 'disk-cleanup': settings } },
    timeouts: { hook: 100_000 },
  });
}

describe('a session that comes back', () => {
  test.each([
    ['a start', (world) => world.cleaner.startSession('s1')],
    ['a tool call', (world) => world.cleaner.beforeTool({ sessionId: 's1' })],
    ['a later turn', (world) => (world.pass(0.001), world.cleaner.sessionContext('s1'))],
    [
      "another process's turn",
      (world) => world.cleaner.keepAlive({ sessionId: 's1', process: processStamp() }),
    ],
  ])('with %s has its files again, and they go at its next end', async (_, comeBack) => {
    const world = withScratch();
    const scratch = await world.scratch();
    await world.terminal('mkdir d; touch -d 2020-01-01 old; echo one > d/probe', { cwd: scratch });
    await world.write('made/test_a');
    await world.write('test_theirs', { session: 's2' });
    const files = [`${scratch}/d/probe`, `${scratch}/old`, 'made/test_a', 'test_theirs'];
    await Promise.all([world.end(), world.end('s2')]);
    expect(world.surviving(files)).toEqual([]);
    await comeBack(world);
    expect(world.surviving(files)).toEqual(files.slice(0, 3));
    expect(await world.scratch()).toBe(scratch);
    await world.end();
    expect(world.surviving([...files, scratch, 'made'])).toEqual([]);
  });

  test('overwrites nothing, and what stayed before stays again', async () => {
    const world = withScratch();
    const scratch = await world.scratch();
    await world.terminal('touch probe taken report.md', { cwd: scratch });
    await world.cleaner.endTurn({ sessionId: 's1', reply: 'See report.md' });
    await world.end();
    await world.meanwhile('echo mine > taken', scratch);
    await world.cleaner.startSession('s1');
    expect(fs.readdirSync(scratch)).toEqual(['probe', 'report.md', 'taken']);
    await world.end();
    expect(world.snapshot(scratch)).toEqual({ 'report.md': '', taken: 'mine\n' });
  });

  test('has its files again even if a hook of version 0.1 saw it first', async () => {
    const world = new World();
    await world.write('test_a');
    await world.end();
    world.put('disk-cleanup/sessions/s1/facts.jsonl', '\n{"id":"s1","endedAt":null,"host":null}');
    await world.cleaner.startSession('s1');
    expect(world.exists('test_a')).toBe(true);
  });

  test('is told once of what the trash no longer has', async () => {
    const world = new World();
    await world.write('test_a');
    await world.end();
    await world.cleaner.emptyTrash();
    await world.cleaner.startSession('s1');
    expect(await world.cleaner.sessionContext('s1')).toMatch(
      /could not be brought back: \S+\/test_a\.$/,
    );
    expect(await world.cleaner.sessionContext('s1')).toBeUndefined();
  });

  test('while the lock is held gives up in time, and gets its files at its next event', async () => {
    const world = withScratch();
    const scratch = await world.scratch();
    await world.write(`${scratch}/probe`);
    await world.end();
    const release = await holdLock(world);
    await world.cleaner.startSession('s1', { signal: AbortSignal.abort() });
    await world.cleaner.sessionContext('s1', { signal: AbortSignal.abort() });
    expect(fs.readdirSync(scratch)).toEqual([]);
    await release();
    await world.cleaner.beforeTool({ sessionId: 's1' });
    expect(fs.readdirSync(scratch)).toEqual(['probe']);
  });

  test('in the middle of its cleanup keeps its files', async () => {
    const world = withScratch();
    const scratch = await world.scratch();
    await world.write(`${scratch}/probe`);
    const write = fs.writeFileSync;
    jest.spyOn(fs, 'writeFileSync').mockImplementation((file, ...rest) => {
      if (String(file).endsWith('record.jsonl'))
        write(world.at('disk-cleanup/sessions/s1/facts.jsonl'), '\n{"endedAt":null}', {
          flag: 'a',
        });
      write(file, ...rest);
    });
    await world.end();
    expect(world.exists(`${scratch}/probe`)).toBe(true);
  });
});

describe('late events', () => {
  test('the after-event of an earlier call revives nothing, and what it made is cleaned', async () => {
    const world = withScratch();
    const scratch = await world.scratch();
    await world.write('test_early');
    const finish = await world.begin({ command: `make ${scratch}`, cwd: world.home });
    await world.end();
    await world.meanwhile(`touch test_late; mkdir -p ${scratch}/late`);
    await finish();
    expect(world.surviving(['test_early', 'test_late', scratch])).toEqual([]);
  });

  test('nor does a turn that the same process starts within seconds', async () => {
    const world = withScratch({ hostsSessions: true });
    await world.write('test_a');
    await world.end();
    expect(await world.cleaner.sessionContext('s1')).toBeUndefined();
    await world.cleaner.endTurn({ sessionId: 's1' });
    expect(world.exists('test_a')).toBe(false);
  });
});

describe('a session that sends no end', () => {
  test.each([3, 40])(
    'lives as long as its process, however idle, and is cleaned at the next start among %d others',
    async (others) => {
      const world = new World();
      const agent = startAgent(world);
      for (let index = 0; index < others; index++)
        await world.cleaner.startSession({ sessionId: `o${index}`, process: processStamp() });
      await world.cleaner.startSession({ sessionId: 's1', process: agent.stamp });
      await world.write('test_a');
      world.pass(30);
      await world.cleaner.startSession('second');
      await world.cleaner.quick();
      expect(world.exists('test_a')).toBe(true);
      await agent.kill();
      await world.cleaner.startSession('third');
      expect(world.exists('test_a')).toBe(false);
    },
  );

  test.each([3, 40])(
    'with no known process is cleaned after a silent day, among %d others',
    async (others) => {
      const world = new World();
      for (let index = 0; index < others; index++)
        await world.cleaner.startSession({ sessionId: `o${index}`, process: processStamp() });
      await world.write('test_a');
      world.pass(1.01);
      await world.end('another');
      expect(world.exists('test_a')).toBe(false);
    },
  );

  test('lives as long as the process that version 0.1 recorded, and resumes without it', async () => {
    const world = new World();
    const agent = startAgent(world);
    const facts = 'disk-cleanup/sessions/s1/facts.jsonl';
    await world.write('test_a');
    fs.appendFileSync(world.at(facts), `\n${JSON.stringify({ host: agent.stamp })}`);
    world.pass(30);
    expect((await world.cleaner.dryRun()).removed).toEqual([]);
    await world.cleaner.keepAlive('s1');
    await agent.kill();
    expect((await world.cleaner.dryRun()).removed).toHaveLength(1);
    await world.cleaner.startSession('s1');
    expect((await world.cleaner.dryRun()).removed).toEqual([]);
    // A hook of that version reads only this fact, and must not find the dead process there.
    expect(
      world
        .read(facts)
        .match(/"host":[^,}]*/g)
        .at(-1),
    ).toBe('"host":null');
  });

  test('waits for both of two processes on one id', async () => {
    const world = new World();
    const [first, second, third] = [startAgent(world), startAgent(world), startAgent(world)];
    for (const { stamp } of [first, second, third])
      await world.cleaner.startSession({ sessionId: 's1', process: stamp });
    await world.write('test_a');
    await first.kill();
    await world.end({ sessionId: 's1', process: second.stamp });
    expect(world.exists('test_a')).toBe(true);
    await third.kill();
    await world.end('another');
    expect(world.exists('test_a')).toBe(false);
    await second.kill();
  });

  test("a subagent's files and folder are its parent's", async () => {
    const world = withScratch();
    const scratch = await world.scratch();
    await world.cleaner.startSubagent({ sessionId: 'child', parentId: 's1' });
    expect(await world.scratch('child')).toBe(scratch);
    const files = ['test_a', `${scratch}/probe`];
    for (const file of files) await world.write(file, { session: 'child' });
    await world.end('child');
    expect(world.surviving(files)).toEqual(files);
    await world.end();
    expect(world.surviving(files)).toEqual([]);
  });
});

describe('a cleanup always finishes', () => {
  test('when it was split, as one undo and one notice', async () => {
    const world = new World();
    const files = ['test_a', 'test_b'];
    for (const file of files) await world.write(file);
    const [interrupt, rename] = [new AbortController(), fs.renameSync];
    jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      rename(from, to);
      if (from === world.at('test_a')) interrupt.abort();
    });
    expect(await world.cleaner.endSession('s1', { signal: interrupt.signal })).toMatchObject({
      complete: false,
      trashedBytes: 1,
    });
    expect(await world.cleaner.takeNotice()).toBeUndefined();
    await world.cleaner.startSession('s2');
    expect(await world.cleaner.takeNotice()).toMatch(
      /^[^\n]*the trash: test_a, test_b\. To undo[^\n]*$/,
    );
    expect(world.relative((await world.cleaner.restoreLast()).restored)).toEqual(files);
  });

  test('in a detached process with the same settings, when its time is up', async () => {
    const world = new World();
    const { out } = await world.run(
      world.script(`import { execSync } from 'node:child_process';
        import { createCleaner } from '@hermes/disk-cleanup';
        const cleaner = createCleaner({  session_scratch: true, protect: ['/**/mine'] });
        const [cwd] = /\\/[^\\s,]+/.exec(await cleaner.sessionContext('s'));
        const call = { sessionId: 's', effect: { cwd, command: 'mkdir d; touch mine $(seq -f d/%g 400)' } };
        await cleaner.beforeTool(call); execSync(call.effect.command, { cwd }); await cleaner.afterTool(call);
        const report = await cleaner.endSession('s', { signal: AbortSignal.abort() });
        console.log(JSON.stringify({ cwd, removed: report?.removed ?? [] }));`),
    );
    const { cwd, removed } = JSON.parse(out);
    expect(removed).toEqual([]);
    await until(() => !world.exists(`${cwd}/d`) && !world.exists('disk-cleanup/detached.lock'));
    expect(fs.readdirSync(cwd)).toEqual(['mine']);
    expect(fs.readdirSync(world.at('disk-cleanup/pending'))).toEqual([]);
  });

  test('in a detached process, when it is too large for a hook', async () => {
    const world = new World({}, { session_scratch: true });
    const cwd = await world.scratch();
    await world.terminal('touch $(seq 400)', { cwd });
    expect(await createHookCleaner({ env: world.env }).endSession('s1')).toBeUndefined();
    // The source has no bundle beside it to start, so the built hook is the first to hand over.
    expect(fs.readdirSync(cwd)).toHaveLength(400);
    await world.hook('claude-code', { hook_event_name: 'SessionEnd', session_id: 'other' });
    await until(() => !world.exists(cwd) && !world.exists('disk-cleanup/detached.lock'));
    expect(fs.readdirSync(world.at('disk-cleanup/pending'))).toEqual([]);
  });

  test('no event waits for the lock past its signal', async () => {
    const world = new World();
    await world.write('test_a');
    const release = await holdLock(world);
    const call = { sessionId: 's1', effect: { writes: [world.at('test_b')] } };
    await world.cleaner.beforeTool(call);
    world.put('test_b');
    expect(await world.cleaner.afterTool(call, { signal: AbortSignal.abort() })).toEqual([]);
    expect(await world.cleaner.endSession('s1', { signal: AbortSignal.abort() })).toBeUndefined();
    await release();
    await world.cleaner.startSession('s2');
    expect(world.surviving(['test_a', 'test_b'])).toEqual(['test_b']);
  });
});

test('an event reads no more among 200 open sessions than among 20', async () => {
  async function readsAmong(count) {
    const world = new World();
    for (let index = 0; index < count; index++)
      await (
        await world.begin({ command: 'ls' }, `o${index}`)
      )();
    await world.meanwhile('true');
    await world.write('test_first');
    await world.cleaner.startSession('second');
    const spy = jest.spyOn(fs, 'lstatSync');
    await world.cleaner.startSession('third');
    await world.write('test_a');
    await world.end();
    const reads = spy.mock.calls.filter(([file]) => /sessions\/o\d/.test(String(file))).length;
    spy.mockRestore();
    expect(world.exists('test_a')).toBe(false);
    return reads;
  }
  expect(await readsAmong(200)).toBe(await readsAmong(20));
});

test('sessions that end together share one cleanup', async () => {
  const world = new World();
  const files = Array.from({ length: 30 }, (_, index) => `test_${index}`);
  for (const file of files) await world.write(file, { session: file });
  await Promise.all(files.map((file) => world.end(file)));
  expect(world.surviving(files)).toEqual([]);
  expect(world.log().match(/AUTO_QUICK/g)).toHaveLength(1);
});

test('what a running session holds says whose it is, and a cleanup reports its progress', async () => {
  const world = withScratch();
  await world.cleaner.startSession({ sessionId: 's1', agent: 'Codex', cwd: '/code/app' });
  for (const file of ['test_a', `${await world.scratch()}/probe`]) await world.write(file);
  const onItem = jest.fn();
  const session = {
    id: 's1',
    agent: 'Codex',
    cwd: '/code/app',
    lastEventAt: expect.stringMatching(/Z$/),
  };
  expect((await world.cleaner.dryRun({ onItem })).kept).toMatchObject([{ session }, { session }]);
  expect(onItem.mock.calls).toEqual([[1], [2]]);
});

test('a test file that is open stays, and goes at a later cleanup', async () => {
  const world = new World();
  await world.write('test_a');
  const descriptor = fs.openSync(world.at('test_a'), 'r');
  expect((await world.end()).kept).toMatchObject([{ rule: 'in-use' }]);
  fs.closeSync(descriptor);
  await world.write('test_b', { session: 's2' });
  await world.end('s2');
  expect(world.surviving(['test_a', 'test_b'])).toEqual([]);
});

test("the plugin keeps what the reply names and tells the user, and with a host's own config reads no config.yaml", async () => {
  const world = new World({ 'config.yaml': 'broken: [' });
  const session = await manager(world, { session_scratch: true }).startSession();
  const [scratch] = /\/[^\s,]+/.exec(await session.beforeTurn('go'));
  for (const name of ['probe.py', 'report.md'])
    await session.runTool('write_file', { path: `${scratch}/${name}` }, ({ path }) =>
      world.put(path),
    );
  await session.afterTurn('See report.md.');
  await session.end();
  expect(fs.readdirSync(scratch)).toEqual(['report.md']);
  expect(world.logged.at(-1)).toMatch(
    /trash: probe.py. Kept \S+report.md; .* To undo: \/disk-cleanup restore --cleanup \w{6}$/,
  );
});

test('the user is told once, and not of what a resume has brought back or when nothing happened', async () => {
  const world = new World();
  await world.write('tmp_young');
  await world.end();
  expect(await world.cleaner.takeNotice()).toBeUndefined();
  for (const session of ['s1', 's2', 's3']) {
    await world.write(`test_${session}`, { session });
    await world.end(session);
  }
  await world.cleaner.startSession('s3');
  const { items } = await world.cleaner.trash();
  expect((await world.cleaner.takeNotice('dc')).split('\n')).toEqual(
    items.map(
      ({ cleanup }, index) =>
        `disk-cleanup, after a session in ${world.cwd}: Moved 1 B to the trash: test_s${index + 1}. To undo: dc restore --cleanup ${cleanup}`,
    ),
  );
  expect(await world.cleaner.takeNotice()).toBeUndefined();
});
