import fs from 'node:fs';
import { obeyingModes, Sandbox } from '#testing/sandbox';
import { editTextFile, openCache } from '@hermes/system';
import { readConfig, readConfigKeys, readConfigPart, updateConfig } from './config-file';

const setModel = (box) => updateConfig(box.home, () => [{ path: ['model'], set: 'new' }]);

test('only a missing file is an empty config', async () => {
  const box = new Sandbox();
  expect(await readConfig(box.home)).toEqual({});
  box.put('config.yaml/');
  await expect(readConfig(box.home)).rejects.toThrow(/config\.yaml is not a regular file/);
});

test.each([
  ['broken', 'a: [', /config\.yaml:1:5/],
  ['a list', '- a', /must be a map/],
  ['in Latin-1', Buffer.from('a: 1\n# caf\xe9\n', 'latin1'), /config\.yaml:2:6: .*UTF-8/],
  ['too large', '#'.repeat(8 * 2 ** 20 + 1), /limit of 8 MB/],
])('a config that is %s is neither read nor written', async (_, content, message) => {
  const box = new Sandbox({ 'config.yaml': content });
  const before = box.snapshot();
  await expect(readConfig(box.home)).rejects.toThrow(message);
  await expect(setModel(box)).rejects.toThrow(message);
  expect(box.snapshot()).toEqual(before);
});

test('no change means no write', async () => {
  const box = new Sandbox({ 'config.yaml': 'model: new\n' });
  const stamps = () => [box.home, box.at('config.yaml')].map((file) => fs.statSync(file).ctimeMs);
  const before = stamps();
  expect(await setModel(box)).toBe(false);
  expect(stamps()).toEqual(before);
});

test('a new home and a new config are private', async () => {
  const box = new Sandbox();
  box.home = box.at('fresh');
  await setModel(box);
  expect(box.sh('stat -c %a . config.yaml; ls -A')).toBe('700\n600\nconfig.yaml\n');
});

test('a link, its mode, its owner and its encoding survive', async () => {
  const box = new Sandbox({ 'dotfiles/c.yaml': Buffer.from('\uFEFFmodel: old # é\n', 'utf16le') });
  box.sh('chmod 640 dotfiles/c.yaml; ln -s dotfiles/c.yaml config.yaml');
  if (process.getuid() === 0) fs.chownSync(box.at('dotfiles/c.yaml'), 1234, 5678);
  const facts = () => box.sh('stat -c "%F %a %u %g" config.yaml dotfiles/c.yaml');
  const before = facts();
  await setModel(box);
  expect(fs.readFileSync(box.at('dotfiles/c.yaml'), 'utf16le')).toBe('\uFEFFmodel: new # é\n');
  expect(facts()).toBe(before);
});

test('a link whose target does not exist yet is written through', async () => {
  const box = new Sandbox();
  box.sh('ln -s real.yaml config.yaml');
  await setModel(box);
  expect(box.read('real.yaml')).toBe('model: new\n');
});

test('a read-only config is left alone', async () => {
  const box = new Sandbox({ 'config.yaml': 'a: 1\n' });
  box.sh('chmod 444 config.yaml');
  const script = box.script(`import { updateConfig } from '@hermes/config';
    await updateConfig(process.env.HERMES_HOME, () => [{ path: ['a'], set: 2 }]);`);
  expect((await box.run(obeyingModes(script))).err).toMatch(/config\.yaml: permission denied/);
  expect(box.read('config.yaml')).toBe('a: 1\n');
});

test("an editor's save during the edit is not overwritten", async () => {
  const box = new Sandbox({ file: 'first' });
  let saves = 0;
  const edit = editTextFile(box.at('file'), () => {
    box.put('file', `saved ${++saves}`);
    return 'ours';
  });
  await expect(edit).rejects.toThrow(/Another program changed/);
  expect(box.snapshot('.')).toEqual({ file: 'saved 2' });
});

describe('the cache', () => {
  const config = (model) => `${'# padding\n'.repeat(500)}model: ${model}\nkey: sk-secret\n`;
  async function readModel(box, parser = import.meta.url) {
    const cache = openCache(box.at('cache/c'), parser);
    let parsed = false;
    const model = await readConfigPart(box.home, cache, (data) => ((parsed = true), data.model));
    cache.save();
    return { model, parsed };
  }

  test('serves only the same content to the same build, and holds no secret', async () => {
    const box = new Sandbox({ 'config.yaml': config('aa') });
    await readModel(box);
    expect(await readModel(box)).toEqual({ model: 'aa', parsed: false });
    expect(box.read('cache/c')).not.toContain('secret');
    box.put('config.yaml', config('bb'));
    expect(await readModel(box)).toEqual({ model: 'bb', parsed: true });
    expect(await readModel(box, new URL('home.ts', import.meta.url).href)).toEqual({
      model: 'bb',
      parsed: true,
    });
  });

  test('changes no result when altered or unwritable, or for a value that JSON lacks', async () => {
    const box = new Sandbox({ 'config.yaml': config('xx') });
    await readModel(box);
    box.put('cache/c', box.read('cache/c').replace('"xx"', '"zz"'));
    expect((await readModel(box)).model).toBe('xx');
    box.put('config.yaml', config('.inf'));
    await readModel(box);
    expect((await readModel(box)).model).toBe(Infinity);
    box.sh('rm -r cache; touch cache');
    expect((await readModel(box)).model).toBe(Infinity);
  });
});

describe('reading some keys', () => {
  const padding = '# padding\n'.repeat(500);
  async function readKeys(box) {
    const cache = openCache(box.at('cache/c'), import.meta.url);
    const config = await readConfigKeys(box.home, cache, ['a', 'b']);
    cache.save();
    return config;
  }

  test.each([
    ['plain sections', 'a:\n  key: sk-secret\n# Note\n  more: 1\nz: 1\nb: [1]\n', true],
    ['CRLF line ends', 'a:\r\n  key: 1\r\n\r\nz: 1\r\n', true],
    ['neither key', 'z: 1\n', true],
    ['a duplicate key', 'a: 1\nz: 1\na: 2\n', true],
    ['an anchor inside the keys', 'a: &x [1]\nz: 1\nb: *x\n', true],
    ['a quoted duplicate key', 'a: 1\n"a": 2\n', false],
    ['an anchor elsewhere', 'z: &x { key: 1 }\na: { <<: *x }\n', false],
    ['an anchor that is defined again', 'a: &x 1\nz: &x 2\nb: *x\n', false],
    ['a merge at the top', '<<: { a: 1 }\n', false],
    ['flow style', '{ z: 1,\na: 1, b: 2 }\n', false],
    ['a list at the margin', 'a:\n- 1\n- 2\n', false],
    ['a key inside a quoted text', 'z: "one\na: two"\n', false],
    ['a block text with no last line end', 'a: |\n  text', false],
    ['an indented document', '  a: 1\n  z: 2\n', false],
  ])('equals a whole parse, with %s', async (_, yaml, isExcerptEnough) => {
    const box = new Sandbox({ 'config.yaml': padding + yaml });
    const { z, ...expected } = await readConfig(box.home);
    expect(await readKeys(box)).toEqual(expected);
    expect(await readKeys(box)).toEqual(expected);
    const stored = JSON.parse(box.read('cache/c').split('\n')[1]);
    expect(stored).toEqual([[expect.stringMatching(/^\0[\da-f]{64} a,b$/), isExcerptEnough]]);
  });

  test('refuses a file that is broken outside those keys', async () => {
    const box = new Sandbox({ 'config.yaml': `${padding}a: 1\nz: []\n` });
    await readKeys(box);
    box.put('config.yaml', `${padding}a: 1\nz: [\n`);
    await expect(readKeys(box)).rejects.toMatchObject({ code: 'bad-yaml' });
  });
});
