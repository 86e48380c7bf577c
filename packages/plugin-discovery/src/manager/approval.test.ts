import { echo, fail, gate, managerWith, never, noSudo } from './__fixtures__/inline-host';

const LS = { command: 'ls' };
const careful = gate(() => ({ ask: 'Sure?' }));
const longListing = gate(() => ({ args: { command: 'ls -l' } }));

test.each([
  ['says yes', () => Promise.resolve(true), 'ok'],
  ['says no', () => false, 'blocked'],
  ['gives text', () => 'no', 'blocked'],
  ['throws', fail, 'blocked'],
  ['is absent', undefined, 'blocked'],
])('an ask, when the approver %s', async (_, approve, status) => {
  const { plugins } = await managerWith({ careful });
  const session = await plugins.startSession({ approve });
  expect((await session.runTool('bash', LS, echo)).status).toBe(status);
  const call = { sessionId: session.id, toolName: 'bash', args: LS };
  expect((await plugins.emit('pre_tool_call', call)).blocked).toBe(status === 'blocked');
});

test('the user is asked once, about the final arguments, and observers come after the answer', async () => {
  const events = [];
  const { session } = await managerWith(
    {
      watcher: gate(() => events.push('observed'), { observer: true }),
      first: gate(({ args }) => ({ ask: `Run ${args.command}?` })),
      longListing,
      careful,
    },
    { approve: (request) => events.push(request) > 0 },
  );
  await session.runTool('bash', LS, echo);
  expect(events).toEqual([
    {
      plugin: 'careful',
      reason: 'Sure?\nRun ls -l?',
      toolName: 'bash',
      args: { command: 'ls -l' },
    },
    'observed',
  ]);
});

test('a block wins without asking', async () => {
  const asked = [];
  const { session } = await managerWith(
    { careful, noSudo },
    { approve: (request) => asked.push(request) > 0 },
  );
  expect((await session.runTool('bash', { command: 'sudo ls' }, echo)).result).toBe('No sudo.');
  expect(asked).toEqual([]);
});

test('a guard that is enabled while the user thinks still sees the call', async () => {
  const config = { enabled: ['careful'] };
  const { plugins, session } = await managerWith({ careful, noSudo }, { config });
  const approve = async () => {
    config.enabled.push('noSudo');
    return Boolean(await plugins.reload());
  };
  expect((await session.runTool('bash', { command: 'sudo ls' }, echo, { approve })).result).toBe(
    'No sudo.',
  );
});

test.each([
  ['an abort', ({ controller }) => controller.abort()],
  ["the session's end", ({ session }) => session.end()],
  ['close()', ({ plugins }) => plugins.close()],
])('%s ends the wait for an answer, and the tool does not run', async (_, interrupt) => {
  const host = { ...(await managerWith({ careful })), controller: new AbortController() };
  let asking,
    hasRun = false;
  const approve = (_request, { signal }) => ((asking = signal), void interrupt(host), never());
  const outcome = await host.session.runTool('bash', LS, () => (hasRun = true), {
    approve,
    signal: host.controller.signal,
  });
  expect(outcome).toMatchObject({ status: 'error', error: asking.reason });
  expect(asking.aborted).toBe(true);
  expect(hasRun).toBe(false);
});

describe("a framework's own approval", () => {
  test('checkTool asks nobody, and the call goes on without running its guards again', async () => {
    const events = [];
    const { session } = await managerWith(
      {
        guard: gate(
          ({ args }) => (
            events.push('guard'),
            { ask: 'Sure?', args: { ...args, n: events.length } }
          ),
        ),
        watcher: gate(() => events.push('observer'), { observer: true }),
      },
      { approve: () => events.push('approver') },
    );
    const { blocked, ask, toolCallId } = await session.checkTool('bash', LS);
    expect(blocked).toBe(true);
    expect(events).toEqual(['guard']);

    const outcome = await session.runTool('bash', LS, echo, { toolCallId, approved: ask.args });
    expect(outcome).toEqual({ status: 'ok', result: { command: 'ls', n: 1 } });
    expect(events).toEqual(['guard', 'observer']);
  });

  test('an approval holds in another process, but only for those final arguments', async () => {
    const { session } = await managerWith({ careful, longListing });
    const run = async (approved) => (await session.runTool('bash', LS, echo, { approved })).status;
    expect(await run({ command: 'ls -l' })).toBe('ok');
    expect(await run(LS)).toBe('blocked');
    expect(await run(true)).toBe('blocked');
  });

  test('other arguments under a checked id are checked afresh', async () => {
    const { session } = await managerWith({ noSudo });
    const { toolCallId } = await session.checkTool('bash', LS);
    expect(
      (await session.runTool('bash', { command: 'sudo ls' }, echo, { toolCallId })).result,
    ).toBe('No sudo.');
  });
});

test('guards are not shown the lines that set up the shell, but any other rewrite', async () => {
  const [seen, asked] = [[], []];
  const setUp = (change) => gate(({ args }) => ({ args: change(args) }), { setsUpShell: true });
  const withLine = (line) => setUp(({ command }) => ({ command: `${line}\n${command}` }));
  const watch = gate(({ args }) => (seen.push(args.command), { ask: 'Sure?' }));
  const approve = ({ args }) => asked.push(args.command) > 0;
  const { session } = await managerWith({ a: withLine('A=1'), b: withLine('B=1'), watch });
  const reviewed = await session.checkTool('bash', { command: 'ls' }, { toolCallId: '1' });
  const call = await session.beforeTool('bash', { command: 'ls' }, { toolCallId: '1', approve });
  expect(call).toMatchObject({ blocked: false, args: reviewed.args });
  expect([seen, asked]).toEqual([['ls'], ['B=1\nA=1\nls']]);

  for (const change of [
    ({ command }) => ({ command: `sudo ${command}` }),
    ({ command }) => ({ command: `sudo -v\n${command}`, cwd: '/' }),
  ]) {
    const other = await managerWith({ a: setUp(change), noSudo });
    expect((await other.session.runTool('bash', { command: 'ls' }, echo)).result).toBe('No sudo.');
  }
});

test('a guard marked afterApproval runs only for a call that all others have allowed', async () => {
  const seen = [];
  const { session } = await managerWith({
    late: gate(({ args }) => (seen.push(args.command), { block: 'Too late.' }), {
      afterApproval: true,
    }),
    noSudo,
    careful,
  });
  const run = (command, answer) =>
    session.runTool('bash', { command }, echo, { approve: () => answer });
  await session.checkTool('bash', { command: 'checked' });
  await run('sudo ls', true);
  await run('refused', false);
  expect((await run('ls', true)).result).toBe('Too late.');
  expect(seen).toEqual(['ls']);
});
