import { wrapText } from './wrap';

test.each([
  ['between words', 'one two three four five', ['> one two three', '  four five']],
  ['a long path after a slash', '~/some/long/folder/name', ['> ~/some/long/', '  folder/name']],
  ['no size from its unit', 'it holds 583.0 KB now', ['> it holds', '  583.0 KB now']],
  ['no word, however long', 'a incomprehensibilities', ['> a', '  incomprehensibilities']],
])('it breaks %s', (_, text, lines) => {
  expect(wrapText(text, 17, '> ').split('\n')).toEqual(lines);
});
