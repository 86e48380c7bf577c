import { rewriteArguments } from './rewrite-arguments';

const edit = (from, to) => ({ writes: ['a'], edits: [{ from, to }] });

test.each([
  [
    'a command, and keeps the other arguments',
    { command: 'ls', description: 'ls', workdir: '/' },
    [{ command: 'ls' }, { command: 'ls -l' }],
    { command: 'ls -l', description: 'ls', workdir: '/' },
  ],
  [
    'a value under an unusual key',
    { run: { script: 'ls' } },
    [{ command: 'ls' }, { command: 'pwd' }],
    { run: { script: 'pwd' } },
  ],
  [
    'a path under both of its keys, but not content that equals it',
    { path: 'a', file_path: 'a', content: 'a' },
    [
      { writes: ['a'], content: 'a' },
      { writes: ['b'], content: 'a' },
    ],
    { path: 'b', file_path: 'b', content: 'a' },
  ],
  [
    'two values that change places',
    { path: 'a', edits: [{ oldText: 'x', newText: 'y' }] },
    [edit('x', 'y'), edit('y', 'x')],
    { path: 'a', edits: [{ oldText: 'y', newText: 'x' }] },
  ],
])('rewrites %s', (_, args, [before, after], expected) => {
  const original = JSON.stringify(args);
  expect(rewriteArguments(args, before, after)).toEqual(expected);
  expect(JSON.stringify(args)).toBe(original);
});

test.each([
  ['a command that was given as words', { command: ['ls'], note: 'ls' }, { command: 'pwd' }],
  ['a value that two unusual keys hold', { one: 'ls', two: 'ls' }, { command: 'pwd' }],
  ['a flag that the call lacks', { command: 'ls' }, { command: 'ls', background: true }],
  ['an effect of another kind', { command: 'ls' }, { writes: ['ls'] }],
])('gives up on %s', (_, args, after) => {
  expect(rewriteArguments(args, { command: 'ls' }, after)).toBeUndefined();
});
