import fs from 'node:fs';
import { jest } from '@jest/globals';
import { errorCode } from '@hermes/system';
import { testWithOtherDevice } from '#testing/privileges';
import { CLEANUP } from '#testing/sandbox';
import { World } from '../__fixtures__/world';
import { removeChosen } from '../apply/remove-chosen';
import { Home } from '../cleaner/home';
import { keep } from '../plan/item';

const twoDevices = (options = {}) =>
  new World({}, { session_scratch: true, ...options }, { hasTempApart: true });
const inTrash = async (world) => (await world.cleaner.trash()).items.map(({ path }) => path);
const withRoom = (bavail) =>
  jest.spyOn(fs, 'statfsSync').mockReturnValue({ bavail, blocks: 1000, bsize: 4096 });

async function endWithReport(world, text = 'findings') {
  const scratch = await world.scratch();
  await world.terminal(`echo -n ${text} > report.md; touch litter`, { cwd: scratch });
  await world.cleaner.endTurn({ sessionId: 's1', reply: 'See report.md.' });
  await world.end();
  return `${scratch}/report.md`;
}

testWithOtherDevice('an item is renamed on its own device, and so is a resume', async () => {
  const world = twoDevices();
  const scratch = await world.scratch();
  await world.terminal('echo 1 > a', { cwd: scratch });
  await world.write('test_home');
  const { ino } = fs.statSync(`${scratch}/a`);
  await world.end();
  const { items } = await world.cleaner.trash();
  expect(items.map(({ storedAt }) => storedAt.startsWith(world.tmp))).toEqual([false, true]);
  expect(items[0].cleanup).toBe(items[1].cleanup);
  await world.cleaner.startSession('s1');
  expect(fs.statSync(`${scratch}/a`).ino).toBe(ino);
  expect(fs.readdirSync(world.tmp).filter((name) => name.includes('trash'))).toEqual([]);
  expect(world.snapshot('disk-cleanup/trash')).toEqual({});
});

testWithOtherDevice('a trash that is missing is no error, and may come back', async () => {
  const world = twoDevices();
  await world.tracked(`${world.temp}/a`, 'test');
  const { cleanup } = await world.cleaner.quick();
  fs.renameSync(world.tmp, `${world.tmp}-unmounted`);
  expect(await world.cleaner.trash()).toEqual({ items: [], copies: [], warnings: [] });
  expect(await world.cleaner.emptyTrash()).toMatchObject({ count: 0, errors: [] });
  const refusal = await world.cleaner.restoreCleanup(cleanup).catch(errorCode);
  fs.renameSync(`${world.tmp}-unmounted`, world.tmp);
  expect(refusal).toBe('no-such-cleanup');
  expect(await inTrash(world)).toEqual([`${world.temp}/a`]);
  world.reboot();
  world.pass(36);
  await world.cleaner.quick();
  expect(world.snapshot('disk-cleanup/trash')).toEqual({});
});

testWithOtherDevice("a link in the place of a device's trash is not followed", async () => {
  const world = twoDevices();
  await world.tracked(`${world.temp}/a`, 'test');
  await world.cleaner.quick();
  world.sh(`t=$(echo .hermes-trash-*); mv $t elsewhere; ln -s elsewhere $t`, world.tmp);
  const before = world.snapshot(`${world.tmp}/elsewhere`);
  await world.tracked(`${world.temp}/b`, 'test');
  await world.cleaner.quick();
  const [{ storedAt }] = (await world.cleaner.trash()).items;
  await expect(world.cleaner.track(storedAt, 'test')).rejects.toThrow('it is in the trash');
  expect(await world.cleaner.emptyTrash()).toMatchObject({ count: 1 });
  expect(world.snapshot(`${world.tmp}/elsewhere`)).toEqual(before);
});

testWithOtherDevice('an item that an earlier release copied comes back', async () => {
  const world = twoDevices();
  const row = { name: '1-a', path: `${world.temp}/a`, size: 3, removedAt: new Date() };
  const batch = 'disk-cleanup/trash/000007-20200101T000000000Z';
  world.putAll({
    [`${batch}/1-a`]: 'old',
    [`${batch}/record.jsonl`]: JSON.stringify(row),
    'disk-cleanup/notices.jsonl': '{"batch":7,"deleted":{"count":0,"size":0},"kept":[]}',
  });
  await world.tracked('later', 'test');
  await world.cleaner.quick();
  // Earlier releases would count a batch with a name like theirs against their size limit.
  expect(fs.readdirSync(world.at('disk-cleanup/trash'))[1]).not.toMatch(/Z$/);
  await world.chat(...(await world.cleaner.takeNotice()).split(' ').slice(-3));
  expect(world.read(`${world.temp}/a`)).toBe('old');
  expect(await inTrash(world)).toEqual([world.at('later')]);
});

test('an id undoes or empties its own cleanup, and is not used again', async () => {
  const world = new World();
  const ids = {};
  for (const name of ['a', 'b', 'c']) {
    await world.tracked(name, 'test');
    ids[name] = (await world.cleaner.quick()).cleanup;
  }
  await world.chat('trash', 'empty', '--cleanup', ids.b);
  await world.chat('restore', '--cleanup', ids.c);
  await world.tracked('d', 'test');
  await world.cleaner.quick();
  expect((await world.chat('restore', '--cleanup', ids.c)).text).toMatch(/has nothing of/);
  expect(await inTrash(world)).toEqual(['a', 'd'].map(world.at));
  expect(world.surviving(['a', 'b', 'c', 'd'])).toEqual(['c']);
});

describe('a lasting copy', () => {
  test('has the latest content after a reboot, and outlives the trash', async () => {
    const world = new World({}, { session_scratch: true });
    const report = await endWithReport(world);
    await world.meanwhile(`echo -n ' and more' >> ${report}`);
    await world.cleaner.quick();
    world.reboot();
    world.pass(99);
    await world.cleaner.quick();
    await world.cleaner.emptyTrash();
    expect((await world.chat('trash')).text).toMatch(/Lasting copies[^]*report\.md/);
    await world.chat('restore', 'report.md');
    world.reboot();
    await world.chat('restore', 'report.md', '--to', world.cwd);
    expect(world.snapshot(world.cwd)).toEqual({ 'report.md': 'findings and more' });
    expect(world.snapshot('disk-cleanup/kept')).toEqual({});
  });

  test('is not replaced by a later file at the same path', async () => {
    const world = new World({}, { session_scratch: true });
    for (const text of ['first', 'second']) {
      await world.cleaner.startSession('s1');
      await endWithReport(world, text);
      world.reboot();
    }
    const { copies } = await world.cleaner.trash();
    expect(copies.map(({ storedAt }) => world.read(storedAt))).toEqual(['first', 'second']);
    await world.chat('trash', 'empty', '--copies');
    expect(world.snapshot('disk-cleanup/kept')).toEqual({});
  });

  test('is made of what restore puts back, and goes with a confirmed removal', async () => {
    const world = new World({}, { session_scratch: true });
    await world.cleaner.confirm([await endWithReport(world)]);
    expect(world.snapshot('disk-cleanup/kept')).toEqual({});
    await world.chat('restore', 'litter');
    world.reboot();
    expect((await world.cleaner.trash()).copies).toMatchObject([
      { path: expect.stringMatching(/litter$/) },
    ]);
  });

  test('is not made on a disk that is low, and the notice says so', async () => {
    const world = new World({}, { session_scratch: true });
    await world.write('test_a');
    withRoom(50);
    await endWithReport(world);
    expect(await world.cleaner.takeNotice('dc')).toMatch(
      /running low. "dc trash empty" would free 1 B[^]*A reboot will take \S+report.md/,
    );
    expect(world.exists('disk-cleanup/kept')).toBe(false);
  });
});

describe('what a person chose', () => {
  const choice = (path, more = {}) => ({ path, size: 1, recheck: () => undefined, ...more });
  const remove = (world, choices) =>
    new Home({ env: world.env }).command((store, policy) => removeChosen(store, policy, choices));

  testWithOtherDevice('goes as one cleanup from anywhere, with its parts', async () => {
    const world = twoDevices();
    const [db, wal, tree] = [`${world.user}/a.db`, `${world.user}/a.db-wal`, `${world.tmp}/tree`];
    world.putAll({ [db]: 'x', [wal]: 'x', [`${tree}/a`]: 'x' });
    const parts = [{ path: wal, size: 1 }];
    const { cleanup } = await remove(world, [choice(db, { parts }), choice(tree)]);
    expect(world.surviving([db, wal, tree])).toEqual([]);
    await world.cleaner.restore(db);
    expect(world.surviving([db, wal, tree])).toEqual([db, wal]);
    await world.run([process.execPath, CLEANUP, 'restore', '--cleanup', cleanup]);
    expect(world.read(`${tree}/a`)).toBe('x');
  });

  test('stays if the guard or the last check objects', async () => {
    const world = new World({
      'config.yaml': 'plugins: {entries: {disk-cleanup: {settings: {protect: [~/d/mine]}}}}',
      '../d/mine': '',
      '../busy': '',
    });
    const { kept } = await remove(world, [
      ...['../d', '..', 'disk-cleanup'].map((file) => choice(world.at(file))),
      choice(world.at('../busy'), { recheck: () => keep('in-use', 'it is open') }),
    ]);
    expect(kept.map(({ rule }) => rule)).toEqual(['protected', 'root', 'hermes-state', 'in-use']);
    expect(world.snapshot('disk-cleanup/trash')).toEqual({});
  });
});
