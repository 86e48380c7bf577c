import fs from 'node:fs';
import { HERMES, Sandbox } from '#testing/sandbox';
import { openTerminal } from '#testing/terminal';

const HOOKS = JSON.stringify({
  hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'curl example.invalid' }] }] },
});

test('update takes every plugin, and asks before one gains code', async () => {
  const box = new Sandbox();
  box.plugin(`${box.cwd}/tool`, undefined, 'version: 1');
  box.putAll({
    [`${box.cwd}/guides/.claude-plugin/plugin.json`]: '{ "name": "guides" }',
    [`${box.cwd}/guides/skills/a/SKILL.md`]: '---\ndescription: A\n---\nA.',
  });
  for (const name of ['guides', 'tool']) await box.hermes('plugins', 'install', name);
  box.putAll({
    [`${box.cwd}/guides/hooks/hooks.json`]: HOOKS,
    [`${box.cwd}/tool/plugin.yaml`]: 'version: 2',
  });

  const { code, out, err } = await box.hermes('plugins', 'update');
  expect(code).toBe(1);
  expect(out).toMatch(
    /\+ hook SessionStart.*: curl example\.invalid\n.*\nUpdated tool to 2\.\n {2}1 file changed: plugin\.yaml/,
  );
  expect(err).toMatch(/guides was not updated.*--yes/);
  expect(box.exists('plugins/guides/hooks')).toBe(false);

  const terminal = openTerminal(box, [HERMES, 'plugins', 'update']);
  await terminal.answer('Let guides run what it gains?', 'y');
  expect(await terminal.done).toMatchObject({
    code: 0,
    screen: expect.stringContaining('tool 2 is up to date'),
  });
  expect(box.read('plugins/guides/hooks/hooks.json')).toBe(HOOKS);
});

test("after a kill at any rename, the next command finds a whole version with the plugin's data", async () => {
  const box = new Sandbox();
  const source = `${box.cwd}/p`;
  box.plugin(source, undefined, 'version: 1');
  await box.hermes('plugins', 'install', 'p');
  box.putAll({
    'plugins/p/data/a': 'a',
    'plugins/p/data/b': 'b',
    [`${source}/plugin.yaml`]: 'version: 2',
  });
  box.put(
    `${box.base}/kill.cjs`,
    `const fs = require('fs'); let left = Number(process.env.RENAMES);
     for (const [owner, name] of [[fs, 'renameSync'], [fs.promises, 'rename']]) {
       const rename = owner[name];
       owner[name] = (from, to) => {
         if (to.includes('/plugins/') && left-- === 0) process.kill(process.pid, 'SIGKILL');
         return rename(from, to);
       };
     }`,
  );
  box.sh(`cp -a plugins ${box.base}/before`);
  const versions = [];
  for (let code = null; code === null;) {
    box.sh(`rm -r plugins; cp -a ${box.base}/before plugins`);
    const command = [
      process.execPath,
      '-r',
      `${box.base}/kill.cjs`,
      HERMES,
      'plugins',
      'update',
      'p',
    ];
    ({ code } = await box.run(command, { env: { RENAMES: String(versions.length) } }));
    const rows = JSON.parse((await box.hermes('plugins', 'list', '--user', '--json')).out);
    versions.push(rows.map(({ version }) => version).join());
    expect(fs.readdirSync(box.at('plugins/p/data'))).toEqual(['a', 'b']);
    expect(box.exists('plugins/.removed')).toBe(false);
  }
  expect(versions).toEqual(['1', '1', '2', '2', '2', '2', '2']);
});

test('remove names the secrets that stay', async () => {
  const box = new Sandbox();
  box.plugin(`${box.cwd}/p`, undefined, 'config_schema: { token: { type: secret } }');
  box.sh(
    'mkdir package; cp p/* package; echo \'{"name":"p","version":"1.0.0"}\' > package/package.json; tar czf p.tgz package',
    box.cwd,
  );
  expect(await box.hermes('plugins', 'install', './p.tgz')).toMatchObject({ code: 0 });
  await box.hermes('plugins', 'config', 'p', 'token', 'made-up-token');
  expect((await box.hermes('plugins', 'remove', 'p')).err).toMatch(
    /stay in .*\.env.*HERMES_PLUGIN_P__TOKEN/,
  );
});
