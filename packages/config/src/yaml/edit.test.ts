import fc from 'fast-check';
import YAML from 'yaml';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { editYaml } from './edit';

const path = ['p', 'on_list'];
const edit = (text, change) => editYaml(text, [{ path, ...change }], { file: 'c.yaml' });

test.each([
  ['', 'p:\n  on_list:\n    - x\n'],
  ['# only\n', '# only\np:\n  on_list:\n    - x\n'],
  ['---\n', '---\np:\n  on_list:\n    - x\n'],
  ['a: 1', 'a: 1\np:\n  on_list:\n    - x'],
  ['a: 1\n...\n', 'a: 1\np:\n  on_list:\n    - x\n...\n'],
  ['a:\n    b: 1\n', 'a:\n    b: 1\np:\n    on_list:\n        - x\n'],
  ['p: # later\n# c\nm: 1\n', 'p: # later\n  on_list:\n    - x\n# c\nm: 1\n'],
  ['p: null\n', 'p: { on_list: [x] }\n'],
  ['key: |\n  sk-1', 'p:\n  on_list:\n    - x\nkey: |\n  sk-1'],
  ['p:\n  on_list: [\n  a, # ]\n  b\n]\n', 'p:\n  on_list: [\n  a, # ]\n  b,\n  x\n]\n'],
  ['p: {}\n', 'p: {on_list: [x]}\n'],
  ['{"a": 1}', '{"a": 1, p: { on_list: [x] }}'],
  ['p:\n  t: |\n    a\n\nm: 1\n', 'p:\n  t: |\n    a\n  on_list:\n    - x\n\nm: 1\n'],
  ['p:\n  on_list: []\n', 'p:\n  on_list: [x]\n'],
  ['p:\n  on_list: a # one\n', 'p:\n  on_list: [a, x] # one\n'],
  ['p:\n  on_list: ["a",]\n', 'p:\n  on_list: ["a", "x",]\n'],
  ['p:\n  on_list: [\n    a # A\n  ]\n', 'p:\n  on_list: [\n    a, # A\n    x\n  ]\n'],
  ['p:\n  on_list:\n  - a # A\n  # - b\n', 'p:\n  on_list:\n  - a # A\n  - x\n  # - b\n'],
  ['\uFEFFp:\r\n  on_list:\r\n   - a\r\n', '\uFEFFp:\r\n  on_list:\r\n   - a\r\n   - x\r\n'],
  ['\uFEFFa: 1\n', '\uFEFFa: 1\np:\n  on_list:\n    - x\n'],
  ['p: {on_list: [a]}\np: {on_list: [b]}', 'p: {on_list: [a]}\np: {on_list: [b, x]}'],
  ['l: &l [a]\np:\n  on_list: *l\n', 'l: &l [a]\np:\n  on_list: [a, x]\n'],
  [
    'b: &b {on_list: [a]}\np:\n  <<: *b\n',
    'b: &b {on_list: [a]}\np:\n  <<: *b\n  on_list:\n    - a\n    - x\n',
  ],
])('append to %j', async (before, after) => {
  expect(await edit(before, { append: 'x' })).toBe(after);
});

test.each([
  ['[x]', '[]'],
  ['[x, a]', '[a]'],
  ['[a, x]', '[a]'],
  ['[ a, x, b, "x" ] # c', '[ a, b ] # c'],
  ['x', '[]'],
  ['[\n    a, # A\n    x # X\n  ]', '[\n    a # A\n    # X\n  ]'],
  ['[\n    x,\n    a,\n  ]', '[\n    a,\n  ]'],
  ['# c\n  - x\n', '[] # c\n'],
  ['\n  - a\n  - x # why\n  - b\n', '\n  - a\n  # why\n  - b\n'],
  ['\n  - a\n  # above\n  - x', '\n  - a\n  # above'],
  ['[a]', '[a]'],
])('remove from %j', async (before, after) => {
  expect(await edit(`p:\n  on_list: ${before}`, { remove: 'x' })).toBe(`p:\n  on_list: ${after}`);
});

test.each([
  ["'old' # c", "it's", "'it''s' # c"],
  ['old', 'yes', '"yes"'],
  ['old', 'a: b\n# c', '"a: b\\n# c"'],
  ['old', 7, '7'],
  ['old', 1e-7, '1.0e-7'],
  ['|\n    long\n    text\n', 'x', 'x\n'],
])('set %j to %j', async (before, value, after) => {
  expect(await edit(`p:\n  on_list: ${before}`, { set: value })).toBe(`p:\n  on_list: ${after}`);
});

test('unset takes out the key and keeps the comments', async () => {
  const before = 'p:\n  on_list:\n    # mine\n    - a\n  b: 1\n';
  expect(await edit(before, { unset: true })).toBe('p:\n  # mine\n  b: 1\n');
});

test.each([
  ['a list that an alias shares', 'p:\n  on_list: &l [a]\nother: *l\n'],
  ['a map that is an alias', 'b: &b {k: 1}\np: *b\n'],
  ['a value where a map should be', 'p: text\n'],
])('%s is refused with its line', async (_, text) => {
  await expect(edit(text, { append: 'x' })).rejects.toThrow(/c\.yaml:\d:\d: p\.on_list cannot be/);
});

test(
  'property: an edit changes only the intended value',
  async () => {
    const name = fc.oneof(fc.constantFrom('a', 'b', 'yes', '1.10'), fc.string({ unit: 'binary' }));
    const neighbours = fc.subarray([
      '# a comment: [x]\n',
      '\n',
      'umask: 0755   # octal\n',
      "key:   '${API_KEY}'\n",
      'text: >-\n   folded\n\n   text\n',
      'list:\n- 1\n-   2\n',
      'flow: {a: 1,b: [ 2 ]}\n',
    ]);
    const layout = fc.record({
      above: neighbours,
      below: neighbours,
      indent: fc.constantFrom(' ', '  ', '    '),
      style: fc.constantFrom('flow', 'block', 'flush', 'tall'),
      newline: fc.constantFrom('\n', '\r\n'),
      mark: fc.constantFrom('', '\uFEFF'),
    });
    const items = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 4 });

    await fc.assert(
      fc.asyncProperty(layout, items, name, fc.boolean(), async (form, list, item, adding) => {
        const { indent } = form;
        const value = {
          flow: ` [${list.join(', ')}]`,
          block: list.map((each) => `\n${indent}${indent}- ${each}`).join(''),
          flush: list.map((each) => `\n${indent}- ${each}`).join(''),
          tall: ` [${list.map((each) => `\n${indent}  ${each},`).join('')}\n${indent}]`,
        }[form.style];
        const [head, body, tail] = [
          `${form.mark}${form.above.join('')}p:\n${indent}on_list:`,
          value,
          `\n${indent}other: 1 # kept\n${form.below.join('')}`,
        ].map((part) => part.replaceAll('\n', form.newline));

        const before = head + body + tail;
        const after = await edit(before, adding ? { append: item } : { remove: item });

        expect({ head: after.slice(0, head.length), tail: after.slice(-tail.length) }).toEqual({
          head,
          tail,
        });
        const read = (text) => YAML.parse(text, { uniqueKeys: false });
        const wanted = adding ? [...list, item] : list.filter((each) => each !== item);
        expect(read(after)).toEqual({ ...read(before), p: { on_list: wanted, other: 1 } });
        if (adding && !list.includes(item)) {
          expect(await edit(after, { remove: item })).toBe(before);
        }
      }),
      seeded(400),
    );
  },
  PROPERTY_TIMEOUT,
);

test('unset refuses a key that is there twice', async () => {
  await expect(edit('p:\n  on_list: 1\n  on_list: 2\n', { unset: true })).rejects.toThrow(
    'cannot be changed',
  );
});
