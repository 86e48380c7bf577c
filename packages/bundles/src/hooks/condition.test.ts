import { meetsCondition } from './condition';
import { parseMatcher } from './matcher';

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
  ['git pull', false],
  ['git pushy', false],
  ['echo git push', false],
  ['ls -l $HOME', false],
])('Bash(git push *) for %j: %s', (command, expected) => {
  expect(meetsCondition('Bash(git push *)', 'Bash', { command })).toBe(expected);
  expect(meetsCondition('Bash(git push:*)', 'Bash', { command })).toBe(expected);
});

test.each([
  ['Edit(*.ts)', 'Edit', '/p/src/a.ts', true],
  ['Edit(*.ts)', 'Write', '/p/a.ts', true],
  ['Edit(*.ts)', 'Edit', '/p/a.tsx', false],
  ['Edit(*.ts)', 'Read', '/p/a.ts', false],
  ['Read(./src/**)', 'Read', '/p/src/a/b', true],
  ['Read(src/**/*.{a,b})', 'Read', '/p/src/x.a', true],
  ['Read(~/.ssh)', 'Read', '/home/me/.ssh/id', true],
  ['Read', 'Read', '/a', true],
  ['not a rule', 'Read', '/a', true],
])('%s for %s of %s: %s', (rule, tool, file_path, expected) => {
  expect(meetsCondition(rule, tool, { file_path })).toBe(expected);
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
