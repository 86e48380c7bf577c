import { expandVariables } from './variables';

test('set variables are filled in at any depth, once, and unset ones are named with their place', () => {
  const env = { A: '$& ${B}', B: 'b', EMPTY: '' };
  const settings = { '${B}': ['${A}', '${env:B}${EMPTY}', { deep: '$B ${NONE}' }], count: 1 };
  expect(expandVariables(settings, env)).toEqual({
    value: { '${B}': ['$& ${B}', 'b', { deep: '$B ${NONE}' }], count: 1 },
    unset: [{ name: 'NONE', path: ['${B}', '2', 'deep'] }],
  });
});

test('a name that every object has is not a variable', () => {
  expect(expandVariables('${constructor}', {}).value).toBe('${constructor}');
});

test("a host's own object arrives as it is", () => {
  const client = new Map();
  expect(expandVariables({ client }, {}).value.client).toBe(client);
});
