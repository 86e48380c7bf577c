import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { IN_MOUNT_NAMESPACE, testWithMounts } from '#testing/privileges';
import { settle, World } from '../__fixtures__/world';
import { categorizer } from '../observe/categories';

/** A session with a scratch folder, and an older project with one commit at `$P`. */
async function session(options = {}) {
  const world = new World({}, { session_scratch: true, ...options });
  world.env.P = world.cwd;
  world.sh(
    'git init -q; touch -d 2020-01-01 a.txt; git add .; git commit -qm one; echo mine > notes',
    world.cwd,
  );
  await settle();
  const scratch = await world.scratch();
  return {
    world,
    scratch,
    agent: (command) => world.terminal(command, { cwd: scratch }),
    person: (script) => world.meanwhile(script, scratch),
    /** Ends with one piece of real litter, and returns the rule that keeps each entry that is left. */
    end: async () => {
      await settle();
      await world.terminal('touch litter', { cwd: scratch });
      await world.end();
      const { kept } = await world.cleaner.status();
      const names = world.exists(scratch) ? fs.readdirSync(scratch) : [];
      return Object.fromEntries(
        names.map((name) => [name, kept.find((item) => item.path === `${scratch}/${name}`)?.rule]),
      );
    },
  };
}

test('there is no scratch folder by default', async () => {
  expect(await new World().cleaner.sessionContext('s1')).toBeUndefined();
});

test('the folder is private, below the temp folder, and gone with no cleanup if it was not used', async () => {
  const { world, scratch } = await session();
  expect(path.dirname(scratch)).toBe(world.cleaner.scratchRoot());
  expect(path.dirname(path.dirname(scratch))).toBe(world.tmp);
  expect(fs.statSync(scratch).mode & 0o777).toBe(0o700);
  expect(await world.end()).toBeUndefined();
  expect(world.exists(scratch)).toBe(false);
});

test('a link that has taken the name of the scratch root is not followed', async () => {
  const world = new World({}, { session_scratch: true });
  fs.symlinkSync(world.cwd, world.cleaner.scratchRoot());
  const scratch = await world.scratch();
  expect(path.dirname(scratch)).toBe(world.tmp);
  await world.terminal('touch litter', { cwd: scratch });
  await world.end();
  expect(world.exists(scratch)).toBe(false);
  expect(world.snapshot(world.cwd)).toEqual({});
});

test.each(['temp', 'home'])(
  'in %s, installs, clones, archives and links go as one item, and come back whole',
  async (scratchIn) => {
    const { world, scratch, agent } = await session({ scratchIn });
    await agent(
      'mkdir -p node_modules/a venv; touch package.json node_modules/a/test_a.js venv/pyvenv.cfg',
    );
    await agent(
      'git clone -q $P copy; git -C $P worktree add -q --detach $PWD/tree; ln -s $P link; ln $P/notes hard',
    );
    await agent(
      'tar cf a.tar -C $P a.txt; mkdir out; tar xf a.tar -C out && mv o*t unpacked; cp -p $P/a.txt .',
    );
    await agent(`cd copy; printf '%s\\n' node_modules '*.pyc' empty .env > .git/info/exclude; ln -s $P/notes .env
      mkdir -p node_modules/a env/bin empty; touch node_modules/a/b a.pyc env/{pyvenv.cfg,bin/pip}; echo '*' > env/.gitignore`);
    expect(world.ledger()).toEqual([]);
    const before = fs.readdirSync(scratch);
    expect((await world.end()).removed).toMatchObject([{ path: scratch, rule: 'scratch' }]);
    expect(world.exists(scratch)).toBe(false);
    expect(world.read(`${world.cwd}/notes`)).toBe('mine\n');
    await world.cleaner.restoreLast();
    expect(fs.readdirSync(scratch)).toEqual(before);
  },
);

describe('an entry stays', () => {
  test.each([
    ['saved', 'echo mine > d/saved'],
    ['edited in place', 'echo mine >> d/sub/a'],
    ['edited through a temp file', 'sed -i s/a/b/ d/sub/a'],
    ['overwritten with an old file', 'cp -p $P/a.txt d/sub/a'],
    ['saved under two names', 'cd d/sub; echo mine > one; ln one two; touch -r a .'],
  ])('in which a person has %s', async (_, script) => {
    const { agent, person, end } = await session();
    await agent('mkdir -p d/sub other; echo a > d/sub/a');
    await person(script);
    expect(await end()).toEqual({ d: 'not-by-agent' });
  });

  test.each([
    ['changed its mode by a script', 'chmod -R +x .'],
    ['edited it again', 'sed -i s/mine/ours/ draft'],
  ])('that a person edited, though the agent then %s', async (_, command) => {
    const { agent, person, end } = await session();
    await agent('echo a > draft');
    await person('echo mine >> draft');
    await agent(command);
    expect(await end()).toEqual({ draft: 'not-by-agent' });
  });

  test.each([
    ['by name', 'mv $P/new .', 'new'],
    ['by a glob', 'mv $P/ne* .', 'new'],
    ['by inline code', `node -e "fs.renameSync('$P/new', 'moved')"`, 'moved'],
    ['by a script', 'bash $P/move.sh', 'notes'],
    ['just after editing it', 'sed -i s/a/b/ $P/new; mv $P/new .', 'new'],
  ])('that the agent moved in %s', async (_, command, name) => {
    const { world, agent, end } = await session();
    await agent('echo a > $P/new; echo "mv $P/notes ." > $P/move.sh');
    await settle();
    await agent(command);
    expect(await end()).toEqual({ [name]: 'not-by-agent' });
    expect(world.logged.filter((line) => !line.startsWith('AUTO_QUICK'))).toEqual([]);
  });

  test('that a person saved while a write tool waited for approval, or after a call was refused', async () => {
    const { world, scratch, agent, person, end } = await session();
    await agent('echo a > draft; mkdir d; echo a > d/a');
    await settle();
    const finish = await world.begin({ writes: [`${scratch}/approved`] });
    await world.begin({ writes: [`${scratch}/refused`] });
    await world.begin({ command: 'rm -r draft d', cwd: scratch });
    await person('touch saved refused; echo mine | tee -a draft d/a');
    world.put(`${scratch}/approved`);
    await finish();
    expect(Object.keys(await end())).toEqual(['d', 'draft', 'refused', 'saved']);
  });

  test('where the agent finished a file that a person began', async () => {
    const { agent, person, end } = await session();
    await person('echo mine > draft');
    await agent('echo more | tee -a $(ls)');
    expect(await end()).toEqual({ draft: 'not-by-agent' });
  });

  test('that a person saved through a temp file after a call that names it was refused', async () => {
    const { world, scratch, agent, person, end } = await session();
    await agent('echo a > draft');
    await world.begin({ command: 'rm draft', cwd: scratch });
    await person('sed -i s/a/mine/ draft');
    expect(await end()).toEqual({ draft: 'not-by-agent' });
  });

  test('that a background command changed after its turn, while what it made in its turn goes', async () => {
    const { world, scratch, person, end } = await session();
    await (
      await world.begin({ command: 'job > early.log 2> late.log &', cwd: scratch })
    )();
    await world.begin({ command: 'npm install', cwd: scratch });
    await person('mkdir node_modules; touch early.log late.log node_modules/a');
    await world.cleaner.endTurn({ sessionId: 's1' });
    await person('echo more >> late.log');
    expect(await end()).toEqual({ 'late.log': 'not-by-agent' });
  });

  test('that is open or is a working folder, until a later cleanup finds it free', async () => {
    const { world, scratch, agent, end } = await session();
    await agent('mkdir logs server; touch logs/job.log');
    const log = fs.openSync(`${scratch}/logs/job.log`, 'r');
    const server = world.start(['cat'], { cwd: `${scratch}/server` });
    expect(await end()).toEqual({ logs: 'in-use', server: 'in-use' });
    fs.closeSync(log);
    server.child.stdin.end();
    await server.done;
    await world.write('test_a', { session: 's2' });
    await world.end('s2');
    expect(world.exists(scratch)).toBe(false);
  });

  test.each([
    ['a change', 'echo a >> a.txt'],
    ['a new file', 'git config status.showUntrackedFiles no; touch new'],
    ['a stash', 'echo a >> a.txt; git stash -q'],
    [
      'a commit on another branch',
      'git checkout -qb fix; git commit -qm two --allow-empty; git checkout -q -',
    ],
    [
      'a commit with only a tag',
      'git checkout -q --detach; git commit -qm two --allow-empty; git tag v; git checkout -q -',
    ],
    ['no remote', 'git remote remove origin; rm -r .git/logs'],
    ['a damaged index', 'echo x > .git/index'],
    ['a worktree elsewhere', 'git worktree add -q --detach $P/../tree'],
    ['a bare repository in it', 'git init -q --bare .cache/store; echo .cache > .git/info/exclude'],
    ['an ignored file', 'mkdir -p a/target; touch a/target/plan.md; echo a > .git/info/exclude'],
  ])('that is a clone with %s', async (_, script) => {
    const { agent, end } = await session();
    await agent(`git clone -q $P deep/copy; cd deep/copy; ${script}`);
    expect(await end()).toEqual({ deep: 'unsaved-work' });
  });

  test('that a running job names on its command line', async () => {
    const { world, scratch, agent, end } = await session();
    await agent('mkdir job; touch job/run.py option inline prompt');
    const code = `read line; : cat ${scratch}/inline`;
    const args = ['job/run.py', `--input=${scratch}/option`, `Please look at ${scratch}/prompt`];
    const job = world.start(['sh', '-c', code, ...args], { cwd: scratch });
    expect(await end()).toEqual({ inline: 'in-use', job: 'in-use', option: 'in-use' });
    job.child.stdin.end();
    await job.done;
  });

  test('that is a worktree with a commit on no branch', async () => {
    const { agent, end } = await session();
    await agent(
      'git -C $P worktree add -q --detach $PWD/tree; git -C tree commit -qm two --allow-empty',
    );
    expect(await end()).toEqual({ tree: 'unsaved-work' });
  });

  test('that is part of a repository at the top of the folder', async () => {
    const { agent, end } = await session();
    await agent('git init -q; touch a; git add a; git commit -qm one');
    expect(await end()).toEqual({
      '.git': 'unsaved-work',
      a: 'unsaved-work',
      litter: 'unsaved-work',
    });
  });

  test.each([
    ['See SCRATCH/out/shots/a.png.', ['out']],
    ['The report is in `report`, beside my notes.md!', ['my notes.md', 'report']],
    ['[notes](file://SCRATCH/my%20notes.md)', ['my notes.md']],
    ['I saved a.png for you.', ['out']],
    ['I made a report and a copy, which has a.txt; see data.png and a.png2.', []],
  ])('that the reply names: %s', async (reply, names) => {
    const { world, scratch, agent, end } = await session();
    await agent(
      'mkdir -p out/shots; touch out/shots/a.png report "my notes.md"; git clone -q $P copy',
    );
    await world.cleaner.endTurn({ sessionId: 's1', reply: reply.replace('SCRATCH', scratch) });
    await world.cleaner.endTurn({ sessionId: 's1', reply: 'A later turn names nothing.' });
    expect(await end()).toEqual(Object.fromEntries(names.map((name) => [name, 'named-in-reply'])));
  });

  test.each([
    [
      'The screenshots are in SCRATCH/.',
      ['shot-1.png', 'r (1).md', 'my_report.md', 'latest.html', 'run'],
    ],
    ['Saved as **SCRATCH/shot-*.png**.', ['shot-1.png']],
    ['See my\\_report.md, at 100%.', ['my_report.md']],
    ['[It](SCRATCH/r%20%281%29.md)', ['r (1).md']],
    ['I wrote findings.md', ['app']],
    ['Open SCRATCH/latest.html', ['latest.html', 'run']],
    ['**Done.** I fixed package.json, as 2*3 is 6.', []],
  ])('that the reply hands over in another form: %s', async (reply, names) => {
    const { world, scratch, agent, end } = await session();
    await agent(`mkdir app run; ln -s run/out latest.html
      touch probe.py shot-1.png 'r (1).md' my_report.md app/{package.json,findings.md} run/out`);
    await world.cleaner.endTurn({ sessionId: 's1', reply: reply.replace('SCRATCH', scratch) });
    expect(await end()).toEqual(Object.fromEntries(names.map((name) => [name, 'named-in-reply'])));
  });

  test('that a reply names while the session is already ending', async () => {
    const { world, scratch, agent } = await session();
    await agent('mkdir -p a/b/c/d; touch a/b/c/d/report.md litter');
    await Promise.all([
      world.cleaner.endTurn({ sessionId: 's1', reply: 'See report.md.' }),
      world.end(),
    ]);
    expect(fs.readdirSync(scratch)).toEqual(['a']);
  });

  test('that a reply names, though a hook of version 0.1 has tracked it', async () => {
    const { world, scratch, agent, end } = await session();
    await agent('touch test_report.md');
    const { entry } = await world.cleaner.track(`${scratch}/test_report.md`, 'test');
    world.put('disk-cleanup/tracked.json', JSON.stringify([{ ...entry, manual: undefined }]));
    await world.cleaner.endTurn({ sessionId: 's1', reply: 'See test_report.md.' });
    expect(await end()).toEqual({ 'test_report.md': 'named-in-reply' });
  });

  test('that a person renamed', async () => {
    const { agent, person, end } = await session();
    await agent('touch a');
    await person('mv a KEEP');
    expect(await end()).toEqual({ KEEP: 'not-by-agent' });
  });

  test.each(['sed -i s/x/y/ d/*', 'find . -type f -exec sed -i s/x/y/ {} +'])(
    "with a person's edit, after the agent ran %s",
    async (command) => {
      const { agent, person, end } = await session();
      await agent('mkdir d e; echo x | tee d/a e/a');
      await person('echo mine >> d/a');
      await agent(command);
      expect(await end()).toEqual({ d: 'not-by-agent' });
    },
  );

  test.each([
    'S=$PWD; cd $P; for f in n*; do sed -i s/m/M/ "$f"; mv "$f" $S/; done',
    'cp $P/notes . && rm $P/notes',
    'tar cf notes --remove-files -C $P notes',
  ])('that became the only copy by: %s', async (command) => {
    const { agent, end } = await session();
    await agent('cp $P/a.txt copy; rm -f $P/other');
    await settle();
    await agent(command);
    await settle();
    expect(await end()).toEqual({ notes: command.startsWith('cp') ? 'only-copy' : 'not-by-agent' });
  });

  test.each([
    'git -C $P worktree add -q --lock $PWD/repo',
    'git clone -q $P $P/first; git clone -q $P/first repo; rm -rf $P/first',
    'git clone -q $P repo; cd repo; git update-index --assume-unchanged a.txt; echo x > a.txt',
  ])('whose work git status does not show: %s', async (command) => {
    const { agent, end } = await session();
    await agent(command);
    expect(await end()).toEqual({ repo: 'unsaved-work' });
  });

  test('that is protected, forgotten, tracked by hand, large or a pipe', async () => {
    const { world, scratch, agent, end } = await session({
      protect: ['/**/*.csv'],
      large_file_mb: 1,
    });
    await agent('mkdir a b c d; touch a/x.csv b/x c/x; truncate -s 600K d/1 d/2; mkfifo e');
    await world.cleaner.forget(`${scratch}/b/x`);
    await world.cleaner.track(`${scratch}/c/x`, 'research');
    expect(await end()).toEqual({
      a: 'protected',
      b: 'forgotten',
      c: 'tracked',
      d: 'large',
      e: 'in-use',
    });
  });

  test('whose folder reports another device', async () => {
    const { scratch, agent, end } = await session();
    await agent('mkdir -p d/mount');
    const lstat = fs.lstatSync;
    jest.spyOn(fs, 'lstatSync').mockImplementation((file, options) => {
      const stats = lstat(file, options);
      if (stats && file === `${scratch}/d/mount`) stats.dev = 424242;
      return stats;
    });
    expect(await end()).toEqual({ d: 'other-device' });
  });

  testWithMounts('that holds another device, or that a move copied from one', async () => {
    const world = new World({ 'other/': '' });
    const [, script] = world.script(`import { execSync } from 'node:child_process';
      import { createCleaner } from '@hermes/disk-cleanup';
      const cleaner = createCleaner({ session_scratch: true });
      const [cwd] = /\\/[^\\s,]+/.exec(await cleaner.sessionContext('s'));
      for (const command of ['mv $HERMES_HOME/other/* .', 'sleep 0.1; touch litter; mkdir -p d/m; mount -t tmpfs none d/m']) {
        const call = { sessionId: 's', effect: { cwd, command } };
        await cleaner.beforeTool(call); execSync(command, { cwd }); await cleaner.afterTool(call);
      }
      const { removed, kept, needsConfirmation } = await cleaner.endSession('s');
      for (const { path, rule } of [...removed, ...kept, ...needsConfirmation]) console.log(path.slice(cwd.length), rule);`);
    const { out, err } = await world.run(
      [
        ...IN_MOUNT_NAMESPACE,
        'bash',
        '-c',
        `mount -t tmpfs none other; echo mine > other/only; node ${script}`,
      ],
      { cwd: world.home },
    );
    expect(out + err).toBe('/litter scratch\n/d other-device\n/only not-by-agent\n');
  });
});

test('git is asked in a way that changes nothing and runs nothing that the repository names', async () => {
  const { world, scratch, agent } = await session();
  const ran = `${world.base}/ran`;
  world.put(`${world.base}/program`, `#!/bin/sh\ntouch ${ran}; cat`);
  await agent(`chmod +x ${world.base}/program; git clone -q $P copy; cd copy; touch -d 2021-01-01 a.txt
    echo '* filter=a=b' > .git/info/attributes; cp ${world.base}/program .git/hooks/post-index-change
    for key in core.fsmonitor filter.a=b.clean filter.a=b.process; do git config $key ${world.base}/program; done
    git config filter.a=b.required true`);
  const before = world.snapshot(scratch);
  expect((await world.cleaner.dryRun({ allSessions: true })).removed).toMatchObject([
    { path: scratch },
  ]);
  expect(world.exists(ran)).toBe(false);
  expect(world.snapshot(scratch)).toEqual(before);
});

test('entries that are each under the size limit go to the trash, whatever they add up to', async () => {
  const { world, agent } = await session();
  await agent('truncate -s 400M a b');
  expect((await world.end()).removed).toMatchObject([{ size: 800 * 2 ** 20, forGood: false }]);
});

test("a running session's folder is shown and left alone", async () => {
  const { world, scratch, agent } = await session({ empty_dirs: 'all', large_file_mb: 1 });
  await agent('mkdir empty; truncate -s 2M big');
  await world.write(`${scratch}/test_a`, { session: 'other' });
  expect(world.trackedPaths()).toEqual([]);
  const candidates = [`${scratch}/test_a`, world.at('test_a')];
  expect(candidates.map(categorizer(world.home))).toEqual([undefined, 'test']);
  await world.end('other');
  world.pass(0.5);
  expect(await world.cleaner.deep()).toMatchObject({
    kept: [{ path: scratch, rule: 'session-running' }],
    needsConfirmation: [],
  });
  expect((await world.cleaner.status()).largest).toMatchObject([{ path: scratch }]);
  expect(fs.readdirSync(scratch)).toEqual(['big', 'empty', 'test_a']);
});

test('a change between the judgement and the removal keeps the entry', async () => {
  const { world, scratch, agent } = await session();
  await agent('mkdir d; echo a > d/a');
  await settle();
  const write = fs.writeFileSync;
  jest.spyOn(fs, 'writeFileSync').mockImplementation((file, ...rest) => {
    if (String(file).endsWith('record.jsonl')) write(`${scratch}/d/a`, 'b\n');
    write(file, ...rest);
  });
  expect((await world.end()).kept).toMatchObject([{ rule: 'changed' }]);
  expect(world.read(`${scratch}/d/a`)).toBe('b\n');
});

test('a file saved into a large folder between the judgement and the removal keeps it', async () => {
  const { world, scratch, agent } = await session();
  await agent('touch $(seq 5001)');
  const write = fs.writeFileSync;
  jest.spyOn(fs, 'writeFileSync').mockImplementation((file, ...rest) => {
    if (String(file).endsWith('record.jsonl')) write(`${scratch}/saved`, 'mine');
    write(file, ...rest);
  });
  expect((await world.end()).kept).toMatchObject([{ rule: 'changed' }]);
  expect(world.read(`${scratch}/saved`)).toBe('mine');
});

test('a scratch folder that was swapped for a link is not followed', async () => {
  const { world, scratch, agent } = await session();
  await agent('touch a');
  const root = path.dirname(scratch);
  world.sh(`mv ${root} ${world.cwd}/moved; ln -s ${world.cwd}/moved ${root}`);
  expect((await world.end()).kept).toMatchObject([{ rule: 'behind-link' }]);
  expect(world.exists(`${scratch}/a`)).toBe(true);
});

test('what stays is shown with its reason and offered, even where TMPDIR is another, as is a folder of version 0.1', async () => {
  const { world, scratch, person, end } = await session();
  const old = `${world.tmp}/hermes-session-Ab3dE9`;
  world.putAll({
    [`${old}/venv/pyvenv.cfg`]: '',
    [`${world.tmp}/hermes-session-0123456789ab/0123456789ab/other-home`]: '',
  });
  await person('touch saved');
  await end();
  world.cleaner = world.newCleaner({ tempDirs: [] });
  for (const command of ['status', 'dry-run', 'deep']) {
    const { text } = await world.chat(command);
    expect(text).toMatch(/saved .*was not made or last changed by a tool call/);
    expect(text).toMatch(/venv\/? .*no record of who made it/);
    expect(text).not.toMatch(/other-home/);
  }
  expect(await world.cleaner.explain(`${scratch}/saved`)).toMatchObject({
    action: 'confirm',
    rule: 'not-by-agent',
  });
  expect((await world.cleaner.confirm([`${scratch}/saved`, `${old}/venv`])).errors).toEqual([]);
  world.pass(1.1);
  await world.cleaner.quick();
  expect(world.surviving([scratch, old])).toEqual([]);
});

test('a session that version 0.1 gave a folder keeps it, and what it made before the upgrade stays', async () => {
  const world = new World({}, { session_scratch: true });
  const old = `${world.tmp}/hermes-session-Ab3dE9`;
  world.putAll({
    [`${old}/earlier`]: '',
    'disk-cleanup/sessions/s1/facts.jsonl': `\n{"id":"s1","endedAt":null,"host":null}\n{"scratch":"${old}","scratchSince":1}`,
  });
  await settle();
  expect(await world.scratch()).toBe(old);
  // A hook of version 0.1 would clean the folder file by file if it still found it there.
  expect(world.read('disk-cleanup/sessions/s1/facts.jsonl')).toContain('"scratch":null');
  await world.terminal('touch later', { cwd: old });
  await world.end();
  expect(fs.readdirSync(old)).toEqual(['earlier']);
});
