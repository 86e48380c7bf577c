import { pluginFiles, withGitHost } from './__fixtures__/git-host';
import { listFiles } from './files/file-list';
import { install, remove, update } from './__fixtures__/install';

function withSource(files = {}) {
  const { box } = withGitHost();
  const source = `${box.cwd}/p`;
  for (const [file, content] of Object.entries<string>({ ...pluginFiles(1), ...files }))
    box.put(`${source}/${file}`, content);
  const installed = () =>
    listFiles(box.at('plugins/p')).filter((file) => !file.startsWith('.hermes'));
  return { box, source, installed };
}

test.each([
  ['a repository', 'git init -q'],
  ['no repository', ':'],
  ['a repository that ignores it', 'git init -q ..; echo p > ../.gitignore'],
])('in %s, ignored files are left out by name, but not built code', async (_, script) => {
  const { box, source, installed } = withSource({
    '.gitignore': '.env\ndist/\n*.gen.js\nscratch/\n*.log\n',
    'plugin.yaml': 'name: p\nentry: dist/main.js',
    'dist/main.js': "require('../lib/table.gen'); require('dotenv').config({ path: './.env' });",
    'lib/table.gen.js': '',
    'lib/run.log': '',
    'scratch/try.js': '',
    '.env': 'WORD=made-up',
  });
  box.sh(script, source);
  const { warnings } = await install(box, 'p');
  expect(installed()).toEqual([
    '.gitignore',
    'dist/main.js',
    'index.mjs',
    'lib/table.gen.js',
    'plugin.yaml',
  ]);
  expect(warnings).toEqual([expect.stringContaining('.env, lib/run.log, scratch.')]);
});

test('the target of a local link is copied, unless it contains the plugin', async () => {
  const { box, source } = withSource();
  box.put(`${box.cwd}/common/a.txt`, 'shared');
  box.sh('ln -s ../common borrowed; mv index.mjs ..; ln -s ../index.mjs .', source);
  await install(box, 'p');
  box.sh('ln -s .. up', source);
  await expect(update(box)).rejects.toThrow(/link up leads to/);
  box.sh('rm -r common index.mjs', box.cwd);
  expect(box.read('plugins/p/borrowed/a.txt')).toBe('shared');
  expect(box.read(`${await remove(box)}/index.mjs`)).toContain('export default');
});

test('one file installs as a folder', async () => {
  const { box, installed } = withSource();
  box.put(`${box.base}/p.ts`, 'export default (): void => {};');
  expect(await install(box, '../p.ts')).toMatchObject({ warnings: [] });
  expect(installed()).toEqual(['index.ts', 'plugin.yaml']);
  expect(box.read('plugins/p/plugin.yaml')).toBe('name: "p"\n');
});
