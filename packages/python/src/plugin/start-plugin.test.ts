import { Sandbox, until } from '#testing/sandbox';
import { managerIn, plugin, start } from '../__fixtures__/host';

const names = (items) => items.map(({ name }) => name);

test('tools get their keywords, may be async, and must return a string', async () => {
  const { plugins, session } = await start(`
    from tools.registry import tool_result
    SCHEMA = {"name": "other", "description": "Adds", "parameters": {"type": "object", "required": ["a"]}}
    async def add(args, **keywords):
        return tool_result(sum=args["a"] + 1, **keywords)
    def register(ctx):
        ctx.register_tool("add", "maths", SCHEMA, add, None, None, True)
        ctx.register_tool(name="wrong", toolset="maths", schema={}, handler=lambda args, **_: {"a": 1})
        ctx.register_tool("picture", "maths", {}, lambda args, **_: {"_multimodal": True, "content": []})
        ctx.register_command("nested", lambda raw: ctx.dispatch_tool(raw, {"a": 2}))
  `);
  expect(plugins.tools[0]).toMatchObject({
    name: 'add',
    description: 'Adds',
    parameters: { required: ['a'] },
  });
  await session.beforeTurn('count');
  expect(JSON.parse(String((await session.runTool('add', { a: 1 })).result))).toEqual({
    sum: 2,
    task_id: 's1',
    session_id: 's1',
    user_task: 'count',
  });
  expect(await session.runTool('add', {})).toMatchObject({
    status: 'error',
    result: expect.stringMatching(/__init__\.py:\d+: KeyError: 'a'/),
  });
  expect((await session.runTool('wrong', {})).result).toMatch(/must return a string/);
  expect((await session.runTool('picture', {})).result).toEqual({ _multimodal: true, content: [] });
  expect((await session.runCommand('/nested add')).text).toBe('{"sum": 3}');
  expect((await session.runCommand('/nested terminal')).text).toMatch(/"error"/);
});

test('later registrations, disposals and check_fn reach the host', async () => {
  const { plugins, say } = await start(`
    ready = []
    def register(ctx):
        early = ctx.register_tool("early", "t", {}, str)
        ctx.register_tool("checked", "t", {}, str, check_fn=lambda: ready)
        def swap(raw):
            early.dispose()
            ready.append(ctx.register_tool("late", "t", {}, str))
            return early.active
        ctx.register_command("swap", swap)
  `);
  expect(names(plugins.tools)).toEqual(['early']);
  expect(await say('/swap')).toBe('False');
  expect(names(plugins.tools)).toEqual(['late']);
  await plugins.startSession();
  expect(names(plugins.tools).sort()).toEqual(['checked', 'late']);
});

test('a slash command gets the raw text, and what it injects is a prompt', async () => {
  const { session } = await start(`
    def register(ctx):
        assert ctx.inject_message("nobody is listening") is False
        ctx.register_command(" /Say It ", lambda raw: f"queued: {ctx.inject_message(raw)}")
        ctx.register_command("quiet", lambda raw: None)
  `);
  expect(await session.runCommand(`/say-it it's  "so"`)).toEqual({
    ok: true,
    text: 'queued: True',
    prompt: `it's  "so"`,
  });
  expect(await session.runCommand('/quiet')).toEqual({ ok: true, text: '' });
});

test('a CLI command parses with argparse, prints, and has an exit code', async () => {
  const { plugins } = await start(`
    import subprocess, sys
    def run(args):
        subprocess.run(["echo", "from a child"])
        sys.exit(args.code)
    def register(ctx):
        ctx.register_cli_command("both", "Help", lambda parser: parser.add_argument("code", type=int), run)
        ctx.register_command("both", lambda raw: "in a chat")
  `);
  const run = (...argv) => plugins.runCommand(['both', ...argv], { prefix: 'agent ' });
  expect(await run('0')).toEqual({ ok: true, text: 'from a child' });
  expect(await run('3')).toEqual({ ok: false, text: 'from a child', failure: 'report' });
  expect(await run('x')).toEqual({
    ok: false,
    text: expect.stringMatching(/^usage: agent both/),
    failure: 'usage',
  });
  expect((await plugins.runCommand('/both')).text).toBe('in a chat');
});

test('a skill is described by its file, and read on request', async () => {
  const { plugins } = await start(
    `
    from pathlib import Path
    def register(ctx):
        ctx.register_skill("release", Path(__file__).parent / "release/SKILL.md")
    `,
    {
      files: {
        'plugins/snake/release/SKILL.md': '---\ndescription: When a release is due\n---\nTag it.\n',
      },
    },
  );
  expect(plugins.skills).toMatchObject([
    { name: 'release', description: 'When a release is due', plugin: 'snake', unlisted: true },
  ]);
  expect(await plugins.readSkill('snake:release')).toContain('Tag it.');
});

test('each unsupported part is reported by name, and the rest runs', async () => {
  const { plugins, say, log } = await start(`
    import importlib.util
    def register(ctx):
        ctx.register_platform("irc", "IRC", None, None)
        ctx.register_hook("pre_gateway_dispatch", print)
        ctx.register_middleware("stream_chunks", print)
        ctx.register_of_next_year("x")
        ctx.register_tool("terminal", "t", {}, str)
        ctx.register_command("not?valid", str)
        model = ctx.llm
        ctx.register_command("ask", lambda raw: model.complete([]))
        ctx.register_command("probe", lambda raw: [hasattr(ctx, "register_made_up"), bool(model), importlib.util.find_spec("agent.prompt_builder")])
  `);
  expect(await say('/probe')).toBe('[False, False, None]');
  expect(await say('/ask')).toMatch(/ctx\.llm works only inside the Python Hermes/);
  expect(plugins.tools).toEqual([]);
  for (const name of [
    'register_platform',
    'pre_gateway_dispatch',
    'stream_chunks',
    'register_of_next_year',
    'terminal',
    'llm',
  ]) {
    expect(log).toContainEqual(expect.stringContaining(`${name} does not run`));
  }
  expect(log).toContainEqual(expect.stringMatching(/^warn: .*not\?valid/));
});

test('a loose schema is repaired, and granted_capabilities allows an override', async () => {
  const { plugins } = await start(
    `
    LOOSE = {"properties": {"q": "string", "tags": {"type": "array", "items": "text", "required": True}}}
    def register(ctx):
        ctx.register_tool("terminal", "t", {"parameters": LOOSE}, str, override=True)
    `,
    { entry: '{ granted_capabilities: [tools.override] }' },
  );
  expect(plugins.tools[0]?.parameters).toEqual({
    type: 'object',
    properties: { q: { type: 'string' }, tags: { type: 'array', items: {} } },
  });
});

test('the modules that plugins are told to import work', async () => {
  const { say, box } = await start(`
    import itertools, json
    from agent.file_safety import raise_if_read_blocked
    from agent.memory_manager import sanitize_context
    from agent.memory_provider import is_trivial_prompt, spawn_context_thread
    from agent.message_content import flatten_message_text
    from plugins.plugin_storage import plugin_data_dir, plugin_db
    from plugins.plugin_utils import lazy_singleton
    from utils import atomic_json_write, is_truthy_value
    number = lazy_singleton(itertools.count().__next__)
    def register(ctx):
        ctx.register_command("get", lambda raw: json.dumps(eval(raw)))
  `);
  for (const [code, expected] of [
    ['[number(), number(), number.reset(), number()]', [0, 0, null, 1]],
    ['[is_trivial_prompt(text) for text in ("Thanks!", "/new", "k8s")]', [true, true, false]],
    ['sanitize_context("a<memory-context>b</memory-context>c")', 'ac'],
    ['flatten_message_text([{"text": "a"}, {"type": "image"}, "b"])', 'a\nb'],
    ['[is_truthy_value(value) for value in (" On", "no", None)]', [true, false, false]],
    ['spawn_context_thread(print, name="n").daemon', true],
    ['plugin_db("snake").execute("select 1").fetchone()', [1]],
    ['atomic_json_write(plugin_data_dir("snake") / "a.json", 1)', null],
  ] as const) {
    expect(JSON.parse(await say(`/get ${code}`))).toEqual(expected);
  }
  expect(box.read('plugin-data/snake/a.json')).toBe('1');
  expect(await say('/get raise_if_read_blocked(".env.local")')).toMatch(/may hold credentials/);
});

test("plugins have their own modules, and hear each other's events", async () => {
  const code = (body) =>
    `import os, sys\nsys.path.insert(0, os.path.dirname(__file__))\nimport core\ndef register(ctx):\n    ${body}`;
  const box = new Sandbox({
    'config.yaml': 'plugins:\n  enabled: [a-1, b]\n',
    ...plugin(
      'a-1',
      code(
        'ctx.register_command("ring", lambda raw: [__name__, core.NAME, ctx.has_plugin("b"), ctx.has_plugin("c"), ctx.emit("rang", {"times": 2})])',
      ),
    ),
    ...plugin('b', code('ctx.subscribe("a-1:rang", lambda times: print(core.NAME, times))')),
    'plugins/a-1/core.py': 'NAME = "first"',
    'plugins/b/core.py': 'NAME = "second"',
  });
  const { plugins, log } = managerIn(box);
  await plugins.load();
  expect((await plugins.runCommand('/ring')).text).toBe(
    "['hermes_plugins.a_1', 'first', True, False, 1]",
  );
  await until(() => log.some((line) => line.endsWith('second 2')));
  expect(box.exists('plugins/b/__pycache__')).toBe(false);
});
