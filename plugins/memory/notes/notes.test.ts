import fs from 'node:fs';
import { jest } from '@jest/globals';
import { memoryScopeOf } from '@hermes/plugin-api';
import { Sandbox } from '#testing/sandbox';
import createNotes from '.';

const open = (box) =>
  createNotes({ home: box.home, env: box.env, settings: { file: 'notes.md', limit: 5 } });

test('notes are appended once each, and what a person wrote is kept and found', async () => {
  const mine = '# Notes\r\n\r\nThe staging database is on port 5433.';
  const box = new Sandbox({ 'notes.md': mine });
  const notes = await open(box);
  const texts = ['I deploy on Fridays\n- never before noon', 'My cat is called Miso'];
  for (const text of [...texts, ...texts, ' ']) await notes.remember(text);

  expect(box.read('notes.md')).toBe(
    `${mine}\r\n- I deploy on Fridays\r\n  - never before noon\r\n- My cat is called Miso\r\n`,
  );
  expect(await notes.recall('which is the databse port?')).toEqual([
    { text: 'The staging database is on port 5433.' },
  ]);
  expect(await notes.recall('when do I deploy')).toEqual([{ text: texts[0] }]);
  expect(await notes.recall('what is the weather')).toEqual([]);
});

test("only a visitor's notes expire, 35 days after their last use", async () => {
  const box = new Sandbox({ 'notes.visitors/mine.md': '- A fact of a person' });
  const [idle, active] = ['idle', 'active'].map((sessionId) =>
    memoryScopeOf({ sessionId, isAnonymous: true }),
  );
  const first = await open(box);
  for (const scope of [idle, active, 'ann', undefined])
    await first.remember(`A fact of ${scope}`, { scope });
  box.sh(`find ${box.home} -exec touch -t 200001010000 {} +`);

  const later = await open(box);
  await later.recall('fact', { scope: active });
  await later.close();
  expect(box.sh(`grep -rh fact ${box.home}`).trim().split('\n').sort()).toEqual(
    ['a person', 'ann', active, 'undefined'].map((whose) => `- A fact of ${whose}`),
  );
});

test('notes from many writers at once are all kept', async () => {
  const box = new Sandbox();
  await Promise.all(
    Array.from({ length: 10 }, async (_, index) => (await open(box)).remember(`fact ${index}`)),
  );
  expect(await (await open(box)).recall('fact', { limit: 99 })).toHaveLength(10);
});

test('a note is recalled only in its own scope, and stays below the notes folder', async () => {
  const box = new Sandbox({ 'notes.md': '- The vault code is shared.\n' });
  const notes = await open(box);
  const scopes = ['ada', 'Ada', 'a/da', '../notes', '', 'x'.repeat(500), '日本'];
  for (const [index, scope] of scopes.entries())
    await notes.remember(`The vault code is ${index}.`, { scope });

  for (const [index, scope] of scopes.entries())
    expect(await notes.recall('vault', { scope })).toEqual([
      { text: `The vault code is ${index}.` },
    ]);
  expect(await notes.recall('vault')).toEqual([{ text: 'The vault code is shared.' }]);
  expect(await notes.recall('vault', { scope: 'stranger' })).toEqual([]);
  expect(fs.readdirSync(box.home).sort()).toEqual(['notes.md', 'notes.scopes']);
});

test.each(['utf8', 'utf16le'])(
  'a %s file with a byte-order mark keeps its form',
  async (encoding) => {
    const box = new Sandbox({ 'notes.md': Buffer.from('\uFEFF- First café\n', encoding) });
    const notes = await open(box);
    await notes.remember('Second');
    expect(await notes.recall('café')).toEqual([{ text: 'First café' }]);
    expect(fs.readFileSync(box.at('notes.md'), encoding)).toBe('\uFEFF- First café\n- Second\n');
  },
);

const recalled = async (notes, ...args) => (await notes.recall(...args)).map(({ text }) => text);

test('the index follows another writer, an edit by hand and a deleted file', async () => {
  const box = new Sandbox({ 'notes.md': 'A heron nests' });
  const [notes, other] = [await open(box), await open(box)];
  expect(await recalled(notes, 'heron')).toEqual(['A heron nests']);

  fs.appendFileSync(box.at('notes.md'), ' here');
  expect(await recalled(notes, 'heron')).toEqual(['A heron nests here']);

  await other.remember('A heron flies south');
  await notes.remember('A heron flies south');
  await notes.remember('A heron eats fish');
  expect(box.read('notes.md')).toBe(
    'A heron nests here\n- A heron flies south\n- A heron eats fish\n',
  );
  for (const each of [notes, other]) expect(await recalled(each, 'heron')).toHaveLength(3);

  fs.writeFileSync(box.at('notes.md'), `- An egret\n${'- A long tail\n'.repeat(9)}`);
  expect(await recalled(notes, 'heron egret')).toEqual(['An egret']);
  fs.rmSync(box.at('notes.md'));
  expect(await recalled(notes, 'egret')).toEqual([]);
});

test('a file is read once, however many notes are added and users take turns', async () => {
  const box = new Sandbox({ 'notes.md': '- First\n' });
  const notes = await open(box);
  const read = jest.spyOn(fs, 'readFileSync');
  for (const text of ['Second', 'Third']) {
    for (const scope of [undefined, 'ada']) {
      await notes.remember(text, { scope });
      expect(await recalled(notes, text, { scope })).toEqual([text]);
    }
  }
  const files = read.mock.calls.map(([file]) => String(file)).filter((file) => /\.md$/.test(file));
  read.mockRestore();
  expect(files.filter((file) => file.endsWith('notes.md'))).toHaveLength(1);
  expect(files.length).toBeLessThanOrEqual(2);
});

test('rare words, exact words and newer notes rank first', async () => {
  const texts = ['Port 1 deployment', 'Port 2 deploy', 'Port 3 closed', 'Port 4 closed'];
  const notes = await open(new Sandbox({ 'notes.md': texts.join('\n\n') }));
  expect(await recalled(notes, 'deploy port', { limit: 3 })).toEqual([
    'Port 2 deploy',
    'Port 1 deployment',
    'Port 4 closed',
  ]);
  expect(await recalled(notes, 'port', { limit: 0 })).toEqual([]);
});

test('of a pasted document, both ends are stored and searched for', async () => {
  const box = new Sandbox({ 'notes.md': '- Heron\n- Egret\n- Stork\n' });
  const notes = await open(box);
  const filler = Array.from({ length: 20_000 }, (_, index) => `${index}😀`).join(' ');
  const document = `heron ${filler} stork ${filler} egret`;
  expect(await recalled(notes, document)).toEqual(['Egret', 'Heron']);

  await notes.remember(document);
  await notes.remember(document);
  const [stored, ...others] = await recalled(await open(box), '7');
  expect(others).toEqual([]);
  expect(stored).toMatch(/^heron 0😀 .* \[…\] .*19999😀 egret$/);
  expect(stored.length).toBeLessThanOrEqual(4000);
  expect(box.read('notes.md')).toBe(`- Heron\n- Egret\n- Stork\n- ${stored}\n`);
});

test('a long note that is in the file is found by any word, and what is recalled is limited', async () => {
  const words = Array.from({ length: 20_000 }, (_, index) => `w${index}x`);
  const markdown = `- ${words.join(' filler ')}\n\nA heron\n\n  nests here\n- An egret\n`;
  const box = new Sandbox({ 'notes.md': markdown });
  const notes = await open(box);
  expect((await recalled(notes, 'w12345x'))[0]).toContain(' w12345x ');
  expect(await recalled(notes, 'nests egret')).toEqual(['An egret', 'A heron\n\nnests here']);
  const { length } = (await recalled(notes, 'filler', { limit: Infinity })).join('');
  expect(length).toBeGreaterThan(6000);
  expect(length).toBeLessThanOrEqual(10_000);
  expect(box.read('notes.md')).toBe(markdown);
});

test('forgetting a scope erases its notes for every process, and no others', async () => {
  const box = new Sandbox();
  const [notes, other] = [await open(box), await open(box)];
  for (const scope of ['ada', 'bob', undefined]) await other.remember('A heron', { scope });
  for (const scope of ['ada', 'stranger']) await notes.forget({ scope });

  expect(fs.readdirSync(box.at('notes.scopes'))).toEqual([expect.stringMatching(/^bob-/)]);
  expect(await recalled(other, 'heron', { scope: 'ada' })).toEqual([]);
  expect(await recalled(other, 'heron')).toEqual(['A heron']);
});
