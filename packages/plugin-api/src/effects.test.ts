import { describeHermesTool } from './effects';

test.each([
  ['write_file', { path: 'a' }, { writes: ['a'] }],
  ['patch', { path: 'a', old_string: 'x' }, { writes: ['a'] }],
  ['patch', { mode: 'patch', patch: 'text' }, { patch: 'text' }],
  ['terminal', { command: 'ls', workdir: null }, { command: 'ls' }],
  ['terminal', { command: 'ls', workdir: '/w' }, { command: 'ls', cwd: '/w' }],
  ['terminal', { command: 'ls', background: true }, { command: 'ls', background: true }],
  ['read_file', { path: 'a' }, undefined],
  ['write_file', { path: 7 }, undefined],
  ['write_file', null, undefined],
])('%s with %j has the effect %j', (name, args, effect) => {
  expect(describeHermesTool(name, args)).toEqual(effect);
});
