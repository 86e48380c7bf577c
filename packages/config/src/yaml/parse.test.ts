import { Sandbox } from '#testing/sandbox';
import { parseYaml, readYaml } from './parse';

test('scalars, equal keys and merges read as PyYAML reads them', async () => {
  const text = `base: &base { a: 1, b: 2 }
words: [yes, Off, y, n, 0755, 1.5, 1e3, ., 2020-01-01, ~]
twice: 1
twice: 2
on: key
merged: { b: 3, <<: *base }`;
  expect(await parseYaml(text)).toEqual({
    base: { a: 1, b: 2 },
    words: [true, false, 'y', 'n', 493, 1.5, '1e3', '.', '2020-01-01', null],
    twice: 2,
    on: 'key',
    merged: { a: 1, b: 3 },
  });
});

test.each([
  ['07:30', '07:30'],
  ['089', '089'],
  ['12:30', 750],
  ['0', 0],
  ['-1_000', -1000],
  ['0x1F', 31],
  ['1.5e+3', 1500],
  ['9007199254740991', 9007199254740991],
  ['123456789012345678', '123456789012345678'],
])('%s reads as %j', async (text, value) => {
  expect(await parseYaml(`key: ${text}`)).toEqual({ key: value });
});

test('later lines of a bracket or a quote may start in any column, as in PyYAML', async () => {
  const text = `a:\n  list: [\n    it's, "]", {b:\n1}\n]\nprompt: "one\ntwo"\nk: "v"# c\n`;
  expect(await parseYaml(text)).toEqual({
    a: { list: ["it's", ']', { b: 1 }] },
    prompt: 'one two',
    k: 'v',
  });
});

test('verbatim paths keep scalars as typed', async () => {
  const data = await parseYaml('v: 1.10\nl: [on, 007]\nn: 1.10', { verbatim: [['v'], ['l']] });
  expect(data).toEqual({ v: '1.10', l: ['on', '007'], n: 1.1 });
});

test('__proto__ is an ordinary key', async () => {
  const data = await parseYaml('__proto__: { polluted: true }');
  expect(Object.keys(data)).toEqual(['__proto__']);
  expect(data.polluted).toBeUndefined();
});

test('one anchor may be used a thousand times', async () => {
  const data = await parseYaml(`a: &a [1]\nb: [${Array(1000).fill('*a').join()}]`);
  expect(data.b).toHaveLength(1000);
});

const nested = (levels, inner) => '['.repeat(levels) + inner + ']'.repeat(levels);
const laughs = Array.from(
  { length: 30 },
  (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`,
);

test.each([
  ['aliases that multiply', `a0: &a0 x\n${laughs.join('\n')}`, /aliases expand past the limit/],
  ['an alias inside its anchor', 'a: &a [*a]', /c\.yaml:1:8: .*limit/],
  ['an alias with no anchor', 'a: *b', /c\.yaml:1:4: .*no anchor/],
  ['an open list', 'a: 1\nb: [x\nc: 2', /c\.yaml:3:1: /],
  ['an open quote', 'a: "x\nb: "y"\n', /c\.yaml:1:\d: Missing closing/],
  ['an open list before a closed one', 'a: [x\nb: [y]\n', /c\.yaml:2:1/],
  ['old Mac line ends', 'a: 1\rb: 2\r', /c\.yaml:1:5: .*carriage return/],
  ['old Mac line ends after a comment', '# mine\ra: 1\r', /c\.yaml:1:7: .*carriage return/],
  ['one old Mac line end', 'a: 1 # mine\rb: 2\nc: 3\n', /c\.yaml:1:12: .*carriage return/],
  ['a code fence', '```yaml\na: 1\n```', /c\.yaml:1:1: .*code fence/],
  ['a no-break space', 'a:\u00a01\nb: 2', /c\.yaml:1:3: .*no-break space/],
  ['no-break spaces as indentation', 'a:\n\u00a0\u00a0b: 2', /c\.yaml:2:1: .*no-break space/],
  ['UTF-16 without a byte-order mark', 'a\0:\0 \x001\0', /c\.yaml:1:2: .*not UTF-8/],
  ['tabs', 'a:\n\tb: 1', /c\.yaml:2:1: Tabs/],
  ['two documents', 'a: 1\n---\nb: 1', /c\.yaml:2:1: a second document/],
  ['endless nesting', '['.repeat(50_000), /c\.yaml:1:\d+: .*100 levels/],
  ['nesting through aliases', `a: &a ${nested(60, '')}\nb: ${nested(60, '*a')}`, /100 levels/],
])('%s: refused with the place', async (_, text, message) => {
  await expect(parseYaml(text, { file: 'c.yaml' })).rejects.toThrow(message);
});

test.each(['key: "a" sk-secret', '"a"\nsk-secret', 'key: |sk-secret', 'key: *sk-secret'])(
  'the error for %j does not quote the text',
  async (text) => {
    const error = await parseYaml(text).catch((thrown: unknown) => thrown);
    expect(error.code).toBe('bad-yaml');
    expect(error.message).not.toContain('secret');
  },
);

test('readYaml tells a missing file from an empty one, and names its limit', async () => {
  const box = new Sandbox({ empty: '', small: 'v: 1.10', large: '#'.repeat(2 ** 20 + 1) });
  const read = (name) => readYaml(box.at(name), { verbatim: [['v']] });
  expect(await read('none')).toBeUndefined();
  expect(await read('empty')).toBeNull();
  expect(await read('small')).toEqual({ v: '1.10' });
  await expect(read('large')).rejects.toThrow('limit of 1 MB');
});
