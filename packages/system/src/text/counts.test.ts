import { count, someOf } from './counts';

test('a count has commas and a plural', () => {
  expect([count(1, 'item'), count(1234567, 'item')]).toEqual(['1 item', '1,234,567 items']);
});

test('someOf counts the names that it leaves out, and escapes control characters', () => {
  expect([someOf([1, 2], 2), someOf([1, 2, 3], 2)]).toEqual(['1, 2', '1, 2 and 1 more']);
  expect(someOf(['a\x1b[2J'])).toBe('a\\x1b[2J');
});
