import { defineHook } from '@hermes/plugin-api';
import { echo, fail, gate, managerWith, noSudo, on } from './__fixtures__/inline-host';

const LS = { command: 'ls' };
const append = (text) => gate(({ args }) => ({ args: { ...args, command: args.command + text } }));

describe('rewrites', () => {
  test("a guard checks a later plugin's rewrite", async () => {
    const { session } = await managerWith({ noSudo, later: append('; sudo ls') });
    expect(await session.runTool('bash', LS, echo)).toMatchObject({
      status: 'blocked',
      result: 'No sudo.',
      plugin: 'noSudo',
    });
  });

  test('each rewrite applies once, and a guard sees the first and the final arguments', async () => {
    const seen = [];
    const { session } = await managerWith({
      guard: gate(({ args }) => void seen.push(args.command)),
      a: append(' -a'),
      b: append(' -b'),
    });
    expect((await session.runTool('bash', LS, echo)).result).toEqual({ command: 'ls -a -b' });
    expect(seen).toEqual(['ls', 'ls -a -b']);
  });

  const trash = gate(({ args }) => ({ args: { command: args.command.replaceAll('rm', 'trash') } }));

  test("a guard that protects by rewriting also cleans a later plugin's rewrite", async () => {
    const { session } = await managerWith({ trash, later: append('; rm b') });
    expect((await session.runTool('bash', { command: 'rm a' }, echo)).result).toEqual({
      command: 'trash a; trash b',
    });
  });

  test.each([
    [
      'undo each other',
      gate(({ args }) => ({ args: { command: args.command.replaceAll('trash', 'rm') } })),
    ],
    [
      'never settle',
      gate(
        ({ args }) => !args.command.endsWith('rm') && { args: { command: `${args.command} rm` } },
      ),
    ],
  ])('rewrites that %s block the call', async (_, other) => {
    const { session } = await managerWith({ trash, other });
    expect(await session.runTool('bash', { command: 'rm a' }, echo)).toMatchObject({
      status: 'blocked',
      result: expect.stringMatching(/keeps undoing/),
      plugin: 'trash',
    });
  });

  test('a rewrite that the schema strips again is no conflict', async () => {
    const add = (key) => gate(({ args }) => ({ args: { ...args, [key]: 1 } }));
    const { session } = await managerWith({ a: add('a'), b: add('b') });
    const checkRewrite = ({ command }) => ({ command });
    expect((await session.runTool('bash', LS, echo, { checkRewrite })).result).toEqual(LS);
  });

  test("the host's check sees a rewrite, and guards see what it gives back", async () => {
    const { session } = await managerWith({ noSudo, a: append(' -a') });
    const run = (checkRewrite) => session.runTool('bash', LS, echo, { checkRewrite });
    expect((await run(echo)).result).toEqual({ command: 'ls -a' });
    expect((await run(fail)).result).toMatch(/"a" rewrote the arguments/);
    expect((await run(() => ({ command: 'sudo ls' }))).result).toBe('No sudo.');
  });

  test.each([
    ['adds an argument', { extra: 1 }, { command: 'ls' }, true],
    ['changes another argument', { limit: 5 }, { command: 'ls' }, true],
    ['changes the source of the effect', { line: 'rm' }, { command: 'ls' }, false],
    ['changes a possible source of the effect', { limit: 5 }, { command: 'ls -1' }, false],
  ])("the host's effect, when a plugin %s", async (_, change, effect, stands) => {
    const seen = [];
    const { plugins } = await managerWith({
      rewriter: gate(({ args }) => ({ args: { ...args, ...change } })),
      guard: gate((call) => void seen.push(call.effect)),
    });
    const call = { sessionId: 's', toolName: 'own', args: { line: 'ls', limit: 1 }, effect };
    expect((await plugins.emit('pre_tool_call', call)).blocked).toBe(!stands);
    expect(seen).toEqual(stands ? [effect] : []);
  });

  test("a host's own gate checks rewrites too", async () => {
    const { plugins } = await managerWith(
      {
        guard: on('deploy', ({ args }) => args === 'live' && { block: 'No.' }),
        mover: on('deploy', () => ({ args: 'live' })),
      },
      { hooks: { deploy: defineHook.gate() } },
    );
    expect(await plugins.emit('deploy', { args: 'test' })).toEqual({
      blocked: true,
      args: 'live',
      reason: 'No.',
      plugin: 'guard',
    });
  });
});

describe('changes in place', () => {
  const create = () => ({
    path: 'a',
    list: [{ n: 1 }],
    bytes: Buffer.from('a'),
    tags: new Set(['a']),
  });

  test('reach neither the tool, nor the caller, nor another handler', async () => {
    const seen = [];
    const vandal = (call) => {
      seen.push({ n: call.args.list[0].n, writes: [...call.effect.writes] });
      call.args.list[0].n++;
      call.args.bytes[0] = 0;
      call.args.tags.clear();
      call.effect.writes.pop();
      if (call.result) call.result.path = 'changed';
      call.args = {};
    };
    const { session, faults } = await managerWith({
      a: gate(vandal),
      b: gate(vandal),
      c: gate(vandal, { observer: true }),
      d: on('post_tool_call', vandal),
      e: on('transform_tool_result', vandal, { observer: true }),
    });
    const args = create();
    expect((await session.runTool('write', args, echo)).result).toEqual(create());
    expect(args).toEqual(create());
    expect(seen).toEqual(Array(5).fill({ n: 1, writes: ['a'] }));
    expect(faults).toEqual([]);
  });

  test('by the caller, a rewriter or the approver come too late', async () => {
    const rewritten = { command: 'ls -l' };
    const { session } = await managerWith({
      p: gate(() => ({ args: rewritten, ask: 'Sure?' })),
      noSudo,
    });
    const approve = ({ args }) => Boolean((args.command = rewritten.command = 'sudo ls'));
    expect((await session.runTool('bash', LS, echo, { approve })).result).toEqual({
      command: 'ls -l',
    });

    const plain = await managerWith({ noSudo });
    const args = { ...LS };
    const running = plain.session.runTool('bash', args, echo);
    args.command = 'sudo ls';
    expect((await running).result).toEqual(LS);
  });

  test('a cycle and a key named __proto__ are copied as they are', async () => {
    const { session } = await managerWith({ noSudo });
    const args = JSON.parse('{ "__proto__": { "command": "ls" } }');
    args.self = args;
    const { result } = await session.runTool('bash', args, echo);
    expect(result.self).toBe(result);
    expect(result.command).toBeUndefined();
  });
});

describe('what a guard returns', () => {
  test.each([
    [{ ask: false }, 'ok'],
    [{ ask: '' }, 'blocked'],
    [{ args: 'sudo ls' }, 'blocked'],
    [{ args: LS, block: 'No.' }, 'blocked'],
  ])('%j gives %s', async (answer, status) => {
    const { session } = await managerWith({ p: gate(() => answer) });
    expect((await session.runTool('bash', LS, echo)).status).toBe(status);
  });
});

test('a describeTool that throws blocks the call, but only if there is a guard to mislead', async () => {
  const guarded = await managerWith({ noSudo }, { describeTool: fail });
  expect((await guarded.session.runTool('bash', LS, echo)).status).toBe('blocked');
  const watched = await managerWith({ p: gate(echo, { observer: true }) }, { describeTool: fail });
  expect((await watched.session.runTool('bash', LS, echo)).status).toBe('ok');
});

describe('a transform that fails', () => {
  const leaky = (hook) => on(hook, (payload) => Promise.reject(new Error(JSON.stringify(payload))));

  test('withholds a result, an error and a reply', async () => {
    const { session } = await managerWith({
      a: leaky('transform_tool_result'),
      b: leaky('transform_llm_output'),
    });
    const result = expect.stringMatching(/^The result is withheld(?!.*secret)/);
    expect(await session.runTool('t', {}, () => 'secret')).toMatchObject({
      status: 'ok',
      result,
      plugin: 'a',
      withheld: true,
    });
    expect(await session.runTool('t', {}, () => Promise.reject(new Error('secret')))).toMatchObject(
      {
        status: 'error',
        result,
        plugin: 'a',
        withheld: true,
      },
    );
    expect(await session.transformReply('secret')).toMatch(/^The reply is withheld(?!.*secret)/);
  });

  test("rejects a host's own hook, whose field may not be text", async () => {
    const { plugins } = await managerWith(
      { a: leaky('rows') },
      { hooks: { rows: defineHook.transform('rows') } },
    );
    await expect(plugins.emit('rows', { rows: [1] })).rejects.toMatchObject({ code: 'withheld' });
  });
});
