import { setImmediate as nextTurn } from 'node:timers/promises';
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
} from './__fixtures__/inline-host';

const SUDO = { command: 'sudo ls' };
const emitSudo = (plugins) =>
  plugins.emit('pre_tool_call', { sessionId: 's', toolName: 'bash', args: SUDO });

test('a session or a gate that comes before load() has its guards', async () => {
  const session = await createManager({ noSudo }).plugins.startSession();
  expect((await session.runTool('bash', SUDO, echo)).result).toBe('No sudo.');
  expect((await emitSudo(createManager({ noSudo }).plugins)).reason).toBe('No sudo.');
});

test('after a first load that failed, nothing runs until one succeeds', async () => {
  let config = fail;
  const { plugins } = createManager({ noSudo }, { config: () => config() });
  await expect(plugins.load()).rejects.toThrow('JSON');
  await expect(plugins.startSession()).rejects.toThrow('JSON');
  expect((await emitSudo(plugins)).blocked).toBe(true);

  config = () => ({ enabled: ['noSudo'] });
  await plugins.load();
  config = fail;
  await expect(plugins.reload()).rejects.toThrow('JSON');
  const session = await plugins.startSession();
  expect((await session.runTool('bash', SUDO, echo)).result).toBe('No sudo.');
});

test.each([
  ['fails', { guard: fail }, /"guard" did not load.*JSON/],
  ['is not enabled', {}, /"guard" did not load. It is not enabled/],
])('load() rejects if a required plugin %s', async (_, registers, message) => {
  const { plugins } = createManager(registers, { required: ['guard'] });
  await expect(plugins.load()).rejects.toThrow(message);
  await expect(plugins.startSession()).rejects.toMatchObject({ code: 'required-plugin' });
});

test('open sessions run no tool while a required plugin is off', async () => {
  const { plugins, session, config } = await managerWith({ noSudo }, { required: ['noSudo'] });
  config.enabled = [];
  await expect(plugins.reload()).rejects.toMatchObject({ code: 'required-plugin' });
  expect((await session.runTool('bash', {}, echo)).status).toBe('blocked');
  config.enabled = ['noSudo'];
  await plugins.reload();
  expect((await session.runTool('bash', {}, echo)).status).toBe('ok');
});

test('a closed manager starts no session and passes no gate, until it loads again', async () => {
  const { plugins } = await managerWith({ noSudo });
  const closing = plugins.close();
  await expect(plugins.startSession()).rejects.toMatchObject({ code: 'manager-closed' });
  await closing;
  expect((await emitSudo(plugins)).blocked).toBe(true);

  void plugins.load();
  const session = await plugins.startSession();
  expect((await session.runTool('bash', SUDO, echo)).result).toBe('No sudo.');
});

test('a result that arrives after close() does not get past the redactor', async () => {
  const { plugins, session } = await managerWith({
    p: on('transform_tool_result', () => 'hidden'),
  });
  const outcome = await session.runTool('t', {}, () => plugins.close().then(() => 'secret'));
  expect(outcome).toMatchObject({ result: expect.stringMatching(/withheld/), withheld: true });
});

test('a plugin that arrives is told once of each session that is open', async () => {
  const told = [];
  const listen = (name) =>
    on('on_session_start', ({ sessionId, user }) => told.push(`${name} ${user ?? sessionId}`));
  const config = { enabled: ['old'] };
  const { plugins } = createManager({ old: listen('old'), new: listen('new') }, { config });
  await (await plugins.startSession({ user: 'gone' })).end();
  await plugins.startSession({ user: 'open' });
  await plugins.emit('on_session_start', { sessionId: 'emitted' });
  told.length = 0;

  config.enabled.push('new');
  await Promise.all([plugins.reload(), plugins.startSession({ user: 'meanwhile' })]);
  await plugins.reload();
  expect(told).toEqual(['new open', 'new emitted', 'old meanwhile', 'new meanwhile']);
});

test('a rewriter that is reloaded in mid-call rewrites once', async () => {
  const config = { enabled: ['wrap', 'reloader'], settings: { wrap: { with: 'old' } } };
  const { plugins, session } = await managerWith(
    {
      wrap: (ctx) =>
        gate(({ args }) => ({ args: { command: `${ctx.settings.with} ${args.command}` } }))(ctx),
      reloader: gate(async () => {
        if (config.settings.wrap.with === 'new') return;
        config.settings = { wrap: { with: 'new' } };
        await plugins.reload();
      }),
    },
    { config },
  );
  expect((await session.runTool('bash', { command: 'ls' }, echo)).result).toEqual({
    command: 'new ls',
  });
});

test('close() ends many sessions a few at a time, with the event loop turning between them', async () => {
  const turns = [];
  let [turn, running, mostAtOnce] = [0, 0, 0];
  const { plugins } = createManager({
    p: on('on_session_end', async () => {
      turns.push(turn);
      mostAtOnce = Math.max(mostAtOnce, ++running);
      for (let wait = 0; wait < 60; wait++) await nextTurn();
      running--;
    }),
  });
  await Promise.all(Array.from({ length: 100 }, () => plugins.startSession()));
  let ticker;
  const tick = () => (ticker = setImmediate(() => (turn++, tick())));
  jest.useFakeTimers({
    doNotFake: ['setImmediate', 'clearImmediate', 'nextTick', 'queueMicrotask'],
  });
  tick();
  await plugins.close().finally(() => jest.useRealTimers());
  clearImmediate(ticker);
  expect(new Set(turns).size).toBeGreaterThanOrEqual(99);
  expect(mostAtOnce).toBeLessThanOrEqual(32);
});

test('close() gets past ends that hang', async () => {
  const { plugins, faults } = createManager({ p: on('on_session_end', never, { timeoutMs: 10 }) });
  await Promise.all(Array.from({ length: 70 }, () => plugins.startSession()));
  await plugins.close();
  expect(faults).toHaveLength(70);
});

test('a redactor that is reloaded while a result is on its way still hides it', async () => {
  const config = { enabled: ['reloader', 'redactor'], settings: {} };
  const { plugins, session } = await managerWith(
    {
      reloader: on('transform_tool_result', async () => {
        config.settings = { redactor: { edited: true } };
        await plugins.reload();
      }),
      redactor(ctx) {
        const secrets = new Set(['secret']);
        ctx.onUnload(() => secrets.clear());
        const redact = ({ result }) => (secrets.has(result) ? 'hidden' : result);
        on('transform_tool_result', redact)(ctx);
      },
    },
    { config },
  );
  expect((await session.runTool('t', {}, () => 'secret')).result).toBe('hidden');
});

test('a logger that throws costs no guard at a reload', async () => {
  const config = { enabled: ['guard'], settings: {} };
  const { plugins, session } = await managerWith(
    { guard: (ctx) => (ctx.onUnload(fail), noSudo(ctx)) },
    { config, logger: { error: fail } },
  );
  config.settings = { guard: { edited: true } };
  await plugins.reload();
  expect((await session.runTool('bash', SUDO, echo)).result).toBe('No sudo.');
});

test('a manager that loaded only for a command runs it, and nothing that needs a guard', async () => {
  const { plugins } = createManager(
    { noSudo, p: [{ provides_commands: ['hello'] }, command('hello')] },
    { onlyForCommand: 'hello', required: ['noSudo'] },
  );
  await plugins.load();
  expect((await plugins.runCommand('/hello')).text).toBe('hello');
  await expect(plugins.startSession()).rejects.toMatchObject({ code: 'command-only' });
  expect((await emitSudo(plugins)).blocked).toBe(true);
});
