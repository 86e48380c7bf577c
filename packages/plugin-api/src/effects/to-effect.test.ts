import { completeEffect } from './paths';
import { describeHermesTool, toEffect } from './to-effect';

test.each([
  ['write_file', { path: 'a' }, { writes: ['a'] }],
  ['patch', { path: 'a', old_string: 'x' }, { writes: ['a'] }],
  ['patch', { mode: 'patch', patch: 'text' }, { patch: 'text', writes: [] }],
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
  ['patch', { mode: 'patch', path: 'a', patch: 'text' }, { patch: 'text', writes: [] }],
  ['patch', { path: 'a', patch: 'text' }, { writes: ['a'] }],
  ['apply_patch', { command: 'decoy', patchText: 'text' }, { patch: 'decoy\ntext', writes: [] }],
  [
    'apply_patch',
    { type: 'update_file', path: 'a', moveTo: 'b', diff: '+x\n' },
    {
      patch: '*** Begin Patch\n*** Update File: a\n*** Move to: b\n+x\n*** End Patch',
      writes: ['a', 'b'],
    },
  ],
  ['str_replace_editor', { command: 'view', path: 'a' }, { writes: [], reads: ['a'] }],
  ['str_replace_editor', { command: 'undo_edit', path: 'a' }, { writes: ['a'] }],
  ['read_many_files', { include: ['a', 'b'] }, { writes: [], reads: ['a', 'b'] }],
  ['shell', { command: 'ls', action: { commands: ['a', 'b'] } }, { command: 'ls\na\nb' }],
  ['local_shell', { action: { command: ['rm', 'a b'] } }, { command: "rm 'a b'" }],
  [
    'apply_patch',
    { operation: { type: 'delete_file', path: 'a' } },
    { patch: '*** Begin Patch\n*** Delete File: a\n*** End Patch', writes: ['a'] },
  ],
  [
    'grep',
    { pattern: 'x', include: '.env' },
    { search: { pattern: 'x', paths: ['.'], glob: '.env' }, writes: [], reads: ['.', './.env'] },
  ],
  [
    'search_files',
    { pattern: '*.ts', target: 'files', path: 'a' },
    { search: { pattern: '*.ts', paths: ['a'], namesOnly: true }, writes: [], reads: ['a'] },
  ],
  ['web_fetch', { prompt: 'Compare https://a.test/1 and more' }, { urls: ['https://a.test/1'] }],
  ['google_web_search', { query: 'x' }, { query: 'x' }],
  ['add', { a: 1, b: 2 }, undefined],
  ['sql', { query: 'select 1' }, undefined],
  ['send_mail', { to: 'me', text: 'sudo' }, undefined],
  ['write_file', { path: 7 }, undefined],
  ['write_file', null, undefined],
])('%s with %j has the effect %j', (name, args, effect) => {
  expect(describeHermesTool(name, args)).toEqual(effect);
});

test.each([
  ['claude-code', 'Write', { file_path: 'a', path: 'b' }, { writes: ['a'] }],
  ['claude-code', 'terminal', { command: 'ls' }, undefined],
  ['codex', 'apply_patch', { command: 'text' }, { patch: 'text', writes: [] }],
  [
    'hermes',
    'execute_code',
    { code: 'terminal("touch a")' },
    { command: `python <<'END_OF_CODE'\nterminal("touch a")\nEND_OF_CODE\nsh -c 'touch a'` },
  ],
])("only %s's own names count for %s", (agent, name, args, effect) => {
  expect(toEffect(agent, name, args)).toEqual(effect);
});

test.each([
  ['sshExec', { cmd: 'sudo ls', cwd: '/w' }, { command: 'sudo ls', cwd: '/w' }],
  ['spawn', { command: 'git', args: ['push', 'a b'] }, { command: "git push 'a b'" }],
  ['write_bash', { input: 'sudo ls' }, { command: 'sudo ls' }],
  ['execute_code', { code: '1' }, { command: '1' }],
  ['saveFile', { fileName: 'a', text: 'x' }, { writes: ['a'], content: 'x' }],
  ['push', { files: [{ path: 'a', content: 'x' }] }, { writes: ['a'], content: 'x' }],
  ['mcp__fs__read_multiple_files', { paths: ['a', 'b'] }, { writes: [], reads: ['a', 'b'] }],
  ['move_file', { source: 'a', destination: 'b' }, { writes: ['a', 'b'], reads: ['a', 'b'] }],
  ['fix', { diff: '--- a/x\n+++ b/x' }, { patch: '--- a/x\n+++ b/x', writes: ['x'] }],
  ['browser_navigate', { url: 'https://a.test' }, { urls: ['https://a.test'] }],
  [
    'grep',
    { pattern: 'x', file: 'a' },
    { search: { pattern: 'x', paths: ['a'] }, writes: [], reads: ['a'] },
  ],
  [
    'list',
    {},
    { search: { pattern: '*', paths: ['.'], namesOnly: true }, writes: [], reads: ['.'] },
  ],
  ['tavily_search', { query: 'x' }, { query: 'x' }],
  ['read', { path: '@.env' }, { writes: [], reads: ['@.env', '.env'] }],
])('%s with %j is guessed to have the effect %j', (name, args, effect) => {
  expect(describeHermesTool(name, args)).toEqual({ ...effect, guessed: true });
});

test.each([
  ['pi', 'write', 'path', '@.env', ['.env']],
  ['pi', 'write', 'path', '@file:///etc/%2Eenv', ['/etc/.env']],
  ['pi', 'write', 'path', '@~/a\u00a0b', ['/home/me/a b']],
  ['claude-code', 'Write', 'file_path', ' .env\n', ['.env']],
  ['gemini', 'write_file', 'file_path', '.e\0nv', ['.env']],
  ['gemini', 'write_file', 'file_path', '%2Eenv', ['.env', '%2Eenv']],
  ['gemini', 'write_file', 'file_path', '%2Fa', ['./a', '%2Fa']],
  ['gemini', 'write_file', 'file_path', '@/100%', ['100%', '@/100%']],
  ['opencode', 'write', 'filePath', '@scope/a', ['@scope/a']],
  ['opencode', 'write', 'filePath', '~/../a', ['/home/me/../a', '~/../a']],
  ['hermes', 'write_file', 'path', '~you/a', ['/home/you/a', '~you/a']],
  ['hermes', 'write_file', 'path', '~$a.docx', ['~$a.docx']],
])("in %s's %s, the %s %j means %j", (agent, name, key, path, writes) => {
  const effect = completeEffect(toEffect(agent, name, { [key]: path }), '/home/me');
  expect(effect).toEqual({ writes, guessed: writes.length > 1 || undefined });
});
