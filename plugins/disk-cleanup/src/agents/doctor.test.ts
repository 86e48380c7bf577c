import { World } from '../__fixtures__/world';
import { expectGone, FakeHermes } from './__fixtures__/fake-agent';
import { commandsOf, FILES, moveTo } from './__fixtures__/settings';

const health = async (world) => JSON.parse((await world.cleanup('doctor', '--json')).out);

test('it tells who is attached, the last event, and an old bundle', async () => {
  const world = new World();
  await world.cleanup('attach', 'codex');
  expect(await world.cleanup('doctor')).toMatchObject({
    code: 0,
    out: expect.stringMatching(
      /hermes +not attached[^]*codex +attached +no event yet[^]*up to date/,
    ),
  });
  await world.hook('codex', { hook_event_name: 'Stop', session_id: 's' });
  world.put('disk-cleanup/bin/runtime/current/dist/hook.cjs', 'old');
  expect(await world.cleanup('doctor')).toMatchObject({
    code: 1,
    out: expect.stringMatching(
      /last event .* \(Stop\)[^]*out of date\. Run:\s+hermes-disk-cleanup attach codex/,
    ),
  });
  await world.cleanup('attach', 'codex');
  expect((await world.cleanup('doctor')).code).toBe(0);
});

test.each([
  ['claude-code', FILES['claude-code'], '{"disableAllHooks":true}', 'disableAllHooks'],
  [
    'claude-code',
    '../../cwd/.claude/settings.local.json',
    '{"disableAllHooks":true}',
    'settings.local.json',
  ],
  ['codex', '../.codex/config.toml', '[features]\nhooks = false\n', 'features.hooks'],
  ['gemini', FILES.gemini, '{"hooksConfig":{"enabled":false}}', 'hooksConfig.enabled'],
  ['gemini', FILES.gemini, '{"hooksConfig":{"disabled":["disk-cleanup"]}}', 'hooksConfig.disabled'],
  ['hermes', '.env', 'HERMES_SAFE_MODE=1\n', 'HERMES_SAFE_MODE'],
])('%s: attach and doctor name the switch in %s: %s', async (agent, file, text, setting) => {
  const world = new World({ [file]: text });
  const { warnings } = JSON.parse((await world.cleanup('attach', agent, '--json')).out);
  expect(warnings).toEqual([expect.stringContaining(setting)]);
  expect((await health(world)).problems).toEqual(warnings);
});

test('a cloned profile is told to attach, which takes nothing from the original', async () => {
  const world = new World({ 'profiles/work/': '' });
  await world.cleanup('attach', 'hermes');
  const original = world.read('config.yaml');
  world.put('profiles/work/config.yaml', original);
  const { problems } = JSON.parse((await world.cleanup('doctor', '--json', '-p', 'work')).out);
  expect(problems).toEqual([
    expect.stringMatching(/cloned or renamed\. Run: .*profiles\/work attach hermes$/),
  ]);
  expect((await world.cleanup('attach', 'hermes', '-p', 'work')).out).not.toMatch(/Warning/);
  expect(world.read('profiles/work/config.yaml')).toBe(
    original.replaceAll('.hermes', '.hermes/profiles/work'),
  );
  expect(world.read('config.yaml')).toBe(original);
});

test.each([
  ['hermes', 'hooks: {}\n', 'on_session_start'],
  ['codex', '{}', 'SessionStart'],
])(
  '%s: a renamed home is told to attach, and detach is still exact',
  async (agent, original, event) => {
    const world = new World({ [FILES[agent]]: original });
    await world.cleanup('attach', agent);
    moveTo(world, { home: `${world.user}/renamed` });
    expect((await health(world)).problems).toEqual([expect.stringContaining(`attach ${agent}`)]);
    expect((await world.cleanup('attach', agent)).out).not.toMatch(/Warning/);
    expect(commandsOf(world, agent, event)).toEqual([expect.stringContaining('~/renamed')]);
    expect((await health(world)).problems).toEqual([]);
    await world.cleanup('detach', agent);
    expect(world.read(FILES[agent])).toBe(original);
  },
);

test('the Python cleaner is a fault in a home that the Python Hermes has used', async () => {
  const world = new World({ 'config.yaml': 'plugins:\n  enabled: [disk-cleanup]\n' });
  expect((await health(world)).problems).toEqual([]);
  world.put('state.db');
  expect((await health(world)).problems).toEqual([expect.stringContaining('its own cleaner')]);
  world.put('config.yaml', "plugins:\n  enabled: ['@hermes/disk-cleanup']\n");
  expect((await health(world)).problems).toEqual([]);
});

test('it names what stayed in a scratch folder, and why', async () => {
  const world = new World();
  const hermes = new FakeHermes(world);
  const scratch = await hermes.start('s');
  for (const name of ['report.md', 'probe.py']) await hermes.write('s', `${scratch}/${name}`);
  await hermes.endTurn('s', `See ${scratch}/report.md`);
  await hermes.finalize('s');
  await expectGone(world, `${scratch}/probe.py`);
  expect((await world.cleanup('doctor')).out).toMatch(/Kept in[^]*report\.md[^]*reply/);
});
