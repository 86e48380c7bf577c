import fs from 'node:fs';
import { testAsRoot } from '#testing/privileges';
import { HERMES, obeyingModes, Sandbox, until } from '#testing/sandbox';
import { installPlugin, removePlugin, updatePlugin } from '../manage';

function withSource(files = {}) {
  const box = new Sandbox();
  const source = `${box.cwd}/p`;
  box.plugin(source, 'export default () => {};', 'name: p\nversion: 1');
  const publish = (contents) => {
    for (const [file, text] of Object.entries<string>(contents)) box.put(`${source}/${file}`, text);
  };
  publish(files);
  return { box, source, publish, options: { env: box.env, cwd: box.cwd, hostDir: box.cwd } };
}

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

test('the next install removes what a killed one left', async () => {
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

test.each([
  [{ 'index.mjs': '\nexport default (' }, /old one stays\. index\.mjs:2 has a syntax error/],
  [{ 'plugin.yaml': 'name: p\napi_version: 99' }, /old one stays.*api_version 99/],
  [{ 'plugin.yaml': 'name: p\nentry: dist/main.js' }, /dist\/main\.js .*does not exist/],
])('an update that would not load changes nothing (%#)', async (files, message) => {
  const { box, options, publish } = withSource();
  await installPlugin('p', options);
  const before = box.snapshot('plugins');
  publish(files);
  await expect(updatePlugin('p', options)).rejects.toThrow(message);
  expect(box.snapshot('plugins')).toEqual(before);
});
