import { widthOf } from '@hermes/terminal';
import { CLEANUP, HERMES } from '#testing/sandbox';
import { KEYS, openTerminal } from '#testing/terminal';
import { World } from '../__fixtures__/world';

const ENABLED = { 'config.yaml': 'plugins: { enabled: [disk-cleanup] }' };

test('status is aligned, shortens the home and fits 80 columns', async () => {
  const world = new World();
  await world.tracked(`${'日本語-long-'.repeat(12)}/report.pdf`, 'research', 'x'.repeat(2048));
  await world.tracked('test_\x1b[2J.py', 'test', 'x'.repeat(512));
  const { text } = await world.chat('status');
  expect(text.split('\n')).toEqual([
    'Tracked for ~/.hermes: 2 items, 2.5 KB',
    '  test, scratch  1      512 B  ██████░░░░░░░░░░░░░░░░░░',
    '  research       1     2.0 KB  ████████████████████████',
    '',
    'Largest',
    '     2.0 KB  ~/.hermes/…/report.pdf',
    '      512 B  ~/.hermes/test_\\x1b[2J.py',
    '',
    'The trash is empty.',
  ]);
  expect(Math.max(...text.split('\n').map((line) => widthOf(line)))).toBeLessThanOrEqual(80);
});

test('status --usage covers all of the home, by top-level entry', async () => {
  const world = new World({
    'sessions/a': 'x'.repeat(300),
    'workspace/x/b': 'x'.repeat(200),
    loose: 'x',
  });
  const { entries } = JSON.parse((await world.chat('status', '--usage', '--json')).text);
  expect(entries).toEqual([
    { name: 'sessions', count: 1, size: 300, zone: 'state' },
    { name: 'workspace', count: 1, size: 200, zone: 'work' },
    { name: 'loose', count: 1, size: 1, zone: 'scratch' },
  ]);
  expect((await world.chat('status', '--usage')).text).toMatch(
    /^All of ~\/.hermes: 3 files, 501 B\n {2}sessions .*█ {2}Hermes\n/,
  );
});

test.each([
  ['tmp_a', /as temp\n.*kept for 7 days\.\n.*due after \d{4}-/],
  ['test_a', /session is still running/],
  ['notes', /no tool call was seen to create it/],
  ['app/test_a', /someone's work[^]*\(go\.mod\)/],
  ['logs/a', /never touched/],
  ['junk', /goes at the next cleanup: an empty folder/],
  ['/mnt/c/a', /Windows mount/],
  ['trashed', /does not exist[^]*restore \S+trashed/],
])('explain %s', async (file, expected) => {
  const world = new World({ notes: '', 'app/go.mod': '', 'logs/a': '' });
  await world.tracked('trashed', 'test');
  await world.cleaner.quick();
  for (const each of ['tmp_a', 'test_a', 'app/test_a']) await world.write(each);
  world.put('junk/');
  world.pass(0.1);
  expect((await world.chat('explain', file)).text).toMatch(expected);
});

test('each decision has a rule in --json, beside its reason', async () => {
  const world = new World({ 'app/go.mod': '', notes: '' });
  for (const file of ['test_running', 'tmp_young', 'tmp_gone']) await world.write(file);
  await world.tracked('due', 'test');
  world.sh('rm tmp_gone');
  const json = async (...words) => JSON.parse((await world.chat(...words, '--json')).text);
  expect(await json('dry-run')).toMatchObject({
    removed: [{ rule: 'session-over', reason: 'no running session needs it' }],
    kept: [{ rule: 'session-running' }, { rule: 'retention' }],
    dropped: [{ rule: 'gone' }],
  });
  expect(await json('explain', 'app/test_a')).toMatchObject({ action: 'keep', rule: 'project' });
  expect(await json('explain', 'notes')).toMatchObject({ action: 'keep', rule: 'untracked' });
});

test('every command prints JSON, refusals included', async () => {
  const world = new World({ a: '', 'b\x9b': '' });
  const lines = [
    'track a test',
    'forget b\x9b',
    'status',
    'explain a',
    'dry-run',
    'quick',
    'trash',
    'restore --last',
    'deep',
    'trash empty',
  ];
  for (const line of lines) {
    const { ok, text } = await world.chat(...line.split(' '), '--json');
    expect({ line, ok, warnings: JSON.parse(text).warnings }).toEqual({
      line,
      ok: true,
      warnings: [],
    });
    expect(text).not.toContain('\x9b');
  }
  const { code, out } = await world.cleanup('track', world.cwd, 'test', '--json');
  expect(code).toBe(1);
  expect(JSON.parse(out).error.code).toBe('refused');
});

test.each([
  ['nonsense'],
  ['deep', '--dry-run'],
  ['quick', '--permanent=no'],
  ['quick', 'path'],
  ['track', 'a'],
  ['track', 'a', 'junk'],
  ['forget', ''],
  ['deep', '--confirm'],
  ['deep', 'a'],
  ['restore'],
  ['trash', 'burn'],
  ['attach', 'vim'],
  ['attach', 'codex', '--allow-scratch', '--no-scratch'],
  ['quick', '--home', ''],
  ['quick', '--home', '--dry-run'],
  ['--permanent', 'quick'],
])('wrong usage exits 2 and removes nothing: case %#', async (...words) => {
  const world = new World();
  await world.tracked('due', 'test');
  const { code, out, err } = await world.cleanup(...words);
  expect(code).toBe(2);
  expect(out).toBe('');
  expect(err).toMatch(/^.+\n((Usage:|Run) .+\n)?$/);
  expect(world.exists('due')).toBe(true);
});

test('the common flags go anywhere, -- ends the flags, and dry_run is dry-run', async () => {
  const world = new World({ '--all': '' });
  expect(
    JSON.parse((await world.chat('--json', 'track', '--', '--all', 'test')).text),
  ).toMatchObject({ entry: { path: world.at('--all') } });
  const { text } = await world.chat('dry_run');
  expect(text).toMatch(/^quick would move to the trash: 1 item/);
  expect(world.exists('--all')).toBe(true);
});

test('where nobody can be asked, deep prints a line that works in a chat and in a shell', async () => {
  const names = ["it's $(big)", 'two\nlines'];
  const world = new World(ENABLED);
  const offer = async () => {
    for (const name of names) {
      world.put(name);
      world.grow(name, 501);
    }
    const { text } = await world.chat('deep');
    expect(text).toMatch(/permanent, with no undo/);
    return text.split('\n').at(-1);
  };
  await world.run(['bash', '-c', `node ${HERMES} ${await offer()}`]);
  expect(world.surviving(names)).toEqual([]);
  await world.run(
    world.script(`import { PluginManager } from '@hermes/plugin-discovery';
      const plugins = new PluginManager({ bundled: ${JSON.stringify(`${CLEANUP}/../..`)} });
      await plugins.load();
      await plugins.runCommand(${JSON.stringify(await offer())});`),
  );
  expect(world.surviving(names)).toEqual([]);
});

describe.each([[[CLEANUP]], [[HERMES, 'disk-cleanup']]])(
  'deep on a terminal, binary %#',
  (binary) => {
    async function open() {
      const world = new World({ ...ENABLED, huge: '', large: '' });
      world.grow('huge', 900);
      world.grow('large', 800);
      const terminal = openTerminal(world, [...binary, 'deep']);
      await terminal.answer('Cleaning up');
      return { world, terminal };
    }

    test('removes what is ticked, after a last question', async () => {
      const { world, terminal } = await open();
      await terminal.answer('large (0 min old; not tracked; over 500 MB; permanent', KEYS.down);
      await terminal.answer('◻ 800.0 MB', KEYS.space);
      await terminal.answer('◼ 800.0 MB', KEYS.enter);
      await terminal.answer('Delete permanently, with no undo: 1 item, 800.0 MB', 'y');
      expect((await terminal.done).code).toBe(0);
      expect(world.surviving(['huge', 'large'])).toEqual(['huge']);
    });

    test('keeps all at Ctrl-C, and leaves no lock', async () => {
      const { world, terminal } = await open();
      await terminal.answer('◻ 900.0 MB', KEYS.space);
      await terminal.answer('◼ 900.0 MB', KEYS.interrupt);
      await terminal.done;
      expect(world.surviving(['huge', 'large', 'disk-cleanup/tracked.json.lock'])).toEqual([
        'huge',
        'large',
      ]);
    });
  },
);
