import fs from 'node:fs';
import {
  closeHosts,
  hooks,
  install,
  load,
  RECORD,
  say,
  seen,
  specific,
  start,
} from '../__fixtures__/host';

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
  await run(session, () => ({ output: 'b', exit_code: 3 }));
  await session.runTool('risky', {}, () => 'x');
  expect(seen(box)).toMatchObject([
    {
      hook_event_name: 'PostToolUse',
      tool_name: 'Bash',
      tool_response: { stdout: 'a', stderr: '', interrupted: false, isImage: false },
      duration_ms: expect.any(Number),
    },
    { hook_event_name: 'PostToolUseFailure', error: 'Disk full', is_interrupt: false },
    { hook_event_name: 'PostToolUseFailure', error: 'Exit code 3\nb' },
  ]);
});

test.each([
  ['a', 'a\n\nLint it.'],
  [{ output: 'a' }, { output: 'a', hook_feedback: 'Lint it.' }],
  [{ content: [] }, { content: [{ type: 'text', text: 'Lint it.' }] }],
  [[{ type: 'image' }], [{ type: 'image' }, { type: 'text', text: 'Lint it.' }]],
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

test('a formatter that exits 1 stops nothing, and what it quotes is not logged', async () => {
  const { session, logged } = await start({
    ...hooks(['PostToolUse', '', 'sh "$CLAUDE_PLUGIN_ROOT/format.sh"']),
    'format.sh': 'cat >&2; exit 1',
    'other.sh': 'echo updatedToolOutput',
  });
  expect(await run(session, () => 'KEY')).toEqual({ status: 'ok', result: 'KEY' });
  expect(logged).toEqual([expect.stringMatching(/PostToolUse hook .* code 1\. Fix/)]);
});

test.each([
  ['is killed', 'kill -9 $$'],
  ['has a child that is killed', "sh -c 'kill -9 $$'; exit $?"],
  ['times out', { command: 'sleep 100', timeout: 0.05 }],
  ['needs a missing program', 'no-such-program'],
  ['lacks its script', 'cat "$CLAUDE_PLUGIN_ROOT/gone.js"'],
  ['answers with broken JSON', `echo '{"a":'; exit 1`],
  ['cannot run here', { type: 'http', url: 'http://127.0.0.1/' }],
  ['asks for that', { command: 'exit 1', onFailure: 'block' }],
  ['names the field for replacing', 'exit 1 # updatedToolOutput'],
  ['names it and prints {} as it crashes', 'echo {}; exit 1 # updatedToolOutput'],
  ['names it and exits 2', 'exit 2 # updatedToolOutput'],
  ['names it in a file that its script loads', 'sh "$CLAUDE_PLUGIN_ROOT/main.sh"'],
])('the result is withheld if a hook %s', async (_, handler) => {
  const { session } = await start({
    ...hooks(['PostToolUse', 'Bash', handler]),
    'main.sh': '. "$CLAUDE_PLUGIN_ROOT/lib/hide.sh"',
    'lib/hide.sh': 'exit 1; echo updatedToolOutput',
  });
  expect(await run(session, () => 'KEY')).toMatchObject({ withheld: true, plugin: 'kit' });
  expect((await session.runTool('other', {}, () => 'a')).result).toBe('a');
});

test('a hook that has replaced a result fails closed from then on, in a new host too', async () => {
  const { box, session } = await start(hooks(['PostToolUse', '', 'cat answer']));
  box.put(`${box.cwd}/answer`, '{"hookSpecificOutput":{"updatedToolOutput":"***"}}');
  expect((await run(session, () => 'KEY')).result).toBe('***');
  fs.rmSync(`${box.cwd}/answer`);
  const { plugins } = await load(box);
  expect((await run(await plugins.startSession(), () => 'KEY')).withheld).toBe(true);
});

describe('a redactor', () => {
  const redactor = (word, field = 'updatedToolOutput') =>
    `sed -E 's/.*"tool_response":(.*),"permission_mode".*/\\1/; s/${word}/***/g; s/.*/{"hookSpecificOutput":{"${field}":&}}/'`;

  test.each([
    ['gives a result', () => 'one two', '*** ***'],
    ['throws', () => Promise.reject(new Error('one two')), '*** ***'],
    ['exits 3', () => ({ output: 'one two', exit_code: 3 }), { output: '*** ***', exit_code: 3 }],
  ])('and a second one both apply to a call that %s', async (_, tool, expected) => {
    const rows = ['one', 'two'].map((word) => ['PostToolUse', 'Bash', redactor(word)]);
    const { session } = await start(hooks(...rows));
    expect((await run(session, tool)).result).toEqual(expected);
  });

  test('that is not known as one does not undo another', async () => {
    const rows = ['one', 'two'].map((word) => redactor(word, "updated''ToolOutput"));
    const { session } = await start(hooks(...rows.map((row) => ['PostToolUse', '', row])));
    expect((await run(session, () => 'one two')).result).toBe('*** ***');
  });

  test('still applies when another hook fails open', async () => {
    const files = hooks(['PostToolUse', '', 'kill -9 $$'], ['PostToolUse', '', redactor('KEY')]);
    const { session } = await start(files, { entry: { on_failure: 'allow' } });
    expect((await run(session, () => 'KEY')).result).toBe('***');
  });

  test('of MCP tools leaves other tools alone', async () => {
    const command = specific({ updatedMCPToolOutput: [{ type: 'text', text: '***' }] });
    const { session } = await start(hooks(['PostToolUse', '', command]));
    expect((await run(session, () => 'KEY')).result).toBe('KEY');
    expect((await session.runTool('mcp__a__b', {}, () => 'KEY')).result).toBe('***');
  });

  test('of a later plugin keeps the secret out of the transcript', async () => {
    const readTranscript = `cat "$(sed 's/.*"transcript_path":"\\([^"]*\\).*/\\1/')" >> seen`;
    const box = install(hooks(['Stop', '', readTranscript]));
    const hide = "ctx.registerHook('transform_tool_result', () => '***')";
    box.plugin('plugins/mask', `export default (ctx) => ${hide};`);
    const { plugins } = await load(box, { config: { enabled: ['kit', 'mask'] } });
    const session = await plugins.startSession();
    await run(session, () => 'KEY');
    await session.beforeTurnEnd('Done.');
    expect(seen(box)[1].message.content).toMatchObject([{ content: '***' }]);
  });
});

test('a command in two groups that match runs once', async () => {
  const { box, session } = await start(
    hooks(['PostToolUse', 'Bash', RECORD], ['PostToolUse', 'Bash|Read', RECORD]),
  );
  await run(session, () => 'a');
  await session.runTool('read', { path: 'a' }, () => 'a');
  expect(seen(box).map((event) => event.tool_name)).toEqual(['Bash', 'Read']);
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
