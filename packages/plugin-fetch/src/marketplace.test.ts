import fs from 'node:fs';
import { withGitHost } from './__fixtures__/git-host';
import { install, update } from './__fixtures__/install';

const MANIFEST = '.claude-plugin/plugin.json';

function setUp() {
  const { box, commit } = withGitHost();
  const publish = (plugins, files = {}, more = {}) =>
    commit('acme/market', {
      '.claude-plugin/marketplace.json': JSON.stringify({ plugins, ...more }),
      ...files,
    });
  return { box, commit, publish };
}

test('given only the repository, it lists the plugins and installs none', async () => {
  const { box, publish } = setUp();
  publish([{ name: 'kit', description: 'A kit', source: './kit' }]);
  await expect(install(box, 'acme/market')).rejects.toMatchObject({
    code: 'marketplace',
    plugins: [{ name: 'kit', description: 'A kit' }],
  });
  await expect(install(box, 'kti@acme/market')).rejects.toThrow(/Did you mean "kit"/);
  expect(fs.readdirSync(box.at('plugins'))).toEqual([]);
});

test("a plugin is fetched at the marketplace's commit, and an update follows that pin", async () => {
  const { box, commit, publish } = setUp();
  const release = (version) =>
    commit('acme/tools', { [`kit/${MANIFEST}`]: JSON.stringify({ name: 'kit', version }) });
  const [first, second] = ['1', '2', '3'].map(release);
  const entry = (sha) => ({
    name: 'kit',
    source: { source: 'git-subdir', url: 'acme/tools', path: 'kit', ref: 'main', sha },
  });
  publish([entry(first)]);
  expect(await install(box, 'kit@acme/market', { name: 'kit' })).toMatchObject({
    version: '1',
    commit: first,
  });
  publish([entry(second)]);
  expect(await update(box, { name: 'kit' })).toMatchObject({ version: '2', commit: second });
});

test('an entry extends a manifest, or replaces a missing one', async () => {
  const { box, publish } = setUp();
  publish(
    [
      { name: 'kit', source: 'kit', version: '9', commands: './more' },
      { name: 'guides', source: './', strict: false, version: '2', skills: ['./skills/a'] },
    ],
    {
      [`plugins/kit/${MANIFEST}`]: '{ "name": "kit", "version": "1", "commands": "./own" }',
      'skills/a/SKILL.md': '',
      'skills/b/SKILL.md': '',
    },
    { metadata: { pluginRoot: './plugins' }, renames: { manuals: 'guides' } },
  );
  await install(box, 'kit@acme/market', { name: 'kit' });
  await install(box, 'manuals@acme/market', { name: 'guides' });
  expect(JSON.parse(box.read(`plugins/kit/${MANIFEST}`))).toEqual({
    name: 'kit',
    version: '1',
    commands: ['./own', './more'],
  });
  expect(JSON.parse(box.read(`plugins/guides/${MANIFEST}`))).toEqual({
    name: 'guides',
    version: '2',
    skills: ['./skills/a'],
  });
  expect(fs.readdirSync(box.at('plugins/guides/skills'))).toEqual(['a']);
});

test.each([
  [{ source: 'command', command: 'touch ran' }, /would run a program/],
  [{ source: 'npm', package: 'acme/tools' }, /neither a package/],
  [{ source: 'url', url: '--upload-pack=false' }, /has no git URL/],
  ['./../..', /leads outside/],
])('the source %j is refused', async (source, message) => {
  const { box, publish } = setUp();
  publish([{ name: 'kit', source }]);
  await expect(install(box, 'kit@acme/market', { name: 'kit' })).rejects.toThrow(message);
  expect(fs.readdirSync(box.at('plugins'))).toEqual([]);
});
