import fs from 'node:fs';
import { CLEANUP } from '#testing/sandbox';
import { World } from '../__fixtures__/world';

const fixture = (agent) =>
  fs
    .readFileSync(new URL(`__fixtures__/${agent}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

/** Does what the captured call did. */
async function perform(world, { tool_input: input, cwd }) {
  const added = /Add File: (.*)/.exec(input.command ?? '')?.[1];
  if (input.file_path ?? added) world.put(input.file_path ?? added);
  else await world.run(['bash', '-c', input.command], { cwd });
}

test.each(['claude-code', 'codex', 'gemini'])(
  'events captured from %s trash the litter and keep the rest',
  async (agent) => {
    const world = new World({ 'work/': '' });
    let scratch = '';
    for (const line of fixture(agent)) {
      const text = line
        .replaceAll('{HOME}', world.home)
        .replaceAll('{USER}', world.user)
        .replaceAll('{SCRATCH}', scratch);
      const event = JSON.parse(text);
      const { code, out, err } = await world.hook(agent, text, '--scratch');
      expect({ code, err }).toEqual({ code: 0, err: '' });
      if (event.hook_event_name !== 'SessionStart') expect(out).toBe('');
      if (out)
        scratch = /\/\S+hermes-session-\w+/.exec(
          JSON.parse(out).hookSpecificOutput.additionalContext,
        )[0];
      if (/^(PreToolUse|BeforeTool)$/.test(event.hook_event_name)) await perform(world, event);
      if (/^(Stop|AfterAgent)$/.test(event.hook_event_name))
        expect(world.exists('work/test_probe.py')).toBe(true);
    }
    const trashed = (await world.cleaner.trash()).items.map((item) => item.path);
    expect(trashed.sort()).toEqual(
      [
        `${scratch}/anything.txt`,
        world.at('work/test_failed.txt'),
        world.at('work/test_probe.py'),
      ].sort(),
    );
    expect(fs.readdirSync(world.at('work'))).toEqual(['report.md']);
    expect(world.surviving([scratch])).toEqual([]);
  },
);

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

  test('only on_session_finalize with an id ends a session', async () => {
    const world = new World();
    await send(world, 'pre_tool_call', call);
    world.put('test_a');
    await send(world, 'post_tool_call', call);
    await send(world, 'on_session_end');
    await send(world, 'on_session_finalize', { session_id: null });
    await world.cleanup('quick');
    expect(world.exists('test_a')).toBe(true);
    await send(world, 'on_session_finalize');
    expect(world.exists('test_a')).toBe(false);
  });

  test('with no earlier event, only a duration can prove a file new', async () => {
    const world = new World({ test_a: '' });
    await send(world, 'post_tool_call', call);
    expect(world.ledger()).toEqual([]);
    await send(world, 'post_tool_call', { ...call, extra: { duration_ms: 60_000 } });
    expect(world.trackedPaths()).toEqual(['test_a']);
  });

  test('the scratch sentence is printed on the first turn only, and only if asked for', async () => {
    const world = new World();
    const turn = async (isFirst, ...flags) =>
      (await send(world, 'pre_llm_call', { extra: { is_first_turn: isFirst } }, ...flags)).out;
    expect(await turn(true)).toBe('');
    expect(JSON.parse(await turn(true, '--scratch'))).toEqual({
      context: expect.stringMatching(/^Put throw-away files .*hermes-session-/),
    });
    expect(await turn(false, '--scratch')).toBe('');
    await send(world, 'on_session_finalize');
  });

  test("work that did not fit is taken up at the next session's start", async () => {
    const world = new World();
    await world.write('test_a');
    await world.cleaner.endSession('s1', { signal: AbortSignal.abort() });
    await send(world, 'on_session_start', { session_id: 's2' });
    expect(world.exists('test_a')).toBe(false);
  });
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
