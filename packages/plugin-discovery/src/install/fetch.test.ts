import fs from 'node:fs';
import { HERMES, obeyingModes, until } from '#testing/sandbox';
import { testAsRoot } from '#testing/privileges';
import { pluginFiles, withGitHost } from './__fixtures__/git-host';
import { listFiles } from './file-list';
import { installPlugin, removePlugin, updatePlugin } from './install';

function withSource(files = {}) {
  const { box, options } = withGitHost();
  const source = `${box.cwd}/p`;
  for (const [file, content] of Object.entries<string>({ ...pluginFiles(1), ...files }))
    box.put(`${source}/${file}`, content);
  const installed = () =>
    listFiles(box.at('plugins/p')).filter((file) => !file.startsWith('.hermes'));
  return { box, source, options, installed };
}

test.each([
  ['a repository', 'git init -q'],
  ['no repository', ':'],
  ['a repository that ignores it', 'git init -q ..; echo p > ../.gitignore'],
])('in %s, ignored files are left out by name, but not built code', async (_, script) => {
  const { box, source, options, installed } = withSource({
    '.gitignore': '.env\ndist/\n*.gen.js\nscratch/\n*.log\n',
    'plugin.yaml': 'name: p\nentry: dist/main.js',
    'dist/main.js': "require('../lib/table.gen'); require('dotenv').config({ path: './.env' });",
    'lib/table.gen.js': '',
    'lib/run.log': '',
    'scratch/try.js': '',
    '.env': 'WORD=made-up',
  });
  box.sh(script, source);
  const { warnings } = await installPlugin('p', options);
  expect(installed()).toEqual([
    '.gitignore',
    'dist/main.js',
    'index.mjs',
    'lib/table.gen.js',
    'plugin.yaml',
  ]);
  expect(warnings).toEqual([expect.stringContaining('.env, lib/run.log, scratch.')]);
});

test('what a local link points at is copied, unless it holds the plugin', async () => {
  const { box, source, options } = withSource();
  box.put(`${box.cwd}/common/a.txt`, 'shared');
  box.sh('ln -s ../common borrowed; mv index.mjs ..; ln -s ../index.mjs .', source);
  await installPlugin('p', options);
  box.sh('ln -s .. up', source);
  await expect(updatePlugin('p', options)).rejects.toThrow(/link up leads to/);
  box.sh('rm -r common index.mjs', box.cwd);
  expect(box.read('plugins/p/borrowed/a.txt')).toBe('shared');
  expect(box.read(`${(await removePlugin('p', options)).keptAt}/index.mjs`)).toContain(
    'export default',
  );
});

test('a read-only folder installs, updates and is removed', async () => {
  const { box, source } = withSource({ 'lib/run.sh': '' });
  box.sh('chmod +x lib/run.sh; chmod -R a-w .', source);
  const hermes = (...args) => box.run(obeyingModes([process.execPath, HERMES, 'plugins', ...args]));
  expect(await hermes('install', 'p')).toMatchObject({ code: 0 });
  expect(fs.statSync(box.at('plugins/p/lib/run.sh')).mode & 0o700).toBe(0o700);
  expect(await hermes('update', 'p')).toMatchObject({ code: 0 });
  expect(await hermes('remove', 'p')).toMatchObject({ code: 0 });
  expect(fs.readdirSync(box.at('plugins'))).toEqual([]);
});

test('one file installs as a folder', async () => {
  const { box, options, installed } = withSource();
  box.put(`${box.base}/p.ts`, 'export default (): void => {};');
  expect(await installPlugin('../p.ts', options)).toMatchObject({ name: 'p', warnings: [] });
  expect(installed()).toEqual(['index.ts', 'plugin.yaml']);
});

test('a link is made to the folder, which is never written to or removed', async () => {
  const { box, source, options } = withSource();
  const before = box.snapshot(source);
  await installPlugin('p', { ...options, link: true });
  expect(fs.readlinkSync(box.at('plugins/p'))).toBe(source);
  await expect(updatePlugin('p', options)).rejects.toThrow(/is a link to/);
  await expect(installPlugin('acme/p', { ...options, link: true })).rejects.toThrow(
    /cannot be linked/,
  );
  await removePlugin('p', options);
  expect(fs.readdirSync(box.at('plugins'))).toEqual([]);
  expect(box.snapshot(source)).toEqual(before);
});

test('nothing of a killed install outlasts the next one', async () => {
  const { box, options } = withSource();
  box.put(
    `${box.base}/bin/git`,
    `#!/bin/sh\n: > ${box.base}/started\nwhile kill -0 $PPID; do sleep 0.05; done`,
  );
  fs.chmodSync(`${box.base}/bin/git`, 0o755);
  const env = { PATH: `${box.base}/bin:${box.env.PATH}` };
  const { child, done } = box.start([process.execPath, HERMES, 'plugins', 'install', 'acme/p'], {
    env,
  });
  await until(() => box.exists(`${box.base}/started`));
  child.kill('SIGKILL');
  await done;
  expect(fs.readdirSync(box.at('plugins'))).toContainEqual(expect.stringMatching(/^\.staging/));
  await installPlugin('p', options);
  expect(fs.readdirSync(box.at('plugins'))).toEqual(['p']);
});

testAsRoot("in another user's home, all that is installed belongs to that user", async () => {
  const { box, options } = withSource({ 'lib/a.js': '' });
  fs.chownSync(box.home, 4242, 4242);
  await installPlugin('p', options);
  expect(box.sh('find . ! -uid 4242')).toBe('');
});
