import { schemaForModel } from './tool-schema';

const text = { type: 'string' };

test.each([
  [{ properties: { a: 'string', b: true }, required: 'a' }, { properties: { a: text, b: {} } }],
  [{ properties: [] }, { properties: {} }],
  [
    { properties: { a: { type: 'array', required: true } } },
    { properties: { a: { type: 'array', items: {} } } },
  ],
  [
    { anyOf: [{ properties: { a: text }, required: ['a'] }, { properties: { b: text } }] },
    { properties: { a: text, b: text } },
  ],
  [
    { properties: { a: text, 'filter[x]': text }, required: ['a'] },
    { properties: { a: text }, required: ['a'] },
  ],
])('repairs %j', (given, expected) => {
  expect(schemaForModel(given)).toEqual({ schema: { type: 'object', ...expected } });
});

test('a tool that needs an argument whose name no API takes cannot be offered', () => {
  expect(schemaForModel({ properties: { 'a b': text }, required: ['a b'] })).toEqual({
    problem: expect.stringContaining('"a b"'),
  });
});
