import fs from 'node:fs';
import { until } from '#testing/sandbox';
import {
  closeHosts,
  echo,
  hooks,
  install,
  load,
  MANIFEST,
  RECORD,
  say,
  seen,
  specific,
  start,
} from '../__fixtures__/host';

afterEach(closeHosts);

test('context from the start comes once, in its own session, and that of a prompt each time', async () => {
  const { plugins, session } = await start(
    hooks(
      ['SessionStart', 'startup', 'echo New.'],
      ['SessionStart', 'resume', specific({ additionalContext: 'Back.' })],
      ['UserPromptSubmit', 'ignored', 'echo Brief.'],
    ),
  );
  const resumed = await plugins.startSession({ resumed: true });
  expect(await session.beforeTurn('one')).toBe('New.\n\nBrief.');
  expect(await session.beforeTurn('two')).toBe('Brief.');
  expect(await resumed.beforeTurn('one')).toBe('Back.\n\nBrief.');
});

test('long context goes to a file, with a preview', async () => {
  const { session } = await start(hooks(['SessionStart', '', 'seq 5000']));
  const context = await session.beforeTurn('hello');
  expect(context.length).toBeLessThan(3000);
  expect(fs.readFileSync(/is in (.*)\)$/.exec(context)[1], 'utf8')).toMatch(/^1\n2\n[^]*\n5000$/);
});

test.each([
  ['echo No. >&2; exit 2', /^No\.$/],
  [say({ decision: 'block', reason: 'No.' }), /^No\.$/],
  [say({ continue: false, stopReason: 'No.' }), /^No\.$/],
  [{ command: 'exit 1', onFailure: 'block' }, /It exited with code 1/],
  ['kill -9 $$', /killed/],
  [{ type: 'prompt' }, /type is "prompt"/],
])('%j refuses a prompt', async (handler, reason) => {
  const { session } = await start(hooks(['UserPromptSubmit', '', handler]));
  const turn = await session.startTurn('hello');
  expect(turn).toMatchObject({ blocked: true, reason: expect.stringMatching(reason) });
});

test('a prompt hook that crashes adds no context, and blocks nothing', async () => {
  const { session, logged } = await start(hooks(['UserPromptSubmit', '', 'echo Half; exit 1']));
  expect(await session.startTurn('hello')).toMatchObject({ blocked: false, context: '' });
  expect(logged).toHaveLength(1);
});

test('a prompt hook that has refused a message fails closed from then on', async () => {
  const { session } = await start(hooks(['UserPromptSubmit', '', 'grep -q KEY && exit 2; exit 1']));
  expect((await session.startTurn('hello')).blocked).toBe(false);
  expect((await session.startTurn('KEY')).blocked).toBe(true);
  expect((await session.startTurn('hello')).blocked).toBe(true);
});

test('context at Stop makes the agent go on', async () => {
  const { session } = await start(hooks(['Stop', '', specific({ additionalContext: 'Test.' })]));
  expect(await session.beforeTurnEnd('Done.')).toBe('Test.');
});

test('of .env, a hook gets only what its command names', async () => {
  const box = install(hooks(['SessionStart', '', 'echo "$MINE"; printenv OTHER; true']));
  box.put('.env', 'MINE=a\nOTHER=b\n');
  const session = await (await load(box)).plugins.startSession();
  expect(await session.beforeTurn('hello')).toBe('a');
});

test("prompt hooks see the plugin's command as typed, and not again as it expands", async () => {
  const { box, session } = await start({
    ...hooks(
      ['UserPromptSubmit', '', `${RECORD}; echo Ultra.`],
      ['UserPromptExpansion', '^kit:mode$', RECORD],
    ),
    'commands/mode.md': 'Switch to $0.',
  });
  const { prompt } = await session.runCommand('/mode ultra');
  expect(await session.beforeTurn(prompt)).toBe('Ultra.');
  expect(seen(box)).toMatchObject([
    { hook_event_name: 'UserPromptSubmit', prompt: '/mode ultra' },
    { hook_event_name: 'UserPromptExpansion', command_name: 'kit:mode', command_args: 'ultra' },
  ]);
});

test('a command that a hook refuses runs none of its shell', async () => {
  const { box, session } = await start({
    ...hooks(['UserPromptSubmit', '', 'echo No. >&2; exit 2']),
    'commands/go.md': '!`touch ran`',
  });
  expect(await session.runCommand('/go')).toEqual({ ok: false, text: 'No.' });
  expect(box.snapshot(box.cwd)).toEqual({});
});

test('a Stop hook reads the transcript, and makes the agent go on', async () => {
  const again = say({ decision: 'block', reason: 'Again.' });
  const { box, session } = await start(
    hooks(['Stop', '', `tee -a seen | grep -q Done || ${again}`]),
  );
  await session.beforeTurn('Fix it');
  await session.runTool('terminal', { command: 'make' }, () => 'built');
  expect(await session.beforeTurnEnd('Working')).toBe('Again.');
  expect(await session.beforeTurnEnd('Done')).toBeUndefined();

  const events = seen(box);
  expect(events.map((event) => event.stop_hook_active)).toEqual([false, true]);
  const lines = box.read(events[0].transcript_path).trim().split('\n');
  expect(lines.at(-1)).toContain('"role":"assistant"');
  expect(lines.map((line) => JSON.parse(line).message)).toMatchObject([
    { role: 'user', content: 'Fix it' },
    {
      role: 'assistant',
      content: [{ type: 'tool_use', name: 'Bash', input: { command: 'make' } }],
    },
    { role: 'user', content: [{ type: 'tool_result', content: 'built' }] },
    { role: 'assistant', content: [{ type: 'text', text: 'Working' }] },
    { role: 'assistant', content: [{ type: 'text', text: 'Done' }] },
  ]);
});

test('SessionEnd runs, and then the transcript is removed', async () => {
  const { box, session } = await start(
    hooks(['SessionEnd', 'other', { command: RECORD, timeout: 50 }]),
  );
  await session.end();
  expect(seen(box)).toMatchObject([{ hook_event_name: 'SessionEnd', reason: 'other' }]);
  expect(box.snapshot(box.tmp)).toEqual({});
});

const LATE = 'until [ -e go ]; do sleep 0.01; done; echo Late. >&2; exit 2';
test.each([{ command: LATE, async: true }, `echo '{"async":true}'; ${LATE}`])(
  'the async hook %j holds nothing up, and what it says comes with a later turn',
  async (handler) => {
    const { box, session } = await start(hooks(['PreToolUse', '', handler]));
    expect((await session.runTool('any', {}, echo)).status).toBe('ok');
    box.put(`${box.cwd}/go`);
    let context = '';
    await until(() => {
      void session.beforeTurn('hello').then((text) => (context += text));
      return context;
    });
    expect(context).toBe('Late.');
  },
);

test('paths and settings reach a hook as data, however it quotes them', async () => {
  const print = `printf '%s|' \${CLAUDE_PROJECT_DIR} '\${CLAUDE_PROJECT_DIR}' "$CLAUDE_PLUGIN_OPTION_WORD" \${user_config.word} "$PLUGIN_DATA"`;
  const box = install({
    [MANIFEST]: { name: 'kit', userConfig: { word: { type: 'string' } } },
    ...hooks(
      ['SessionStart', '', print],
      [
        'SessionStart',
        '',
        { command: 'echo', args: ['${user_config.word}', '${CLAUDE_PLUGIN_ROOT}'] },
      ],
    ),
  });
  const [cwd, word] = [`${box.cwd}/it's $(a) b`, '"; touch ran; "'];
  box.put(`${cwd}/`);
  const { plugins } = await load(box, { entry: { settings: { word } } });
  const session = await plugins.startSession({ cwd });
  expect(await session.beforeTurn('hello')).toBe(
    `${cwd}|${cwd}|${word}|${word}||\n\n${word} ${box.at('plugins/kit')}`,
  );
});

test('hooks of the manifest add to the usual file, which counts once', async () => {
  const inline = (text) => hooks(['SessionStart', '', `echo ${text} >> ran`])['hooks/hooks.json'];
  const { box } = await start({
    [MANIFEST]: { name: 'kit', hooks: ['./hooks/hooks.json', './more.json', inline('c').hooks] },
    'hooks/hooks.json': inline('a'),
    'more.json': inline('b'),
  });
  expect(box.read(`${box.cwd}/ran`).trim().split('\n').sort()).toEqual(['a', 'b', 'c']);
});

test('a reload picks up changed hooks, and keeps the guard if their file is broken', async () => {
  const { box, plugins, session } = await start(hooks(['PreToolUse', '', 'true']));
  install(hooks(['PreToolUse', '', 'exit 2']), box);
  await plugins.load();
  expect((await session.runTool('any', {}, echo)).status).toBe('blocked');

  install({ 'hooks/hooks.json': '{"hooks": {' }, box);
  expect((await plugins.load()).failed).toMatchObject([{ name: 'kit', code: 'bad-json' }]);
  expect((await session.runTool('any', {}, echo)).status).toBe('blocked');
});

test.each([
  ['its matcher', ['PreToolUse', '(', 'exit 2']],
  ['its event', ['PreToolUs', '', 'exit 2']],
  ['its timeout', ['PreToolUse', '', { command: 'exit 2', timeout: 'soon' }]],
])('a guard with a typo in %s blocks, until it is removed', async (_, mistyped) => {
  const { box, plugins, session } = await start(hooks(mistyped));
  expect((await session.runTool('any', {}, echo)).status).toBe('blocked');

  install(hooks(['Stop', '', 'true']), box);
  await plugins.reload();
  expect((await session.runTool('any', {}, echo)).status).toBe('ok');
});

const INVALID = { userConfig: { team: { type: 'string', default: 1 } } };
test.each([
  ['Stop', INVALID, 'ok'],
  ['Stop', { version: 1 }, 'ok'],
  ['PreToolUse', INVALID, 'blocked'],
  ['PreToolUse', { version: 1 }, 'blocked'],
])(
  'with a %s hook and the manifest %j, which does not load, a call is %s',
  async (event, fields, status) => {
    const manifest = { name: 'kit', ...fields };
    const { plugins, failed } = await load(
      install({ [MANIFEST]: manifest, ...hooks([event, '', 'true']) }),
    );
    expect(failed).toHaveLength(1);
    const session = await plugins.startSession();
    expect(await session.runTool('any', {}, () => 'ran')).toEqual(
      status === 'ok' ? { status, result: 'ran' } : expect.objectContaining({ status }),
    );
  },
);

test('the hooks of a subagent match its type, add context and make it go on', async () => {
  const { box, session } = await start(
    hooks(
      ['SubagentStart', 'kit:critic', `${RECORD}; ${specific({ additionalContext: 'Be hard.' })}`],
      ['SubagentStop', 'kit:critic', `${RECORD}; ${say({ decision: 'block', reason: 'More.' })}`],
    ),
  );
  const critic = { subagentId: 'a1', subagentType: 'kit:critic' };
  expect(await session.startSubagent({ subagentType: 'other' })).toBe('');
  expect(await session.startSubagent(critic)).toBe('Be hard.');
  expect(await session.endSubagent({ ...critic, reply: 'Fine.' })).toBe('More.');
  expect(seen(box)).toMatchObject([
    { agent_id: 'a1', agent_type: 'kit:critic' },
    { last_assistant_message: 'Fine.', stop_hook_active: false, background_tasks: [] },
  ]);
  expect(seen(box)[0]).not.toHaveProperty('permission_mode');
  expect(JSON.parse(fs.readFileSync(seen(box)[1].agent_transcript_path, 'utf8'))).toMatchObject({
    message: { role: 'assistant', content: [{ text: 'Fine.' }] },
  });
});

test("a tool's hooks learn which subagent makes the call", async () => {
  const { box, session } = await start(
    hooks(['PreToolUse', '', RECORD], ['PostToolUse', '', RECORD]),
  );
  const subagent = { subagentId: 'a1', subagentType: 'kit:critic' };
  await session.runTool('terminal', { command: 'ls' }, () => 'ran', { subagent });
  await session.runTool('other', {}, () => 'ran', { subagent });
  await session.runTool('other', {}, () => 'ran');
  expect(seen(box).map((event) => [event.agent_id, event.agent_type].join())).toEqual([
    ...Array(4).fill('a1,kit:critic'),
    ...Array(2).fill(','),
  ]);
});

test('a compaction fires PreCompact, and then a start whose context comes with the next turn', async () => {
  const { box, session } = await start(
    hooks(['PreCompact', 'auto', RECORD], ['SessionStart', 'compact', 'echo Remember.']),
  );
  await session.beforeCompact({ trigger: 'auto' });
  expect(seen(box)).toMatchObject([{ hook_event_name: 'PreCompact', trigger: 'auto' }]);
  expect(await session.beforeTurn('hi')).toBe('Remember.');
});

test('a hook that stops the agent stops its tools too, until the next message', async () => {
  const stop = say({ continue: false, stopReason: 'Enough.' });
  const { session } = await start(hooks(['PostToolUse', 'first', stop]));
  await session.runTool('first', {}, () => 'ran');
  expect(await session.runTool('second', {}, () => 'ran')).toMatchObject({ result: 'Enough.' });
  await session.startTurn('Go on.');
  expect(await session.runTool('second', {}, () => 'ran')).toMatchObject({ result: 'ran' });
});

test('a released session goes on in another manager as it was', async () => {
  const { box, session } = await start({
    ...hooks(
      ['SessionStart', '', `${RECORD}; echo A=1 >> "$CLAUDE_ENV_FILE"; echo Hello.`],
      ['Stop', '', `cp "$(sed 's/.*"transcript_path":"//; s/".*//')" copy`],
    ),
    'commands/careful.md':
      '---\nhooks: { PreToolUse: [{ matcher: Write, hooks: [{ command: exit 2 }] }] }\n---\nTake care.',
  });
  await session.runCommand('/careful');
  await session.release();
  const takeUp = async () =>
    (await load(box)).plugins.startSession({ sessionId: 's1', resumed: true });
  const second = await takeUp();
  expect(await second.beforeTurn('Earlier.')).toBe('Hello.');
  await second.release();

  const third = await takeUp();
  const run = async (...call) => (await third.runTool(...call, (args) => args)).result;
  expect(await run('write_file', { path: 'a', content: '' })).toMatch(/Blocked/);
  expect(box.read((await run('terminal', { command: 'ls' })).command.match(/\. (\S+)\n/)[1])).toBe(
    'A=1\n',
  );
  await third.beforeTurnEnd('Done.');
  expect(box.read(`${box.cwd}/copy`)).toContain('Earlier.');
  expect(seen(box)).toHaveLength(1);
});

test('a required setting that is unset stops only the hooks and servers that use it', async () => {
  const { session, logged } = await start({
    [MANIFEST]: { name: 'kit', userConfig: { team: { type: 'string', required: true } } },
    ...hooks(
      ['PreToolUse', 'Bash', 'sh "${CLAUDE_PLUGIN_ROOT}/check.sh"'],
      ['PreToolUse', '', 'true'],
    ),
    'check.sh': 'echo "$CLAUDE_PLUGIN_OPTION_TEAM"',
    '.mcp.json': { api: { command: 'true', env: { TEAM: '${user_config.team}' } } },
  });
  expect(await session.runTool('any', {}, () => 'ran')).toMatchObject({ status: 'ok' });
  expect(await session.runTool('terminal', { command: 'ls' }, echo)).toMatchObject({
    status: 'blocked',
  });
  expect(logged).toContainEqual(
    expect.stringMatching(/"api" does not run. It needs the setting team/),
  );
});
