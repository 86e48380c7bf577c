// One test for each order of events that the Python Hermes 0.20.3 was seen to send.
import { World } from '../__fixtures__/world';
import { expectGone, FakeHermes, folderIn } from './__fixtures__/fake-agent';

test('a chat with every tool: the litter goes at finalize, and not at the end of a turn', async () => {
  const world = new World({ 'test_old.py': '' });
  const hermes = new FakeHermes(world);
  const scratch = await hermes.start('s');
  await hermes.write('s', `${scratch}/probe.py`);
  await hermes.write('s', `${scratch}/report.md`);
  const patch = `*** Add File: ${world.at('test_patched.py')}\n+1`;
  const patched = await hermes.begin('s', 'patch', { mode: 'patch', patch });
  world.put('test_patched.py');
  await patched();
  const ran = await hermes.begin('s', 'terminal', {
    command: 'cd ~/.hermes; cp test_old.py test_copy.py',
  });
  world.put('test_copy.py');
  await ran({ exit_code: 1 }, 'error');
  await hermes.endTurn('s', `See ${scratch}/report.md.`);

  const litter = [`${scratch}/probe.py`, 'test_patched.py', 'test_copy.py'];
  await world.cleanup('quick');
  expect(world.surviving(litter)).toEqual(litter);
  await hermes.finalize('s');
  await expectGone(world, ...litter);
  const wanted = [`${scratch}/report.md`, 'test_old.py'];
  expect(world.surviving(wanted)).toEqual(wanted);
});

test('execute_code: what the code and its nested calls make is found, and what it reads stays', async () => {
  const world = new World({ 'test_read.py': '' });
  const hermes = new FakeHermes(world);
  const scratch = await hermes.start('s');
  const code = [
    "open(os.path.expanduser('~/.hermes/test_opened.py'), 'w').write(open('~/.hermes/test_read.py').read())",
    `open('${scratch}/data.txt', 'w')`,
    "write_file('~/.hermes/test_nested.py', 'x')",
    "terminal('touch ~/.hermes/test_touched.py')",
  ].join('\n');
  const finish = await hermes.begin('s', 'execute_code', { code });
  const extra = { tool_call_id: '' };
  await hermes.send('pre_tool_call', '', {
    tool_name: 'write_file',
    tool_input: { path: '~/.hermes/test_nested.py' },
    extra,
  });
  await hermes.send('pre_tool_call', '', {
    tool_name: 'terminal',
    tool_input: { command: 'touch ~/.hermes/test_touched.py' },
    extra,
  });
  const litter = ['test_opened.py', 'test_nested.py', 'test_touched.py', `${scratch}/data.txt`];
  for (const file of litter) world.put(file);
  await finish();
  await hermes.finalize('s');
  await expectGone(world, ...litter);
  expect(world.surviving(['test_read.py'])).toEqual(['test_read.py']);
});

test('a background review that starts just after finalize brings nothing back', async () => {
  const world = new World();
  const hermes = new FakeHermes(world);
  const scratch = await hermes.start('s');
  await hermes.write('s', `${scratch}/probe.py`);
  await hermes.finalize('s');
  await expectGone(world, scratch);
  await hermes.event('pre_llm_call', 's', { is_first_turn: false });
  await hermes.endTurn('s');
  expect(world.surviving([scratch])).toEqual([]);
});

test("a subagent shares its parent's folder, and its files go with the parent", async () => {
  const world = new World();
  const hermes = new FakeHermes(world);
  const scratch = await hermes.start('parent');
  await hermes.event('subagent_start', 'parent', { child_session_id: 'child' });
  expect(await hermes.start('child', { platform: 'subagent' })).toBe(scratch);
  const litter = ['test_child.py', `${scratch}/child.txt`];
  for (const file of litter) await hermes.write('child', file);
  await hermes.endTurn('child', `I wrote ${scratch}/child.txt.`, { platform: 'subagent' });
  await world.cleanup('quick');
  expect(world.surviving(litter)).toEqual(litter);
  await hermes.endTurn('parent');
  await hermes.finalize('parent');
  await expectGone(world, ...litter);
});

test('hermes -z sends no finalize: its litter goes at the first start after its process is gone', async () => {
  const world = new World();
  const [oneShot, other] = [new FakeHermes(world), new FakeHermes(world)];
  const litter = ['test_z.py', `${await oneShot.start('z')}/z.txt`];
  for (const file of litter) await oneShot.write('z', file);
  await oneShot.endTurn('z');
  await other.start('while-alive');
  await world.cleanup('quick');
  expect(world.surviving(litter)).toEqual(litter);
  await oneShot.kill();
  await other.start('afterwards');
  await expectGone(world, ...litter);
});

test('a cron job ends with its turn, though its process lives on, and what it delivers stays', async () => {
  const world = new World();
  const gateway = new FakeHermes(world, 'cron');
  const scratch = await gateway.start('cron_1');
  for (const file of ['test_job.py', `${scratch}/rows.csv`, `${scratch}/chart.png`])
    await gateway.write('cron_1', file);
  await gateway.endTurn('cron_1', `MEDIA:${scratch}/chart.png`);
  await expectGone(world, 'test_job.py', `${scratch}/rows.csv`);
  expect(world.exists(`${scratch}/chart.png`)).toBe(true);
});

test('/new in a terminal ends one session and leaves the next alone, until /exit', async () => {
  const world = new World();
  const hermes = new FakeHermes(world);
  const first = await hermes.start('first');
  await hermes.write('first', `${first}/a.txt`);
  await hermes.event('on_session_finalize', 'first', { reason: 'session_boundary' });
  await hermes.event('on_session_reset', 'second');
  const second = await hermes.start('second');
  await hermes.write('second', `${second}/b.txt`);
  await expectGone(world, first);
  await hermes.event('on_session_finalize', null);
  expect(world.exists(`${second}/b.txt`)).toBe(true);
  await hermes.finalize('second');
  await expectGone(world, second);
});

test("Ctrl-C: the call's event comes after finalize, and its litter still goes", async () => {
  const world = new World();
  const hermes = new FakeHermes(world);
  const scratch = await hermes.start('s');
  const finish = await hermes.begin('s', 'terminal', {
    command: `touch ~/.hermes/test_late ${scratch}/late; sleep 40`,
  });
  world.putAll({ test_late: '', [`${scratch}/late`]: '' });
  await hermes.finalize('s');
  await finish({ exit_code: 130 }, 'error');
  await expectGone(world, 'test_late', `${scratch}/late`);
});

test('chat -c sends no start: its first turn gets the files back, and is told of the folder', async () => {
  const world = new World();
  const first = new FakeHermes(world);
  const scratch = await first.start('s');
  const files = ['test_a.py', `${scratch}/probe.py`];
  for (const file of files) await first.write('s', file);
  await first.finalize('s');
  await expectGone(world, ...files);
  await first.kill();

  const second = new FakeHermes(world);
  const { context } = await second.event('pre_llm_call', 's', { is_first_turn: false });
  expect(folderIn(context)).toBe(scratch);
  expect(world.surviving(files)).toEqual(files);
  await second.finalize('s');
  await expectGone(world, ...files);
});

test("a call's workdir does not move the shell, though the result's cwd names it", async () => {
  const world = new World({ 'a/keep': '', 'b/keep': '' });
  const hermes = new FakeHermes(world);
  await hermes.start('s');
  await (
    await hermes.begin('s', 'terminal', { command: 'cd ~/.hermes/a' })
  )({ cwd: world.at('a') });
  await (
    await hermes.begin('s', 'terminal', { command: 'true', workdir: '~/.hermes/b' })
  )({ cwd: world.at('b') });
  const finish = await hermes.begin('s', 'terminal', { command: 'touch test_after.txt' });
  world.put('a/test_after.txt');
  await finish();
  expect(world.trackedPaths()).toEqual(['a/test_after.txt']);
});
