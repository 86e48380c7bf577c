import fs from 'node:fs';
import { withGitHost } from './__fixtures__/git-host';
import { installPlugin, updatePlugin } from './install';

const MANIFEST = '.claude-plugin/plugin.json';

/** Reads just enough of a Claude Code plugin to list it. */
const format = {
  name: 'claude-code',
  read({ path }) {
    if (!fs.existsSync(`${path}/${MANIFEST}`)) return undefined;
    const { name, version } = JSON.parse(fs.readFileSync(`${path}/${MANIFEST}`, 'utf8'));
    return {
      format: 'claude-code',
      manifest: { name, version },
      register: () => undefined,
      parts: () => [],
    };
  },
};

function setUp() {
  const { box, commit, options } = withGitHost();
  const publish = (plugins, files = {}, more = {}) =>
    commit('acme/market', {
      '.claude-plugin/marketplace.json': JSON.stringify({ plugins, ...more }),
      ...files,
    });
  return { box, commit, publish, options: { ...options, formats: [format] } };
}

test('given only the repository, it lists the plugins and installs none', async () => {
  const { box, publish, options } = setUp();
  publish([{ name: 'kit', description: 'A kit', source: './kit' }]);
  await expect(installPlugin('acme/market', options)).rejects.toMatchObject({
    code: 'marketplace',
    plugins: [{ name: 'kit', description: 'A kit' }],
  });
  await expect(installPlugin('kti@acme/market', options)).rejects.toThrow(/Did you mean "kit"/);
  expect(fs.readdirSync(box.at('plugins'))).toEqual([]);
});

test("a plugin comes at the marketplace's commit, and an update follows that pin", async () => {
  const { commit, publish, options } = setUp();
  const release = (version) =>
    commit('acme/tools', { [`kit/${MANIFEST}`]: JSON.stringify({ name: 'kit', version }) });
  const [first, second] = ['1', '2', '3'].map(release);
  const entry = (sha) => ({
    name: 'kit',
    source: { source: 'git-subdir', url: 'acme/tools', path: 'kit', ref: 'main', sha },
  });
  publish([entry(first)]);
  expect(await installPlugin('kit@acme/market', options)).toMatchObject({
    version: '1',
    commit: first,
  });
  publish([entry(second)]);
  expect(await updatePlugin('kit', options)).toMatchObject({ version: '2', commit: second });
});

test('an entry adds to a manifest, or stands for one', async () => {
  const { box, publish, options } = setUp();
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
  await installPlugin('kit@acme/market', options);
  await installPlugin('manuals@acme/market', options);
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
  const { box, publish, options } = setUp();
  publish([{ name: 'kit', source }]);
  await expect(installPlugin('kit@acme/market', options)).rejects.toThrow(message);
  expect(fs.readdirSync(box.at('plugins'))).toEqual([]);
});
