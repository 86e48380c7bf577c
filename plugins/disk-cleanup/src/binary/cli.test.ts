import { CLEANUP } from '#testing/sandbox';
import { World } from '../__fixtures__/world';

test('with no arguments it says what it is for and where to start', async () => {
  expect(await new World().cleanup()).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Removes the throw-away files[^]*cleanup scan[^]*cleanup attach/),
  });
});

test.each([
  ['attach --help', /^Usage: hermes-disk-cleanup attach[^]*--allow-scratch/],
  ['help detach', /^Usage: hermes-disk-cleanup detach[^]*--dry-run/],
  ['doctor -h', /^Usage: hermes-disk-cleanup doctor[^]*exits 1/],
  ['hook --help', /^Usage: hermes-disk-cleanup hook/],
  ['--help', /--profile[^]*quick[^]*attach/],
])('"%s" prints its own help', async (line, help) => {
  expect(await new World().cleanup(...line.split(' '))).toMatchObject({
    code: 0,
    out: expect.stringMatching(help),
  });
});

test.each([
  ['claude', 'claude-code'],
  ['Claude Code', 'claude-code'],
  ['gemini-cli', 'gemini'],
  ['codx', 'codex'],
  ['vim', undefined],
])('for the agent "%s" it suggests %s', async (typed, meant) => {
  const { code, err } = await new World().cleanup('attach', typed);
  expect({ code, suggested: /Did you mean "(.+)"\?/.exec(err)?.[1] }).toEqual({
    code: 2,
    suggested: meant,
  });
});

test('a typo in one of its own commands gets a suggestion', async () => {
  expect((await new World().cleanup('atach')).err).toContain('Did you mean "attach"?');
});

test('with no terminal, attach with no name lists what it found, and writes nothing', async () => {
  const world = new World({ '../.gemini/': '', '../bin/codex': '', 'state.db': '' });
  world.sh('chmod +x ../bin/codex');
  world.env.PATH = `${world.user}/bin`;
  const before = world.snapshot();
  expect(await world.cleanup('attach')).toMatchObject({
    code: 2,
    err: expect.stringContaining('Found hermes, codex, gemini.'),
  });
  expect(world.snapshot()).toEqual(before);
});

test('attach shows its JSON only with --verbose', async () => {
  const world = new World();
  expect((await world.cleanup('attach', 'codex', '--dry-run')).out).not.toContain('"command"');
  expect((await world.cleanup('attach', 'codex', '--dry-run', '--verbose')).out).toContain(
    '"command"',
  );
});

test('--version agrees with the listing', async () => {
  const world = new World();
  const rows = JSON.parse((await world.hermes('plugins', 'list', '--json')).out);
  const { version } = rows.find(({ name }) => name === 'disk-cleanup');
  expect((await world.cleanup('--version')).out).toBe(`${version}\n`);
});

test.each([
  ['status', /./],
  ['attach codex', /now attached/],
  ['doctor', /Agents/],
  ['hook codex --scratch', /throw-away/],
])('"%s" works from a folder that was deleted', async (line, expected) => {
  const script = 'mkdir old && cd old && rmdir ../old && exec "$@"';
  const command = ['sh', '-c', script, 'sh', process.execPath, CLEANUP, ...line.split(' ')];
  const input = '{"hook_event_name":"SessionStart","session_id":"s"}';
  expect(await new World().run(command, { input })).toEqual({
    code: 0,
    out: expect.stringMatching(expected),
    err: '',
  });
});
