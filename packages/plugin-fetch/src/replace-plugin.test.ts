import fs from 'node:fs';
import { pluginFiles, withGitHost } from './__fixtures__/git-host';
import { install, remove, update } from './__fixtures__/install';

async function installed(files = {}) {
  const { box } = withGitHost();
  const publish = (contents) =>
    Object.entries<string>(contents).forEach(([file, text]) =>
      box.put(`${box.cwd}/p/${file}`, text),
    );
  publish({ ...pluginFiles(1), ...files });
  await install(box, 'p');
  return { box, publish };
}

test('what a plugin wrote into its folder survives updates, and a removal', async () => {
  const { box, publish } = await installed({ 'state.json': '{}', 'dropped.txt': '' });
  const written = { 'plugins/p/data/notes.db': 'mine', 'plugins/p/state.json': '{"runs":3}' };
  box.putAll({ ...written, 'plugins/p/__pycache__/a.pyc': '' });
  fs.rmSync(`${box.cwd}/p/dropped.txt`);
  for (const version of ['2', '3']) {
    publish(pluginFiles(version));
    expect(await update(box)).toMatchObject({ version, keptAt: undefined });
  }
  expect(Object.fromEntries(Object.keys(written).map((file) => [file, box.read(file)]))).toEqual(
    written,
  );
  expect(box.surviving(['plugins/p/dropped.txt', 'plugins/.removed'])).toEqual([]);
  expect(box.read(`${await remove(box)}/data/notes.db`)).toBe('mine');
});

test.each([
  ['edited code', 'index.mjs', {}],
  ['a file that the new version has too', 'notes.md', { 'notes.md': 'theirs' }],
  ['a file where the new version has a folder', 'notes', { 'notes/a.md': 'theirs' }],
])('%s is kept beside the plugins', async (_, file, incoming) => {
  const { box, publish } = await installed();
  box.put(`plugins/p/${file}`, '// mine');
  publish(incoming);
  const { keptAt } = await update(box);
  expect(box.read(`${keptAt}/${file}`)).toBe('// mine');
  expect(box.snapshot('plugins/p')).toMatchObject(box.snapshot(`${box.cwd}/p`));
});

test('a plugin from another source gets none of the old files', async () => {
  const { box } = await installed();
  box.put('plugins/p/token.txt', 'mine');
  box.sh('cp -r p other', box.cwd);
  const { keptAt } = await install(box, 'other');
  expect(box.surviving(['plugins/p/token.txt', `${keptAt}/token.txt`])).toEqual([
    `${keptAt}/token.txt`,
  ]);
});

test('with a receipt that lists no files, data moves to the new version and the old files are kept', async () => {
  const { box } = await installed();
  const { files, ...receipt } = JSON.parse(box.read('plugins/p/.hermes-install.json'));
  box.putAll({
    'plugins/p/.hermes-install.json': JSON.stringify(receipt),
    'plugins/p/notes.db': 'mine',
  });
  const { keptAt } = await update(box);
  expect(box.read('plugins/p/notes.db')).toBe('mine');
  expect(box.read(`${keptAt}/index.mjs`)).toContain('export default');
});
