import { describeHermesTool, toEffect } from './to-effect';

test.each([
  ['write_file', { path: 'a' }, { writes: ['a'] }],
  ['patch', { path: 'a', old_string: 'x' }, { writes: ['a'] }],
  ['patch', { mode: 'patch', patch: 'text' }, { patch: 'text' }],
  ['terminal', { command: 'ls', workdir: null }, { command: 'ls' }],
  ['terminal', { command: 'ls', workdir: '/w' }, { command: 'ls', cwd: '/w' }],
  ['terminal', { command: 'ls', background: true }, { command: 'ls', background: true }],
  ['read_file', { path: 'a' }, { writes: [], reads: ['a'] }],
  ['Read', { file_path: 'a', path: 'b' }, { writes: [], reads: ['a', 'b'] }],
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
  [
    'run_shell_command',
    { command: 'ls', workdir: '/decoy', dir_path: '/w', is_background: true },
    { command: 'ls', cwd: '/w', background: true },
  ],
  ['Monitor', { command: 'ls' }, { command: 'ls', background: true }],
  [
    'NotebookEdit',
    { notebook_path: 'a', new_source: 'x' },
    { writes: ['a'], edits: [{ from: '', to: 'x' }] },
  ],
  ['patch', { mode: 'patch', path: 'a', patch: 'text' }, { patch: 'text' }],
  ['patch', { path: 'a', patch: 'text' }, { writes: ['a'] }],
  ['apply_patch', { command: 'decoy', patchText: 'text' }, { patch: 'decoy\ntext' }],
  [
    'apply_patch',
    { type: 'update_file', path: 'a', moveTo: 'b', diff: '+x\n' },
    { patch: '*** Begin Patch\n*** Update File: a\n*** Move to: b\n+x\n*** End Patch' },
  ],
  ['str_replace_editor', { command: 'view', path: 'a' }, { writes: [], reads: ['a'] }],
  ['str_replace_editor', { command: 'undo_edit', path: 'a' }, { writes: ['a'] }],
  ['read_many_files', { include: ['a', 'b'] }, { writes: [], reads: ['a', 'b'] }],
  ['execute_code', { code: '1' }, undefined],
  ['search', { path: 'a' }, undefined],
  ['write_file', { path: 7 }, undefined],
  ['write_file', null, undefined],
])('%s with %j has the effect %j', (name, args, effect) => {
  expect(describeHermesTool(name, args)).toEqual(effect);
});

test.each([
  ['claude-code', 'Write', { file_path: 'a', path: 'b' }, { writes: ['a'] }],
  ['claude-code', 'terminal', { command: 'ls' }, undefined],
  ['codex', 'apply_patch', { command: 'text' }, { patch: 'text' }],
  [
    'hermes',
    'execute_code',
    { code: 'terminal("touch a")' },
    { command: `python <<'END_OF_CODE'\nterminal("touch a")\nEND_OF_CODE\nsh -c 'touch a'` },
  ],
])("only %s's own names count for %s", (agent, name, args, effect) => {
  expect(toEffect(agent, name, args)).toEqual(effect);
});
