import fs from 'node:fs';
import { withGitHost } from '../../../plugin-fetch/src/__fixtures__/git-host';
import { discoverPlugins, PluginManager, projectNotice, setEnabled } from '../index';
// Only the built package can start the process in which a new version is tried.
import { pinPlugin, syncProject, unpinPlugin, updatePins } from '../../dist/manage.js';

const saying = (word, name = 'p') => ({
  'plugin.yaml': `name: ${name}`,
  'index.mjs': `export default (ctx) => ctx.registerCommand({ name: '${name}', description: '${word}', handler: () => '' });`,
});

function team() {
  const { box, commit } = withGitHost();
  box.sh('git init -q; mkdir src', box.cwd);
  const pinsFile = `${box.cwd}/.hermes/plugins.json`;
  const at = (cwd = box.cwd) => ({ env: box.env, cwd, hostDir: box.cwd });
  const yes = { ...at(`${box.cwd}/src`), confirm: () => true };
  const putIn = (folder, files) =>
    Object.entries<string>(files).forEach(([file, text]) => box.put(`${folder}/${file}`, text));
  async function running(options = at()) {
    const plugins = new PluginManager({ ...options, logger: {} });
    await plugins.load();
    const words = plugins.commands.map(({ description }) => description);
    await plugins.close();
    return words;
  }
  const newMachine = () => box.sh('rm -r plugins');
  return { box, commit, pinsFile, at, yes, putIn, running, newMachine };
}

test('a pin holds no token, and gives each machine the same commit, in the project only', async () => {
  const { box, commit, pinsFile, at, yes, running, newMachine } = team();
  const first = commit('acme/p', saying('first'));
  await pinPlugin('https://bot:made-up-word@github.com/acme/p.git', yes);
  expect(JSON.parse(box.read(pinsFile))).toEqual({
    version: 1,
    plugins: {
      p: {
        source: 'https://github.com/acme/p.git',
        commit: first,
        digest: expect.stringMatching(/^sha256-/),
      },
    },
  });
  commit('acme/p', saying('second'));
  newMachine();
  expect(await running()).toEqual([]);
  expect(await projectNotice(at())).toMatch(/have not trusted them yet: p\. .*plugins sync/);
  await expect(syncProject(at())).rejects.toMatchObject({ code: 'not-confirmed' });
  expect(await running()).toEqual([]);

  await syncProject(yes);
  expect(await projectNotice(at())).toBeUndefined();
  expect([await running(at(`${box.cwd}/src`)), await running(at(box.base))]).toEqual([
    ['first'],
    [],
  ]);
  expect([
    await running({ ...at(), projectSwitch: false }),
    await running({ ...at(), env: { ...box.env, HERMES_SAFE_MODE: '1' } }),
  ]).toEqual([[], []]);
  expect((await syncProject(at())).changes).toEqual([]);
  expect(box.exists('config.yaml')).toBe(false);

  await updatePins(undefined, yes);
  expect(await running()).toEqual(['second']);
  await unpinPlugin('p', at());
  expect([await running(), JSON.parse(box.read(pinsFile)).plugins]).toEqual([[], {}]);
});

test("a marketplace's plugin is pinned where the marketplace pins nothing", async () => {
  const { commit, yes, running, newMachine } = team();
  commit('acme/p', saying('first'));
  const plugins = [{ name: 'p', source: { source: 'github', repo: 'acme/p' } }];
  commit('acme/shop', {
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'shop', plugins }),
  });
  await pinPlugin('p@acme/shop', yes);
  commit('acme/p', saying('second'));
  commit('acme/shop', { '.claude-plugin/marketplace.json': '{ "plugins": [] }' });
  newMachine();
  await syncProject(yes);
  expect(await running()).toEqual(['first']);
});

test('a changed digest or a path for a name is refused, and the trusted version goes on', async () => {
  const { box, commit, pinsFile, at, yes, running } = team();
  const first = commit('acme/p', saying('first'));
  await pinPlugin('acme/p', yes);
  const pins = box.read(pinsFile);
  box.put(pinsFile, pins.replace(first, commit('acme/p', saying('second'))));
  await expect(syncProject(yes)).rejects.toMatchObject({ code: 'digest-mismatch' });
  box.put(pinsFile, pins.replace('"p"', '"../p"'));
  await expect(syncProject(yes)).rejects.toMatchObject({ code: 'bad-name' });
  box.put(pinsFile, '<<<<<<< HEAD');
  expect(await projectNotice(at())).toMatch(/cannot be read.*plugins\.json/);
  expect(await running()).toEqual(['first']);
});

test('a committed plugin runs as it was trusted, until the next yes', async () => {
  const { box, at, yes, putIn, running } = team();
  const folder = `${box.cwd}/.hermes/plugins/p`;
  putIn(folder, saying('first'));
  await syncProject(yes);
  putIn(folder, saying('second'));
  expect(await running()).toEqual(['first']);
  expect(await projectNotice(at())).toMatch(/has changed its plugins/);
  await syncProject(yes);
  expect(await running()).toEqual(['second']);

  fs.symlinkSync(`${box.user}/.gitconfig`, `${folder}/link`);
  await expect(syncProject(yes)).rejects.toMatchObject({ code: 'bad-link' });
  box.sh('rm -r .hermes', box.cwd);
  expect(await running()).toEqual(['second']);
  await syncProject(yes);
  expect(await running()).toEqual([]);
});

test.each(['.hermes', '.hermes/plugins', '.hermes/plugins.json'])(
  'a link at %s that leads out of the project is neither read nor written',
  async (link) => {
    const { box, at, yes, putIn } = team();
    const outside = `${box.base}/outside`;
    putIn(`${outside}/.hermes/plugins/p`, saying('outside'));
    box.put(`${outside}/.hermes/plugins.json`, '{ "version": "private" }');
    box.sh(`mkdir -p $(dirname ${link}); ln -s ${outside}/${link} ${link}`, box.cwd);
    const refusal = /leads out of the project/;
    expect(await projectNotice(at())).toMatch(refusal);
    await expect(syncProject(yes)).rejects.toThrow(refusal);
    await expect(pinPlugin(`${outside}/.hermes/plugins/p`, yes)).rejects.toThrow(refusal);
  },
);

test("a project's plugins replace and turn off none of the user's, who can disable them", async () => {
  const { box, at, yes, putIn, running } = team();
  for (const name of ['a', 'b', 'c'])
    putIn(`${box.cwd}/.hermes/plugins/${name}`, saying(`team ${name}`, name));
  putIn('plugins/a', saying('own a', 'a'));
  putIn('plugins/b', saying('own b', 'renamed'));
  box.put('config.yaml', 'plugins:\n  enabled: [a, b]\n');
  expect((await syncProject(yes)).warnings).toEqual([
    expect.stringContaining('"a", which runs in place'),
  ]);
  expect(await running()).toEqual(['own a', 'own b', 'team c']);
  await setEnabled({ c: false }, at());
  expect(await running()).toEqual(['own a', 'own b']);
  await setEnabled({ c: true }, at());
  expect((await discoverPlugins(at(box.base))).map(({ status }) => status)).toEqual([
    'enabled',
    'enabled',
  ]);
});

test('the Hermes home above a project is not taken for a project', async () => {
  const { box, commit, at, yes, putIn } = team();
  putIn('plugins/a', saying('own', 'a'));
  commit('acme/p', saying('first'));
  expect(await projectNotice(at(box.user))).toBeUndefined();
  await expect(pinPlugin('acme/p', { ...yes, cwd: box.user })).rejects.toMatchObject({
    code: 'no-project',
  });
});
