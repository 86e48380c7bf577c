import { closeHosts, hooks, RECORD, say, seen, specific, start } from '../__fixtures__/host';

afterEach(closeHosts);

const run = (session, tool) => session.runTool('terminal', { command: 'ls' }, tool);

test('a success, a failure and a blocked call each reach the right event', async () => {
  const { box, session } = await start(
    hooks(
      ['PostToolUse', '', RECORD],
      ['PostToolUseFailure', '', RECORD],
      ['PreToolUse', 'risky', 'exit 2'],
    ),
  );
  await run(session, () => ({ output: 'a', exit_code: 0 }));
  await run(session, () => Promise.reject(new Error('Disk full')));
  await session.runTool('risky', {}, () => 'x');
  expect(seen(box)).toMatchObject([
    {
      hook_event_name: 'PostToolUse',
      tool_name: 'Bash',
      tool_response: { stdout: 'a', stderr: '', interrupted: false, isImage: false },
      duration_ms: expect.any(Number),
    },
    { hook_event_name: 'PostToolUseFailure', error: 'Disk full', is_interrupt: false },
  ]);
});

test.each([
  ['a', 'a\n\nLint it.'],
  [{ output: 'a' }, { output: 'a', hook_feedback: 'Lint it.' }],
  [{ content: [] }, { content: [{ type: 'text', text: 'Lint it.' }] }],
  [[1], { result: [1], hook_feedback: 'Lint it.' }],
])('feedback is added to the result %j, however the hook returns it', async (result, expected) => {
  const commands = [
    'echo Lint it. >&2; exit 2',
    say({ decision: 'block', reason: 'Lint it.' }),
    specific({ additionalContext: 'Lint it.' }),
  ];
  for (const command of commands) {
    const { session } = await start(hooks(['PostToolUse', 'Bash', command]));
    expect(await run(session, () => result)).toEqual({ status: 'ok', result: expected });
  }
});

test.each([
  ['key', '***'],
  [
    { output: 'key', exit_code: 0 },
    { output: '***', exit_code: 0 },
  ],
  [
    { stdout: 'key', stderr: 'key' },
    { stdout: '***', stderr: '' },
  ],
])('a replaced output keeps the shape of %j', async (result, expected) => {
  const command = specific({ updatedToolOutput: { stdout: '***', stderr: '' } });
  const { session } = await start(hooks(['PostToolUse', 'Bash', command]));
  expect((await run(session, () => result)).result).toEqual(expected);
});

test('a hook that fails leaves the result alone, and is logged', async () => {
  const { session, logged } = await start(hooks(['PostToolUse', '', 'exit 1']));
  expect(await run(session, () => 'a')).toEqual({ status: 'ok', result: 'a' });
  expect(logged).toEqual([expect.stringMatching(/PostToolUse hook .* code 1/)]);
});

test('a result that JSON cannot hold still reaches the hook as JSON', async () => {
  const { box, session } = await start(hooks(['PostToolUse', '', RECORD]));
  await session.runTool('count', {}, () => ({ total: 10n }));
  expect(JSON.stringify(seen(box)[0].tool_response)).toContain('10');
});

test('continue: false stops the next call of the model, until the user speaks again', async () => {
  const { session } = await start(
    hooks(['PostToolUse', '', say({ continue: false, stopReason: 'Enough.' })]),
  );
  const request = { model: 'm', messages: [] };
  await run(session, () => 'a');
  expect(await session.beforeModelCall(request)).toMatchObject({
    blocked: true,
    reason: 'Enough.',
  });
  await session.beforeTurn('Go on');
  expect(await session.beforeModelCall(request)).toEqual({ blocked: false });
});
