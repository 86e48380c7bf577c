import fs from 'node:fs';
import zlib from 'node:zlib';
import { jest } from '@jest/globals';
import { IN_MOUNT_NAMESPACE, testAsRoot, testWithMounts } from '#testing/privileges';
import { CLEANUP, obeyingModes, REPO } from '#testing/sandbox';
import { seeded } from '#testing/seeded';
import { settle, World } from './__fixtures__/world';

/** Runs a shell script that may mount things, with `dc` as the binary. */
async function inMountNamespace(world, script) {
  const { out, err } = await world.run(
    [
      ...IN_MOUNT_NAMESPACE,
      'bash',
      '-c',
      `dc() { node ${CLEANUP} "$@" 2>&1; echo "exit $?"; }\n${script}`,
    ],
    { cwd: world.home },
  );
  return out + err;
}

/** Does something, once, right after the first removal of a cleanup. */
function afterFirstRemoval(action) {
  const real = fs.renameSync;
  const spy = jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    real(from, to);
    if (!String(to).includes('/trash/')) return;
    spy.mockRestore();
    action();
  });
}

const fullDisk = (option, fill, script) =>
  inMountNamespace(
    new World(),
    `mount -t tmpfs -o ${option} none . && cd $PWD
    for f in old due; do head -c 100k /dev/zero > $f; done
    fill() { ${fill}; } 2> /dev/null
    { dc track old test; dc quick; dc track due test; fill; } > /dev/null
    ${script}`,
  );

testWithMounts('on a disk out of blocks, the trash takes items and gives the space', async () => {
  const script = 'dc quick; dc trash; dc trash empty; dc status';
  expect(await fullDisk('size=1m', 'cat /dev/zero > filler', script)).toMatch(
    /^Moved[^]*is full\. Run "trash empty"[^]*hermes\/due[^]*Freed 200\.0 KB[^]*Nothing is tracked/,
  );
});

testWithMounts(
  'on a disk out of inodes, quick loses nothing, and --permanent and trash empty free space',
  async () => {
    const output = await fullDisk(
      'nr_inodes=60',
      'for i in $(seq 99); do touch filler$i; done',
      `dc quick; ls due; echo ---
      dc quick --permanent; ls due 2>&1; echo ---
      fill; dc trash empty; dc status`,
    );
    const [quick, permanent, empty] = output.split('---');
    expect(quick).toMatch(/the disk is full[^]*exit 1\ndue\n/);
    expect(permanent).toMatch(/Freed 100\.0 KB[^]*No such file/);
    expect(empty).toMatch(/Deleted 1 item permanently\. Freed 100\.0 KB[^]*Nothing is tracked/);
  },
);

testWithMounts('a bind mount of the same device gets a trash of its own', async () => {
  const world = new World({ '../../tmp/hermes-a/file': 'content' });
  const output = await inMountNamespace(
    world,
    `mount --bind ${world.tmp} ${world.tmp}; dc track ${world.temp}/file test; dc quick
    cat ${world.tmp}/.hermes-trash-*/*/*; dc restore --last`,
  );
  expect(output).toMatch(/exit 0\ncontentRestored/);
  expect(world.read(`${world.temp}/file`)).toBe('content');
});

testWithMounts('a real mount inside a tracked folder stops its removal', async () => {
  const output = await inMountNamespace(
    new World({ 'd/mount/': '' }),
    'dc track d test; mount -t tmpfs none d/mount; touch d/mount/mine; dc dry-run; dc quick --permanent; ls d/mount',
  );
  expect(output).toMatch(/on another device[^]*\nmine\n$/);
});

testWithMounts(
  'ramfs, which has no birth time, still cleans what a call writes by name',
  async () => {
    const world = new World();
    const [, script] = world.script(`import { execSync } from 'node:child_process';
    import { createCleaner } from '@hermes/disk-cleanup';
    const cleaner = createCleaner();
    for (const command of ['echo 1 > test_a; echo 1 > test_replaced', 'bash rename.sh']) {
      const call = { sessionId: 's', effect: { command } };
      await cleaner.beforeTool(call); execSync(command); await cleaner.afterTool(call);
    }
    execSync('sleep 0.05; rm test_replaced; echo mine > test_replaced');
    await cleaner.endSession('s');`);
    const output = await inMountNamespace(
      world,
      `mount -t ramfs none . && cd $PWD; echo mine > notes; echo 'echo more >> notes; mv notes test_moved' > rename.sh
    node ${script}; ls test_*; grep SKIP disk-cleanup/cleanup.log`,
    );
    expect(output).toMatch(/^test_moved\ntest_replaced\n.*test_moved \(no birth time/);
  },
);

test.each(['555', '000'])(
  'a folder of mode %s is reported, and its file and entry stay',
  async (mode) => {
    const world = new World();
    for (const file of ['locked/a', 'b']) await world.tracked(file, 'test');
    world.sh(`chmod ${mode} locked`);
    const { code, out } = await world.run(obeyingModes([process.execPath, CLEANUP, 'quick']));
    world.sh('chmod 755 locked');
    expect(code).toBe(1);
    expect(out).toMatch(/locked\/a: permission denied\. Check/);
    expect(world.surviving(['locked/a', 'b'])).toEqual(['locked/a']);
    expect(world.trackedPaths()).toEqual(['locked/a']);
  },
);

test('what changes in mid-run is checked again just before its removal', async () => {
  const world = new World();
  const files = ['first', 'vanishes', 'replaced', 'edited', 'linked/a', 'last'];
  for (const file of files) await world.tracked(file, 'test');
  await settle();
  afterFirstRemoval(() =>
    world.sh(
      `rm vanishes replaced; echo mine > replaced; echo more >> edited; mv linked ${world.cwd}/; ln -s ${world.cwd}/linked .`,
    ),
  );
  const { removed, errors } = await world.cleaner.quick();
  expect(world.relative(removed)).toEqual(['first', 'last']);
  expect(errors).toEqual([]);
  expect(world.surviving(files)).toEqual(['replaced', 'edited', 'linked/a']);
});

test('a folder swapped for a link is caught even while the guard still trusts it', async () => {
  const world = new World();
  for (const file of ['w/a', 'w/b']) await world.tracked(file, 'test');
  jest.spyOn(process, 'uptime').mockReturnValue(1);
  afterFirstRemoval(() => world.sh(`mv w ${world.cwd}/; ln -s ${world.cwd}/w .`));
  await world.cleaner.quick();
  expect(world.snapshot(`${world.cwd}/w`)).toEqual({ b: 'x' });
});

test.each([{}, { permanent: true }])(
  'nothing in this process runs between the last check and the removal: %j',
  async (options) => {
    const world = new World();
    await world.tracked('a', 'test');
    const [lstatSync, outcomes] = [fs.lstatSync, []];
    // Each look at the file queues a microtask, which must find it gone after the last one.
    jest.spyOn(fs, 'lstatSync').mockImplementation((file, ...rest) => {
      if (file === world.at('a')) queueMicrotask(() => outcomes.push(fs.existsSync(file)));
      return lstatSync(file, ...rest);
    });
    await world.cleaner.quick(options);
    expect(outcomes).toEqual([true, false]);
  },
);

test('a repository made in mid-run protects the rest', async () => {
  const world = new World();
  for (const file of ['w/test_a', 'w/test_b']) await world.write(file);
  afterFirstRemoval(() => world.sh('git init -q w; sleep 0.01'));
  await world.end();
  expect(world.surviving(['w/test_a', 'w/test_b'])).toEqual(['w/test_b']);
});

test('a bug is not passed off as a fault of the disk', async () => {
  const world = new World();
  await world.tracked('a', 'test');
  jest.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  await expect(world.cleaner.quick()).rejects.toThrow(TypeError);
});

testAsRoot("what root makes in another user's home belongs to that user", async () => {
  const world = new World({}, { session_scratch: true, scratchIn: 'home' });
  world.sh(`chown -R 4242:4242 ${world.user}`);
  await world.terminal('true', { cwd: await world.scratch() });
  await world.write('made/test_a');
  world.sh('chown -R 4242:4242 made');
  await world.end();
  await world.cleaner.restoreLast();
  expect(world.exists('made/test_a')).toBe(true);
  expect(world.sh('find . ! -user 4242')).toBe('');
});

test('a deleted working folder stops nothing', async () => {
  const world = new World();
  await world.tracked('due', 'test');
  const [, script] = world.script(`import { createCleaner } from '@hermes/disk-cleanup';
    await createCleaner().quick();`);
  world.sh(`mkdir gone; cd gone; rmdir ../gone; node ${script}`, world.cwd);
  expect(world.exists('due')).toBe(false);
});

test('an interrupted cleanup records what it did', async () => {
  const world = new World();
  for (const file of ['a', 'b']) await world.tracked(file, 'test');
  const interrupt = new AbortController();
  afterFirstRemoval(() => interrupt.abort());
  expect((await world.cleaner.deep({ signal: interrupt.signal })).complete).toBe(false);
  expect(world.trackedPaths()).toEqual(['b']);
  expect(world.relative((await world.cleaner.trash()).items)).toEqual(['a']);
});

test('a clock set back removes nothing early, and says so', async () => {
  const world = new World();
  for (const file of ['tmp_a', 'test_a']) await world.write(file);
  await world.tracked('trashed', 'test');
  await world.cleaner.quick();
  world.pass(-400);
  const { kept, removed, freedBytes } = await world.cleaner.quick();
  expect(removed).toEqual([]);
  expect(freedBytes).toBe(0);
  expect(kept.map(({ rule }) => rule)).toContain('future-date');
});

test('under a clock set back, an old file does not pass for a new one', async () => {
  const world = new World({ notes: '' });
  const real = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => real() - 3_600_000);
  const finish = await world.begin({ command: 'make', cwd: world.home });
  world.sh('mv notes test_notes');
  expect(await finish()).toEqual([]);
});

test('a call during which the clock was set back tracks nothing, and the log says why', async () => {
  const world = new World();
  const finish = await world.begin({ writes: [world.at('test_a')] });
  world.put('test_a');
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
  expect(await finish()).toEqual([]);
  expect(world.log()).toContain('the clock was set back during the call');
});

describe('damaged state', () => {
  const setAside = (world) =>
    Object.entries(world.snapshot('disk-cleanup'))
      .filter(([name]) => name.includes('damaged'))
      .map(([, content]) => content);

  test.each(['[{"path": "/cut', '', '{}'])(
    'the ledger %j falls back to its backup, and is kept',
    async (damage) => {
      const world = new World();
      for (const file of ['tmp_a', 'tmp_b']) await world.write(file);
      world.put('disk-cleanup/tracked.json', damage);
      expect((await world.cleaner.status()).warnings).toEqual([
        expect.stringMatching(/tracked\.json is damaged.*backup is used/),
      ]);
      await world.write('tmp_c');
      expect(world.trackedPaths()).toEqual(['tmp_a', 'tmp_c']);
      expect(setAside(world)).toEqual([damage]);
      expect(JSON.parse(world.read('disk-cleanup/tracked.json.bak'))).toHaveLength(1);
    },
  );

  test('with the backup damaged too, both are kept and nothing is removed', async () => {
    const world = new World({
      test_a: '',
      'disk-cleanup/tracked.json': 'one',
      'disk-cleanup/tracked.json.bak': 'two',
    });
    expect((await world.cleaner.quick()).warnings[0]).toMatch(/no usable backup/);
    expect(world.exists('test_a')).toBe(true);
    expect(setAside(world).sort()).toEqual(['one', 'two']);
  });

  test('the backup cannot bring back an entry that was forgotten', async () => {
    const world = new World();
    await world.tracked('wanted', 'test');
    await world.cleaner.forget(world.at('wanted'));
    world.put('disk-cleanup/tracked.json', 'damaged');
    await world.cleaner.quick();
    expect(world.exists('wanted')).toBe(true);
  });

  test('nor one that was given another category', async () => {
    const world = new World();
    await world.write('test_a');
    await world.cleaner.track(world.at('test_a'), 'other');
    world.put('disk-cleanup/tracked.json', 'damaged');
    await world.end();
    expect(world.exists('test_a')).toBe(true);
  });

  test('bad rows and unknown fields are written back as they were', async () => {
    const world = new World({ tmp_due: '', tmp_young: '', tmp_undated: '' });
    const staying = [
      7,
      { ...world.original('tmp_undated', 'temp'), timestamp: '1' },
      { ...world.original('tmp_young', 'temp'), note: 'mine' },
    ];
    world.put(
      'disk-cleanup/tracked.json',
      `\uFEFF${JSON.stringify([...staying, world.original('tmp_due', 'temp', 9)])}\r\n`,
    );
    expect((await world.cleaner.quick()).warnings).toEqual([
      expect.stringMatching(/entry 1, 2 lacks/),
    ]);
    expect(world.ledger()).toEqual(staying);
    expect(world.surviving(['tmp_due', 'tmp_undated'])).toEqual(['tmp_undated']);
  });

  test("another program's write of the same length is seen", async () => {
    const world = new World({ tmp_b: '' });
    await world.write('tmp_a');
    world.put(
      'disk-cleanup/tracked.json',
      world.read('disk-cleanup/tracked.json').replace('tmp_a', 'tmp_b'),
    );
    await world.write('tmp_c');
    expect(world.trackedPaths()).toEqual(['tmp_b', 'tmp_c']);
  });

  test('a ledger saved as UTF-16 is read', async () => {
    const world = new World({ tmp_due: '' });
    const text = `\uFEFF${JSON.stringify([world.original('tmp_due', 'temp', 9)])}`;
    world.put('disk-cleanup/tracked.json', Buffer.from(text, 'utf16le'));
    expect(world.relative((await world.cleaner.quick()).removed)).toEqual(['tmp_due']);
  });

  test('a damaged list of forgotten paths stops all removal', async () => {
    const world = new World();
    await world.tracked('due', 'test');
    world.put('disk-cleanup/forgotten.json', '{"paths": [');
    await expect(world.cleaner.quick()).rejects.toThrow(/forgotten\.json is damaged/);
    expect(world.exists('due')).toBe(true);
  });

  test('an item with a damaged record is listed and never expires; the others restore', async () => {
    const world = new World();
    for (const file of ['a', 'b']) await world.tracked(file, 'test', file);
    await world.cleaner.quick();
    world.sh(`sed -i '2s/path/…/' disk-cleanup/trash/*/record.jsonl`);
    expect(world.relative((await world.cleaner.restoreLast()).restored)).toEqual(['b']);
    world.pass(99);
    await world.cleaner.quick();
    const { items, warnings } = await world.cleaner.trash();
    expect(world.read(items[0].storedAt)).toBe('a');
    expect(warnings).toEqual([expect.stringMatching(/record\.jsonl is damaged/)]);
  });
});

test('the log is compressed under a dated name at 10 MB', async () => {
  const world = new World({ 'disk-cleanup/cleanup.log': 'old line\n'.repeat(1_200_000) });
  await world.write('test_a');
  const archive = fs
    .readdirSync(world.at('disk-cleanup'))
    .find((name) => /^cleanup-\d{8}T\d+Z\.log\.gz$/.test(name));
  expect(zlib.gunzipSync(fs.readFileSync(world.at(`disk-cleanup/${archive}`)))).toHaveLength(
    10_800_000,
  );
  expect(world.log()).toMatch(/^.*TRACKED.*\n$/);
});

test('8 processes that start behind a stale lock lose no entry', async () => {
  const each = seeded(40).numRuns;
  const world = new World();
  const holder = world.script(`import { withLock } from '@hermes/config';
    await withLock('${world.at('disk-cleanup/tracked.json')}', () => process.kill(process.pid, 'SIGKILL'));`);
  world.put('disk-cleanup/');
  await world.run(holder);
  expect(world.exists('disk-cleanup/tracked.json.lock')).toBe(true);

  const worker = world.script(`import fs from 'node:fs';
    import { createCleaner } from '@hermes/disk-cleanup';
    const cleaner = createCleaner({ logger: console });
    for (let index = 0; index < ${each}; index++) {
      const file = '${world.home}/test_' + process.pid + '_' + index;
      const call = { sessionId: String(process.pid), toolCallId: String(index), effect: { writes: [file] } };
      await cleaner.beforeTool(call);
      fs.writeFileSync(file, '');
      await cleaner.afterTool(call);
    }`);
  const runs = await Promise.all(Array.from({ length: 8 }, () => world.run(worker)));
  expect(runs.map(({ err }) => err).join('')).toBe('');
  expect(new Set(world.trackedPaths()).size).toBe(8 * each);
});

test('a short run of the kill test', async () => {
  const { out, err } = await new World().run([
    process.execPath,
    `${REPO}scripts/stress/run.mjs`,
    '--kills',
    '6',
    '--seed',
    '1',
  ]);
  expect(out + err).toMatch(/^6 kills.*\n.*nothing was lost/i);
});
