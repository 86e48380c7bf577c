import { pad, truncate, truncateMiddle, widthOf, wrap } from './layout';

test.each([
  ['between words', 'one two three four five', ['> one two three', '  four five']],
  ['no size from its unit', 'it holds 583.0 KB now', ['> it holds', '  583.0 KB now']],
  ['no word, however long', 'a incomprehensibilities', ['> a', '  incomprehensibilities']],
  ['no path', 'in ~/some/long/folder/name', ['> in', '  ~/some/long/folder/name']],
  ['each line by itself', 'one\n  two', ['> one', '    two']],
  ['nothing for spaces at the end', 'one two three          ', ['> one two three']],
])('wrap breaks %s', (_, text, lines) => {
  expect(wrap(text, 17, '> ').split('\n')).toEqual(lines);
});

test('with splitPaths, only a path that is wider than a line continues after a slash', () => {
  const lines = wrap('see ~/some/long/folder/name and a/short/path', 17, '> ', {
    splitPaths: true,
  });
  expect(lines.split('\n')).toEqual([
    '> see',
    '  ~/some/long/',
    '  folder/name',
    '  and',
    '  a/short/path',
  ]);
});

test('wide characters count twice, and colours not at all', () => {
  expect(wrap('配置配置 配置 \x1b[31mred\x1b[39m', 10)).toBe('配置配置\n配置 \x1b[31mred\x1b[39m');
  expect(pad('配置', 6)).toBe('配置  ');
});

test.each([
  ['Removes throw-away files', 20, 'Removes throw-away…'],
  ['Removes throw-away files', 24, 'Removes throw-away files'],
  ['a—bcdefgh', 5, 'a—bc…'],
  ['配置配置配置', 6, '配置…'],
])('"%s" in %d columns is "%s"', (text, columns, cut) => expect(truncate(text, columns)).toBe(cut));

test('truncateMiddle keeps both ends', () => {
  expect(truncateMiddle('~/projects/app/report.pdf', 16)).toBe('~/pro…report.pdf');
  expect(truncateMiddle('short', 16)).toBe('short');
});

test.each(['a—b—c—d—e—f—g', '𠮷野家𠮷野家𠮷野家', '😀x😀😀y😀😀😀'])(
  'a cut of "%s" always fits, and splits no character',
  (text) => {
    for (let columns = 1; columns < 13; columns++) {
      for (const cut of [truncate(text, columns), truncateMiddle(text, columns)]) {
        expect(widthOf(cut)).toBeLessThanOrEqual(columns);
        expect(cut).not.toMatch(/\p{Surrogate}/u);
      }
    }
  },
);
