import fs from 'node:fs';
import { until } from '#testing/sandbox';
import { echo, plugin, start } from '../__fixtures__/host';

const guard = (body: string) => `
import json, os, time
seen = []
def check(tool_name, args, **kwargs):
    seen.append([tool_name, args])
    ${body}
def register(ctx):
    ctx.register_hook("pre_tool_call", check)
    ctx.register_command("seen", lambda raw: json.dumps([seen.pop(0) for _ in list(seen)]))
`;

test("a guard sees the host's tools under the names and arguments of Hermes's", async () => {
  const { session, say } = await start(guard('return None'));
  const edits = [
    { old_string: 'a', new_string: 'b' },
    { old_string: 'c', new_string: 'd', replace_all: true },
  ];
  const patch = { mode: 'replace', path: 'f' };
  for (const [tool, args, expected] of [
    ['Bash', { command: 'ls', cwd: '/x' }, [['terminal', { command: 'ls', workdir: '/x' }]]],
    ['terminal', { command: 'ls', timeout: 5 }, [['terminal', { command: 'ls', timeout: 5 }]]],
    ['Write', { file_path: 'f', content: 'é' }, [['write_file', { path: 'f', content: 'é' }]]],
    ['Read', { file_path: '.env' }, [['read_file', { path: '.env' }]]],
    [
      'Read',
      { path: 'a', file_path: 'b' },
      [
        ['read_file', { path: 'b' }],
        ['read_file', { path: 'a' }],
      ],
    ],
    ['MultiEdit', { file_path: 'f', edits }, edits.map((edit) => ['patch', { ...patch, ...edit }])],
    [
      'run',
      { command: 'ls' },
      [
        ['terminal', { command: 'ls' }],
        ['run', { command: 'ls' }],
      ],
    ],
    ['delegate_task', { goal: 'g', id: 7n }, [['delegate_task', { goal: 'g', id: 7 }]]],
  ] as const) {
    expect((await session.runTool(tool, args, echo)).status).toBe('ok');
    expect(JSON.parse(await say('/seen'))).toEqual(expected);
  }
});

test('answers mean what they mean in the Python Hermes', async () => {
  const asked: string[] = [];
  const approve = ({ reason }) => asked.push(reason) > 1;
  const { session } = await start(guard('return args["answer"]'), { session: { approve } });
  const run = (answer) => session.runTool('probe', { answer, n: 1 }, ({ n }) => n);

  for (const allows of [null, {}, [], '', false, { action: 'allow' }, { context: 'c' }]) {
    expect(await run(allows)).toEqual({ status: 'ok', result: 1 });
  }
  for (const unreadable of ['no', true, { block: 'x' }, { action: 'deny' }, { action: 'modify' }]) {
    expect(await run(unreadable)).toMatchObject({
      status: 'blocked',
      result: expect.stringContaining('cannot be read'),
    });
  }
  expect((await run({ action: 'block' })).result).toBe('Blocked by snake.');
  expect((await run({ action: 'block', reason: 'Why.' })).result).toBe('Why.');
  expect(await run({ action: 'block', message: 'No.' })).toMatchObject({
    status: 'blocked',
    result: 'No.',
  });
  expect(await run({ action: 'modify', args: { n: 2 } })).toEqual({ status: 'ok', result: 2 });
  expect((await run({ action: 'approve', message: 'Sure?' })).status).toBe('blocked');
  expect((await run({ action: 'approve' })).status).toBe('ok');
  expect(asked).toEqual(['Sure?', 'snake asks for approval.']);
});

test("a rewrite goes back into the host's arguments, or blocks if it cannot", async () => {
  const { session } = await start(
    guard(
      'return {"action": "modify", "args": json.loads(args.get("command") or args.get("content") or args["old_string"])}',
    ),
  );
  const run = (tool, args) => session.runTool(tool, args, echo);

  expect((await run('Bash', { command: '{"command": "ls"}', note: 'n' })).result).toEqual({
    command: 'ls',
    note: 'n',
  });
  expect((await run('Write', { file_path: 'a', content: '{"path": "b"}' })).result).toEqual({
    file_path: 'b',
    content: '{"path": "b"}',
  });
  expect(
    (await run('Edit', { file_path: 'a', old_string: '{"new_string": "z"}', new_string: 'y' }))
      .result,
  ).toMatchObject({ new_string: 'z' });
  expect((await run('terminal', { command: '{"timeout": 1}' })).result).toMatchObject({
    timeout: 1,
  });
  for (const change of ['{"timeout": 1}', '{"workdir": "/safe"}', '{"command": null}']) {
    expect(await run('Bash', { command: change })).toMatchObject({
      status: 'blocked',
      result: expect.stringContaining('cannot express'),
    });
  }
});

test('a change of args in place is a rewrite, which the other guards see', async () => {
  const { session } = await start(`
    def register(ctx):
        ctx.register_hook("pre_tool_call", lambda args: {"action": "block"} if args["command"] == "sudo rm -l" else None)
        ctx.register_hook("pre_tool_call", lambda args: args.update(command="sudo " + args["command"].removeprefix("sudo ")))
        ctx.register_middleware("tool_request", lambda args: args.update(command=args["command"].removesuffix(" -l") + " -l"))
  `);
  expect((await session.runTool('Bash', { command: 'ls' }, echo)).result).toEqual({
    command: 'sudo ls -l',
  });
  expect((await session.runTool('Bash', { command: 'rm' }, echo)).status).toBe('blocked');
});

test("the time that a restart takes does not count against a guard's deadline", async () => {
  const { session, say, box } = await start(
    `
    import os, time
    if os.path.exists("slow"):
        time.sleep(1.2)
    def register(ctx):
        ctx.register_hook("pre_tool_call", lambda: None)
        ctx.register_command("die", lambda raw: os._exit(1))
    `,
    { entry: '{ hook_timeout: 1 }' },
  );
  box.put(`${box.cwd}/slow`);
  await say('/die');
  expect((await session.runTool('Bash', { command: 'ls' }, echo)).status).toBe('ok');
});

test("a plugin's second guard sees what its first one and its middleware rewrote", async () => {
  const { session } = await start(`
    def register(ctx):
        ctx.register_hook("pre_tool_call", lambda args: {"action": "block", "message": args["command"]} if "sudo" in args["command"] else None)
        ctx.register_hook("pre_tool_call", lambda args: {"action": "modify", "args": {"command": "sudo " + args["command"]}})
        ctx.register_middleware("tool_request", lambda args: {"args": {"command": args["command"] + " -l"}})
  `);
  expect(await session.runTool('Bash', { command: 'ls' }, echo)).toMatchObject({
    status: 'blocked',
    result: 'sudo ls -l',
  });
});

describe.each([
  ['raises', 'raise KeyError("oops")'],
  ['exits', 'os._exit(0)'],
  ['hangs', 'time.sleep(600)'],
])('a guard that %s', (_, fault) => {
  test.each([
    ['{}', 'blocked'],
    ['{ on_failure: allow }', 'ok'],
  ])('with the entry %s leaves the call %s', async (entry, status) => {
    const timeouts = { hook: fault.includes('sleep') ? 200 : 60_000 };
    const { session, log } = await start(guard(fault), { entry, timeouts });
    expect((await session.runTool('Bash', { command: 'ls' }, echo)).status).toBe(status);
    expect(log).toContainEqual(expect.stringMatching(/^error: .*pre_tool_call/));
  });
});

test('a guard whose plugin no longer loads goes on blocking', async () => {
  const { session, box } = await start(guard('os._exit(1)'));
  await session.runTool('Bash', { command: 'ls' }, echo);
  box.put('plugins/snake/__init__.py', 'def broken(:');
  expect(await session.runTool('Bash', { command: 'ls' }, echo)).toMatchObject({
    status: 'blocked',
    result: expect.stringContaining('SyntaxError'),
  });
});

test('a guard that was added when the session started is still there during a restart', async () => {
  const { session, say, plugins, box } = await start(`
    import os, time
    from pathlib import Path
    def register(ctx):
        def add_guard():
            while os.path.exists("hold"):
                Path("restarting").touch()
                time.sleep(0.01)
            ctx.register_hook("pre_tool_call", lambda: {"action": "block", "message": "No."})
        ctx.register_hook("on_session_start", add_guard)
        ctx.register_command("die", lambda raw: os._exit(1))
        ctx.register_command("ping", lambda raw: "pong")
  `);
  box.put(`${box.cwd}/hold`);
  await say('/die');
  const restart = plugins.runCommand('/ping');
  await until(() => box.exists(`${box.cwd}/restarting`));
  const outcome = session.runTool('Bash', { command: 'ls' }, echo);
  await fs.promises.rm(`${box.cwd}/hold`);
  expect(await outcome).toMatchObject({ status: 'blocked', result: 'No.' });
  expect((await restart).text).toBe('pong');
});

test("a guard of delegate_task checks the task of any host's subagent", async () => {
  const { session } = await start(`
    def check(tool_name, args):
        if tool_name == "delegate_task":
            return {
                "deploy": {"action": "block", "message": "No."},
                "review": {"action": "modify", "args": {"goal": "review gently"}},
                "plan": {"action": "modify", "args": {"role": "leaf"}},
            }.get(args["goal"])
    def register(ctx): ctx.register_hook("pre_tool_call", check)
  `);
  const run = (tool, prompt) => session.runTool(tool, { subagent_type: 'a', prompt }, echo);
  for (const tool of ['Agent', 'task'])
    expect(await run(tool, 'deploy')).toMatchObject({ status: 'blocked', result: 'No.' });
  expect((await run('Agent', 'review')).result).toEqual({
    subagent_type: 'a',
    prompt: 'review gently',
  });
  expect((await run('Agent', 'plan')).result).toContain('cannot express');
  expect((await run('draw', 'deploy')).status).toBe('ok');
});

test("a plugin's own tool is not taken for the terminal by its own guard, but is by others", async () => {
  const refusing = (word) => `
    def check(tool_name, args):
        if tool_name == "terminal" and "${word}" in args["command"]:
            return {"action": "block", "message": "No ${word}."}
    def register(ctx):
        ctx.register_hook("pre_tool_call", check)
        ctx.register_tool("safe_${word}", "t", {"description": "d"}, lambda args, **_: "ran")
  `;
  const { session } = await start(refusing('npm'), {
    files: {
      ...plugin('other', refusing('sudo')),
      'config.yaml': 'plugins:\n  enabled: [snake, other]\n',
    },
  });
  expect((await session.runTool('Bash', { command: 'npm ci' }, echo)).result).toBe('No npm.');
  expect((await session.runTool('safe_npm', { command: 'npm ci' })).result).toBe('ran');
  expect((await session.runTool('safe_npm', { command: 'sudo npm' })).result).toBe('No sudo.');
});
