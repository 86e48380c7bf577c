import fc from 'fast-check';
import { Sandbox } from '#testing/sandbox';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { readEnvironment, setEnvVariable } from './env-file';

const read = (content, env = {}) => readEnvironment(new Sandbox({ '.env': content }).home, env);

test.each([
  ['A=plain', 'plain'],
  ['  export A = two words  ', 'two words'],
  ['A=a#b', 'a#b'],
  ['A=a # comment', 'a'],
  ['A=', ''],
  ['A=a=b==', 'a=b=='],
  ["A=it's", "it's"],
  ['A=C:\\new', 'C:\\new'],
  ['A="say \\"hi\\" \\\\ \\n" # comment', 'say "hi" \\ \n'],
  ["A='one\\ntwo # x'", 'one\\ntwo # x'],
  ['A="two\r\nlines"\r\n', 'two\nlines'],
  ['\uFEFF# A=old\r\n\r\nA=first\r\nA=last\r\n', 'last'],
  ['# old Mac\rA=1\r', '1'],
  ['B=b\nA=${B}/${SHELL_ONLY}/${NONE}/${NONE:-d}/$B', 'b/s//d/$B'],
])('%j reads as python-dotenv reads it', (content, value) => {
  expect(read(content, { SHELL_ONLY: 's' })).toMatchObject({ env: { A: value }, warnings: [] });
});

test('the file wins over the environment, which is left as it was', () => {
  const env = Object.freeze({ A: 'stale', B: 'kept' });
  expect(read('A=new', env).env).toEqual({ A: 'new', B: 'kept' });
});

test.each([
  ['a line with no "="', 'A=1\nsk-secret\nB=2', /\.env:2:1: .*NAME=value/, { A: '1', B: '2' }],
  ['an open quote', 'A="sk-secret\nB=2', /\.env:1:1: .*quote/, { B: '2' }],
  ['Latin-1', Buffer.from('A=caf\xe9', 'latin1'), /\.env:1:6: .*UTF-8/, {}],
  [
    'a variable that doubles',
    `A=secret\n${'A=${A}${A}\n'.repeat(60)}B=2`,
    /\.env:16:1: .*128 KB/,
    { B: '2' },
  ],
  ['too much', '#'.repeat(2 ** 20 + 1), /limit of 1 MB/, {}],
])('%s gets a warning that shows no value', (_, content, warning, env) => {
  const found = read(content);
  expect(found).toEqual({ env, warnings: [expect.stringMatching(warning)] });
  expect(found.warnings[0]).not.toContain('secret');
});

test.each([
  ['B=1', 'new', 'B=1\nA=new\n'],
  ['# keys\r\nexport A = old # mine\r\nB=1', 'new', '# keys\r\nexport A = new # mine\r\nB=1'],
  ['A=1\nA=2\n', '$(x y)', "A=1\nA='$(x y)'\n"],
  ['B="\nA=inside\n"\n', 'new', 'B="\nA=inside\n"\nA=new\n'],
  ['A=1\n# A=2\nB=3\nA="4\n"\n', undefined, '# A=2\nB=3\n'],
])('in %j, setting A to %j changes nothing else', async (before, value, after) => {
  const box = new Sandbox({ '.env': before });
  await setEnvVariable(box.home, 'A', value);
  expect(box.read('.env')).toBe(after);
});

test('a new file is private', async () => {
  const box = new Sandbox();
  await setEnvVariable(box.home, 'A', 'x');
  expect(box.sh('stat -c %a .env')).toBe('600\n');
});

test.each([
  ['A\nB', 'x', /not a name/],
  ['A', '${HOME}', /cannot hold/],
  ['A', '#x', /another variable/],
])('setting %j to %j is refused where it would not read back', async (name, value, message) => {
  const before = "B='open\n";
  const box = new Sandbox({ '.env': before });
  const result = setEnvVariable(box.home, name, value);
  await expect(result).rejects.toThrow(message);
  expect(box.read('.env')).toBe(before);
});

test(
  'property: any value reads back, and its neighbours stay',
  async () => {
    const box = new Sandbox({ '.env': 'B=1\nA=old # mine\nC="3"\n' });
    const unit = fc.constantFrom(
      'a',
      ' ',
      '"',
      "'",
      '\\',
      '#',
      '$',
      'n',
      '\n',
      '\r',
      '=',
      'é',
      '\u2028',
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (value) => {
        await setEnvVariable(box.home, 'A', value);
        expect(readEnvironment(box.home, {})).toEqual({
          env: { A: value, B: '1', C: '3' },
          warnings: [],
        });
      }),
      seeded(100),
    );
  },
  PROPERTY_TIMEOUT,
);
