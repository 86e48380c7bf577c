import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { jest } from '@jest/globals';
import Zip from 'adm-zip';
import { Sandbox } from '#testing/sandbox';
import { withGitHost } from '../__fixtures__/git-host';
import { install, update } from '../__fixtures__/install';
import { fetchPlugin } from '../fetch';
import { parseOrigin } from '../origin';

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

/** Fetches `kit` from a marketplace in a local folder. */
async function fetchKit(plugins, files, catalog = '.claude-plugin', more = {}) {
  const box = new Sandbox({ 'stage/.keep': '' });
  const all = { [`${catalog}/marketplace.json`]: { name: 'm', plugins, ...more }, ...files };
  for (const [file, content] of Object.entries(all))
    box.put(`${box.cwd}/m/${file}`, JSON.stringify(content));
  const fetched = await fetchPlugin(parseOrigin('kit@m', box), box.at('stage'), box.env);
  const read = (file) => JSON.parse(fs.readFileSync(`${fetched.folder}/${file}`, 'utf8'));
  return { ...fetched, read, list: (folder) => fs.readdirSync(`${fetched.folder}/${folder}`) };
}

test.each([
  ['.agents/plugins', '.codex-plugin', { source: 'local', path: './plugins/kit' }],
  ['.agents/plugins', '.codex-plugin', { source: 'url', url: './plugins/kit' }],
  ['.cursor-plugin', '.cursor-plugin', 'plugins/kit'],
])('a plugin listed in %s keeps its own %s, past bad entries', async (catalog, own, source) => {
  const entries = [null, { source: './x' }, { name: 'kit', description: 7, source, policy: {} }];
  const files = { [`plugins/kit/${own}/plugin.json`]: { name: 'kit' } };
  const { list, read } = await fetchKit(entries, files, catalog, { metadata: [] });
  expect([list('.'), read(`${own}/plugin.json`)]).toEqual([[own], { name: 'kit' }]);
});

test('an entry adds to the default folders, and its hooks replace only their events', async () => {
  const hooks = { Stop: ['listed'] };
  const { read, warnings } = await fetchKit(
    [{ name: 'kit', source: './p', commands: './more', agents: './team', hooks, mcpServers: {} }],
    {
      [`p/${MANIFEST}`]: { name: 'kit' },
      'p/commands/a.md': '',
      'p/hooks/hooks.json': { hooks: { Stop: ['own'], PreToolUse: ['guard'] } },
    },
  );
  expect(read(MANIFEST)).toEqual({
    name: 'kit',
    commands: ['./commands', './more'],
    agents: './team',
    hooks: [hooks],
  });
  expect(read('hooks/hooks.json')).toEqual({ hooks: { PreToolUse: ['guard'] } });
  expect(warnings).toEqual([expect.stringMatching(/mcpServers/), expect.stringMatching(/Stop/)]);
});

test('"strict": false conflicts with a manifest only if the entry has components', async () => {
  const entry = { name: 'kit', source: './', strict: false };
  const files = { [MANIFEST]: { name: 'kit', skills: './skills' } };
  expect((await fetchKit([entry], files)).read(MANIFEST)).toEqual(files[MANIFEST]);
  await expect(fetchKit([{ ...entry, agents: './a' }], files)).rejects.toThrow(/"strict": false/);
});

test('a skill may be listed by its file, and a plugin renamed twice', async () => {
  const { list } = await fetchKit(
    [{ name: 'new', source: '.', skills: ['./skills/a/SKILL.md'] }],
    { 'skills/a/SKILL.md': '', 'skills/b/SKILL.md': '' },
    '.claude-plugin',
    { renames: { kit: 'old', old: 'new', gone: null } },
  );
  expect(list('skills')).toEqual(['a']);
});

test('a marketplace that is given by its name is looked up, or the next step is named', () => {
  const box = new Sandbox();
  expect(parseOrigin('kit@claude-plugins-official', box)).toMatchObject({
    url: 'https://github.com/anthropics/claude-plugins-official.git',
    plugin: 'kit',
  });
  expect(() => parseOrigin('kit@shop', box)).toThrow(/kit@<owner>\/<repo>/);
});

describe('a zip archive', () => {
  const zip = new Zip();
  zip.addFile('kit-1/bin/run', Buffer.from('#!/bin/sh'), '', 0o755);
  const bytes = zip.toBuffer();
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  const fetchZip = (fields, ...responses) => {
    const mock = jest
      .spyOn(globalThis, 'fetch')
      .mockImplementation(() => Promise.resolve(responses.shift()));
    const source = { source: 'archive', url: 'https://files.test/kit.zip', ...fields };
    return fetchKit([{ name: 'kit', source }], {}).finally(() => mock.mockRestore());
  };

  test('is unpacked without its wrapper, and its programs can run', async () => {
    const moved = Response.redirect('https://files.test/moved.zip');
    const { folder } = await fetchZip({ sha256: sha256.toUpperCase() }, moved, new Response(bytes));
    expect(fs.statSync(`${folder}/bin/run`).mode & 0o100).toBeTruthy();
  });

  test.each([
    [/SHA-256/, { sha256: '00' }, new Response(bytes)],
    [/only HTTPS/, {}, Response.redirect('http://files.test/kit.zip')],
    [/answered 404/, {}, new Response('', { status: 404 })],
    [/cannot be installed.*zip/, {}, new Response('<html>')],
  ])('is refused with %s', async (message, fields, response) => {
    await expect(fetchZip(fields, response)).rejects.toThrow(message);
  });
});
