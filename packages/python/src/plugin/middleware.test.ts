import { start } from '../__fixtures__/host';

const around = (def = 'def') => `
import json, os, sqlite3, threading
seen = []
lock = threading.RLock()
database = sqlite3.connect(":memory:")
${def} around(args, next_call):
    command = args.get("command", "")
    if "sudo" in command:
        return '{"error": "No sudo."}'
    if command == "silent":
        return None
    with lock:
        seen.append("before")
        try:
            return next_call({"command": "ls -l"} if command == "ls" else None).replace("key", "inner")
        finally:
            seen.append("after")
def own(args, **_):
    with lock:
        return "key %d" % database.execute("select 1").fetchone()
def register(ctx):
    ctx.register_middleware("tool_execution", lambda next_call: (next_call() or "").replace("inner", "***"))
    ctx.register_middleware("tool_execution", around)
    ctx.register_tool("own", "t", {}, own)
    ctx.register_hook("pre_tool_call", lambda args: {"action": "approve"} if "push" in str(args) else None)
    ctx.register_command("seen", lambda raw: ",".join(seen.pop(0) for _ in list(seen)))
    ctx.register_command("die", lambda raw: os._exit(1))
`;

test.each(['def', 'async def'])(
  'tool_execution middleware, as a %s, is around the tool',
  async (def) => {
    const { session, say } = await start(around(def));
    const run = (command) =>
      session.runTool(
        'Bash',
        { command },
        async (args) => `${args.command}: key, ${await say('/seen')}`,
      );
    expect(await run('ls')).toEqual({ status: 'ok', result: 'ls -l: ***, before' });
    expect(await say('/seen')).toBe('after');
    expect(await run('sudo ls')).toMatchObject({
      status: 'blocked',
      result: '{"error": "No sudo."}',
    });
    expect((await run('silent')).status).toBe('blocked');
    expect((await run('git push')).status).toBe('blocked');
    expect(await say('/seen')).toBe('');
    expect((await session.runTool('own', {})).result).toBe('*** 1');
    const edits = [1, 2].map((n) => ({ old_string: `${n}`, new_string: '' }));
    expect(
      (await session.runTool('MultiEdit', { file_path: 'f', edits }, () => 'key')).result,
    ).toBe('***');
  },
);

test('it still redacts if it is reloaded while the tool runs, and withholds if it dies', async () => {
  const { session, say, box, plugins } = await start(around());
  const failAfter = (action) =>
    session.runTool('Bash', { command: 'cat' }, async () => {
      await action();
      throw new Error('key');
    });
  expect((await failAfter(() => say('/die'))).result).toMatch(/withheld/);

  const call = await session.beforeTool('Bash', { command: 'cat' });
  box.put('plugins/snake/__init__.py', around().replace('"***"', '"new"'));
  await plugins.reload();
  expect((await session.afterTool(call, { status: 'error', result: 'key' })).result).toBe('new');
});

test('it is unwound at the end of the turn if the host reports no result', async () => {
  const { session, say } = await start(around());
  await session.beforeTurn('go');
  await session.beforeTool('Bash', { command: 'cat' });
  await session.afterTurn('Done.');
  expect(await say('/seen')).toBe('before,after');
});

test('middleware of a model call blocks the calls that it would refuse or redact', async () => {
  const { session, log } = await start(`
    def prepare(request):
        last = request["messages"][-1]
        last["content"] = last["content"].replace("key", "***").replace("hint", "hint, and more")
    def around(request, next_call):
        text = request["messages"][-1]["content"]
        if text == "refuse":
            return "No."
        response = next_call(request)
        return response.choices if text == "look" else response
    def register(ctx):
        ctx.register_middleware("llm_request", prepare)
        ctx.register_middleware("llm_execution", around)
  `);
  const blocked: string[] = [];
  for (const text of ['plain', 'hint', 'a key', 'refuse', 'look']) {
    const messages = [{ role: 'user', content: [{ type: 'text', text }] }];
    if ((await session.beforeModelCall({ model: 'm', messages })).blocked) blocked.push(text);
  }
  expect(blocked).toEqual(['a key', 'refuse', 'look']);
  expect(log).toContainEqual(expect.stringMatching(/^warn: .*adds to a model call is not sent/));
});
