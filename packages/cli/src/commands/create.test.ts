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

test('a new plugin has one version, and is packed without the test host and found as a dependency', async () => {
  const box = new Sandbox();
  await box.hermes('plugins', 'create', 'fresh');
  const folder = `${box.cwd}/fresh`;
  box.put(`${folder}/package.json`, box.read(`${folder}/package.json`).replace('0.1.0', '0.2.0'));
  box.put(`${folder}/.env`, 'TOKEN=made-up');
  const installed = 'node_modules/hermes-plugin-fresh';
  box.put(`${installed}/`);
  box.sh('npm pack --silent --offline', folder);
  box.sh(`tar -xzf *.tgz --strip-components=1 -C ${box.at(installed)}`, folder);
  expect(Object.keys(box.snapshot(installed)).sort()).toEqual([
    'index.ts',
    'package.json',
    'plugin.test.js',
    'plugin.yaml',
    'tsconfig.json',
  ]);

  box.put('config.yaml', 'plugins: { enabled: [fresh] }');
  expect((await box.hermes('fresh', 'Ada')).out).toBe('Hello, Ada!\n');
  fs.renameSync(box.at(installed), box.at('unpacked'));
  await box.hermes('plugins', 'install', `${folder}/hermes-plugin-fresh-0.2.0.tgz`, '--enable');
  expect((await box.hermes('fresh', 'Ada')).out).toBe('Hello, Ada!\n');
  await box.hermes('plugins', 'install', folder, '--link', '--force');
  expect((await box.hermes('plugins', 'list')).out).toMatch(/fresh +enabled +0\.2\.0/);
});
