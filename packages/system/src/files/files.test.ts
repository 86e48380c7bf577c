import fs from 'node:fs';
import { Sandbox } from '#testing/sandbox';
import { findFiles, isFolder, listFolder } from './folders';
import { isAtOrBelow, isBelow, realPath } from './paths';
import { readJsonObject } from './read-text';

test.each([
  ['/a', '/a/b', true, true],
  ['/a', '/a', false, true],
  ['/a', '/ab', false, false],
  ['/a', '/a/..b', true, true],
  ['/', '/a', true, true],
  ['/a/b', '/a', false, false],
])('%s and %s: below is %s, at or below is %s', (folder, file, below, atOrBelow) => {
  expect([isBelow(folder, file), isAtOrBelow(folder, file)]).toEqual([below, atOrBelow]);
});

test('a missing folder and a file have no names, but a loop of links is an error', () => {
  const box = new Sandbox({ 'a/file': '' });
  fs.symlinkSync('loop', box.at('loop'));
  expect(['a', 'a/file', 'none'].map((name) => listFolder(box.at(name)))).toEqual([
    ['file'],
    [],
    [],
  ]);
  expect(['a', 'a/file', 'loop'].map((name) => isFolder(box.at(name)))).toEqual([
    true,
    false,
    false,
  ]);
  expect(() => listFolder(box.at('loop'))).toThrow('its links form a loop');
  expect(realPath(box.at('loop'))).toBeUndefined();
});

test('files are found through links, once, and not in skipped folders', () => {
  const box = new Sandbox({ 'a/one': '', 'a/skipped/two': '', 'b/three': '' });
  fs.symlinkSync('../b', box.at('a/link'));
  fs.symlinkSync('.', box.at('a/self'));
  expect(findFiles(box.at('a'), (name) => name === 'skipped').sort()).toEqual([
    box.at('a/link/three'),
    box.at('a/one'),
  ]);
});

test('a JSON file may have a byte-order mark, and its errors name it but do not quote it', () => {
  const box = new Sandbox({ marked: '\uFEFF{"a":1}', list: '[]', broken: '{"key": hunter2}' });
  expect(readJsonObject(box.at('marked'))).toEqual({ a: 1 });
  expect(readJsonObject(box.at('none'))).toBeUndefined();
  expect(() => readJsonObject(box.at('list'))).toThrow(`${box.at('list')} does not hold`);
  expect(() => readJsonObject(box.at('broken'))).toThrow(`${box.at('broken')} is not valid JSON`);
  expect(() => readJsonObject(box.at('broken'))).not.toThrow('hunter2');
});
