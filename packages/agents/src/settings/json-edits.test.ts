import fc from 'fast-check';
import { seeded } from '#testing/seeded';
import { removeJson, setJson } from './json-edits';

test('property: adding to any JSON and taking it out again restores the text', () => {
  const layout = fc.constantFrom(0, 1, 2, 4, '\t');
  fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.jsonValue(), { minKeys: 1 }),
      layout,
      (data, indent) => {
        const before = JSON.stringify(data, null, indent);
        const after = setJson(before, ['hooks', 'Stop'], [{ command: 'x' }], 'f');
        expect(JSON.parse(after)).toEqual({
          ...JSON.parse(before),
          hooks: { Stop: [{ command: 'x' }] },
        });
        expect(removeJson(after, ['hooks'], 'f')).toBe(before);
      },
    ),
    seeded(200),
  );
});
