import fs from 'node:fs';
import { Sandbox } from '#testing/sandbox';
import { saying } from '../__fixtures__/plugins';

test('install leaves a plugin off unless asked, and rm and uninstall remove', async () => {
  const box = new Sandbox();
  box.plugin(`${box.cwd}/p`, saying('greet'));
  box.putAll({ [`${box.cwd}/p/.gitignore`]: '.env', [`${box.cwd}/p/.env`]: '' });
  expect((await box.hermes('plugins', 'install', 'p', '--no-enable')).err).toMatch(
    /left out: \.env[^]*hermes plugins enable p/,
  );
  expect(await box.hermes('plugins', 'rm', 'p')).toMatchObject({ code: 0 });
  expect(box.surviving(['config.yaml', 'plugins/p'])).toEqual([]);

  box.put('config.yaml', 'plugins: { enabled: [p] } # from another machine');
  await box.hermes('plugins', 'install', 'p', '--enable');
  expect((await box.hermes('greet')).out).toBe('greet\n');
  await box.hermes('plugins', 'uninstall', 'p');
  expect(box.read('config.yaml')).toBe('plugins: { enabled: [] } # from another machine');
});

function withRepository(files) {
  const box = new Sandbox();
  for (const [file, content] of Object.entries(files))
    box.put(
      `${box.cwd}/repo/${file}`,
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  return box;
}

test("a plugin's dependencies come with it, but only from its own marketplace", async () => {
  const needs = {
    app: ['lib', 'base@other', 'gone'],
    lib: ['app', { name: 'core' }],
    core: [],
    base: [],
  };
  const plugins = Object.entries(needs).map(([name, dependencies]) => ({
    name,
    dependencies,
    source: './p',
  }));
  const box = withRepository({
    '.claude-plugin/marketplace.json': { name: 'shop', plugins },
    'p/commands/hi.md': 'Hi.',
  });
  const { err } = await box.hermes('plugins', 'install', 'app@repo', '--enable');
  expect(err).toMatch(/will not load without "gone"/);
  expect(fs.readdirSync(box.at('plugins')).sort()).toEqual(['app', 'core', 'lib']);
  expect(box.read('config.yaml')).toMatch(/lib[^]*core[^]*app/);
});

test("a project pins a plugin's dependencies too, and another machine gets both", async () => {
  const plugins = [
    { name: 'app', source: './p', dependencies: ['lib'] },
    { name: 'lib', source: './p' },
  ];
  const box = withRepository({
    '.claude-plugin/marketplace.json': { plugins },
    'p/commands/hi.md': 'Hi.',
  });
  await box.hermes('plugins', 'install', 'app@repo', '--project', '--yes');
  expect(JSON.parse(box.read(`${box.cwd}/.hermes/plugins.json`)).plugins).toMatchObject({
    app: { source: 'app@./repo' },
    lib: { source: 'lib@./repo' },
  });
  fs.rmSync(box.at('plugins'), { recursive: true });
  expect((await box.hermes('plugins', 'sync', '--yes')).out).toMatch(/app[^]*lib/);
});

test('skills install wherever a repository keeps them, each once', async () => {
  const skill = '---\ndescription: Helps\n---\nHelp.';
  const box = withRepository({
    'skills/.curated/plan/SKILL.md': skill,
    'writing/edit/SKILL.md': skill,
    '.agents/skills/edit/SKILL.md': skill,
  });
  await box.hermes('plugins', 'install', 'repo');
  const { parts } = JSON.parse((await box.hermes('plugins', 'info', 'repo', '--json')).out);
  expect(parts).toEqual(['plan', 'edit'].map((name) => ({ kind: 'skill', name, running: true })));
});

test('a repository of plugins with no marketplace is refused with a source that installs', async () => {
  const box = withRepository({
    'tools/a/gemini-extension.json': { name: 'a', version: '1.0.0' },
    'tools/a/skills/plan/SKILL.md': 'Plan.',
  });
  box.sh('git init -q; git add .; git commit -qm one', `${box.cwd}/repo`);
  const { err } = await box.hermes('plugins', 'install', `file://${box.cwd}/repo`);
  const [source] = /file:\S+tools\/a/.exec(err) ?? [];
  expect((await box.hermes('plugins', 'install', source)).out).toMatch(/^Installed a 1\.0\.0/);
});

test("enable takes a Python README's --no-allow-tool-override, and revokes that permission", async () => {
  const config = (rights) => `plugins: { enabled: [p], entries: { p: { ${rights} } } }`;
  const box = new Sandbox({
    'config.yaml': config('allow_tool_override: true, granted_capabilities: [a, tools.override]'),
  });
  box.plugin('plugins/p', saying('greet'));
  await box.hermes('plugins', 'enable', 'p', '--no-allow-tool-override');
  expect(box.read('config.yaml')).toBe(
    config('allow_tool_override: false, granted_capabilities: [a]'),
  );
});
