import { toolFilter } from './tool-list';

const TOOLS = [
  ...['readFile', 'terminal', 'apply_patch', 'str_replace_editor', 'read_skill', 'Agent'],
  ...['mcp__db__query', 'mcp__dbx__drop'],
];

test.each([
  [undefined, undefined, TOOLS],
  [[], undefined, []],
  ['Read, Skill', undefined, ['readFile', 'read_skill']],
  [['Bash(git add:*, git diff)', 'Task(a, b)'], undefined, ['terminal', 'Agent']],
  ['Read Edit Write', undefined, ['readFile', 'apply_patch', 'str_replace_editor']],
  ['mcp__db', undefined, ['mcp__db__query']],
  ['mcp__*', 'mcp__dbx__drop', ['mcp__db__query']],
  [null, ['Edit', 'Bash', 'mcp__*', 'Agent'], ['readFile', 'read_skill']],
])('the list %j without %j gives %j', (tools, disallowed, expected) => {
  expect(TOOLS.filter(toolFilter(tools, disallowed))).toEqual(expected);
});
