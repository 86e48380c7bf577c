import { Sandbox } from '#testing/sandbox';
import { echo, managerIn, plugin } from '../__fixtures__/host';
import { declaredHooks } from './declared-hooks';

const register = (body: string) => `import absent\ndef register(ctx):\n    ${body}\n`;

test.each([
  [register('ctx.register_tool("a", "t", {}, str)'), [], []],
  [register('ctx.register_hook("post_tool_call", print)'), [], []],
  [register("ctx.register_hook(hook_name='pre_tool_call', callback=print"), [], ['pre_tool_call']],
  [register('ctx.register_hook("pre_tool_cal", print)'), [], ['pre_tool_call']],
  [
    register('ctx.register_middleware("tool_execution", print)'),
    [],
    ['pre_tool_call', 'transform_tool_result'],
  ],
  [
    register('ctx.register_redaction_patterns([])'),
    [],
    ['transform_tool_result', 'transform_llm_output'],
  ],
  [register('ctx.register_hook(NAME, print)'), [], undefined],
  [
    register('ctx.register_hook(NAME, print)'),
    ['transform_terminal_output'],
    ['transform_tool_result'],
  ],
  [register('ctx.register_tool("a"); absent.install(ctx)'), [], undefined],
  [
    `${register('ctx.register_tool("a") # no register_hook')}def get(url):\n    fetch(url, ctx)`,
    [],
    [],
  ],
  [register('hasattr(ctx, "register_hook") and ctx.register_tool("a")'), [], []],
  ['from absent import register', [], undefined],
])(
  '%j, with the hooks %j in its manifest, may guard or redact on %j',
  (code, providesHooks, hooks) => {
    const folder = new Sandbox(plugin('snake', code)).at('plugins/snake');
    expect(declaredHooks({ code: { folder }, manifest: { providesHooks } } as never)).toEqual(
      hooks,
    );
  },
);

test.each([
  ['import absent\n    ctx.register_tool("a", "t", {}, str)', 'absent', 'ok'],
  [
    'ctx.register_hook("pre_tool_cal", print)',
    'Did you mean register_hook("pre_tool_call"',
    'blocked',
  ],
  [
    'ctx.register_hook("tool_request", print)',
    'Did you mean register_middleware("tool_request"',
    'blocked',
  ],
  ['ctx.register_guard(print)', "ctx has no 'register_guard'", 'blocked'],
])('a plugin that does %j does not load', async (body, problem, status) => {
  const box = new Sandbox({
    ...plugin('snake', `def register(ctx):\n    ${body}`),
    'config.yaml': 'plugins:\n  enabled: [snake]\n',
  });
  const { plugins } = managerIn(box);
  expect((await plugins.load()).failed).toMatchObject([
    { problem: expect.stringContaining(problem) },
  ]);
  const session = await plugins.startSession();
  expect((await session.runTool('Bash', { command: 'ls' }, echo)).status).toBe(status);
});
