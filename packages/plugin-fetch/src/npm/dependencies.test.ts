import fs from 'node:fs';
import { pluginFiles, withGitHost } from '../__fixtures__/git-host';
import { serveRegistry } from '../__fixtures__/registry';
import { install } from '../__fixtures__/install';

const WORDS = [
  { name: 'letters', version: '1.0.0' },
  { name: 'letters', version: '1.1.0' },
  { name: 'words', version: '1.0.0', dependencies: { letters: '^1.0.0' } },
  { name: 'words', version: '1.1.0', dependencies: { letters: '^1.0.0' } },
];

/** Installs a local plugin with this package.json, and returns the versions in its node_modules. */
async function installWith(box, json, files = {}) {
  for (const [file, content] of Object.entries({
    ...pluginFiles(1),
    ...files,
    'package.json': JSON.stringify(json),
  })) {
    box.put(`${box.cwd}/p/${file}`, content);
  }
  const { warnings } = await install(box, 'p');
  return { warnings, versions: versionsIn(box) };
}

function versionsIn(box) {
  const names = fs
    .readdirSync(box.at('plugins/p/node_modules'))
    .filter((name) => !name.startsWith('.'));
  const versionOf = (name) =>
    JSON.parse(box.read(`plugins/p/node_modules/${name}/package.json`)).version;
  return Object.fromEntries(names.map((name) => [name, versionOf(name)]));
}

const json = { dependencies: { words: '^1.0.0' } };
const yarnEntry = ({ name, version, resolved }) =>
  `${name}@^1.0.0:\n  version "${version}"\n  resolved "${resolved}"\n`;

test.each([
  [
    'package-lock.json',
    (locks) =>
      JSON.stringify({
        lockfileVersion: 3,
        packages: {
          '': { ...json, devDependencies: { tool: 'file:../tool' } },
          '../tool': { dev: true },
          'node_modules/tool': { link: true, resolved: '../tool' },
          'node_modules/words': locks['words@1.0.0'],
          'node_modules/letters': locks['letters@1.0.0'],
        },
      }),
  ],
  [
    'pnpm-lock.yaml',
    () => "lockfileVersion: '9.0'\npackages:\n  letters@1.0.0: {}\n  words@1.0.0: {}\n",
  ],
  [
    'yarn.lock',
    (locks) =>
      `# yarn lockfile v1\n\n${yarnEntry(locks['letters@1.0.0'])}\n${yarnEntry(locks['words@1.0.0'])}`,
  ],
])('%s is followed', async (file, content) => {
  const { box } = withGitHost();
  const locks = await serveRegistry(box, WORDS);
  expect(await installWith(box, json, { [file]: content(locks) })).toEqual({
    warnings: [],
    versions: { words: '1.0.0', letters: '1.0.0' },
  });
});

test('peers and optional dependencies are installed, and a skipped script is named', async () => {
  const { box } = withGitHost();
  const scripts = { postinstall: `touch ${box.base}/ran` };
  await serveRegistry(box, [
    { name: 'letters', version: '1.0.0' },
    {
      name: 'words',
      version: '1.0.0',
      peerDependencies: { letters: '1', '@hermes/plugin-api': '*' },
    },
    { name: 'native', version: '1.0.0', scripts },
  ]);
  const { warnings, versions } = await installWith(box, {
    scripts,
    peerDependencies: { words: '1', unwanted: '1', '@hermes/plugin-api': '*' },
    peerDependenciesMeta: { unwanted: { optional: true } },
    optionalDependencies: { native: '1', absent: '1' },
  });
  expect(versions).toEqual({ words: '1.0.0', letters: '1.0.0', native: '1.0.0' });
  expect(warnings).toEqual([expect.stringMatching(/install scripts of p, native were not run/)]);
  expect(box.surviving([`${box.base}/ran`])).toEqual([]);
});

test('a package from the registry gets its peers, and its skipped script is named once', async () => {
  const { box } = withGitHost();
  await serveRegistry(box, [
    { name: 'letters', version: '1.0.0' },
    {
      name: 'plugin-p',
      version: '1.0.0',
      peerDependencies: { letters: '1' },
      scripts: { postinstall: `touch ${box.base}/ran` },
      files: pluginFiles(1),
    },
  ]);
  const { warnings } = await install(box, 'npm:plugin-p');
  expect(warnings).toEqual([expect.stringMatching(/install scripts of plugin-p were not run/)]);
  expect(box.surviving([`${box.base}/ran`])).toEqual([]);
  expect(versionsIn(box)).toEqual({ letters: '1.0.0' });
});

test('a lockfile cannot bring in a git dependency', async () => {
  const { box } = withGitHost();
  await serveRegistry(box, []);
  const packages = {
    '': json,
    'node_modules/words': { version: '1.0.0', resolved: `git+file://${box.base}/words` },
  };
  await expect(
    installWith(box, json, { 'package-lock.json': JSON.stringify({ packages }) }),
  ).rejects.toThrow(/"words" is not from a registry/);
});
