import fs from 'node:fs';
import { jest } from '@jest/globals';
import { World } from '../__fixtures__/world';

/** Neither tracked when created, nor removed when a ledger lists it. Real litter beside it goes. */
async function expectLeftAlone(world, file) {
  await world.write(file);
  expect(world.ledger()).toEqual([]);
  world.put('tmp_litter');
  world.setLedger([world.original(file, 'temp', 30), world.original('tmp_litter', 'temp', 30)]);
  await world.cleaner.quick();
  expect(world.surviving([file, 'tmp_litter'])).toEqual([file]);
}

test.each([
  'logs/test_a',
  'memories/tmp_a',
  'cron/test_a',
  'Skills/x/test_a',
  'profiles/p/test_a',
  'mcp-tokens/tmp_a',
  'a.test.db',
  '.git/test_a',
])('state is never touched, even by hand: %s', async (file) => {
  const world = new World();
  await expectLeftAlone(world, file);
  await expect(world.cleaner.track(world.at(file), 'test')).rejects.toThrow(/Cannot track/);
});

test.each([
  'workspace/test_a',
  'scripts/test_a',
  'contributors/me/test_a',
  '.cache/test_a',
  'a/tests/test_a',
  'a/__tests__/b/x.test.js',
  'spec/tmp_a',
  'node_modules/x/test_a',
])("someone's work goes only when tracked by hand: %s", async (file) => {
  const world = new World();
  await expectLeftAlone(world, file);
  await world.cleaner.track(world.at(file), 'test');
  await world.cleaner.quick();
  expect(world.exists(file)).toBe(false);
});

const MARKERS =
  `.git .git/ .hg/ .svn/ package.json deno.json pyproject.toml setup.py setup.cfg requirements.txt
  conftest.py Cargo.toml go.mod pom.xml build.gradle Gemfile composer.json Makefile CMakeLists.txt pyvenv.cfg
  node_modules/ site-packages/ disk-cleanup/ state.db`.split(/\s+/);

test.each(MARKERS)('%s marks all below its folder as a project', async (marker) => {
  await expectLeftAlone(new World({ [`app/${marker}`]: '' }), 'app/src/deep/test_a.py');
});

test('a marker counts in a crowded folder, in a bare repository and in a temp root itself', async () => {
  const crowd = Array.from({ length: 400 }, (_, index) => [`app/some-long-name-${index}`, '']);
  await expectLeftAlone(
    new World({ ...Object.fromEntries(crowd), 'app/go.mod': '' }),
    'app/test_a',
  );
  const bare = new World();
  bare.sh('git init -q --bare store');
  await expectLeftAlone(bare, 'store/test_a');
  const temp = new World();
  temp.put(`${temp.temp}/Makefile`);
  await expectLeftAlone(temp, `${temp.temp}/test_a`);
});

test('scratch includes test_*.db, the cache and temp roots, and nothing beside them', async () => {
  const world = new World({ 'package.json': '{}', 'node_modules/': '' });
  const scratch = ['test_a.db', 'cache/test_a', 'image_cache/x/test_a', `${world.temp}/test_a`];
  const outside = [
    `${world.home}-other/test_a`,
    `${world.tmp}/test_a`,
    `${world.tmp}/other/test_a`,
    `${world.tmp}/hermes-a.test.js`,
  ];
  for (const file of [...scratch, ...outside]) await world.write(file);
  await world.end();
  expect(world.surviving([...scratch, ...outside, 'cache'])).toEqual([...outside, 'cache']);
  await world.cleaner.emptyTrash();
  await expectLeftAlone(world, outside[0]);
});

test('a project that appears later takes its files out of the ledger', async () => {
  const world = new World();
  await world.write('app/test_a.py');
  world.sh('git init -q app');
  await world.end();
  expect(world.exists('app/test_a.py')).toBe(true);
  expect(world.ledger()).toEqual([]);
});

test('a link is not followed, even to the very file that was tracked', async () => {
  const world = new World();
  await world.write('work/test_a');
  world.sh(`mv work ${world.cwd}/kept; ln -s ${world.cwd}/kept work`);
  expect((await world.cleaner.dryRun({ allSessions: true })).removed).toEqual([]);
  await world.end();
  expect(world.exists(`${world.cwd}/kept/test_a`)).toBe(true);
  for (const path of ['work/test_a', 'work/../kept/test_a', 'work']) {
    await expect(world.cleaner.track(`${world.home}/${path}`, 'test')).rejects.toThrow(
      /outside|link/,
    );
  }
});

test("a temp root that is a link, or another user's, is no root", async () => {
  const world = new World();
  world.sh(`ln -s ${world.cwd} ${world.tmp}/hermes-link`);
  await expectLeftAlone(world, `${world.tmp}/hermes-link/test_a`);
  jest.spyOn(process, 'geteuid').mockReturnValue(process.getuid() + 1);
  await expectLeftAlone(world, `${world.temp}/test_a`);
});

test('another device is not entered', async () => {
  const world = new World({ 'mount/': '' });
  const real = fs.lstatSync;
  jest.spyOn(fs, 'lstatSync').mockImplementation((file, options) => {
    const stats = real(file, options);
    if (stats && file === world.at('mount')) stats.dev = 424242;
    return stats;
  });
  await expectLeftAlone(world, 'mount/test_a');
});

test("the original's entries work through a linked home", async () => {
  const world = new World({ tmp_a: '' });
  world.sh(`ln -s ${world.home} ${world.base}/link`);
  world.setLedger([world.original(`${world.base}/link/tmp_a`, 'temp', 9)]);
  await world.newCleaner({ home: `${world.base}/link` }).quick();
  expect(world.exists('tmp_a')).toBe(false);
  expect(world.ledger()).toEqual([]);
});

test.each([
  ['the top of the file system', () => '/'],
  ['your own home folder', (world) => world.user],
  ['holds your own home', (world) => world.base],
  ['temp folder', (world) => world.tmp],
  ['Windows mount', () => '/mnt/c/Users/me/.hermes'],
  ['Cargo.toml', (world) => (world.put('Cargo.toml'), world.home)],
  ['package.json', (world) => (world.put('package.json', '{"name":"app"}'), world.home)],
])('a home is refused: %s', async (cause, choose) => {
  const world = new World();
  await expect(world.newCleaner({ home: choose(world) }).dryRun()).rejects.toThrow(cause);
});

test.each([
  ['mine', 'mine/deep/test_a'],
  ['./mine/', 'mine/test_a'],
  ['mine/**', 'mine/.hidden/test_a'],
  ['MINE', 'mine/test_a'],
  ['**/*.CSV', 'test_a.csv'],
  ['cafe\u0301', 'caf\u00e9/test_a'],
  ['m*', 'mine/test_a'],
  ['**/*.csv', 'a/.b/test_line\nbreak.csv'],
  ['data (1)', 'data (1)/test_a'],
  ['data (1)/*.py', 'data (1)/test_a.py'],
  ['~/.hermes/mine', 'mine/test_a'],
  ['/**/keep', 'x/keep/test_a'],
  ['out/[!a]*', 'out/Apples/test_a'],
  ['out/[!b]*', 'out/2026/test_a'],
  ['out/{2020..2030}', 'out/2026/test_a'],
  ['{~/.hermes/m{01..12},x}/*', 'm07/test_a'],
  ['*/report (*)', 'a/report (1)/test_a'],
  ['a\\[1]/./*', 'a[1]/test_a'],
])('protect %j covers %j', async (glob, file) => {
  await expectLeftAlone(new World({}, { protect: [glob] }), file);
});

test.each(['$HOME/data', '~other/data', '*/../data', '"my data"/*', '{1..99999999}'])(
  'protect %j is refused, as it would not mean what it means in bash',
  async (glob) => {
    await expect(new World({}, { protect: [glob] }).cleaner.quick()).rejects.toThrow('protect.0');
  },
);

test('a protect pattern for test files hides nothing else', async () => {
  const world = new World(
    { 'downloads/image': '', 'cron/output/job/run.md': '' },
    { protect: ['**/test_*'] },
  );
  world.grow('downloads/image', 600);
  expect(world.relative((await world.cleaner.deep()).needsConfirmation)).toEqual([
    'downloads/image',
  ]);
  expect(world.trackedPaths()).toEqual(['cron/output/job/run.md']);
});

test('a JSON file at the top is left alone unless it is named as litter', async () => {
  const world = new World({ 'channels.json': '', 'test_a.json': '' });
  expect(await world.cleaner.explain(world.at('channels.json'))).toMatchObject({ zone: 'work' });
  expect(await world.cleaner.explain(world.at('test_a.json'))).toMatchObject({ zone: 'scratch' });
});

test('a protect added to config.yaml holds at once, beside those given in code', async () => {
  const world = new World({}, { settings: { protect: ['b'] } });
  const files = ['a/test_a', 'b/test_b', 'ab/test_c'];
  for (const file of files) await world.write(file);
  world.put(
    'config.yaml',
    'plugins: { entries: { disk-cleanup: { settings: { protect: [a] } } } }',
  );
  await world.end();
  expect(world.surviving(files)).toEqual(['a/test_a', 'b/test_b']);
});

describe.each(['.', '..'])('a home in git, with the repository at %s', (top) => {
  test('scratch is cleaned, and what git tracks is kept', async () => {
    const world = new World();
    world.sh(`git init -q ${top}`);
    for (const file of ['w/test_é.py', 'w/test_b.py']) await world.write(file);
    world.sh('git add w/test_é.py');
    await world.end();
    expect(world.surviving(['w/test_é.py', 'w/test_b.py', `${top}/.git/refs/tags`])).toEqual([
      'w/test_é.py',
      `${top}/.git/refs/tags`,
    ]);
  });

  test('everything is kept when git cannot answer', async () => {
    const world = new World();
    await world.write('test_a');
    world.sh(`git init -q ${top}; echo damaged > ${top}/.git/index`);
    const { errors } = await world.end();
    expect(errors[0].message).toMatch(/git cannot say/);
    expect(world.exists('test_a')).toBe(true);
    expect(world.trackedPaths()).toEqual(['test_a']);
  });
});
