import fs from 'node:fs';
import { HERMES, Sandbox } from '#testing/sandbox';
import { KEYS, openTerminal } from '#testing/terminal';

const saying = (name, text = `'${name}'`) =>
  `export default (ctx) => { ctx.registerCommand({ name: '${name}', description: '', handler: ({ argv }) => ${text} }); }`;

function boxWith(config = '') {
  const box = new Sandbox({ 'config.yaml': config });
  box.plugin(
    'plugins/alpha',
    saying('greet', 'argv.join("|")'),
    'version: 1.10\ndescription: "Says\\nhello"\nprovides_commands: [greet]',
  );
  return box;
}

describe('plugins list', () => {
  test('is a table, also for "plugins" off a terminal', async () => {
    const box = boxWith('plugins: { enabled: [alpha, ghost] }');
    const { out, code } = await box.hermes('plugins', 'ls', '--no-bundled');
    expect({ code, lines: out.split('\n') }).toEqual({
      code: 0,
      lines: [
        'Name   Status   Version  Description  Source',
        'alpha  enabled  1.10     Says hello   user',
        'ghost  missing',
        '  ! "ghost" is enabled but not installed. Install it, or disable it.',
        '',
      ],
    });
    expect(await box.hermes('plugins')).toEqual(await box.hermes('plugins', 'list'));
  });

  test('has JSON, plain lines and filters', async () => {
    const box = boxWith('plugins: { enabled: [disk-cleanup] }');
    expect(JSON.parse((await box.hermes('plugins', 'list', '--json', '--user')).out)).toEqual([
      {
        name: 'alpha',
        status: 'not enabled',
        version: '1.10',
        description: 'Says\nhello',
        source: 'user',
        path: box.at('plugins/alpha'),
        overrides: [],
      },
    ]);
    expect((await box.hermes('plugins', 'list', '--plain', '--enabled')).out).toMatch(
      /^disk-cleanup\tenabled\t[\d.]+\t[^\t]+\tbundled\n$/,
    );
  });

  test('lets no control character through', async () => {
    const box = new Sandbox();
    box.plugin('plugins/evil', '', 'name: "a\\e]0;x\\a"\ndescription: "\\e[31m\\x9b\\x7f\\r"');
    for (const args of [
      ['list'],
      ['list', '--json'],
      ['list', '--plain'],
      ['info', 'evil'],
      ['enable', 'evil'],
      ['doctor'],
    ]) {
      const { out, err } = await box.hermes('plugins', ...args);
      expect(out + err).toMatch(/\\x1b|\\u001b/);
      expect((out + err).replace(/[\n\t]/g, '')).not.toMatch(/\p{Cc}/u);
    }
    expect(JSON.parse((await box.hermes('plugins', 'list', '--json')).out)[0].name).toBe(
      'a\x1b]0;x\x07',
    );
  });

  test('exits 0 on a closed pipe, and creates no home', async () => {
    const box = new Sandbox();
    fs.rmdirSync(box.home);
    const { child, done } = box.start([process.execPath, HERMES, 'plugins', 'list']);
    child.stdout.destroy();
    expect(await done).toEqual({ code: 0, out: '', err: '' });
    expect(box.surviving(['.'])).toEqual([]);
  });

  test('has colour on a terminal, unless NO_COLOR is set', async () => {
    const box = boxWith();
    expect((await openTerminal(box, [HERMES, 'plugins', 'list']).done).raw).toContain('\x1b[');
    expect(
      (await openTerminal(box, [HERMES, 'plugins', 'list'], { NO_COLOR: '1' }).done).raw,
    ).not.toContain('\x1b');
  });
});

test.each([
  ['plugins enable', 2, /missing required argument/],
  ['plugins lst', 2, /Did you mean (list|ls)|one of/],
  ['plugins list --wide', 2, /unknown option/],
  ['nonsense', 2, /no command "nonsense"/],
  ['memory setup', 2, /Name one of: notes/],
  ['plugins enable alpah', 1, /Did you mean "alpha"/],
  ['greet', 1, /hermes plugins enable alpha/],
  ['-p missing plugins list', 1, /no profile "missing"/],
])('"%s" exits %d with a message and no stack', async (line, code, message) => {
  const run = await boxWith().hermes(...line.split(' '));
  expect(run).toEqual({ code, out: '', err: expect.stringMatching(message) });
  expect(run.err).not.toMatch(/^\s+at /m);
});

test("a plugin's command gets all its words, and the process ends though a timer is left", async () => {
  const box = boxWith('plugins: { enabled: [alpha, timer] }');
  box.plugin('plugins/timer', 'export default () => { setInterval(() => {}, 1000); }');
  expect(await box.hermes('/greet', '--help', '-p', 'a b')).toEqual({
    code: 0,
    out: '--help|-p|a b\n',
    err: '',
  });
});

test('--profile goes before or after a built-in command', async () => {
  const box = new Sandbox({ 'profiles/work/': '' });
  box.plugin('profiles/work/plugins/where', saying('where', 'ctx.home'));
  await box.hermes('plugins', 'enable', 'where', '--profile', 'work');
  expect(box.surviving(['config.yaml', 'profiles/work/config.yaml'])).toEqual([
    'profiles/work/config.yaml',
  ]);
  expect((await box.hermes('-p', 'work', 'where')).out).toBe(`${box.at('profiles/work')}\n`);
});

test('info says where a plugin is, why it is off, and its settings without secrets', async () => {
  const box = new Sandbox({
    'config.yaml':
      'plugins: { disabled: [disk-cleanup], entries: { disk-cleanup: { settings: { pass: sk-1, api_key: sk-2 } } } }',
  });
  box.plugin(
    'plugins/disk-cleanup',
    '',
    'config_schema: { pass: { type: secret }, size: { default: 3 } }',
  );
  const { out } = await box.hermes('plugins', 'info', 'disk-cleanup');
  expect(out).toMatch(/plugins\.disabled[^]*Source +user\nPath .*\nReplaces +bundled[^]*size: 3/);
  expect(out).not.toMatch(/sk-\d/);
});

test('doctor reports exits, strays, loops, throws, clashes and false manifests', async () => {
  const box = boxWith(
    'plugins: { enabled: [alpha, exits, strays, loops, throws, lies, twin, ghost] }',
  );
  box.plugin('plugins/exits', 'process.exit(0);');
  box.plugin('plugins/strays', 'export default () => { Promise.reject(new Error("stray")); }');
  box.plugin('plugins/loops', 'export default () => { for (;;); }');
  box.plugin('plugins/throws', 'throw new Error("boom");');
  box.plugin('plugins/lies', saying('real'), 'provides_commands: [promised]');
  box.plugin('plugins/twin', saying('greet'));
  const { code, out } = await box.hermes('plugins', 'doctor', '--json', '--timeout', '5');
  expect(code).toBe(1);
  expect(
    Object.fromEntries(JSON.parse(out).map(({ name, faults }) => [name, faults.join()])),
  ).toEqual({
    alpha: '',
    exits: expect.stringMatching(/exit \(code 0\)/),
    strays: expect.stringMatching(/Error: stray/),
    loops: expect.stringMatching(/endless loop/),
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

test('providers are chosen, shown and turned off, changing only their own keys', async () => {
  const original = 'memory:\n  memory_enabled: true # mine\nmodel: x\n';
  const box = new Sandbox({ 'config.yaml': original, 'hermes-agent/': '' });
  expect((await box.hermes('memory', 'setup', 'notes')).err).toMatch(/Python Hermes/);
  await box.hermes('context', 'use', 'window');
  expect((await box.hermes('memory', 'status')).out).toMatch(/^The memory provider is notes\./);
  expect(JSON.parse((await box.hermes('context', 'status', '--json')).out).chosen).toBe('window');

  const { out } = await box.run(
    box.script(`import { PluginManager } from '@hermes/plugin-discovery';
      const plugins = new PluginManager({ bundled: '${HERMES}/../../dist/plugins' });
      await plugins.load();
      await plugins.memory.remember('built in');
      console.log((await plugins.memory.recall('built'))[0].text, (await plugins.contextEngine.fit([])).length);`),
  );
  expect(out).toBe('built in 0\n');

  for (const word of ['memory', 'context']) await box.hermes(word, 'off');
  expect(box.read('config.yaml')).toBe(
    'memory:\n  memory_enabled: true # mine\n  provider: ""\nmodel: x\ncontext:\n  engine: ""\n',
  );
  box.put('config.yaml', 'memory: { provider: gone }');
  expect(await box.hermes('memory', 'status')).toMatchObject({
    code: 1,
    err: expect.stringMatching(/"gone" is not installed/),
  });
});

describe('the checklist', () => {
  const CONFIG = 'plugins:\n  enabled: [disk-cleanup, ghost] # mine\n';

  test('changes only what was toggled', async () => {
    const box = boxWith(CONFIG);
    const terminal = openTerminal(box, [HERMES, 'plugins']);
    await terminal.answer('ghost', KEYS.space, KEYS.down, KEYS.space, KEYS.enter);
    expect((await terminal.done).code).toBe(0);
    expect(box.read('config.yaml')).toBe(
      'plugins:\n  enabled: [ghost, alpha] # mine\n  disabled:\n    - disk-cleanup\n',
    );
  });

  test.each([
    [[KEYS.enter]],
    [[KEYS.space, KEYS.space, KEYS.enter]],
    [[KEYS.space, KEYS.escape]],
    [[KEYS.space, KEYS.interrupt]],
  ])('writes nothing after %j', async (keys) => {
    const box = boxWith(CONFIG);
    const state = () => ({
      files: box.snapshot(),
      changedAt: fs.statSync(box.at('config.yaml')).ctimeMs,
    });
    const before = state();
    const terminal = openTerminal(box, [HERMES, 'plugins']);
    await terminal.answer('ghost', ...keys);
    expect((await terminal.done).screen).toContain('Nothing was changed.');
    expect(state()).toEqual(before);
  });

  test("leads to a provider's picker, which asks for its settings until they fit", async () => {
    const box = new Sandbox();
    const terminal = openTerminal(box, [HERMES, 'plugins']);
    await terminal.answer('Change the context engine', KEYS.down, KEYS.space, KEYS.enter);
    await terminal.answer('Which memory provider?', KEYS.enter);
    await terminal.answer('file:', KEYS.enter);
    await terminal.answer('limit:', 'x', KEYS.enter);
    await terminal.answer('must be a whole number', '9', KEYS.enter);
    await terminal.done;
    expect(box.read('config.yaml')).toBe(
      'memory:\n  provider: notes\nplugins:\n  entries:\n    memory/notes:\n      settings:\n        limit: 9\n',
    );
  });
});
