import { truncate, wrap } from './layout';

const terminal = (columns) => ({ isTTY: true, columns });

test('text breaks between words, below its label, and a long path stays whole', () => {
  expect(wrap('one two three /a/very/long/path four', 'Key ', terminal(16)).split('\n')).toEqual([
    'Key one two',
    '    three',
    '    /a/very/long/path',
    '    four',
  ]);
});

test('wide characters count twice, and colours not at all', () => {
  expect(wrap('配置配置 配置 \x1b[31mred\x1b[39m', '', terminal(10))).toBe(
    '配置配置\n配置 \x1b[31mred\x1b[39m',
  );
});

test.each([
  ['Removes throw-away files', 20, 'Removes throw-away…'],
  ['Removes throw-away files', 24, 'Removes throw-away files'],
  ['a—bcdefgh', 5, 'a—bc…'],
  ['配置配置配置', 6, '配置…'],
])('"%s" in %d columns is "%s"', (text, limit, cut) => expect(truncate(text, limit)).toBe(cut));
