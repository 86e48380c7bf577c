import { describeHermesTool } from './effects';

test.each([
  ['write_file', { path: 'a' }, { writes: ['a'] }],
  ['patch', { path: 'a', old_string: 'x' }, { writes: ['a'] }],
  ['patch', { mode: 'patch', patch: 'text' }, { patch: 'text' }],
  ['terminal', { command: 'ls', workdir: null }, { command: 'ls' }],
  ['terminal', { command: 'ls', workdir: '/w' }, { command: 'ls', cwd: '/w' }],
  ['terminal', { command: 'ls', background: true }, { command: 'ls', background: true }],
  ['read_file', { path: 'a' }, { writes: [], reads: ['a'] }],
  ['Read', { file_path: 'a', path: 'b' }, { writes: [], reads: ['b', 'a'] }],
  ['Write', { file_path: 'a', content: '' }, { writes: ['a'], content: '' }],
  [
    'Edit',
    { file_path: 'a', old_string: 'x', new_string: '', replace_all: true },
    { writes: ['a'], edits: [{ from: 'x', to: '', all: true }] },
  ],
  [
    'edit',
    { path: 'a', edits: [{ oldText: 'x', newText: 'y' }] },
    { writes: ['a'], edits: [{ from: 'x', to: 'y' }] },
  ],
  ['Bash', { command: 'ls', run_in_background: true }, { command: 'ls', background: true }],
  ['shell', { command: ['sh', '-c', 'sudo ls'] }, { command: "sh -c 'sudo ls'" }],
  ['search', { path: 'a' }, undefined],
  ['write_file', { path: 7 }, undefined],
  ['write_file', null, undefined],
])('%s with %j has the effect %j', (name, args, effect) => {
  expect(describeHermesTool(name, args)).toEqual(effect);
});
