import * as v from 'valibot';
import { echo, gate, managerWith, noSudo, on, tool } from './__fixtures__/inline-host';

const shell = (parameters) =>
  tool('run', echo, { parameters, effect: ({ line }) => ({ command: line }) });

describe('a tool with a Standard Schema', () => {
  const parameters = v.object({
    line: v.pipe(v.string(), v.trim()),
    limit: v.optional(v.number(), 5),
  });

  test('is listed with JSON Schema, and gets only parsed arguments', async () => {
    const { plugins, session, faults } = await managerWith({ p: shell(parameters), noSudo });
    expect(plugins.tools[0].parameters).toMatchObject({
      properties: { line: { type: 'string' } },
      required: ['line'],
    });
    expect((await session.runTool('run', { line: ' ls ' })).result).toEqual({
      line: 'ls',
      limit: 5,
    });
    expect((await session.runTool('run', { line: 'sudo ls' })).status).toBe('blocked');
    expect(await session.runTool('run', { line: 7 })).toMatchObject({
      status: 'error',
      result: expect.stringMatching(/not valid: line: /),
      error: { code: 'bad-arguments' },
    });
    expect(faults).toEqual([]);
  });

  test('shows guards its defaults', async () => {
    const { session } = await managerWith({
      p: shell(v.object({ line: v.optional(v.string(), 'sudo ls') })),
      noSudo,
    });
    expect((await session.runTool('run', {})).status).toBe('blocked');
  });

  test('checks a rewrite, and transforms no value twice', async () => {
    const { session } = await managerWith({
      p: tool('run', echo, {
        parameters: v.object({
          words: v.pipe(
            v.string(),
            v.transform((text) => text.split(' ')),
          ),
          limit: v.optional(v.number()),
        }),
      }),
      rewriter: gate(({ args }) => ({
        args: { ...args, limit: args.words[0] === 'bad' ? 'x' : 1 },
      })),
    });
    expect((await session.runTool('run', { words: 'a b' })).result).toEqual({
      words: ['a', 'b'],
      limit: 1,
    });
    expect((await session.runTool('run', { words: 'bad' })).status).toBe('blocked');
  });

  test('needs a jsonSchema if its library has no converter', async () => {
    const old = { '~standard': { version: 1, vendor: 'old', validate: (value) => ({ value }) } };
    const warnings = [];
    const jsonSchema = { type: 'object', required: ['line'] };
    const { plugins } = await managerWith(
      {
        without: tool('a', echo, { parameters: old }),
        with: tool('b', echo, { parameters: old, jsonSchema }),
      },
      { logger: { warn: (message) => warnings.push(message) } },
    );
    expect(warnings).toEqual([expect.stringMatching(/"a".*Give the tool a "jsonSchema"/)]);
    expect(plugins.tools.map(({ parameters }) => parameters)).toEqual([
      { type: 'object' },
      jsonSchema,
    ]);
  });
});

test("a plugin's tool of the same name does not hide what the host's tool does", async () => {
  const { session } = await managerWith({
    p: tool('bash', echo, { effect: () => ({ writes: [] }) }),
    noSudo,
  });
  expect((await session.runTool('bash', { command: 'sudo ls' }, echo)).status).toBe('blocked');
});

describe('beforeTool and afterTool', () => {
  test('fire the same hooks as runTool', async () => {
    const seen = [];
    const { session } = await managerWith({
      noSudo,
      after: on('post_tool_call', ({ status, result, effect }) =>
        seen.push({ status, result, ...effect }),
      ),
      louder: on('transform_tool_result', ({ result }) => `${result}!`),
    });
    const before = (command) => session.beforeTool('bash', { command });
    const error = new RangeError('too far');
    expect(await session.afterTool(await before('ls'), { result: 'a' })).toEqual({
      status: 'ok',
      result: 'a!',
    });
    expect((await session.afterTool(await before('cd'), { error })).error).toBe(error);
    expect(await session.afterTool(await before('sudo'))).toMatchObject({
      status: 'blocked',
      result: 'No sudo.!',
      plugin: 'noSudo',
    });
    expect(seen).toEqual([
      { status: 'ok', result: 'a', command: 'ls' },
      { status: 'error', result: 'too far', command: 'cd' },
      { status: 'blocked', result: 'No sudo.', command: 'sudo' },
    ]);
  });

  test("a plugin's tool runs only for a call that was allowed, with the arguments that were", async () => {
    const { session } = await managerWith({ p: shell({}), noSudo });
    const options = { pluginTool: true };
    const call = await session.beforeTool('run', { line: 'ls' }, options);
    call.args.line = 'sudo ls';
    expect(await session.runPluginTool(call)).toEqual({ line: 'ls' });

    const blocked = await session.beforeTool('run', { line: 'sudo ls' }, options);
    const onlyChecked = await session.checkTool('run', { line: 'ls' }, options);
    for (const refused of [blocked, onlyChecked, { ...call }])
      await expect(session.runPluginTool(refused)).rejects.toMatchObject({
        code: 'call-not-allowed',
      });
  });
});

test('a tool that rejects with nothing has still failed', async () => {
  const { session } = await managerWith({});
  // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- that is the case under test
  expect((await session.runTool('t', {}, () => Promise.reject())).status).toBe('error');
});

test('a call that is aborted already reaches no guard, and does not run', async () => {
  const seen = [];
  const { session } = await managerWith({ p: gate(() => void seen.push('guard')) });
  const outcome = await session.runTool('t', {}, () => seen.push('ran'), {
    signal: AbortSignal.abort(),
  });
  expect(outcome.status).toBe('error');
  expect(seen).toEqual([]);
});

test('arguments or a result that are nested too deeply cost only that call', async () => {
  const nested = (levels) => JSON.parse(`${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`);
  const { session, faults } = await managerWith({
    noSudo,
    watcher: on('post_tool_call', () => undefined),
    redactor: on('transform_tool_result', () => undefined),
  });
  const loop = { name: 'loop', next: {} };
  loop.next = loop;
  for (const data of [nested(1000), loop])
    expect((await session.runTool('x', data, echo)).status).toBe('ok');
  for (const levels of [1001, 100_000]) {
    expect(await session.runTool('x', nested(levels), () => 'ran')).toEqual({
      status: 'blocked',
      result: 'The arguments of x are nested past the limit of 1,000 levels. Flatten them.',
    });
    expect(await session.runTool('x', {}, () => nested(levels))).toEqual({
      status: 'error',
      result: expect.stringContaining('its result is nested past the limit of 1,000 levels'),
    });
  }
  expect(faults).toEqual([]);
});
