// Whose a file is: the evidence that makes litter someone's, beside the litter that still goes.
import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { settle, World } from '../__fixtures__/world';

const SECRET = 'made-up-secret';

async function withScratch() {
  const world = new World({}, { session_scratch: true });
  world.env.P = world.cwd;
  world.sh('mkdir -p app/src; for f in a.md b.md app/src/c; do echo mine > $f; done', world.cwd);
  await settle();
  const scratch = await world.scratch();
  return {
    world,
    scratch,
    agent: (command) => world.terminal(command, { cwd: scratch }),
    end: async () => {
      await world.end();
      return world.exists(scratch) ? fs.readdirSync(scratch) : [];
    },
  };
}

/** Makes a call look as if it was announced a minute ago. */
async function beginEarlier(world, effect) {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 60_000);
  const finish = await world.begin(effect);
  clock.mockRestore();
  return finish;
}

describe('a tracked file', () => {
  test('that a person edited stays, even if the agent then edits it too', async () => {
    const world = new World();
    const files = ['test_mine', 'test_both', 'tmp_mine', 'test_own', 'test_log'];
    for (const file of files) await world.write(file);
    await world.meanwhile('echo mine | tee -a test_mine test_both tmp_mine');
    world.put('job.sh', 'echo more | tee -a test_log test_mine');
    await world.terminal('echo more | tee -a test_both test_own; sh job.sh');
    const { dropped } = await world.end();
    expect(dropped.map(({ rule }) => rule)).toEqual(['edited', 'edited', 'edited']);
    expect(world.surviving(files)).toEqual(['test_mine', 'test_both', 'tmp_mine']);
    expect(world.ledger()).toEqual([]);
  });

  test('that a reply names stays, and has a lasting copy if it is in a temp folder', async () => {
    const world = new World();
    const files = ['test_a.md', 'out/test_b.pdf', `${world.temp}/tmp_c`, 'test_theirs'];
    for (const file of files.slice(0, 3).concat('out/test_d.py')) await world.write(file);
    for (const file of ['test_theirs', 'other/test_a.md'])
      await world.write(file, { session: 's2' });
    const reply = `See test_a.md, tmp_c, ${world.at('test_theirs')} and what is in ${world.at('out')}/.`;
    await world.cleaner.endTurn({ sessionId: 's1', reply });
    expect(world.trackedPaths()).toEqual(['other/test_a.md', 'out/test_d.py']);
    await world.end();
    world.reboot();
    await world.cleaner.restore(files[2]);
    expect(world.surviving([...files, 'out/test_d.py'])).toEqual(files);
  });

  test('that a reply names stays though the ledger was not written', async () => {
    const world = new World();
    await world.write('test_a.md');
    const before = world.ledger();
    await world.cleaner.endTurn({ sessionId: 's1', reply: 'See test_a.md.' });
    world.setLedger(before);
    expect((await world.end()).dropped).toMatchObject([{ rule: 'named-in-reply' }]);
  });

  test('that is a copy stays once its original has gone, unless that was litter too', async () => {
    const world = new World({ a: 'mine', b: 'mine', c: 'mine' });
    await world.write('test_own');
    await world.terminal('cp a test_a; cp b test_b; cp test_own test_twin');
    await world.terminal('for f in c; do cp $f test_c; done');
    await world.terminal('rm a c');
    await world.end();
    expect(world.surviving(['test_a', 'test_b', 'test_c', 'test_twin'])).toEqual([
      'test_a',
      'test_c',
    ]);
  });
});

describe('in a scratch folder', () => {
  test('a copy stays if its original has gone or changed', async () => {
    const { agent, end } = await withScratch();
    await agent('cp $P/b.md spare; echo x > own; mkdir in; cp $P/b.* in');
    await agent('cp own twin; cp $P/a.md gone; cp -r $P/app tree; cat $P/a.md > printed');
    await agent('tar czf packed -C $P app; dd if=$P/a.md of=raw; mkdir glob; cp $P/*.md glob');
    await settle();
    await agent('cp $P/a.md dated.$(echo 1)');
    await agent('rm own $P/a.md; echo changed > $P/app/src/c');
    expect(await end()).toEqual(['dated.1', 'glob', 'gone', 'packed', 'printed', 'raw', 'tree']);
  });

  test('a command that runs elsewhere accounts for nothing', async () => {
    const { world, scratch, end } = await withScratch();
    await world.terminal(`touch ${scratch}/named`, { cwd: world.cwd });
    await world.terminal(`node -p "fs.writeFileSync(\\\`${scratch}/inline\\\`, '')"`, {
      cwd: world.cwd,
    });
    await settle();
    const finish = await world.begin({ command: 'npm test', cwd: world.cwd });
    world.put(`${scratch}/thoughts.md`);
    await finish();
    expect(await end()).toEqual(['thoughts.md']);
  });
});

test('the wait for approval is no part of a call that tells its duration', async () => {
  const { world, scratch, end } = await withScratch();
  const finish = await beginEarlier(world, { command: `ls ${scratch}`, cwd: world.home });
  const saved = [`${scratch}/saved`, world.at('test_saved')];
  for (const file of saved) world.put(file);
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 2000);
  expect(await finish({ durationMs: 500 })).toEqual([]);
  jest.restoreAllMocks();
  expect(await end()).toEqual(['saved']);
});

test('no word of a command is stored, and a folder that a word names is still watched', async () => {
  const { world, scratch, agent } = await withScratch();
  const command = `true -H "Authorization: Bearer ${SECRET}" ${SECRET} KEY=${SECRET}/x https://u:${SECRET}@a.test.b`;
  await agent(`${command} &`);
  for (const cwd of [scratch, world.home]) await world.begin({ command, cwd });
  await world.cleaner.endTurn({ sessionId: 's1' });
  expect(JSON.stringify(world.snapshot('disk-cleanup'))).not.toContain(SECRET);

  const folder = `${world.tmp}/hermes-new/deep`;
  const finish = await world.begin({ command: `generate ${folder}`, cwd: world.cwd });
  world.put(`${folder}/test_a`);
  expect(await finish()).toEqual([`${folder}/test_a`]);
});

test("in cron/output, only the scheduler's unedited files go", async () => {
  const world = new World();
  const names = [
    '2026-01-01_08-00-00.md',
    '2026-01-02_08-00-00.md',
    'mine.md',
    'mine.txt',
    'old.csv',
  ];
  const [run, edited, ...others] = names.map((name) => `cron/output/job/${name}`);
  for (const file of [run, edited, ...others]) world.put(file);
  // An earlier release adopted every file.
  const { entry } = await world.cleaner.track(world.at(others[2]), 'cron-output');
  world.setLedger([{ ...entry, manual: undefined }]);
  await world.cleaner.quick();
  expect(world.trackedPaths()).toEqual([run, edited]);
  await world.meanwhile(`echo mine >> ${edited}; sleep 0.02; touch cron/output/job/2026-02-01.md`);
  for (let round = 0; round < 3; round++) {
    world.pass(15);
    await world.cleaner.quick();
  }
  expect(world.surviving([run, edited, ...others])).toEqual([edited, ...others]);
});

describe('what is stored', () => {
  test('for the next event does not grow with the moves of a session', async () => {
    const world = new World();
    const move = async (index) =>
      (await world.begin({ command: `mv a b${index}`, cwd: world.home }))();
    await move(0);
    const facts = world.read('disk-cleanup/sessions/s1/facts.jsonl');
    for (let index = 1; index < 5; index++) await move(index);
    expect(world.read('disk-cleanup/sessions/s1/facts.jsonl')).toBe(facts);
  });

  test('of ended sessions is bounded, but for what a resume needs', async () => {
    const world = new World({}, { session_scratch: true, trash: { days: 'never' } });
    const scratch = await world.scratch();
    await world.terminal('touch litter', { cwd: scratch });
    await world.end();
    for (let index = 0; index < 1010; index++) world.put(`disk-cleanup/history/${index}.jsonl`, '');
    const histories = () => fs.readdirSync(world.at('disk-cleanup/history'));
    world.pass(1);
    await world.end('other');
    expect(histories().length).toBeLessThanOrEqual(1001);
    world.pass(35);
    await world.end('other');
    expect(histories()).toEqual([`${path.basename(scratch)}.jsonl`]);
    await world.cleaner.startSession('s1');
    expect(fs.readdirSync(scratch)).toEqual(['litter']);
  });
});
