import fs from 'node:fs';
import { REPO, Sandbox } from '#testing/sandbox';

test('a new plugin passes tsc and its test after a move, and runs when linked', async () => {
  const box = new Sandbox();
  await box.hermes('plugins', 'create', 'fresh');
  const cwd = `${box.base}/moved`;
  fs.renameSync(`${box.cwd}/fresh`, cwd);
  const links = box.sh('find . -type l -exec realpath {} +', cwd).trim().split('\n');
  expect(links.filter((target) => !target.startsWith(cwd))).toEqual([]);
  expect(box.read(`${cwd}/package.json`)).not.toContain(REPO);

  expect(await box.run([process.execPath, '--test', 'plugin.test.js'], { cwd })).toMatchObject({
    code: 0,
  });
  expect(
    await box.run([process.execPath, `${REPO}/node_modules/typescript/bin/tsc`], { cwd }),
  ).toEqual({ code: 0, out: '', err: '' });
  await box.hermes('plugins', 'install', cwd, '--link', '--enable');
  expect((await box.hermes('fresh', 'Ada')).out).toBe('Hello, Ada!\n');
});
