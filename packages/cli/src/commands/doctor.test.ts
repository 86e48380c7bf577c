import { HERMES, Sandbox, until } from '#testing/sandbox';
import { boxWith, saying } from '../__fixtures__/plugins';

test('doctor reports exits, stray rejections, throws, clashes and false manifests', async () => {
  const box = boxWith('plugins: { enabled: [alpha, exits, strays, throws, lies, twin, ghost] }');
  box.plugin('plugins/exits', 'process.exit(0);');
  box.plugin('plugins/strays', 'export default () => { Promise.reject(new Error("stray")); }');
  box.plugin('plugins/throws', 'throw new Error("boom");');
  box.plugin('plugins/lies', saying('real'), 'provides_commands: [promised]');
  box.plugin('plugins/twin', saying('greet'));
  const { code, out } = await box.hermes('plugins', 'doctor', '--json', '--timeout', '60');
  expect(code).toBe(1);
  expect(
    Object.fromEntries(JSON.parse(out).map(({ name, faults }) => [name, faults.join()])),
  ).toEqual({
    alpha: '',
    exits: expect.stringMatching(/exit \(code 0\)/),
    strays: expect.stringMatching(/Error: stray at .*index\.mjs/),
    throws: expect.stringMatching(/boom/),
    lies: expect.stringMatching(/declares the command "promised".*registers the command "real"/),
    twin: expect.stringMatching(/taken by "alpha"/),
    ghost: expect.stringMatching(/not installed/),
  });
  expect(await box.hermes('plugins', 'doctor', 'alpha')).toEqual({
    code: 0,
    out: 'ok     alpha\n',
    err: '',
  });
});

test('doctor stops an endless loop', async () => {
  const box = boxWith('plugins: { enabled: [loops] }');
  box.plugin('plugins/loops', 'export default () => { for (;;); }');
  expect(await box.hermes('plugins', 'doctor', '--timeout', '0.5')).toMatchObject({
    code: 1,
    out: expect.stringContaining('endless loop'),
  });
});

test('doctor notes unknown and misplaced keys, and tool names that models refuse', async () => {
  const box = boxWith(
    'plugins: { enabled: [p], entries: { p: { size: 1, settings: { colur: red } } } }',
  );
  const tool = (name) =>
    `ctx.registerTool({ name: '${name}', description: '', parameters: {}, handler() {} });`;
  box.plugin(
    'plugins/p',
    `export default (ctx) => { ${tool('a.b')} ${tool('fine')} }`,
    'provides_tools: [a.b, fine]\nconfig_schema: { colour: str, size: int }',
  );
  const { code, out } = await box.hermes('plugins', 'doctor', '--json');
  expect(code).toBe(0);
  expect(JSON.parse(out)[0].notes).toEqual([
    expect.stringMatching(/unknown key "colur". Did you mean "colour"/),
    expect.stringMatching(/p\.size has no effect/),
    expect.stringMatching(/refuse the tool name "a\.b"/),
  ]);
});

test('doctor runs a plugin that is off only when given its path', async () => {
  const box = boxWith('plugins: { disabled: [alpha] }');
  box.plugin(`${box.cwd}/alpha`, '\nthrow new Error("boom");');
  const thrown = { code: 1, out: expect.stringMatching(/index\.mjs:2: boom/) };
  expect((await box.hermes('plugins', 'doctor', 'alpha')).out).toContain('its code was not run');
  expect(await box.hermes('plugins', 'doctor', './alpha')).toMatchObject(thrown);
  expect(
    await box.run([process.execPath, HERMES, 'plugins', 'doctor', '--ci'], {
      cwd: `${box.cwd}/alpha`,
    }),
  ).toMatchObject(thrown);
  expect(box.read('config.yaml')).toBe('plugins: { disabled: [alpha] }');
});

test('dev reloads at each save, and shows a fault with its line', async () => {
  const box = new Sandbox();
  const folder = `${box.cwd}/p`;
  box.plugin(folder, saying('first'));
  const { child, output, done } = box.start([process.execPath, HERMES, 'plugins', 'dev', 'p']);
  const shown = (text) =>
    until(
      () => output.out.includes(text),
      () => `"${text}" in ${output.out}${output.err}`,
    );
  await shown('commands: first');
  box.put(`${folder}/index.mjs`, '\n\nthrow new Error("boom");');
  await shown('index.mjs:3: boom');
  box.put(`${folder}/index.mjs`, saying('second'));
  await shown('commands: second');
  child.kill('SIGINT');
  await done;
  expect(box.surviving(['config.yaml', 'plugins'])).toEqual([]);
});

test("doctor examines a chosen provider, and skips one of the Python Hermes's own", async () => {
  const box = boxWith('memory: { provider: cloud }\ncontext: { engine: compressor }');
  box.plugin('plugins/memory/cloud', 'export default () => ({});');
  const { out } = await box.hermes('plugins', 'doctor', '--json');
  expect(JSON.parse(out)).toMatchObject([
    { name: 'memory/cloud', faults: [expect.stringContaining('no memory provider')] },
  ]);
});
