import { assertSplittable } from './split-prompt';

test.each([
  ['characters', 'x', 250 * 2 ** 10, 257 * 2 ** 10],
  ['lines', 'x\n', 9900, 10_001],
  ['underlines', 'Title\n===\n', 1000, 1001],
  ['levels', '> ', 100, 101],
])('a prompt with too many %s is refused, if it has a command', (_, piece, within, past) => {
  const check = (count, command) => () =>
    assertSplittable(`${piece.repeat(count)}\n${command}`, 'SKILL.md');
  expect(check(within, '!`ls`')).not.toThrow();
  expect(check(past, '!`ls`')).toThrow(/^SKILL\.md has shell commands, and passes their limit/);
  expect(check(past, 'ls')).not.toThrow();
});
