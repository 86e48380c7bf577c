import { meetsCondition } from './condition';
import { parseMatcher } from './matcher';

test('a command with too many here-documents to parse may run anything', async () => {
  const meets = (count) =>
    meetsCondition('Bash(git push *)', 'Bash', { command: 'cat <<A\nA\n'.repeat(count) });
  expect([await meets(2000), await meets(2001)]).toEqual([false, true]);
});

test.each([
  ['git push', true],
  ['git push origin', true],
  ['ls && git  "push"', true],
  ['A=1 git push', true],
  ['sudo -u me /usr/bin/git push', true],
  ['echo $(git push)', true],
  ['if true; then git \\\npush; fi', true],
  ['bash -c "git push"', true],
  ['$TOOL push', true],
  ['git $ACTION', true],
  ['>log git push', true],
  ['git 2>&1 push', true],
  ['f() { git push; }', true],
  ['time ! git push', true],
  ['cat <<END\n`git push`\nEND', true],
  ['cat <<END | sh\ngit push\nEND', true],
  ['bash <<END\ncd x; git push\nEND', true],
  ['echo "git push" | /bin/sh', true],
  [`sh -c 'cd x&&g"i"t push'`, true],
  ['python3 log.py git push', false],
  ['ionice -c3 flock /tmp/x git push', true],
  ['echo git push | sh', true],
  ['sudo -s "git pull"', false],
  ['setsid git push', true],
  ['{git,push}', true],
  ["$'\\x67it' push", true],
  ['`echo git` push', true],
  ['echo "unclosed', true],
  ['git commit -m "Fix it; git push later"', false],
  ['cat <<END\ngit push\nEND', false],
  ['[ -f x ] && ls $HOME', false],
  ['git pull', false],
  ['git pushy', false],
  ['echo git push', false],
  ['ls -l $HOME', false],
])('Bash(git push *) for %j: %s', async (command, expected) => {
  expect(await meetsCondition('Bash(git push *)', 'Bash', { command })).toBe(expected);
  expect(await meetsCondition('Bash(git push:*)', 'Bash', { command })).toBe(expected);
});

test.each([
  ['Bash(git * --force)', 'git push --force', true],
  ['Bash(git * --force)', 'git push', false],
  ['Bash(git * --force)', 'git push $FLAG', true],
  ['Bash(*push*)', 'git push', true],
  ['Bash(*push*)', 'ls $HOME *', false],
  ['Bash(git * --force)', 'git push --force origin', false],
  ['Bash(git push)', 'git push origin', false],
  ['Bash(git push)', 'sh -c "git push; ls"', true],
  ['Bash(/usr/bin/git *)', '/usr/bin/git push', true],
  ['Bash(A=1 git *)', 'A=1 git push', true],
  ['Bash(cat > *)', 'cat > file', true],
  ['Bash(a && b)', 'ls', true],
])('%s for %j: %s', async (rule, command, expected) => {
  expect(await meetsCondition(rule, 'Bash', { command })).toBe(expected);
});

test.each([
  ['Edit(*.ts)', 'Edit', '/p/src/a.ts', true],
  ['Edit(*.ts)', 'Write', '/p/a.ts', false],
  ['Read(.env)', 'Read', '/p/sub/.ENV', true],
  ['Read(.env)', 'Read', '/p/a.env', false],
  ['Edit(*.ts)', 'Edit', '/p/a.tsx', false],
  ['Edit(*.ts)', 'Read', '/p/a.ts', false],
  ['Read(./src/**)', 'Read', '/p/src/a/b', true],
  ['Read(src/**/*.{a,b})', 'Read', '/p/src/x.a', true],
  ['Read(~/.ssh)', 'Read', '/home/me/.ssh/id', true],
  ['Read', 'Read', '/a', true],
  ['not a rule', 'Read', '/a', true],
])('%s for %s of %s: %s', async (rule, tool, file_path, expected) => {
  expect(await meetsCondition(rule, tool, { file_path })).toBe(expected);
});

test.each([
  [undefined, true],
  ['*', true],
  ['Write, NotebookEdit', true],
  ['Edit|Write', false],
  ['Edit$', true],
  ['^Edit', false],
])('the matcher %j for NotebookEdit: %s', (matcher, expected) => {
  expect(parseMatcher(matcher, 'hooks.json').test('NotebookEdit')).toBe(expected);
});
