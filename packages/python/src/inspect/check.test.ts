import { Sandbox } from '#testing/sandbox';
import { dedent, plugin, PYTHON } from '../__fixtures__/host';
import { python } from '../index';

async function read(code: string, files = {}) {
  const box = new Sandbox({ ...plugin('snake', code), ...files });
  const { home, cwd, env } = box;
  const folder = {
    path: box.at('plugins/snake'),
    files: ['__init__.py'],
    manifest: { name: 'snake', requiresEnv: [{ name: 'SNAKE_KEY' }] },
  };
  const found = await python({ interpreter: PYTHON }).read(folder as never, {
    home,
    cwd,
    env,
    settings: {},
  });
  const setup = {
    name: 'snake',
    settings: {},
    env,
    fullEnv: env,
    onFailure: 'block',
    entry: {},
  } as const;
  return {
    box,
    parts: (entry = {}) => found?.parts({ ...setup, entry }),
    check: () => found?.check?.(setup),
  };
}

test('the parts are listed from the source text, and none of it runs', async () => {
  const { box, parts } = await read('open("ran", "w")\nfrom .inner import register', {
    'plugins/snake/inner.py': dedent(`
      def register(ctx):
          ctx.register_tool(name="lookup")
          ctx.register_hook("pre_tool_call", print)
          ctx.register_hook("pre_gateway_dispatch", print)
          ctx.register_command(NAME, print)
          ctx.register_context_engine(None)
          # ctx.register_tool("commented")
    `),
    'plugins/snake/tests/test_it.py': 'ctx.register_tool("of_a_test")',
    'plugins/snake/dashboard/manifest.json': '{}',
  });
  expect(await parts()).toEqual([
    { kind: 'module', name: '__init__.py', runs: expect.stringContaining(PYTHON), running: true },
    { kind: 'tool', name: 'lookup', running: true },
    { kind: 'hook', name: 'pre_tool_call', running: true },
    {
      kind: 'hook',
      name: 'pre_gateway_dispatch',
      running: false,
      reason: expect.stringContaining('gateway'),
    },
    { kind: 'command', name: '(named when it loads)', running: true },
    {
      kind: 'feature',
      name: 'register_context_engine',
      running: false,
      reason: expect.stringContaining('Context engines'),
    },
    {
      kind: 'feature',
      name: 'dashboard',
      running: false,
      reason: expect.stringContaining('dashboard'),
    },
  ]);
  expect(box.exists(`${box.cwd}/ran`)).toBe(false);
  expect(await parts({ interpreter: 'no-python' })).toMatchObject([
    { running: false, reason: expect.stringContaining('Install Python') },
  ]);
});

test('doctor warns of each missing import that a plugin tolerates, and of no other', async () => {
  const { check } = await read(
    `
    from typing import TYPE_CHECKING
    from hermes_cli.config import load_config
    if TYPE_CHECKING:
        import only_for_types
    try:
        import json
    except ImportError:
        import unneeded_fallback
    try:
        import msvcrt, absent_parser
    except ImportError:
        pass
    def register(ctx):
        ctx.register_tool("hidden", "t", {}, str, lambda: False)
        for hook in ["on_stream_start"]:
            ctx.register_hook(hook, print)
    def later():
        from . import inner
    `,
    { 'plugins/snake/inner.py': 'from agent.auxiliary_client import call_llm\n' },
  );
  expect(await check()).toEqual({
    faults: [],
    notes: [
      expect.stringContaining('SNAKE_KEY is not set'),
      expect.stringMatching(
        /__init__\.py:11: it imports absent_parser.*pip install .*absent_parser\b/,
      ),
      expect.stringMatching(
        /inner\.py:1: it imports agent\.auxiliary_client, which exists only inside/,
      ),
      expect.stringContaining('The tool hidden is hidden'),
      expect.stringContaining('The hook on_stream_start does not run'),
    ],
  });
});
