import { once } from 'node:events';
import { isAlive } from '#testing/is-alive';
import { REPO, Sandbox, until } from '#testing/sandbox';
import { spawnGroup } from './process-group';

const LEAVES_A_CHILD = 'trap "" TERM; sleep 100 >/dev/null & echo $!';

test('stop ends what a finished child left running, though it ignores SIGTERM', async () => {
  const group = spawnGroup('sh', ['-c', LEAVES_A_CHILD], {});
  const [[output]] = await Promise.all([
    once(group.child.stdout, 'data'),
    once(group.child, 'exit'),
  ]);
  const pid = String(output).trim();
  expect(isAlive(pid)).toBe(true);
  expect(group.isRunning).toBe(true);

  await group.stop(20);
  await until(() => !isAlive(pid));
  expect(group.isRunning).toBe(false);
});

test('a program that is missing is an error event, and leaves nothing to stop', async () => {
  const group = spawnGroup('no-such-program', [], {});
  expect((await once(group.child, 'error'))[0].code).toBe('ENOENT');
  expect(group.isRunning).toBe(false);
  await group.stop();
});

test('the groups of a killed host end, also after others have come and gone', async () => {
  const box = new Sandbox();
  const { child, output } = box.start(
    box.script(`
      import { once } from 'node:events';
      import { spawnGroup } from '${REPO}/packages/system/dist/index.js';
      const start = (script) => spawnGroup('sh', ['-c', script], { stdio: 'inherit' }).child;
      for (const round of [1, 2]) await Promise.all([':', '${LEAVES_A_CHILD}'].map((script) => once(start(script), 'exit')));
      console.log('ready');
      setInterval(() => {}, 1000);`),
  );
  await until(() => output.out.includes('ready'));
  const pids = output.out.split('\n').slice(0, 2);
  expect(pids.filter(isAlive)).toHaveLength(2);

  child.kill('SIGKILL');
  await until(() => !pids.some(isAlive));
});
