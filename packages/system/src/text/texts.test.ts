import { joinTexts, splitTexts } from './texts';

const image = { type: 'image', data: 'AAAA', mimeType: 'image/png' };
const result = { stdout: 'a\nb', stderr: '', code: 1, parts: [{ type: 'text', text: 'c' }, image] };

test('every text of a result is joined, but not types and bytes', () => {
  expect(joinTexts(result)).toBe('a\nb\nc');
  expect(joinTexts(result, ['text'])).toBe('a\nb');
  expect(joinTexts({ type: 'KEY=1', data: 'd' })).toBe('KEY=1\nd');
});

test.each([
  ['A\nB\nC', 'A\nB', 'C'],
  ['all', 'all', ''],
])('the changed text %j goes back into the same shape', (joined, stdout, text) => {
  expect(splitTexts(result, joined)).toEqual({
    ...result,
    stdout,
    parts: [{ type: 'text', text }, image],
  });
});
