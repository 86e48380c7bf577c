import { CLEANUP } from '#testing/sandbox';
import { KEYS, openTerminal } from '#testing/terminal';
import { World } from '../__fixtures__/world';
import { commandsOf, editSettings, FILES, settingsOf } from './__fixtures__/settings';

const rulesFor = (world) =>
  ['Edit', 'Read'].map((tool) => `${tool}(/${world.cleaner.scratchRoot()}/**)`);
const allowed = (world) => settingsOf(world, 'claude-code').permissions?.allow;

test.each(['claude-code', 'gemini'])(
  '%s: with no consent only hooks are added, and it says what that costs',
  async (agent) => {
    const world = new World();
    const { out } = await world.cleanup('attach', agent);
    expect(Object.keys(settingsOf(world, agent))).toEqual(['hooks']);
    expect(out).toMatch(
      new RegExp(`refuse[^]*hermes-disk-cleanup attach ${agent} --allow-scratch`),
    );
  },
);

test('--allow-scratch adds and shows rules for the scratch folders only, and detach takes them out', async () => {
  const original = '{ "permissions": { "allow": ["Bash(ls)"], "deny": [] } }';
  const world = new World({ [FILES['claude-code']]: original });
  const { out } = await world.cleanup('attach', 'claude-code', '--allow-scratch');
  expect(allowed(world)).toEqual(['Bash(ls)', ...rulesFor(world)]);
  for (const rule of rulesFor(world)) expect(out).toContain(rule);
  await world.cleanup('detach', 'claude-code');
  expect(world.read(FILES['claude-code'])).toBe(original);
});

test('rules that the user had before, or added since, outlast detach', async () => {
  const world = new World();
  const [edit] = rulesFor(world);
  world.put(FILES['claude-code'], JSON.stringify({ permissions: { allow: [edit] } }));
  await world.cleanup('attach', 'claude-code', '--allow-scratch');
  editSettings(world, 'claude-code', ({ permissions }) => permissions.allow.push('Bash(ls)'));
  await world.cleanup('detach', 'claude-code');
  expect(settingsOf(world, 'claude-code')).toEqual({ permissions: { allow: [edit, 'Bash(ls)'] } });
});

test('consent follows a new TMPDIR, and ends when the user takes a rule out', async () => {
  const world = new World();
  await world.cleanup('attach', 'claude-code', '--allow-scratch');
  const earlier = rulesFor(world);
  world.env.TMPDIR = world.env.HERMES_CLEANUP_TEMP_DIRS = `${world.base}/other [1]`;
  world.put(`${world.env.TMPDIR}/`);
  await world.cleanup('attach', 'claude-code');
  expect(allowed(world)).toEqual(
    earlier.map((rule) => rule.replace(world.tmp, `${world.base}/other \\[1\\]`)),
  );
  editSettings(world, 'claude-code', ({ permissions }) => permissions.allow.shift());
  await world.cleanup('attach', 'claude-code');
  expect(allowed(world)).toBeUndefined();
});

test('Gemini CLI gets a folder that exists and outlasts a reboot, and doctor notices when it is gone', async () => {
  const world = new World();
  await world.cleanup('attach', 'gemini', '--allow-scratch');
  expect(settingsOf(world, 'gemini').context).toEqual({
    includeDirectories: ['~/.hermes/disk-cleanup/scratch'],
  });
  expect(commandsOf(world, 'gemini', 'BeforeAgent')).toEqual([
    expect.stringMatching(/ --scratch-in-home$/),
  ]);
  await world.cleanup('quick');
  world.sh('rmdir disk-cleanup/scratch');
  expect(await world.cleanup('doctor')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/does not start without/),
  });
});

describe('on a terminal', () => {
  const attach = (world, ...words) =>
    openTerminal(world, [CLEANUP, 'attach', ...words], { PATH: '/usr/bin:/bin' });

  test('attach with no name offers the installed agents, shows the rules and asks', async () => {
    const world = new World({ '../.claude/': '', '../.codex/': '' });
    const terminal = attach(world);
    await terminal.answer('Codex', KEYS.down, KEYS.space, KEYS.enter);
    await terminal.answer('Allow that?', 'y');
    const { code, screen } = await terminal.done;
    expect(code).toBe(0);
    expect(screen.slice(0, screen.indexOf('Allow that?'))).toContain(rulesFor(world)[0]);
    expect(screen).not.toContain('Python Hermes');
    expect(allowed(world)).toEqual(rulesFor(world));
    expect(world.surviving(Object.values(FILES))).toEqual([FILES['claude-code']]);
  });

  test('Enter at the question is a no', async () => {
    const world = new World();
    const terminal = attach(world, 'claude-code');
    await terminal.answer('Allow that?', KEYS.enter);
    expect((await terminal.done).screen).toContain('--allow-scratch');
    expect(Object.keys(settingsOf(world, 'claude-code'))).toEqual(['hooks']);
  });

  test.each([
    ['the list', 'Claude Code', []],
    ['the question', 'Allow that?', ['claude-code']],
  ])('Ctrl-C at %s writes nothing', async (_, text, words) => {
    const world = new World({ '../.claude/': '' });
    const before = world.snapshot();
    const terminal = attach(world, ...words);
    await terminal.answer(text, KEYS.interrupt);
    expect((await terminal.done).screen).toContain('Nothing was attached');
    expect(world.snapshot()).toEqual(before);
  });
});
