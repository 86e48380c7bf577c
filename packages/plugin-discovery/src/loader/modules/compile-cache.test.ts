import fs from 'node:fs';
import { testAsRoot } from '#testing/privileges';
import { Sandbox } from '#testing/sandbox';
import { CompileCache } from './compile-cache';

function withStoredCode() {
  const box = new Sandbox();
  const get = (input, code) =>
    new CompileCache(box.home, () => undefined).remember('a.ts', input, () => code);
  get('source', 'stored');
  const folder = box.at('cache/compiled-plugins');
  return { box, get, folder, file: `${folder}/${fs.readdirSync(folder)[0]}` };
}

test('code is reused for the same input only, and only the user can write it', () => {
  const { get, folder, file } = withStoredCode();
  expect(get('source', 'fresh')).toBe('stored');
  expect(get('edited', 'fresh')).toBe('fresh');
  expect(fs.readdirSync(folder)).toHaveLength(1);
  expect(fs.statSync(folder).mode & 0o777).toBe(0o700);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test.each([
  ['cut short', 'truncate -s -2 $F'],
  ['writable by others', 'chmod g+w $F'],
  ['a link', 'mv $F moved; ln -s $PWD/moved $F'],
  ['a folder', 'rm $F; mkdir $F'],
])('a file that is %s is not used', (_, damage) => {
  const { box, get, file } = withStoredCode();
  box.sh(`F=${file}; ${damage}`);
  expect(get('source', 'fresh')).toBe('fresh');
});

testAsRoot("another user's file is not used, and nothing is written in their home", () => {
  const { box, get, file } = withStoredCode();
  box.sh('chown -R 4242 .');
  expect(get('source', 'fresh')).toBe('fresh');
  expect(fs.statSync(file).uid).toBe(4242);
});
