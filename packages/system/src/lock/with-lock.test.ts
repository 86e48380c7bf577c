import fs from 'node:fs';
import { Sandbox, until } from '#testing/sandbox';
import { readLockFile } from './lock-file';
import { withLock } from './with-lock';

async function holdInChild(box) {
  const holder = box.start(
    box.script(`import { withLock } from '@hermes/system';
      await withLock(process.env.HERMES_HOME + '/f', () => { console.log('held'); for (;;); });`),
  );
  await until(() => holder.output.out.includes('held'));
  return async () => {
    holder.child.kill('SIGKILL');
    await holder.done;
  };
}

test('a living holder keeps its lock however old it looks, and a killed one loses it', async () => {
  const box = new Sandbox();
  const kill = await holdInChild(box);
  fs.lutimesSync(box.at('f.lock'), 0, 0);
  const attempt = () => withLock(box.at('f'), () => 'in', { timeoutMs: 200 });
  await expect(attempt()).rejects.toThrow(/locked by process \d+/);
  await kill();
  expect(await attempt()).toBe('in');
  expect(fs.readdirSync(box.home)).toEqual([]);
});

test('a takeover whose own process died is finished by the next waiter', async () => {
  const box = new Sandbox();
  const kill = await holdInChild(box);
  await kill();
  const { holder, version } = readLockFile(box.at('f.lock'));
  fs.symlinkSync(holder, box.at(`f.lock.${version}.0`));
  expect(await withLock(box.at('f'), () => 'in')).toBe('in');
  expect(fs.readdirSync(box.home)).toEqual([]);
});

test.each(['2001-01-01', '2099-01-01'])(
  'a lock with no holder, dated %s, is stale',
  async (date) => {
    const box = new Sandbox();
    box.sh(`mkdir f.lock; touch -d ${date} f.lock`);
    expect(await withLock(box.at('f'), () => 'in', { timeoutMs: 200 })).toBe('in');
  },
);

test("someone's file in the lock's place is kept", async () => {
  const box = new Sandbox({ 'f.lock': 'mine' });
  await expect(withLock(box.at('f'), () => 'in')).rejects.toThrow(/Move it away/);
  expect(box.read('f.lock')).toBe('mine');
});

test('a lost lock is noticed before the write', async () => {
  const box = new Sandbox();
  const run = withLock(box.at('f'), (lock) => {
    fs.unlinkSync(box.at('f.lock'));
    lock.assertHeld();
  });
  await expect(run).rejects.toThrow(/removed/);
});

test("an exit after a lost lock leaves the next holder's", async () => {
  const box = new Sandbox();
  const script = box.script(`import fs from 'node:fs'; import { withLock } from '@hermes/system';
    const file = process.env.HERMES_HOME + '/f';
    await withLock(file, () => { fs.unlinkSync(file + '.lock'); fs.symlinkSync('other', file + '.lock'); });`);
  expect((await box.run(script)).err).toBe('');
  expect(fs.readlinkSync(box.at('f.lock'))).toBe('other');
});

test('8 processes that keep meeting stale locks are never inside together', async () => {
  const box = new Sandbox({ count: '0' });
  const script = box.script(`import fs from 'node:fs';
    import { withLock } from '@hermes/system';
    process.chdir(process.env.HERMES_HOME);
    for (let round = 0; round < 50; round++) {
      try { fs.mkdirSync('count.lock'); fs.utimesSync('count.lock', 0, 0); } catch {}
      await withLock('count', async () => {
        const count = Number(fs.readFileSync('count', 'utf8'));
        await new Promise((resolve) => setTimeout(resolve, 1));
        fs.writeFileSync('count', String(count + 1));
      });
    }`);
  const runs = await Promise.all(Array.from({ length: 8 }, () => box.run(script)));
  for (const run of runs) expect(run).toEqual({ code: 0, out: '', err: '' });
  expect(box.read('count')).toBe('400');
});

test("a host's one-time signal handler still decides when it exits", async () => {
  const box = new Sandbox();
  const script = box.script(`import { withLock } from '@hermes/system';
    const alive = setInterval(() => {}, 1000);
    process.once('SIGTERM', () => setTimeout(() => { console.log('graceful'); clearInterval(alive); }, 50));
    await withLock(process.env.HERMES_HOME + '/f', () => {});
    process.kill(process.pid, 'SIGTERM');`);
  expect(await box.run(script)).toEqual({ code: 0, out: 'graceful\n', err: '' });
});
