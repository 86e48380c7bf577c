import { stripVTControlCharacters } from 'node:util';
import { widthOf } from '@hermes/terminal';
import { World } from '../__fixtures__/world';
import { runCommand } from './run-command';

const COMMANDS = 'scan status dry-run quick deep trash restore explain track forget'.split(' ');

/** Runs a command on a terminal of some width, whose user ticks everything and says yes. */
async function onTerminal(world, columns, ...argv) {
  const shown = { choices: [], progress: [] };
  const ui = {
    columns,
    color: true,
    confirm: () => Promise.resolve(true),
    select: (_, choices) => Promise.resolve((shown.choices = choices).map(({ value }) => value)),
    progress: (text) => (shown.progress.push(text), { update() {}, stop() {} }),
  };
  const { signal } = new AbortController();
  const invocation = { argv, invokedAs: 'hermes-disk-cleanup', cwd: world.home, ui, signal };
  const { text } = await runCommand(world.cleaner, invocation, world.env);
  return { ...shown, text: stripVTControlCharacters(text) };
}

/** Tracks files as the Python original does, which is quicker than one by one. */
function withLedger(files, category, days, options = {}) {
  const world = new World(Object.fromEntries(files.map((file) => [file, 'x'])), options);
  world.setLedger(files.map((file) => world.original(file, category)));
  world.pass(days);
  return world;
}
const numbered = (length, name) => Array.from({ length }, (_, index) => name(index));

test('a long list is grouped by folder, and --all shows every item', async () => {
  const world = withLedger(
    [...numbered(60, (n) => `runs/${n % 30}/out_${n}`), 'notes/a', 'notes/b', 'single/c'],
    'test',
    0,
  );
  expect((await world.cleanup('quick', '--dry-run', '--all')).out.match(/out_/g)).toHaveLength(60);
  expect((await world.chat('quick')).text.split('\n').slice(0, 5)).toEqual([
    'Moved to the trash: 63 items, 63 B',
    '       60 B  ~/.hermes/runs/  (60 items: out_0, out_30, out_1 and 57 more)',
    '        2 B  ~/.hermes/notes/  (2 items: a, b)',
    '        1 B  ~/.hermes/single/c',
    '  --all lists every item',
  ]);
  expect((await world.chat('trash')).text.split('\n').length).toBeLessThan(12);
  expect((await world.chat('trash', '--all')).text.match(/out_/g)).toHaveLength(60);
});

test('too many folders are cut with a count of the items left out', async () => {
  const world = withLedger(
    numbered(40, (n) => `job${n % 20}/${n}`),
    'test',
    0,
  );
  const { text } = await world.chat('dry-run');
  expect(text.match(/2 items/g)).toHaveLength(5);
  expect(text).toContain('… and 30 more; --all lists them');
});

test('the line that deep prints confirms only the items that it showed', async () => {
  const world = withLedger(
    numbered(15, (n) => `paper${n}.md`),
    'research',
    40,
    { keep_newest_research: 0 },
  );
  const [list, line] = (await world.chat('deep')).text.split('--confirm');
  expect(line.match(/paper\d+/g)).toEqual(list.match(/paper\d+/g));
  expect(list).toContain('… and 5 more');
});

test('a long checklist offers folders, and all of deep is one undo', async () => {
  const papers = numbered(30, (n) => `papers/${n % 2}/${n}`);
  const world = withLedger(papers, 'research', 40, { keep_newest_research: 0 });
  await world.tracked('due', 'test');
  const { choices, progress } = await onTerminal(world, 80, 'deep');
  expect(choices).toHaveLength(2);
  expect(progress).toEqual(['Cleaning up…', 'Removing…']);
  expect(world.surviving([...papers, 'due'])).toEqual([]);
  await world.chat('restore', '--last');
  expect(world.surviving([...papers, 'due'])).toEqual([...papers, 'due']);
});

test('"To undo" follows only what is in the trash', async () => {
  const world = new World({ huge: '' });
  world.grow('huge', 900);
  await world.tracked('due', 'test');
  expect((await onTerminal(world, 80, 'deep')).text).toMatch(
    /^Moved to the trash: 1 item.*\n.*due\n\nTo undo: .*\n\nDeleted permanently: 1 item/,
  );
  await world.tracked('next', 'test');
  expect((await world.chat('quick', '--permanent')).text).not.toContain('undo');
});

test('the line after a session puts "To undo" before what is permanently deleted', async () => {
  const world = new World();
  await world.write('test_trashed');
  await world.end();
  world.cleaner = world.newCleaner({ trash: { enabled: false } });
  await world.write('test_deleted', { session: 's2' });
  await world.end('s2');
  expect(await world.cleaner.takeNotice('dc')).toMatch(
    /test_trashed. To undo: dc restore --cleanup \w+\n.*: Deleted 1 item permanently \(1 B\).$/,
  );
});

test('a session is named by its agent, its folder and its last event', async () => {
  const world = new World();
  const sessionId = '0199-aaaa';
  world.offset = -5.1 * 60_000;
  await world.cleaner.startSession({ sessionId, agent: 'Codex', cwd: `${world.user}/code/app` });
  await world.write('test_a', { session: sessionId });
  for (const argv of [['status'], ['dry-run'], ['quick'], ['explain', 'test_a']]) {
    const { text } = await world.chat(...argv);
    expect(text).toContain('Codex, in ~/code/app, 5 min ago');
    expect(text).not.toContain(sessionId);
  }
});

test.each([50, 80])('at %i columns every line fits, and no word is broken', async (columns) => {
  const long = `${'a-long-folder-name/'.repeat(5)}日本語/report.txt`;
  const world = withLedger([long, ...numbered(30, (n) => `runs/out_${n}`)], 'test', 0);
  world.putAll({ '../.codex/logs_2.sqlite': 'x', 'workspace/a': 'x' });
  await world.write('tmp_young');
  await world.write('test_running');
  const commands = [
    ...['scan', 'status', 'status --usage', 'dry-run', `explain ${long}`, 'quick', 'trash'],
    ...['restore nothing', 'restore --last', 'quick --what', 'help'],
    ...COMMANDS.map((name) => `help ${name}`),
  ];
  for (const command of commands) {
    const { text } = await onTerminal(world, columns, ...command.split(' '));
    const tooWide = text.split('\n').filter((line) => widthOf(line) > columns);
    expect({ command, tooWide }).toEqual({ command, tooWide: [] });
  }
  const words = async (width) => (await onTerminal(world, width, 'help', 'deep')).text.split(/\s+/);
  expect(await words(columns)).toEqual(await words(1000));
});

test.each([
  ['quik', 'Did you mean "quick"?'],
  ['undo', 'Did you mean "restore --last"?'],
  ['help stauts', 'Did you mean "status"?'],
  ['trash emtpy', 'Did you mean "empty"?'],
  ['quick --dryrun', 'Did you mean --dry-run?'],
  ['track a tmep', 'Did you mean "temp"?'],
  ['quik --permanent', 'Did you mean "quick"?'],
  ['status --home /', "unknown option '--home'"],
  ['attach', 'There is no command "attach"'],
  ['xyzzy', 'Run "/disk-cleanup help"'],
  ['restore --to --last', 'The option needs a value'],
])('a typo gets help: %s', async (line, expected) => {
  expect(await new World().chat(...line.split(' '))).toMatchObject({
    failure: 'usage',
    text: expect.stringContaining(expected),
  });
});

test.each(COMMANDS)('%s has its own help, which runs nothing', async (name) => {
  const world = withLedger(['due'], 'test', 0);
  const before = world.snapshot();
  expect((await world.chat(name, '--help')).text).toMatch(`Usage: /disk-cleanup ${name}`);
  expect(world.snapshot()).toEqual(before);
});
