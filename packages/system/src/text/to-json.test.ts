import { resultText } from './to-json';

test('any result becomes text, with its keys in their order', () => {
  const result = { z: 1n, a: undefined, self: {} };
  result.self = result;
  expect([result, 'as "it" is', undefined, null].map(resultText)).toEqual([
    '{"z":1,"self":"[Circular: 0]"}',
    'as "it" is',
    '',
    'null',
  ]);
});
