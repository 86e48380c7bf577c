import childProcess from 'node:child_process';
import { jest } from '@jest/globals';
import { closeHosts, echo, hooks, RECORD, say, seen, specific, start } from '../__fixtures__/host';

afterEach(closeHosts);

const guard = (handler, matcher = '') => hooks(['PreToolUse', matcher, handler]);
const ls = (session) => session.runTool('terminal', { command: 'ls' }, echo);
const rewrite = (updatedInput) => specific({ updatedInput });

describe('what a guard sees', () => {
  test("the command's folder as its own, or the session's if there is no such folder", async () => {
    const { box, session } = await start(guard('pwd >&2; exit 2'));
    box.put(`${box.cwd}/live/`);
    const folderFor = async (workdir) =>
      (await session.runTool('terminal', { command: 'ls', workdir }, echo)).result;
    expect(await folderFor('live')).toBe(`${box.cwd}/live`);
    expect(await folderFor('missing')).toBe(box.cwd);
  });

  test('the whole event, with the folder that the command runs in', async () => {
    const { box, session } = await start(guard(RECORD, 'Bash'));
    const args = { command: 'ls', workdir: 'sub', background: true };
    await session.runTool('terminal', args, echo, { toolCallId: 'c1' });
    expect(seen(box)).toEqual([
      {
        session_id: 's1',
        transcript_path: expect.stringMatching(/transcript\.jsonl$/),
        cwd: `${box.cwd}/sub`,
        permission_mode: 'default',
        hook_event_name: 'PreToolUse',
        tool_name: 'Bash',
        tool_input: { command: 'ls', run_in_background: true },
        tool_use_id: 'c1',
      },
    ]);
  });

  const edit = (file_path, old_string, new_string) => [
    'Edit',
    { file_path, old_string, new_string, replace_all: false },
  ];
  test.each([
    ['read_file', { path: '/a/../.env', limit: 5 }, [['Read', { file_path: '/.env', limit: 5 }]]],
    ['write', { filePath: '/a', content: 'x' }, [['Write', { file_path: '/a', content: 'x' }]]],
    [
      'edit',
      {
        path: '/a',
        edits: [
          { oldText: '1', newText: '2' },
          { oldText: '3', newText: '4' },
        ],
      },
      [edit('/a', '1', '2'), edit('/a', '3', '4')],
    ],
    [
      'patch',
      {
        patch:
          '*** Begin Patch\n*** Add File: /a\n+x\n*** Update File: /b\n*** Move to: /c\n@@\n-1\n+2\n*** Delete File: /d\n*** End Patch',
      },
      [
        ['Write', { file_path: '/a', content: 'x' }],
        edit('/b', '1', '2'),
        edit('/c', '1', '2'),
        edit('/d', '', ''),
      ],
    ],
    ['patch', { patch: '--- /a\n+++ /a\n@@ -1 +1 @@\n-1\n+2' }, [edit('/a', '1', '2')]],
    ['lookup', { query: 'x' }, [['lookup', { query: 'x' }]]],
  ])('%s with %j', async (tool, args, expected) => {
    const { box, session } = await start(guard(RECORD));
    await session.runTool(tool, args, echo);
    expect(seen(box).map((event) => [event.tool_name, event.tool_input])).toEqual(expected);
  });

  test('absolute paths, for a relative one and for one in the home', async () => {
    const { box, session } = await start(guard(RECORD));
    for (const path of ['.env', '~/.ssh/id']) await session.runTool('read', { path }, echo);
    const paths = seen(box).map((event) => event.tool_input.file_path);
    expect(paths).toEqual([`${box.cwd}/.env`, `${box.user}/.ssh/id`]);
  });

  test("the host's own tool, if its matcher names that", async () => {
    const { box, session } = await start(guard(RECORD, 'terminal'));
    await ls(session);
    expect(seen(box)).toMatchObject([{ tool_name: 'terminal' }]);
  });

  test.each([
    ['Edit', undefined, 'Edit'],
    ['^Notebook', undefined, 'NotebookEdit'],
    ['', 'NotebookEdit(*.ipynb)', 'NotebookEdit'],
  ])('a NotebookEdit, with the matcher %j and the rule %j, as %s', async (matcher, rule, name) => {
    const { box, session } = await start(guard({ command: RECORD, if: rule }, matcher));
    await session.runTool('NotebookEdit', { notebook_path: 'a.ipynb', new_source: 'x' }, echo);
    expect(seen(box)).toMatchObject([{ tool_name: name }]);
  });

  test('nothing of a patch that names no file, so that is blocked', async () => {
    const { session } = await start(guard('true', 'Edit|Write'));
    expect((await session.runTool('patch', { patch: '?' }, echo)).result).toMatch(/names no file/);
  });
});

test('no process starts, and no file is made, for a call that no hook matches', async () => {
  const { box, session } = await start(
    hooks(
      ['PreToolUse', 'Write|Bas', 'true'],
      ['PreToolUse', 'Bash', { command: 'true', if: 'Bash(git *)' }],
      ['PostToolUse', '^mcp__.*', 'true'],
      ['SessionStart', 'compact', 'true'],
    ),
  );
  const spawn = jest.spyOn(childProcess, 'spawn');
  expect((await ls(session)).status).toBe('ok');
  expect(spawn).not.toHaveBeenCalled();
  expect(box.snapshot(box.tmp)).toEqual({});

  await session.runTool('terminal', { command: 'git log' }, echo);
  expect(spawn).toHaveBeenCalled();
});

describe('answers', () => {
  test.each([
    ['true'],
    [say({})],
    ['echo Looks fine.'],
    [say({ decision: 'approve' })],
    [specific({ permissionDecision: 'allow' })],
    [`${say({})}; exit 1`],
  ])('%s allows', async (command) => {
    const { session } = await start(guard(command));
    expect(await ls(session)).toEqual({ status: 'ok', result: { command: 'ls' } });
  });

  test.each([
    ['echo No. >&2; exit 2'],
    [`${say({ decision: 'approve', reason: 'No.' })}; echo Other >&2; exit 2`],
    [say({ decision: 'block', reason: 'No.' })],
    [`${specific({ permissionDecision: 'deny', permissionDecisionReason: 'No.' })}; exit 1`],
    [specific({ permissionDecision: 'defer', permissionDecisionReason: 'No.' })],
    [say({ hookSpecificOutput: { permissionDecision: 'deny' }, systemMessage: 'No.' })],
    [say({ continue: false, stopReason: 'No.' })],
  ])('%s blocks, with on_failure: allow too', async (command) => {
    const { session } = await start(guard(command), { entry: { on_failure: 'allow' } });
    expect(await ls(session)).toMatchObject({ status: 'blocked', result: 'No.' });
  });

  test('an ask is about the rewritten call, and a no blocks it', async () => {
    const fields = { permissionDecision: 'ask', permissionDecisionReason: 'Sure?' };
    const approve = jest.fn(() => false);
    const command = specific({ ...fields, updatedInput: { command: 'pwd' } });
    const { session } = await start(guard(command), { approve });
    expect((await ls(session)).status).toBe('blocked');
    expect(approve.mock.calls).toMatchObject([[{ reason: 'Sure?', args: { command: 'pwd' } }, {}]]);
  });

  test('context goes with the result of that call only', async () => {
    const { session } = await start(guard(specific({ additionalContext: 'Careful.' }), 'Bash'));
    expect((await session.runTool('bash', { command: 'ls' }, () => 'a')).result).toBe(
      'a\n\nCareful.',
    );
    expect((await session.runTool('other', {}, () => 'b')).result).toBe('b');
  });
});

describe.each([
  ['crashes', 'echo Broken >&2; exit 1', /code 1: Broken/],
  ['is killed', 'kill -9 $$', /killed/],
  ['is missing', { command: 'no-such-program', args: [] }, /no-such-program was not found/],
  ['times out', { command: 'sleep 100', timeout: 0.05 }, /timed out after 0.05 s/],
  ['floods its output', 'yes', /more than 16 MB/],
  ['answers with broken JSON', `echo '{"decision":"block","reason":"a "b""}'`, /valid JSON/],
  ['cannot run here', { type: 'prompt', prompt: 'Refuse sudo.' }, /type is "prompt"/],
  ['answers with an unknown decision', specific({ permissionDecision: 'Deny' }), /"Deny"/],
])('a guard that %s', (_, handler, cause) => {
  test('blocks, and is reported', async () => {
    const onFault = jest.fn();
    const { session } = await start(guard(handler), { onFault });
    expect(await ls(session)).toMatchObject({
      status: 'blocked',
      result: expect.stringMatching(cause),
    });
    expect(onFault).toHaveBeenCalledTimes(1);
  });

  test('allows with on_failure: allow', async () => {
    const { session, logged } = await start(guard(handler), { entry: { on_failure: 'allow' } });
    expect((await ls(session)).status).toBe('ok');
    expect(logged.at(-1)).toMatch(cause);
  });
});

test("a hook's own timeout is not cut short by the manager's", async () => {
  const { session } = await start(guard('sleep 0.1'), { timeouts: { hook: 1 } });
  expect((await ls(session)).status).toBe('ok');
});

describe('rewrites', () => {
  test.each([
    [
      'terminal',
      { command: 'ls', timeout: 5 },
      { command: 'pwd', description: 'Where' },
      { command: 'pwd', timeout: 5 },
    ],
    ['Bash', { command: 'ls', timeout: 5 }, { command: 'pwd' }, { command: 'pwd' }],
    [
      'write_file',
      { path: '/a/../b', content: 'x' },
      { file_path: '/b', content: '' },
      { path: '/a/../b', content: '' },
    ],
    ['read_file', { path: 'a', limit: 9 }, { file_path: '/b', limit: 1 }, { path: '/b', limit: 1 }],
    [
      'edit',
      { path: '/a', oldText: '1', newText: '2' },
      { file_path: '/a', old_string: '1', new_string: '3' },
      { path: '/a', oldText: '1', newText: '3' },
    ],
    ['deploy', { to: 'a' }, { to: 'a', force: false }, { to: 'a', force: false }],
    ['run_shell_command', { command: 'ls' }, { command: 'pwd' }, { command: 'pwd' }],
    ['lookup', { query: 'a', page: 2 }, { query: 'b' }, { query: 'b' }],
  ])('reach %s under its own names', async (tool, args, updated, result) => {
    const { session } = await start(guard(rewrite(updated)));
    expect(await session.runTool(tool, args, echo)).toEqual({ status: 'ok', result });
  });

  test.each([
    ['a field that the tool lacks', 'terminal', { command: 'ls' }, { command: 'ls', timeout: 1 }],
    ['a command that was given as words', 'shell', { command: ['ls'] }, { command: 'pwd' }],
    ['no command', 'terminal', { command: 'ls' }, {}],
    ['a patch', 'patch', { patch: '*** Add File: /a\n+x' }, { file_path: '/b', content: 'x' }],
  ])('block for %s, with on_failure: allow too', async (_, tool, args, updated) => {
    const { session } = await start(guard(rewrite(updated)), { entry: { on_failure: 'allow' } });
    const result = expect.stringContaining(`that ${tool} cannot be given`);
    expect(await session.runTool(tool, args, echo)).toMatchObject({ status: 'blocked', result });
  });

  test.each([
    ['the rewritten call', 'sudo'],
    ['the first call', '"ls"'],
  ])('do not pass by a hook that refuses %s, in either order', async (_, word) => {
    const rows = [
      rewrite({ command: 'sudo pwd' }),
      `if grep -q '"command":.*${word}'; then exit 2; fi`,
    ];
    for (const order of [rows, rows.toReversed()]) {
      const { session } = await start(hooks(...order.map((row) => ['PreToolUse', 'Bash', row])));
      expect(await ls(session)).toMatchObject({ status: 'blocked', result: 'Blocked by kit.' });
    }
  });
});

test('the hooks of one call run side by side, each once', async () => {
  const meet = (own, other) => `echo x >> ${own}; until [ -e ${other} ]; do sleep 0.01; done`;
  const { box, session } = await start(
    hooks(['PreToolUse', '', meet('a', 'b')], ['PreToolUse', '', meet('b', 'a')]),
  );
  expect((await ls(session)).status).toBe('ok');
  expect(box.snapshot(box.cwd)).toEqual({ a: 'x\n', b: 'x\n' });
});

test('a guard works without a temporary folder for its transcript', async () => {
  const { session } = await start(guard('true'), { env: { TMPDIR: '/dev/null/tmp' } });
  expect((await ls(session)).status).toBe('ok');
});

test('a module that handles calls blocks them, and any other does not', async () => {
  const withModule = async (event) => {
    const code = `export const register = (on) => on('${event}', () => {});`;
    const files = { 'hooks/hooks.json': { modules: ['./m.js'] }, 'hooks/m.js': code };
    return (await ls((await start(files)).session)).status;
  };
  expect(await withModule('tool.call')).toBe('blocked');
  expect(await withModule('command.run')).toBe('ok');
});

describe("a skill's own guards", () => {
  const { hooks: events } = guard('exit 2', 'Bash')['hooks/hooks.json'];
  const skill = (fields) => ({ 'skills/careful/SKILL.md': `---\n${fields}\n---\nTake care.` });

  test.each([
    ['types', (session) => session.runCommand('/careful')],
    ['opens', (session) => session.runTool('skill_view', { name: 'kit:careful' }, echo)],
    [
      'is attached and opens',
      (session) => session.runTool('Skill', { skill: 'hermes:careful' }, echo),
    ],
    [
      'reads a copy of',
      (session) =>
        session.runTool('terminal', { command: 'cat ~/skills/kit-careful/SKILL.md' }, echo),
    ],
  ])('hold in the session that %s it, also after a reload', async (_, use) => {
    const { box, plugins, session } = await start(skill(`hooks: ${JSON.stringify(events)}`));
    expect((await ls(session)).status).toBe('ok');
    await use(session);
    box.put('plugins/kit/commands/new.md', 'New.');
    await plugins.reload();
    expect((await ls(session)).status).toBe('blocked');
    expect((await ls(await plugins.startSession())).status).toBe('ok');
  });

  test.each([
    ['codex', 'Now use $careful, please.', 'blocked'],
    ['codex', 'See [$kit:careful](SKILL.md)', 'blocked'],
    ['codex', 'Be careful with $HOME.', 'ok'],
    ['claude-code', 'Print $careful.', 'ok'],
  ])('in %s, after "%s" a call is %s', async (name, message, status) => {
    const { plugins } = await start(skill(`hooks: ${JSON.stringify(events)}`));
    const session = await plugins.startSession({ codingAgent: { name, showsNotices: true } });
    await session.startTurn(message);
    expect((await ls(session)).status).toBe(status);
  });

  test('include disallowed-tools, until the turn ends', async () => {
    const { session } = await start(skill('disallowed-tools: Write, Bash(ls *)'));
    await session.runCommand('/careful');
    expect((await ls(session)).result).toMatch(/disallows Bash\(ls \*\)/);
    await session.afterTurn('Done.');
    expect((await ls(session)).status).toBe('ok');
  });
});
