import { HERMES, Sandbox } from '#testing/sandbox';
import { openTerminal } from '#testing/terminal';
import { boxWith, saying } from '../__fixtures__/plugins';

test.each([
  ['plugins enable', 2, /missing required argument/],
  ['plugins lst', 2, /Did you mean one of list, ls/],
  ['plugins list --wide', 2, /unknown option/],
  ['nonsense', 2, /no command "nonsense"/],
  ['plugns', 2, /Did you mean "hermes plugins"/],
  ['install x', 2, /Did you mean "hermes plugins install"/],
  ['plugins config alpha --unset', 2, /takes a key/],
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

test('a command gets its text as typed, may return a prompt, and loads no other plugin', async () => {
  const box = new Sandbox({ 'config.yaml': 'plugins: { enabled: [other, review] }' });
  box.plugin('plugins/other', 'process.exit(9);', 'provides_commands: [other]');
  const command =
    "{ name: 'review', description: '', handler: ({ raw }) => ({ ok: true, text: '', prompt: `Review ${raw}.` }) }";
  box.plugin(
    'plugins/review',
    `export default (ctx) => { ctx.registerCommand(${command}); }`,
    'provides_commands: [review]',
  );
  expect(await box.hermes('review', "Ada's", 'patch')).toEqual({
    code: 0,
    out: "Review Ada's patch.\n",
    err: '',
  });
});

test("--help lists enabled plugins' commands, and survives a broken config", async () => {
  const box = boxWith('plugins: { enabled: [undeclared] }');
  box.plugin('plugins/undeclared', saying('shout'));
  expect((await box.hermes('--help')).out).toMatch(/^Usage: hermes[^]*commands:\n +shout *\n$/);
  box.put('config.yaml', 'plugins: [');
  expect(await box.hermes()).toEqual({
    code: 0,
    out: expect.stringMatching(/^Usage: hermes/),
    err: expect.stringContaining('config.yaml:1'),
  });
});

test('--version agrees with the listing', async () => {
  const box = new Sandbox();
  const [bundled] = JSON.parse((await box.hermes('plugins', 'list', '--json')).out);
  expect((await box.hermes('--version')).out).toBe(`${bundled.version}\n`);
});

test.each(['plugins list', 'plugins doctor', 'plugins update alpha', 'greet'])(
  '"%s" works from a deleted folder',
  async (line) => {
    const box = new Sandbox();
    box.plugin(`${box.base}/alpha`, saying('greet'));
    await box.hermes('plugins', 'install', `${box.base}/alpha`, '--enable');
    const fromDeleted = ['sh', '-c', 'mkdir old && cd old && rmdir ../old && exec "$@"', 'sh'];
    expect(
      await box.run([...fromDeleted, process.execPath, HERMES, ...line.split(' ')]),
    ).toMatchObject({ code: 0, err: '' });
  },
);

test.each(['--help', 'plugins --help', 'plugins install --help', 'plugins list', 'memory status'])(
  '"%s" fits 50 columns',
  async (line) => {
    const box = boxWith('plugins: { enabled: [alpha, ghost] }');
    const resized = `data:text/javascript,process.stdout.columns = process.stderr.columns = 50`;
    const { screen, code } = await openTerminal(box, [
      '--import',
      resized,
      HERMES,
      ...line.split(' '),
    ]).done;
    expect(code).toBe(0);
    expect(screen.split(/\r?\n/).filter((text) => text.length > 50)).toEqual([]);
  },
);
