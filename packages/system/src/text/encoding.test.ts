import fs from 'node:fs';
import { Sandbox } from '#testing/sandbox';
import { decodeText, editTextFile, readTextFile } from '..';

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', utf16],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
])('a file in %s', (_, save) => {
  const text = 'é 😀 \uFFFD\r\n';

  test('reads as its text, and an edit keeps its form', async () => {
    const file = new Sandbox({ file: save(text) }).at('file');
    expect(readTextFile(file)).toBe(text);
    await editTextFile(file, (old) => `first\n${old}`);
    expect(fs.readFileSync(file)).toEqual(save(`first\n${text}`));
  });
});

test.each([
  ['Latin-1', Buffer.from('caf\xe9', 'latin1')],
  ['UTF-16 that is cut short', utf16('ab').subarray(0, -1)],
])('%s is refused', (_, bytes) => {
  const file = new Sandbox({ file: bytes }).at('file');
  expect(() => readTextFile(file)).toThrow(/file:1:\d: this is not UTF-8 text\. Save it as UTF-8/);
  expect(decodeText(utf16('next'), 'the next file')).toBe('next');
});
