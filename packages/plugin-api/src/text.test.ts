import { execFileSync } from 'node:child_process';
import { printable, quoteArgument } from './text';

test('printable escapes what could forge a line or drive a terminal, and nothing else', () => {
  expect(printable('a\nb\x1b[2J\x9b\u202e é 日本')).toBe('a\\nb\\x1b[2J\\u009b\\u202e é 日本');
});

test.each(['plain', '', 'a b', "it's", '$(id)', '~', '*', 'a\nb', "\\'\x1b", '日本', '!x'])(
  'bash reads the quoted word %j back unchanged',
  (word) => {
    const output = execFileSync('bash', ['-c', `printf %s ${quoteArgument(word)}`]);
    expect(output.toString()).toBe(word);
  },
);
