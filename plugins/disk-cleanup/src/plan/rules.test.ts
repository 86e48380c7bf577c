import fs from 'node:fs';
import os from 'node:os';
import { World } from '../__fixtures__/world';

test.each([
  ['tmp_a', 7, {}],
  ['cron/output/job/run.md', 14, {}],
  ['tmp_a', 0.5, { retention_days: { temp: 0.5 } }],
])('%s lasts %d days', async (file, days, settings) => {
  const world = new World({}, settings);
  await world.write(file);
  world.pass(days - 0.01);
  await world.cleaner.quick();
  expect(world.exists(file)).toBe(true);
  world.pass(0.02);
  await world.cleaner.quick();
  expect(world.exists(file)).toBe(false);
});

test('never, download and other have no end', async () => {
  const world = new World({}, { retention_days: { temp: 'never' } });
  for (const category of ['temp', 'download', 'other']) await world.tracked(category, category);
  world.pass(9999);
  const { removed, needsConfirmation, kept } = await world.cleaner.deep();
  expect(removed).toEqual([]);
  expect(needsConfirmation).toEqual([]);
  expect(world.relative(kept)).toEqual(['download', 'other', 'temp']);
});

test("a change restarts a folder's retention", async () => {
  const world = new World({ 'tmp_a/file': '' });
  await world.cleaner.track(world.at('tmp_a'), 'temp');
  world.pass(6);
  fs.utimesSync(world.at('tmp_a'), world.now() / 1000, world.now() / 1000);
  world.pass(6);
  expect((await world.cleaner.quick()).removed).toEqual([]);
  world.pass(1.1);
  expect(world.relative((await world.cleaner.quick()).removed)).toEqual(['tmp_a']);
});

test("cron output that no tool wrote gets its 14 days from when it is found, but for what a job's next run reads", async () => {
  const inputs = ['a/monitor_last_output.txt', 'a/newest.md', 'a/run.log', 'b/only.md'];
  const files = ['a/monitor_last_output.txt', 'a/old.md', 'a/newest.md', 'a/run.log', 'b/only.md'];
  const world = new World({ 'cron/jobs.json': '' });
  for (const [index, file] of files.entries()) {
    world.put(`cron/output/${file}`);
    fs.utimesSync(world.at(`cron/output/${file}`), index, index);
  }
  const surviving = () => files.filter((file) => world.exists(`cron/output/${file}`));
  world.pass(100);
  await world.cleaner.quick();
  expect(surviving()).toEqual(files);
  world.pass(14.1);
  await world.cleaner.quick();
  expect(surviving()).toEqual(inputs);
  expect(world.exists('cron/jobs.json')).toBe(true);
});

test('research is offered after 30 days, apart from the newest that still exist', async () => {
  const world = new World({}, { keep_newest_research: 2 });
  for (const file of ['r1', 'r2', 'r3', 'r4']) {
    await world.tracked(file, 'research');
    world.pass(1);
  }
  fs.rmSync(world.at('r4'));
  expect((await world.cleaner.deep()).needsConfirmation).toEqual([]);
  world.pass(31);
  expect(world.relative((await world.cleaner.deep()).needsConfirmation)).toEqual(['r1']);
  const { errors } = await world.cleaner.confirm([world.at('r1'), world.at('r2')]);
  expect(errors[0].message).toMatch(/r2 was kept: among the 2 newest/);
  expect(world.surviving(['r1', 'r2', 'r3'])).toEqual(['r2', 'r3']);
});

test('the newest research stays, however long it takes to rank it', async () => {
  const world = new World({ older: '', newer: '' });
  world.setLedger([
    world.original('older', 'research', 0.001),
    world.original('newer', 'research'),
  ]);
  world.pass(31);
  const slow = world.newCleaner({
    keep_newest_research: 1,
    now: () => (world.pass(0.01), world.now()),
  });
  expect(world.relative((await slow.dryRun()).needsConfirmation)).toEqual(['older']);
});

test('a large file is never removed unasked, and when confirmed goes permanently', async () => {
  const world = new World();
  await world.write('test_dump');
  world.grow('test_dump', 501);
  const { needsConfirmation } = await world.end();
  expect(needsConfirmation).toMatchObject([{ reason: 'over 500 MB', forGood: true }]);
  expect(await world.cleaner.confirm(needsConfirmation)).toMatchObject({
    freedBytes: 501 * 2 ** 20,
    trashedBytes: 0,
  });
  expect((await world.cleaner.trash()).items).toEqual([]);
});

test('what a raised large_file_mb lets go unasked can still be restored', async () => {
  const world = new World({}, { large_file_mb: 900 });
  await world.write('test_dump');
  world.grow('test_dump', 600);
  expect((await world.end()).removed).toMatchObject([{ forGood: false }]);
});

test('deep finds untracked large files and stale profiles, only in scratch', async () => {
  const world = new World(
    {
      'app/go.mod': '',
      'stale/Local State': '',
      'busy/Local State': '',
      'crashed/Local State': '',
    },
    { large_file_mb: 1 },
  );
  for (const file of [
    'big',
    'cache/big',
    'app/big',
    'sessions/big',
    'workspace/big',
    `${world.temp}/big`,
    `${world.cwd}/big`,
  ]) {
    world.put(file);
    world.grow(file, 2);
  }
  world.sh(
    `ln -s ${os.hostname()}-${process.pid} busy/SingletonLock; ln -s ${os.hostname()}-$$ crashed/SingletonLock; ln -s ${world.cwd} link`,
  );
  const offered = async () => world.relative((await world.cleaner.deep()).needsConfirmation);
  const large = ['../../tmp/hermes-a/big', 'big', 'cache/big'];
  expect(await offered()).toEqual(large);
  world.pass(15);
  expect(await offered()).toEqual([...large, 'crashed', 'stale']);
});

test('a confirmation removes only what still qualifies', async () => {
  const world = new World({ notes: '' }, { large_file_mb: 1 });
  const files = ['same', 'shrunk', 'replaced', 'app/big'];
  for (const file of files) {
    world.put(file);
    world.grow(file, 2);
  }
  const { needsConfirmation } = await world.cleaner.deep();
  world.sh('truncate -s 1 shrunk; rm replaced; truncate -s 2M replaced; touch app/Makefile');
  const { errors } = await world.cleaner.confirm([
    ...needsConfirmation,
    world.at('notes'),
    world.at('config.yaml'),
  ]);
  expect(errors).toHaveLength(5);
  expect(world.surviving([...files, 'notes'])).toEqual(['shrunk', 'replaced', 'app/big', 'notes']);
});

test("the original's unproven entries need confirmation", async () => {
  const files = ['test_new', 'test_old', 'test_dir/a', 'cache/test_a', 'test_link'];
  const world = new World(Object.fromEntries(files.slice(0, 4).map((file) => [file, ''])));
  world.sh('touch -d "2 hours ago" test_old; ln -s test_old test_link');
  world.setLedger(files.map((file) => world.original(file.replace('/a', ''), 'test')));
  const { needsConfirmation } = await world.cleaner.quick();
  expect(world.relative(needsConfirmation)).toEqual(['cache/test_a', 'test_dir', 'test_old']);
  expect(world.surviving(files)).toEqual(files.slice(1));
});

test.each([
  ['a repository', (world) => world.sh('git init -q d/sub')],
  ['a bare repository', (world) => world.sh('git init -q --bare d/sub')],
  ['another home', (world) => world.put('d/sub/state.db')],
  ['a forgotten file', (world) => world.cleaner.forget(world.at('d/a'))],
  ['a protected file', (world) => (world.cleaner = world.newCleaner({ protect: ['**/a'] }))],
])('a folder tracked by hand goes whole, unless it holds %s', async (_, addObstacle) => {
  const world = new World({ 'd/a': '', 'plain/sub/package.json': '' });
  world.sh(`ln -s ${world.cwd} plain/link; touch ${world.cwd}/mine`);
  for (const folder of ['d', 'plain']) await world.cleaner.track(world.at(folder), 'test');
  await addObstacle(world);
  await world.cleaner.quick({ permanent: true });
  expect(world.surviving(['d/a', 'plain', `${world.cwd}/mine`])).toEqual([
    'd/a',
    `${world.cwd}/mine`,
  ]);
  await expect(world.cleaner.track(world.at('d'), 'test')).rejects.toThrow(/Cannot track/);
});

describe('empty folders', () => {
  const FILES = {
    'junk/a/b/': '',
    'cache/x/': '',
    'db/VERSION': '',
    'db/wal/': '',
    'logs/x/': '',
    'workspace/x/': '',
    'app/Makefile': '',
    'app/x/': '',
    'new/tests/': '',
  };

  test.each([
    ['none', []],
    ['safe', ['cache/x', 'junk', 'junk/a', 'junk/a/b']],
    ['all', ['../../tmp/hermes-a/x', 'cache/x', 'db/wal', 'junk', 'junk/a', 'junk/a/b']],
  ])('%s', async (mode, expected) => {
    const world = new World(FILES, { empty_dirs: mode });
    world.put(`${world.temp}/x/`);
    const before = Object.keys(world.snapshot());
    expect(world.relative((await world.cleaner.dryRun()).emptyFolders)).toEqual(expected);
    await world.cleaner.quick();
    expect(
      world.relative(
        before.map((name) => `${world.base}/${name}`).filter((file) => !world.exists(file)),
      ),
    ).toEqual(expected);
  });

  test('those that a call made go with their files, and those that were there stay', async () => {
    const world = new World({ 'w/keep': '', 'w/old/': '' });
    for (const file of ['w/old/test_a', 'w/made/deep/test_b', `${world.temp}/made/test_c`])
      await world.write(file);
    await world.end();
    expect(world.surviving(['w/old', 'w/made', world.temp, `${world.temp}/made`])).toEqual([
      'w/old',
      world.temp,
    ]);
  });

  test('young ones are left while a session is running', async () => {
    const world = new World({ 'fresh/': '' });
    await world.cleaner.startSession('other');
    expect((await world.cleaner.quick()).emptyFolders).toEqual([]);
    world.pass(0.05);
    expect(world.relative((await world.cleaner.quick()).emptyFolders)).toEqual(['fresh']);
  });
});

test('dry-run, status, usage and explain change nothing', async () => {
  const world = new World({ 'cron/output/a': '', 'junk/': '' });
  await world.tracked('due', 'test');
  const before = world.snapshot();
  const { cleaner } = world;
  await Promise.all([
    cleaner.dryRun(),
    cleaner.status(),
    cleaner.usage(),
    cleaner.explain(world.at('due')),
    cleaner.trash(),
  ]);
  expect(world.snapshot()).toEqual(before);
});

test.each([
  ['settings: { protekt: [a] }', /protekt is not a setting/],
  ['settings: { protect: a }', /protect must be a list/],
  ['settings: { protect: ["!a"] }', /protect\.0 must be a glob/],
  [
    'settings: { retention_days: { temp: 0 } }',
    /retention_days\.temp must be a positive number or never/,
  ],
  ['settings: { retention_days: { test: 3 } }', /retention_days\.test is not a setting/],
  ['settings: { trash: { enabled: maybe } }', /trash\.enabled must be true or false/],
  ['settings: [a]', /settings must be a map/],
  ['protect: [a]', /one level too high/],
  ['settings: {', /config\.yaml:1:/],
])('with "%s" nothing is removed, and tracking goes on', async (yaml, message) => {
  const world = new World({
    'config.yaml': `plugins: { entries: { disk-cleanup: { ${yaml} } } }`,
    'junk/': '',
  });
  await world.write('test_a');
  await world.end();
  await expect(world.cleaner.quick()).rejects.toThrow(message);
  expect(world.surviving(['test_a', 'junk'])).toEqual(['test_a', 'junk']);
  world.put('config.yaml', '');
  await world.cleaner.quick();
  expect(world.surviving(['test_a', 'junk'])).toEqual([]);
});

test('a config that is a link to nothing stops all removal', async () => {
  const world = new World({ 'junk/': '' });
  world.sh('ln -s unmounted/config.yaml config.yaml');
  await expect(world.cleaner.quick()).rejects.toThrow(/link to nothing/);
  expect(world.exists('junk')).toBe(true);
});

test('a folder waits for the sessions, and the confirmation, that its contents need', async () => {
  const world = new World();
  await world.write('busy/test_a');
  await world.tracked('papers/a', 'research');
  for (const folder of ['busy', 'papers']) await world.cleaner.track(world.at(folder), 'test');
  const { removed, needsConfirmation } = await world.cleaner.quick();
  expect(removed).toEqual([]);
  expect(world.relative(needsConfirmation)).toEqual(['papers']);
});
