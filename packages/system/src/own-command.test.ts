import { Sandbox } from '#testing/sandbox';
import { ownCommand } from './own-command';

const LOCAL = 'app/node_modules/.bin';
const CACHED = '_npx/a1/node_modules/.bin';
const PACKED = '_npx/b2/node_modules/.bin';
const NPX = { npm_execpath: 'npm', npm_command: 'exec' };
const NPM_START = { npm_execpath: 'npm', npm_command: 'start' };

// prettier-ignore
test.each([
  ['on the PATH', 'bin/tool', ['bin'], {}, 'tool', 'tool'],
  ['through a shim', 'tool.js', [], {}, 'tool', 'tool'],
  ['by its path', `${LOCAL}/tool`, [], {}, `~/${LOCAL}/tool`, `~/${LOCAL}/tool`],
  ['behind another of its name', 'bin/tool', ['other', 'bin'], {}, '~/bin/tool', '~/bin/tool'],
  ['by npx in a project', `${LOCAL}/tool`, [LOCAL], NPX, 'npx tool', `~/${LOCAL}/tool`],
  ['by npx, and on the PATH too', `${LOCAL}/tool`, [LOCAL, 'bin'], NPX, 'tool', 'tool'],
  ['by npx from the registry', `${CACHED}/tool`, [CACHED], NPX, 'npx @a/tool', 'npx @a/tool'],
  ['by npx from a tarball', `${PACKED}/tool`, [PACKED], NPX, `~/${PACKED}/tool`, `~/${PACKED}/tool`],
  ['by an npm script', 'tool.js', [], NPM_START, '~/tool.js', '~/tool.js'],
])('a binary that is run %s names a command that works', (_, started, folders, env, here, anywhere) => {
  const box = new Sandbox({
    'tool.js': '',
    'other/tool': '',
    '_npx/a1/package.json': '{ "dependencies": { "@a/tool": "^1.0.0" } }',
    '_npx/b2/package.json': '{ "dependencies": { "@a/tool": "file:tool.tgz" } }',
  });
  box.sh(`chmod +x tool.js other/tool
    for folder in bin ${LOCAL} ${CACHED} ${PACKED}; do mkdir -p $folder; ln -s "$PWD/tool.js" $folder/tool; done`);
  const PATH = folders.map(box.at).join(':');
  expect(ownCommand({ name: 'tool', packageName: '@a/tool' }, { ...env, PATH }, box.at(started))).toEqual({
    here: here.replace('~', box.home),
    anywhere: anywhere.replace('~', box.home),
  });
});
