import fs from 'node:fs';
import { withLock } from '@hermes/system';
import { CLEANUP } from '#testing/sandbox';
import { World } from '../__fixtures__/world';
import { expectGone } from '../agents/__fixtures__/fake-agent';

describe('hermes', () => {
  const send = (world, name, more = {}, ...flags) =>
    world.hook(
      'hermes',
      { hook_event_name: name, session_id: 's1', cwd: world.home, ...more },
      ...flags,
    );
  const call = {
    tool_name: 'write_file',
    tool_input: { path: 'test_a' },
    extra: { tool_call_id: 'c1' },
  };

  test('with no earlier event, only a duration can prove a file new', async () => {
    const world = new World({ test_a: '' });
    await send(world, 'post_tool_call', call);
    expect(world.ledger()).toEqual([]);
    await send(world, 'post_tool_call', { ...call, extra: { duration_ms: 60_000 } });
    expect(world.trackedPaths()).toEqual(['test_a']);
  });

  test('the scratch sentence is printed only if it was asked for', async () => {
    const world = new World();
    expect((await send(world, 'pre_llm_call')).out).toBe('');
    expect(JSON.parse((await send(world, 'pre_llm_call', {}, '--scratch')).out)).toEqual({
      context: expect.stringMatching(/^Put throw-away files .*hermes-session-/),
    });
  });
});

test('a hook stops waiting for a lock that is never released', async () => {
  const world = new World();
  await world.write('test_a');
  await withLock(world.at('disk-cleanup/tracked.json'), async () => {
    const run = await world.hook('codex', { hook_event_name: 'SessionEnd', session_id: 's1' });
    expect(run).toEqual({ code: 0, out: '', err: '' });
    // The lock's own limit would have logged a fault.
    expect(world.log()).not.toMatch(/WARN/);
    expect(world.exists('test_a')).toBe(true);
  });
  await expectGone(world, 'test_a');
});

test('a hook exits 0 and prints nothing, whatever is wrong', async () => {
  const world = new World({ 'project/Makefile': '' });
  const end = { hook_event_name: 'SessionEnd', session_id: 's' };
  const runs = [
    await world.hook('codex', '{"secret'),
    await world.hook('codex', { hook_event_name: 'constructor' }),
    await world.hook('codex', {
      hook_event_name: 'PreToolUse',
      tool_name: 'toString',
      tool_input: 7,
      session_id: [],
    }),
    await world.hook('vim', end),
    await world.hook('codex', end, '--home', world.at('project')),
    await world.hook('codex', end, '--profile', 'missing'),
    await world.hook('codex', JSON.stringify({ ...end, padding: 'x'.repeat(64 * 2 ** 20) })),
  ];
  expect(runs).toEqual(runs.map(() => ({ code: 0, out: '', err: '' })));
  expect(world.log()).toMatch(/not a JSON object[^]*"vim" is not an agent[^]*input above 64 MB/);
  expect(world.log()).not.toContain('secret');
  expect(fs.readdirSync(world.at('project'))).toEqual(['Makefile']);
});

test.each(['--home', '--home=', '--profile='])(
  'a hook with no value after %s leaves the default home alone',
  async (flag) => {
    const world = new World();
    const run = await world.hook(
      'codex',
      { hook_event_name: 'SessionStart', session_id: 's' },
      flag,
    );
    expect(run).toEqual({ code: 0, out: '', err: '' });
    expect(fs.readdirSync(world.home)).toEqual([]);
  },
);

test.each(['--home HOME hook codex', 'hook codex --home=HOME'])(
  '"%s" works in that home',
  async (line) => {
    const world = new World();
    const words = line.replace('HOME', world.at('other')).split(' ');
    const run = await world.run([process.execPath, CLEANUP, ...words], {
      input: '{"hook_event_name":"SessionStart","session_id":"s"}',
    });
    expect(run).toEqual({ code: 0, out: '', err: '' });
    expect(fs.readdirSync(world.home)).toEqual(['other']);
  },
);
