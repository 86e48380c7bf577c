import fs from 'node:fs';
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
