import fs from 'node:fs';
import { jest } from '@jest/globals';
import { settle, World } from '../__fixtures__/world';

test('names and places give the categories', async () => {
  const world = new World();
  for (const file of [
    'test_a',
    'b.test.js',
    'tmp_c',
    'cron/output/j/run.md',
    'notes.md',
    'latest_a',
    'test.py',
  ]) {
    await world.write(file);
  }
  await world.terminal('mkdir -p chrome/Default; touch "chrome/Local State" chrome/Default/tmp_x');
  expect(world.ledger().map((entry) => [...world.relative([entry]), entry.category])).toEqual([
    ['test_a', 'test'],
    ['b.test.js', 'test'],
    ['tmp_c', 'temp'],
    ['cron/output/j/run.md', 'cron-output'],
    ['chrome', 'chrome-profile'],
  ]);
  expect(world.ledger()[0].timestamp).toMatch(/^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{6}\+00:00$/);
});

test.each([
  ['echo 1 > $HERMES_HOME/w/test_a', 'w/test_a'],
  ['touch ~/.hermes/w/test_a; false', 'w/test_a'],
  ['cd "${HERMES_HOME}/w" && bash make.sh', 'w/out/deep/test_a'],
  ['(cd /; true); D=~/.hermes/w; cd $D; touch test_a', 'w/test_a'],
  ['for i in a; do echo > ~/.hermes/w/test_$i; done', 'w/test_a'],
  ['bash -c "cd ~/.hermes/w; touch test_a"', 'w/test_a'],
  ['cat > ~/.hermes/w/test_a <<EOF\nhello\nEOF', 'w/test_a'],
  [`node -e "fs.writeFileSync('$HERMES_HOME/w/test_a', '')"`, 'w/test_a'],
  ['dd if=/dev/null of=$HERMES_HOME/w/test_a', 'w/test_a'],
  ['cp ~/.hermes/w/make.sh ~/.hermes/w/test_a', 'w/test_a'],
  [
    'mkdir -p $TMPDIR/hermes-new/x && touch $TMPDIR/hermes-new/x/test_{a,b}.$$ && rm $TMPDIR/hermes-new/x/* && touch $TMPDIR/hermes-new/x/test_a',
    '../../tmp/hermes-new/x/test_a',
  ],
  ['cd ~/.hermes/w; echo 1 > part && mv part test_a', 'w/test_a'],
  ['dd if=/dev/null of=~/.hermes/w/test_a', 'w/test_a'],
  ['touch ~/.hermes/{w,none}/test_a', 'w/test_a'],
  ['cd ~/.hermes; pushd /; popd; cd /; cd -; touch w/test_a', 'w/test_a'],
  ['cd ~/.hermes/w; tar cf test_a make.sh', 'w/test_a'],
])('a command that runs outside the roots is followed: %s', async (command, file) => {
  const world = new World({ 'w/make.sh': 'mkdir -p out/deep; touch out/deep/test_a' });
  await world.terminal(command, { cwd: world.cwd });
  expect(world.trackedPaths()).toEqual([file]);
});

test.each([
  'cat test_old; ls data',
  'echo more >> test_old',
  'echo new > test_old',
  'sed -i s/x/y/ test_old',
  'rm test_old; touch test_old',
  'mv notes test_new',
  'mv data moved',
  'mkdir to; mv data/* to',
  'sed -i s/x/y/ test_old && mkdir to && mv test_old to/ && touch to/test_old',
  'sed -i s/x/y/ test_old && mv -ft data test_old',
  'cd nope; sed -i s/x/y/ notes; mv notes test_new',
  `sed -i s/x/y/ notes; node -e "fs.renameSync('notes', 'test_new')"`,
  'tar \\\n -xmf a.tar',
  'sed -i s/x/y/ notes && mv notes test_new',
  'sed -i s/x/y/ notes && mv notes step && mv step test_new',
  'bash rename.sh',
  'bash link.sh',
  'ln -s notes test_new',
  'cp -p notes test_new',
  'tar xf a.tar',
  'tar -m -xf a.tar',
  'mkdir test_folder; mkfifo test_pipe',
])('nothing is created by: %s', async (command) => {
  const world = new World({
    'w/test_old': 'x',
    'w/notes': 'x',
    'w/data/test_inner': '',
    'w/rename.sh': 'echo more >> notes; mv notes test_new',
    'w/link.sh': 'echo 1 > wanted; ln wanted test_new',
  });
  world.sh('tar cf a.tar -C data test_inner', world.at('w'));
  await settle();
  await world.terminal(`${command}; echo > $HERMES_HOME/w/test_proof`, { cwd: 'w' });
  expect(world.trackedPaths()).toEqual(['w/test_proof']);
});

test('an overwritten file is not created, however young it is', async () => {
  const world = new World({ test_old: 'mine' });
  await world.write('test_old');
  await world.terminal('touch "$(echo test_)old"');
  expect(world.ledger()).toEqual([]);
});

test('what a person writes elsewhere during a command is not looked at', async () => {
  const world = new World({ 'w/old/': '', 'notes/a.txt': '' });
  const finish = await world.begin({ command: 'cat ../notes/a.txt; make', cwd: world.at('w') });
  world.putAll({ 'notes/test_mine': '', 'w/old/test_mine': '', test_mine: '', 'w/test_made': '' });
  await finish();
  expect(world.trackedPaths()).toEqual(['w/test_made']);
});

test('a folder of 6,000 entries is looked through', async () => {
  const world = new World({
    'w/make.sh': 'mkdir out; cd out; touch $(seq 6000) test_inner ../test_last',
  });
  world.sh('touch $(seq 6000)', world.at('w'));
  await world.terminal('bash make.sh', { cwd: 'w' });
  expect(world.trackedPaths()).toEqual(['w/out/test_inner', 'w/test_last']);
});

test('a patch creates what it adds, and not what it updates or moves', async () => {
  const world = new World({ test_old: '', notes: '' });
  const at = (file) => world.at(file);
  const patch = `*** Add File: ${at('test_new')}\r\n+*** Add File: ${at('test_quoted')}\n*** Update File: ${at('test_old')}\n*** Move File: ${at('notes')} -> ${at('test_moved')}`;
  const finish = await world.begin({ patch });
  world.putAll({ test_new: '', test_quoted: '', test_old: 'edited', test_moved: '' });
  await finish();
  expect(world.trackedPaths()).toEqual(['test_new']);
});

test("a relative path follows the terminal's own cd", async () => {
  const world = new World({ 'w/': '' });
  await (
    await world.begin({ command: 'cd ~/.hermes/w' })
  )({ result: JSON.stringify({ cwd: world.at('w') }) });
  const finish = await world.begin({ writes: ['test_a'] });
  world.put('w/test_a');
  await finish({ result: JSON.stringify({ resolved_path: world.at('w/test_a') }) });
  expect(world.trackedPaths()).toEqual(['w/test_a']);
});

test('a blocked call creates nothing', async () => {
  const world = new World();
  const finish = await world.begin({ writes: [world.at('test_a')] });
  world.put('test_a');
  expect(await finish({ status: 'blocked' })).toEqual([]);
});

test("the agent's edits keep a file tracked, unless someone replaced it first", async () => {
  const world = new World();
  const files = ['test_a', 'test_b', 'test_c', 'test_d', 'test_e'];
  for (const file of files) await world.write(file);
  await settle();
  await world.write('test_a');
  await world.terminal('sed -i s/x/y/ test_b*');
  world.sh('rm test_c; echo mine > test_c');
  await world.write('test_c');
  const finish = await world.begin({ command: 'sleep 1', cwd: world.home });
  world.sh('rm test_d; echo mine > test_d');
  await finish();
  world.sh('echo mine > other; touch -r test_e other; mv other test_e');
  await world.end();
  expect(world.surviving(files)).toEqual(['test_c', 'test_d', 'test_e']);
});

test('a call that touches no candidate does not open the ledger', async () => {
  const world = new World({ 'disk-cleanup/tracked.json/': '' });
  await world.write('notes.md');
  await world.terminal('ls; touch more.md');
  expect(world.logged).toEqual([]);
  await world.write('test_a');
  expect(world.logged).toEqual([expect.stringMatching(/tracked\.json is not a regular file/)]);
});

describe('with no event before the call', () => {
  const after = (world, effect, more = {}) =>
    world.cleaner.afterTool({ sessionId: 's1', effect, cwd: world.home, ...more });

  test('a file must be named as written, and born since the latest start known', async () => {
    const world = new World({ test_before_plugin: '' });
    await settle();
    world.cleaner = world.newCleaner();
    await after(world, { writes: ['test_before_plugin'] });
    world.put('test_before_session');
    await settle();
    await world.cleaner.startSession('s1');
    await after(world, { writes: ['test_before_session'] });
    world.put('test_before_call');
    await settle();
    await after(world, { writes: ['test_before_call'] }, { durationMs: 1 });

    world.putAll({ test_written: '', test_redirected: '', test_read: '', test_edited: '' });
    await after(world, { writes: ['test_written'] }, { durationMs: 5000 });
    await after(world, { command: 'cat test_read > test_redirected' });
    await after(world, { writes: ['test_edited'] }, { args: { old_string: 'a' } });
    expect(world.trackedPaths()).toEqual(['test_redirected', 'test_written']);
  });

  test('a host that usually sends one gets nothing tracked without it', async () => {
    const world = new World();
    await world.write('notes.md');
    world.put('test_a');
    expect(await after(world, { writes: ['test_a'] })).toEqual([]);
  });
});

test("a background command's files are checked at the session's end", async () => {
  const world = new World({ test_old: '' });
  await (
    await world.begin({ command: 'job test_old > test_late', cwd: world.home, background: true })
  )();
  await (
    await world.begin({ command: 'job > test_amp &', cwd: world.home })
  )();
  await (
    await world.begin({ command: 'job > test_foreground', cwd: world.home })
  )();
  const files = ['test_old', 'test_late', 'test_amp', 'test_foreground', 'test_unnamed'];
  for (const file of files) world.put(file);
  await world.end();
  expect(world.surviving(files)).toEqual(['test_old', 'test_foreground', 'test_unnamed']);
});

test('forget holds through edits and covers a folder, until the path is gone or tracked by hand', async () => {
  const world = new World();
  for (const file of ['test_a', 'test_again', 'd/test_b']) await world.write(file);
  for (const file of ['test_a', 'test_again', 'd']) await world.cleaner.forget(world.at(file));
  await settle();
  fs.rmSync(world.at('test_again'));
  for (const file of ['test_a', 'test_again', 'd/test_c']) await world.write(file);
  await world.tracked('d/by-hand', 'test');
  await world.end();
  expect(world.surviving(['test_a', 'test_again', 'd/test_b', 'd/test_c', 'd/by-hand'])).toEqual([
    'test_a',
    'd/test_b',
    'd/test_c',
  ]);
});

test('a file name cannot forge a line of the log', async () => {
  const world = new World();
  await world.write('test_a\n[2026-01-01 00:00:00] DELETED: x');
  expect(world.log()).toMatch(
    /^\[\d{4}-\d\d-\d\d [\d:]{8}\] TRACKED: \S+test_a\\n.* \(test, 1\.0 B\)\n$/,
  );
});

test('a root that mktemp makes is looked in', async () => {
  const world = new World();
  await world.terminal('d=$(mktemp -d $TMPDIR/hermes-XXXXXX); echo > $d/test_a');
  expect(world.trackedPaths()).toEqual([expect.stringMatching(/hermes-\w{6}\/test_a$/)]);
});

test('what one call unpacks is not taken by a call that overlaps it', async () => {
  const world = new World({ 'w/test_data': '' });
  world.sh('tar cf a.tar test_data; rm test_data', world.at('w'));
  const finish = await world.begin({ command: 'sleep 1', cwd: world.at('w') }, 's2');
  await world.terminal('tar xmf a.tar', { cwd: 'w' });
  expect(await finish()).toEqual([]);
});

test('a background command does not own what later takes its paths', async () => {
  const world = new World({ notes: 'x' });
  const background = (command) => world.begin({ command, cwd: world.home, background: true });
  const finish = await background('job > test_replaced');
  world.put('test_replaced');
  await finish();
  await (
    await background('job > test_blocked')
  )({ status: 'blocked' });
  await (
    await background('tail test_moved')
  )();
  await world.terminal('sed -i s/x/y/ notes && mv notes test_moved');
  world.sh('rm test_replaced; touch test_replaced test_blocked');
  await world.end();
  const files = ['test_replaced', 'test_blocked', 'test_moved'];
  expect(world.surviving(files)).toEqual(files);
});

test('a command that never gets its after-event counts as a background one', async () => {
  const world = new World({ 'w/keep': '' });
  await world.begin({ command: 'job > test_early 2> test_late', cwd: world.at('w') });
  await world.begin({ writes: [world.at('w/test_refused')] });
  world.putAll({ 'w/test_early': '', 'w/test_refused': '', 'w/test_unnamed': '' });
  await world.cleaner.endTurn({ sessionId: 's1' });
  expect(world.trackedPaths()).toEqual(['w/test_early']);
  world.put('w/test_late');
  await world.end();
  expect(fs.readdirSync(world.at('w'))).toEqual(['keep', 'test_refused', 'test_unnamed']);
});

test('a command that outlives its turn and then finishes awaits nothing more', async () => {
  const world = new World();
  const finish = await world.begin({ command: 'cat test_mine', cwd: world.home });
  await world.cleaner.endTurn({ sessionId: 's1' });
  await finish();
  await settle();
  world.put('test_mine');
  await world.end();
  expect(world.exists('test_mine')).toBe(true);
});

test("a call's own folder does not move the record of the shell's", async () => {
  const world = new World({ 'shell/': '', 'once/': '' });
  const result = (folder) => ({ result: { cwd: world.at(folder) } });
  await (
    await world.begin({ command: 'cd ~/.hermes/shell' })
  )(result('shell'));
  await (
    await world.begin({ command: 'ls', cwd: world.at('once') })
  )(result('once'));
  const finish = await world.begin({ command: 'touch test_a' });
  world.put('shell/test_a');
  expect(world.relative(await finish())).toEqual(['shell/test_a']);
});

test('a glob with many wildcards is matched without backtracking', async () => {
  const world = new World();
  const [matching, other] = [`test_${'a'.repeat(200)}b`, `test_${'a'.repeat(200)}`];
  for (const file of [matching, other]) await world.write(file);
  await settle();
  const finish = await world.begin({ command: `edit ${'*a'.repeat(40)}*b`, cwd: world.home });
  world.sh(`sed -i s/x/y/ ${matching} ${other}`);
  await finish();
  await world.end();
  expect(world.surviving([matching, other])).toEqual([other]);
});

test('an unpacking call that ends while another reads the sessions is still seen', async () => {
  const world = new World({ 'w/keep': '' });
  const finish = await world.begin({ command: 'make', cwd: world.at('w') }, 'other');
  const finishUnpacking = await world.begin({ command: 'tar xmf a.tar', cwd: world.at('w') });
  world.put('w/test_data');
  // The state of the unpacking session is switched from "in flight" to "finished" between two reads.
  const session = world.at('disk-cleanup/sessions/s1');
  world.sh(`cp -a ${session} ${world.base}/in-flight`);
  await finishUnpacking();
  world.sh(`mv ${session} ${world.base}/finished; mv ${world.base}/in-flight ${session}`);
  const readdir = fs.readdirSync;
  const spy = jest.spyOn(fs, 'readdirSync').mockImplementation((folder, options) => {
    if (folder === session) {
      spy.mockRestore();
      world.sh(`rm -r ${session}; mv ${world.base}/finished ${session}`);
    }
    return readdir(folder, options);
  });
  expect(await finish()).toEqual([]);
  expect(world.exists(`${world.base}/finished`)).toBe(false);
});

test('forgetting a link forgets what it leads to', async () => {
  const world = new World({ 'real/': '' });
  world.sh('ln -s real link');
  await world.write('link/test_a');
  await world.cleaner.forget(`${world.at('link')}/`);
  await world.end();
  expect(world.exists('real/test_a')).toBe(true);
});
