import { applyCalls, rewriteArguments } from './rewrite';
import { toCalls } from './to-calls';
import { describeHermesTool } from './to-effect';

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
])('refuses %s', (_, args, after) => {
  expect(rewriteArguments(args, { command: 'ls' }, after)).toBeUndefined();
});

describe('applyCalls', () => {
  const resolve = (path) => `/w/${path}`;
  function rewrite(toolName, args, ...changes) {
    const call = { toolName, args, effect: describeHermesTool(toolName, args) };
    const shown = toCalls('claude-code', call, resolve);
    const rewritten = shown.map((each, index) => ({ ...each.args, ...changes[index] }));
    return applyCalls('claude-code', call, rewritten, resolve);
  }
  const edits = [
    { oldText: '1', newText: '2' },
    { oldText: '3', newText: '4' },
  ];

  test('keeps the spelling of a path, and changes an argument that both tools have', () => {
    expect(rewrite('read', { path: 'a', limit: 9 }, { limit: 1 })).toEqual({ path: 'a', limit: 1 });
  });

  test("takes any change for the agent's own tool", () => {
    expect(rewrite('Bash', { command: 'a' }, { timeout: 1 })).toEqual({ command: 'a', timeout: 1 });
  });

  test('changes one of several edits', () => {
    expect(rewrite('edit', { path: 'a', edits }, {}, { new_string: '5' })).toEqual({
      path: 'a',
      edits: [edits[0], { oldText: '3', newText: '5' }],
    });
  });

  test.each([
    ['an argument that the tool lacks', 'bash', { command: 'ls' }, { command: 'pwd', timeout: 1 }],
    ['a value of another type', 'bash', { command: 'ls' }, { command: 7 }],
    ['a new path for only one of the edits', 'edit', { path: 'a', edits }, { file_path: '/b' }],
    ['a part of a patch', 'patch', { patch: '*** Add File: a\n+x' }, { content: 'y' }],
    [
      'a part of a patch that another argument happens to equal',
      'patch',
      { patch: '*** Add File: a\n+x', note: 'x' },
      { content: 'y' },
    ],
  ])('refuses %s', (_, toolName, args, change) => {
    expect(rewrite(toolName, args, change)).toBeUndefined();
  });
});
