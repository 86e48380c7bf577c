import fs from 'node:fs';
import { CLEANUP } from '#testing/sandbox';
import { KEYS, openTerminal } from '#testing/terminal';
import { DAY, World } from '../__fixtures__/world';

async function trashed(world, ...files) {
  for (const file of files) await world.tracked(file, 'test', file);
  await world.cleaner.quick();
  return world;
}
const inTrash = async (world) => world.relative((await world.cleaner.trash()).items);

describe('trash empty', () => {
  const QUESTION = 'Delete permanently, with no undo: 1 item';

  test.each([KEYS.enter, KEYS.interrupt])('keeps all unless the answer is yes: %j', async (key) => {
    const world = await trashed(new World(), 'a');
    const terminal = openTerminal(world, [CLEANUP, 'trash', 'empty']);
    await terminal.answer(QUESTION, key);
    expect((await terminal.done).screen).toContain('Nothing was deleted.');
    expect(await inTrash(world)).toEqual(['a']);
  });

  test('deletes what it asked about, and not what came while it waited', async () => {
    const world = await trashed(new World(), 'a');
    const terminal = openTerminal(world, [CLEANUP, 'trash', 'empty']);
    await terminal.answer(QUESTION);
    await trashed(world, 'later');
    await terminal.answer(QUESTION, 'y');
    expect((await terminal.done).screen).toContain('Deleted 1 item permanently.');
    expect(await inTrash(world)).toEqual(['later']);
  });

  test('does not ask in a script, or with --yes', async () => {
    const world = await trashed(new World(), 'a');
    await world.cleanup('trash', 'empty');
    expect(await inTrash(world)).toEqual([]);
    await trashed(world, 'b');
    await openTerminal(world, [CLEANUP, 'trash', 'empty', '--yes']).done;
    expect(await inTrash(world)).toEqual([]);
  });
});

test('trash list shows local times', async () => {
  const world = new World({}, { now: () => Date.UTC(2090, 0, 1, 20) });
  await trashed(world, 'a');
  world.env.TZ = 'Asia/Kolkata';
  expect((await world.cleanup('trash', 'list')).out).toContain(
    ': removed 2090-01-02 01:30, expires 2090-01-09 01:30\n        1 B  ~/.hermes/a\n',
  );
});

test.each([
  [{ days: 3 }, 3],
  [{ days: 0.1 }, 1],
  [{ days: 'never', max_mb: 0.000001 }, 1],
])('an item leaves the trash when its listing says: %j', async (trash, days) => {
  const world = await trashed(new World({}, { trash }), 'some-file');
  const [{ removedAt, expiresAt }] = (await world.cleaner.trash()).items;
  expect(Date.parse(expiresAt) - Date.parse(removedAt)).toBe(days * DAY);
  world.pass(days - 0.01);
  expect(await inTrash(await trashed(world))).toEqual(['some-file']);
  world.pass(0.02);
  expect(await inTrash(await trashed(world))).toEqual([]);
});

describe('restore by name', () => {
  test('finds the one item, and refuses to choose between two', async () => {
    const world = await trashed(new World(), 'x/only.md', 'x/same', 'y/same');
    expect((await world.chat('restore', 'same')).text).toContain(
      '2 items named "same": ~/.hermes/x/same, ~/.hermes/y/same.',
    );
    expect((await world.chat('restore', 'olny.md')).text).toContain('Did you mean "only.md"?');
    await world.chat('restore', 'only.md');
    expect(world.read('x/only.md')).toBe('x/only.md');
    expect(await inTrash(world)).toEqual(['x/same', 'y/same']);
  });

  test('prefers the working folder', async () => {
    const world = await trashed(new World(), 'same', 'y/same');
    await world.chat('restore', 'same');
    expect(await inTrash(world)).toEqual(['y/same']);
  });

  test('looks into a scratch folder that was removed whole', async () => {
    const world = new World({}, { session_scratch: true });
    const scratch = await world.scratch();
    await world.terminal('echo 1 > plot.png; touch other', { cwd: scratch });
    await world.end();
    expect((await world.chat('trash')).text).toContain('a scratch folder: other, plot.png');
    await world.chat('restore', 'plot.png', '--to', world.cwd);
    expect(world.snapshot(world.cwd)).toEqual({ 'plot.png': '1\n' });
  });
});

describe('restore --to', () => {
  test('keeps what was below a folder, and tells equal names apart', async () => {
    const world = await trashed(new World(), 'd/e/a', 'x/same', 'y/same');
    await world.cleanup('restore', world.at('d'), '--to', 'one');
    await world.cleanup('restore', '--last', '--to=two');
    const files = Object.entries(world.snapshot(world.cwd)).filter(([, text]) => text);
    expect(Object.fromEntries(files)).toEqual({
      'one/d/e/a': 'd/e/a',
      'two/x/same': 'x/same',
      'two/y/same': 'y/same',
    });
  });

  test('leaves alone the file that now has the old path, which is still tracked', async () => {
    const world = await trashed(new World(), 'a');
    await world.tracked('a', 'temp', 'new');
    await world.chat('restore', 'a', '--to', world.cwd);
    expect(world.read(`${world.cwd}/a`)).toBe('a');
    expect(world.read('a')).toBe('new');
    expect(world.trackedPaths()).toEqual(['a']);
  });

  test.each([
    ['taken', /never overwrites/],
    ['file', /not a folder/],
    ['disk-cleanup/trash/here', /it is in the trash/],
    ['linked', /is a link/],
  ])('refuses %s, and loses nothing', async (folder, message) => {
    const world = new World({ 'taken/d/a': 'mine', file: 'mine', 'linked/keep': '' });
    fs.symlinkSync(world.cwd, world.at('linked/d'));
    await trashed(world, 'd/a');
    expect(await world.chat('restore', 'd', '--to', folder)).toMatchObject({
      ok: false,
      text: expect.stringMatching(message),
    });
    expect(await inTrash(world)).toEqual(['d/a']);
    expect(world.read('taken/d/a')).toBe('mine');
  });
});
