import fs from 'node:fs';
import { jest } from '@jest/globals';
import { CLEANUP, obeyingModes } from '#testing/sandbox';
import { World } from '../__fixtures__/world';

async function discard(world, file, megabytes = 0) {
  await world.tracked(file, 'test', file);
  if (megabytes) world.grow(file, megabytes);
  return world.cleaner.quick();
}
const inTrash = async (world) => world.relative((await world.cleaner.trash()).items);

test('restore brings back bytes, mode and time, and the file then stays', async () => {
  const world = new World();
  const file = `cron/output/job/${'é'.repeat(120)}`;
  world.put(file, 'wanted');
  world.sh(`chmod 751 ${file}; touch -d 2020-02-02 ${file}`);
  await world.cleaner.track(world.at(file), 'test');
  const facts = () => world.sh(`stat -c '%a %Y' ${file}; cat ${file}`);
  const before = facts();
  expect(await world.cleaner.quick()).toMatchObject({ trashedBytes: 6, freedBytes: 0 });
  await world.cleaner.restore(world.at(file));
  for (const days of [0, 99]) {
    world.pass(days);
    await world.cleaner.quick();
  }
  expect(facts()).toEqual(before);
  expect(await inTrash(world)).toEqual([]);
});

test('restore never overwrites, and never writes through a link', async () => {
  const world = new World();
  for (const file of ['taken', 'dangling', 'w/file']) await discard(world, file);
  world.sh(`echo -n mine > taken; ln -s nowhere dangling; ln -s ${world.cwd} w`);
  const errors = [
    ...(await world.cleaner.restore([world.at('taken'), world.at('dangling')])).errors,
    ...(await world.cleaner.restoreLast()).errors,
  ];
  expect(errors.map(({ message }) => /never overwrites|is a link/.exec(message)[0])).toEqual([
    'never overwrites',
    'never overwrites',
    'is a link',
  ]);
  expect(world.read('taken')).toBe('mine');
  expect(world.snapshot(world.cwd)).toEqual({});
  expect(await inTrash(world)).toEqual(['dangling', 'taken', 'w/file']);
});

test('--last takes the last cleanup even after the clock was set back; a folder takes what was in it', async () => {
  const world = new World();
  await discard(world, 'd/first');
  world.pass(-3);
  await world.tracked('second', 'test');
  await discard(world, 'third');
  expect(world.relative((await world.cleaner.restoreLast()).restored)).toEqual(['second', 'third']);
  expect(world.relative((await world.cleaner.restore(world.at('d'))).restored)).toEqual([
    'd/first',
  ]);
  await expect(world.cleaner.restoreLast()).rejects.toThrow('The trash is empty');
});

test('a whole folder comes back whole', async () => {
  const world = new World({ 'd/a': '1', 'd/sub/b': '2', 'd/empty/': '' });
  const before = world.snapshot('d');
  await world.cleaner.track(world.at('d'), 'test');
  await world.cleaner.quick();
  await world.cleaner.restoreLast();
  await world.cleaner.quick();
  expect(world.snapshot('d')).toEqual(before);
});

test('the trash keeps things for 7 days', async () => {
  const world = new World();
  await discard(world, 'old');
  world.pass(6.9);
  await discard(world, 'new');
  expect(await inTrash(world)).toEqual(['new', 'old']);
  world.pass(0.2);
  expect((await world.cleaner.dryRun()).purged).toEqual({ count: 1, size: 3 });
  expect((await world.cleaner.quick()).freedBytes).toBe(3);
  expect(await inTrash(world)).toEqual(['new']);
  expect(fs.readdirSync(world.at('disk-cleanup/trash')).length).toBe(1);
});

test('with no size limit, the trash keeps everything for its days', async () => {
  const world = new World();
  for (const name of ['a', 'b', 'c']) await discard(world, name, 400);
  world.pass(6.9);
  await world.cleaner.quick();
  expect(await inTrash(world)).toEqual(['a', 'b', 'c']);
});

test('over its size, big items leave first', async () => {
  const world = new World({}, { trash: { max_mb: 30 } });
  await discard(world, 'small', 1);
  for (const file of ['big1', 'big2', 'big3']) await discard(world, file, 12);
  world.pass(1.01);
  await world.cleaner.quick();
  expect(await inTrash(world)).toEqual(['big2', 'big3', 'small']);
  await discard(world, 'huge', 40);
  expect(await inTrash(world)).toEqual(['huge', 'small']);
  world.pass(1.01);
  await world.cleaner.quick();
  expect(await inTrash(world)).toEqual(['small']);
});

test('nothing leaves the trash within 24 hours, whatever its limits', async () => {
  const world = new World({}, { trash: { max_mb: 1, days: 0.1 } });
  await discard(world, 'old');
  world.pass(0.5);
  await discard(world, 'big', 12);
  world.pass(0.99);
  await world.cleaner.quick();
  expect(await inTrash(world)).toEqual(['big']);
});

test("the trash expires at any session's end, which cleans nothing else", async () => {
  const world = new World();
  await discard(world, 'old');
  await world.tracked('due', 'test');
  world.pass(7.1);
  await world.end('one-with-no-litter');
  expect(await inTrash(world)).toEqual([]);
  expect(world.exists('due')).toBe(true);
});

test('one file comes back out of a folder that was removed whole, but never through a link in it', async () => {
  const world = new World({ 'd/sub/wanted': 'mine', 'd/other': '', '../../cwd/outside': '' });
  world.sh(`ln -s ${world.cwd} d/link`);
  await world.cleaner.track(world.at('d'), 'test');
  await world.cleaner.quick();
  const { errors } = await world.cleaner.restore([
    world.at('d/sub/wanted'),
    world.at('d/link/outside'),
  ]);
  expect(world.snapshot('d')).toEqual({ sub: null, 'sub/wanted': 'mine' });
  expect(errors).toMatchObject([{ message: expect.stringMatching(/outside is not in the trash/) }]);
  expect(world.exists(`${world.cwd}/outside`)).toBe(true);
});

test('a folder is restored on Windows, which renames nothing onto a folder', async () => {
  const world = new World({ 'd/a': 'mine' });
  await world.cleaner.track(world.at('d'), 'test');
  await world.cleaner.quick();
  const rename = fs.renameSync;
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (fs.statSync(to, { throwIfNoEntry: false })?.isDirectory())
      throw Object.assign(new Error('operation not permitted'), {
        code: 'EPERM',
        syscall: 'rename',
      });
    rename(from, to);
  });
  const { errors } = await world.cleaner
    .restoreLast()
    .finally(() => Object.defineProperty(process, 'platform', { value: platform }));
  expect(errors).toEqual([]);
  expect(world.read('d/a')).toBe('mine');
});

test('read-only folders are deleted from the trash too', async () => {
  const world = new World({ 'd/module/a': '' });
  world.sh('chmod 555 d/module');
  await world.cleaner.track(world.at('d'), 'test');
  await world.cleaner.quick();
  const { out } = await world.run(obeyingModes([process.execPath, CLEANUP, 'trash', 'empty']));
  expect(out).toMatch(/^Deleted 1 item/);
  expect(await inTrash(world)).toEqual([]);
});

test('--permanent, a switched-off trash and trash empty free the space', async () => {
  const world = new World();
  await world.tracked('a', 'test');
  expect(await world.cleaner.quick({ permanent: true })).toMatchObject({
    trashedBytes: 0,
    freedBytes: 1,
  });
  await world.tracked('b', 'test');
  expect(await world.newCleaner({ trash: { enabled: false } }).quick()).toMatchObject({
    trashedBytes: 0,
    freedBytes: 1,
  });
  await discard(world, 'c');
  world.put('disk-cleanup/trash/not-ours');
  expect(await world.cleaner.emptyTrash()).toMatchObject({ count: 1, freedBytes: 1 });
  expect(world.surviving(['a', 'b', 'c'])).toEqual([]);
  expect(world.snapshot('disk-cleanup/trash')).toEqual({ 'not-ours': 'x' });
});

test('a file that appears in the last moment of a restore is not overwritten', async () => {
  const world = new World();
  await discard(world, 'w/file');
  const real = fs.mkdirSync;
  jest.spyOn(fs, 'mkdirSync').mockImplementation((folder, options) => {
    real(folder, options);
    if (folder === world.at('w')) fs.writeFileSync(world.at('w/file'), 'mine');
  });
  expect((await world.cleaner.restoreLast()).errors[0].message).toMatch(/never overwrites/);
  expect(world.read('w/file')).toBe('mine');
  expect(await inTrash(world)).toEqual(['w/file']);
});
