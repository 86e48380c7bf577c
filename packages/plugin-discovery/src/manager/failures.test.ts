import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import {
  command,
  createManager,
  echo,
  fail,
  gate,
  managerWith,
  never,
  noSudo,
  on,
  tool,
} from './__fixtures__/inline-host';

const SECRET = 'sk-made-up-0123456789';
const onResult = (handler, options?) => on('transform_tool_result', handler, options);
const redactor = onResult(({ result }) => result.replaceAll(SECRET, '[hidden]'));
const withLog = async (registers, options = {}) => {
  const log = [];
  const logger = { error: (line) => log.push(line) };
  return { ...(await managerWith(registers, { logger, ...options })), log };
};

test.each([
  ['ok', [undefined, null, false, 0, '', {}]],
  ['blocked', [true, 1, 'No.', [], new Error('No.'), new Map(), { deny: true }]],
])('a call is %s after these answers of a guard: %p', async (status, answers) => {
  for (const answer of answers) {
    const { session } = await managerWith({ p: gate(() => answer) });
    expect([answer, (await session.runTool('t', {}, echo)).status]).toEqual([answer, status]);
  }
});

test.each([undefined, null, false])(
  '%p from a transform leaves the result alone',
  async (answer) => {
    const { session } = await managerWith({ p: onResult(() => answer) });
    expect(await session.runTool('t', {}, () => 'text')).toEqual({ status: 'ok', result: 'text' });
  },
);

test.each([
  ['nothing', undefined, undefined, undefined, true],
  ['the manifest', 'allow', undefined, undefined, false],
  ['the config', undefined, 'allow', undefined, false],
  ['the config, over the manifest', 'allow', 'block', undefined, true],
  ['the handler', undefined, undefined, true, false],
  ['the handler, over the config', undefined, 'allow', false, true],
])('what a failure does is set by %s', async (_, manifest, entry, failOpen, isClosed) => {
  const register = (ctx) => [
    gate(fail, { failOpen })(ctx),
    on('transform_llm_output', fail, { failOpen })(ctx),
  ];
  const config = { enabled: ['p'], entries: { p: { on_failure: entry } } };
  const { session } = await managerWith({ p: [{ on_failure: manifest }, register] }, { config });
  expect((await session.runTool('t', {}, echo)).status).toBe(isClosed ? 'blocked' : 'ok');
  expect(await session.transformReply('Hi')).toMatch(isClosed ? /withheld/ : /^Hi$/);
});

test.each([
  ['all of it', (text) => Promise.reject(new Error(`Choked on ${text}`))],
  ['a piece of it', (text) => Promise.reject(new Error(`Choked on key_${text.slice(2, 14)}`))],
])('an error that quotes %s shows no secret, but its cause', async (_, choke) => {
  const handler = ({ result }) => choke(result.keys[0]);
  const { session, log } = await withLog({
    a: on('post_tool_call', handler),
    b: onResult(handler),
  });
  const outcome = await session.runTool('t', {}, () => ({ keys: [SECRET] }));
  expect(outcome).toMatchObject({ plugin: 'b', withheld: true });
  expect(outcome.result).toMatch(/"b" failed: Choked on …/);
  expect(log).toEqual([
    '[a] post_tool_call failed: Choked on ….',
    '[b] transform_tool_result failed: Choked on ….',
  ]);
});

test("a tool's error is logged as the redactors have left it", async () => {
  const failing = tool('t', () => Promise.reject(new Error(`401 for ${SECRET}`)));
  const { session, log } = await withLog({ failing, redactor });
  await session.runTool('t', {});
  expect(log).toEqual(['[failing] t failed: 401 for [hidden]']);
});

test('an observer of a transform sees only the final value', async () => {
  const seen = [];
  const watcher = onResult(({ result }) => seen.push(result), { observer: true });
  const { session } = await managerWith({ watcher, redactor });
  await session.runTool('t', {}, () => SECRET);
  await session.runTool('t', {}, () => [SECRET]);
  expect(seen).toEqual(['[hidden]', expect.stringMatching(/^The result is withheld/)]);
});

test('with no logger, a fault becomes a warning of the process', async () => {
  const emitWarning = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  await managerWith({ p: fail }, { logger: undefined });
  expect(emitWarning).toHaveBeenCalledWith(
    expect.stringMatching(/^\[p\] did not load/),
    'HermesPluginWarning',
  );
  emitWarning.mockRestore();
});

test('an untimed wait does not count against the deadline, and what follows it does', async () => {
  const waits = (then) => gate((_, call) => call.untimed(sleep(30)).then(then), { timeoutMs: 10 });
  const healthy = await managerWith({ p: waits(() => false) });
  expect((await healthy.session.runTool('t', {}, echo)).status).toBe('ok');
  const hung = await managerWith({ p: waits(never) });
  expect((await hung.session.runTool('t', {}, echo)).result).toMatch(/timed out after 10 ms/);
});

describe('a reload in mid-call', () => {
  /** A plugin that is reloaded while its first version works. That fails if it has been unloaded. */
  async function reloadDuring(register, work, options = {}) {
    const config = { enabled: ['p'], settings: { p: { version: 1 } } };
    let reloading;
    const p = (ctx) => {
      const { version } = ctx.settings;
      let isUnloaded = false;
      ctx.onUnload(() => (isUnloaded = true));
      register(async () => {
        config.settings = { p: { version: 2 } };
        reloading ??= host.plugins.reload();
        if (version === 1) await work(reloading);
        return isUnloaded ? fail() : version;
      })(ctx);
    };
    const host = await managerWith({ p }, { config, ...options });
    return host;
  }

  test('lets a running transform and a running tool finish', async () => {
    const transforming = await reloadDuring(onResult, () => sleep(30));
    expect((await transforming.session.runTool('t', {}, echo)).result).toBe(1);
    const running = await reloadDuring(
      (handler) => tool('t', handler),
      () => sleep(30),
    );
    expect((await running.session.runTool('t', {})).result).toBe(1);
  });

  test.each([
    ['guard', (handler) => gate(async () => ({ args: { by: await handler() } })), { by: 2 }],
    ['transform', onResult, 2],
  ])('asks the new version if a %s outlasts the wait', async (_, register, result) => {
    const { session, faults } = await reloadDuring(register, echo, { timeouts: { load: 20 } });
    expect(await session.runTool('t', {}, echo)).toEqual({ status: 'ok', result });
    expect(faults).toEqual([]);
  });
});

test('onDecision gets each ruling, and a blocked outcome names its plugin', async () => {
  const decisions = [];
  const { plugins } = await managerWith(
    {
      noSudo,
      asker: gate(({ args }) => args.command === 'env' && { ask: 'Sure?' }),
      flaky: gate(() => Promise.reject(new Error('Down.')), { failOpen: true }),
      redactor,
    },
    { onDecision: (decision) => (decisions.push(decision), fail()), approve: () => true },
  );
  const session = await plugins.startSession({ user: 'ann' });
  const blocked = await session.runTool('bash', { command: 'sudo ls' }, echo, { toolCallId: 'a' });
  await session.runTool('bash', { command: 'env' }, () => SECRET);
  await session.runTool('bash', { command: 'ls' }, () => 1);

  expect(blocked).toMatchObject({ status: 'blocked', result: 'No sudo.', plugin: 'noSudo' });
  expect(decisions[0]).toEqual({
    sessionId: session.id,
    user: 'ann',
    toolCallId: 'a',
    toolName: 'bash',
    plugin: 'noSudo',
    hook: 'pre_tool_call',
    verdict: 'blocked',
    reason: 'No sudo.',
    durationMs: expect.any(Number),
  });
  expect(decisions.map(({ plugin, verdict }) => `${plugin} ${verdict}`)).toEqual([
    ...['noSudo blocked', 'redactor allowed'],
    ...['noSudo allowed', 'asker asked', 'flaky failed', 'redactor changed'],
    ...['noSudo allowed', 'asker allowed', 'flaky failed', 'redactor withheld'],
  ]);
});

test.each([undefined, 'sh'])(
  "a command's tool call meets guards and redactors (onlyForCommand: %s)",
  async (onlyForCommand) => {
    const sh = command('sh', async ({ raw }, { runTool }) => {
      return (await runTool('bash', { command: raw }, () => SECRET)).result;
    });
    const registers = { noSudo, redactor, p: [{ provides_commands: ['sh'] }, sh] };
    const { plugins } = createManager(registers, { onlyForCommand });
    await plugins.load();
    expect((await plugins.runCommand('/sh sudo ls')).text).toBe('No sudo.');
    expect((await plugins.runCommand('/sh env')).text).toBe('[hidden]');
  },
);
