import fs from 'node:fs';
import { pluginFiles, withGitHost } from '../__fixtures__/git-host';
import { install, update } from '../__fixtures__/install';

const URL = 'https://github.com/acme/p.git';

test('after # a branch or tag wins, then a commit, then a folder', async () => {
  const { box, commit } = withGitHost();
  const first = commit('acme/p', pluginFiles(1));
  commit('acme/p', { ...pluginFiles(2), ...pluginFiles(20, 'sub/') }, 'git tag both');
  commit(
    'acme/p',
    {
      ...pluginFiles(3),
      ...pluginFiles(30, 'both/'),
      ...pluginFiles(31, 'sub/'),
      ...pluginFiles(32, 'facade/'),
    },
    'git branch fix/x',
  );
  const expected = {
    'acme/p': '3',
    [`${URL}#both`]: '1',
    [`${URL}#${first}`]: '1',
    [`${URL}#${first.slice(0, 7)}`]: '1',
    [`${URL}#facade`]: '32',
    'acme/p/both': '30',
    'acme/p/sub#fix/x': '20',
    'https://github.com/acme/p/tree/fix/x/sub': '20',
  };
  const versions = {};
  for (const origin of Object.keys(expected)) {
    versions[origin] = (await install(box, origin)).version;
  }
  expect(versions).toEqual(expected);
  await expect(install(box, `${URL}#absent`)).rejects.toThrow(
    /no branch, tag, commit or folder "absent"/,
  );
  await expect(install(box, `${URL}#sub`, { ref: 'abcdef1' })).rejects.toThrow(
    /no branch, tag or commit "abcdef1"/,
  );
});

test('an update keeps a pin until it is moved, and follows a branch', async () => {
  const { box, commit } = withGitHost();
  const first = commit('acme/p', pluginFiles(1, 'sub/'));
  await install(box, 'acme/p#sub', { ref: first });
  const second = commit('acme/p', pluginFiles(2, 'sub/'));
  expect(await update(box)).toMatchObject({ version: '1', commit: first });
  expect(await update(box, { ref: 'main' })).toMatchObject({
    version: '2',
    commit: second,
  });
  const third = commit('acme/p', pluginFiles(3, 'sub/'));
  await update(box);
  expect(JSON.parse(box.read('plugins/p/.hermes-install.json'))).toMatchObject({
    origin: `${URL}#main:sub`,
    commit: third,
  });
  expect(fs.readdirSync(box.at('plugins'))).toEqual(['p']);
});

test('a ref makes a local folder count as a repository', async () => {
  const { box, commit } = withGitHost();
  const first = commit('acme/p', pluginFiles(1));
  commit('acme/p', pluginFiles(2));
  expect(await install(box, `${box.base}/github/acme/p.git`, { ref: first })).toMatchObject({
    version: '1',
  });
});

test("run from a git hook, it leaves the caller's repository alone", async () => {
  const { box, commit } = withGitHost();
  commit('acme/p', pluginFiles(1));
  commit('acme/mine', { 'mine.txt': '' });
  const mine = `${box.base}/github/acme/mine.git`;
  const before = box.snapshot(mine);
  const env = {
    ...box.env,
    GIT_DIR: `${mine}/.git`,
    GIT_INDEX_FILE: `${mine}/.git/index`,
    GIT_WORK_TREE: mine,
    GIT_OBJECT_DIRECTORY: `${mine}/.git/objects`,
  };
  await install(box, URL, { env });
  await update(box, { env });
  expect(box.snapshot(mine)).toEqual(before);
});

test('submodules are fetched, and links in the repository are copied', async () => {
  const { box, commit } = withGitHost();
  commit('acme/words', { 'word.txt': 'from the submodule' });
  commit(
    'acme/p',
    { ...pluginFiles(1, 'sub/'), 'common/a.txt': 'shared' },
    'git submodule -q add https://github.com/acme/words.git sub/vendor; ln -s ../common sub/borrowed; ln -s . sub/loop; ln -s absent sub/broken',
  );
  const { warnings } = await install(box, 'acme/p/sub');
  expect(warnings).toEqual([expect.stringMatching(/lead nowhere.*broken/)]);
  expect(box.read('plugins/p/loop/vendor/word.txt')).toBe('from the submodule');
  expect(box.read('plugins/p/borrowed/a.txt')).toBe('shared');
  expect(box.surviving(['plugins/p/vendor/.git', 'plugins/common'])).toEqual([]);
});

test.each(['$HOME/.gitconfig', '../absent', '.git/config'])(
  'a fetched link to %s is refused by name',
  async (target) => {
    const { box, commit } = withGitHost();
    commit('acme/p', pluginFiles(1), `ln -s ${target} borrowed`);
    await expect(install(box, URL)).rejects.toThrow(/link borrowed leads outside/);
    expect(fs.readdirSync(box.at('plugins'))).toEqual([]);
  },
);

test('a subfolder cannot be outside the repository', async () => {
  const { box, commit } = withGitHost();
  box.plugin(`${box.base}/elsewhere`);
  commit('acme/p', { 'a.txt': '' }, `ln -s ${box.base}/elsewhere sub`);
  for (const folder of ['sub', '../..']) {
    await expect(install(box, `${URL}#${folder}`)).rejects.toThrow(/leads outside/);
  }
});

test.each(['absent.git', 'p.git#absent', 'p.git#absent:sub'])(
  'the refusal of %s hides the password in the URL',
  async (name) => {
    const { box, commit } = withGitHost();
    commit('acme/p', { 'README.md': '' });
    const installing = install(box, `https://bot:made-up-word@github.com/acme/${name}`);
    await expect(installing).rejects.toMatchObject({
      name: 'HermesError',
      message: expect.not.stringContaining('made-up-word'),
    });
  },
);

test('for a subfolder, only its own files are fetched', async () => {
  const { box, commit } = withGitHost();
  commit('acme/p', { ...pluginFiles(1, 'sub/'), 'videos/large.bin': 'not needed' });
  box.sh(
    'rm -f .git/objects/$(git rev-parse HEAD:videos/large.bin | sed "s,..,&/,")',
    `${box.base}/github/acme/p.git`,
  );
  expect(await install(box, 'acme/p/sub')).toMatchObject({ version: '1' });
});
