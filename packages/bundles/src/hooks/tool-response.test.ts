import { toResponse } from './tool-response';

const input = { file_path: '/p/a', content: 'new', old_string: 'o', new_string: 'n' };
const responseOf = (toolName, result) =>
  toResponse({ toolName, toolInput: input, toolCallId: '', cwd: '/p' }, result);
const hide = (value) => JSON.parse(JSON.stringify(value).replaceAll('KEY', '***'));
const text = (words) => ({ type: 'text', text: words });
const IMAGE = { type: 'image', data: 'AA==', mimeType: 'image/png' };

test.each([
  ['Read', { path: 'a', content: 'x\ny' }, { file: { filePath: '/p/a', content: 'x\ny' } }],
  ['Read', [text('x'), IMAGE], { type: 'text', file: { content: 'x', numLines: 1 } }],
  ['Write', 'ok', { filePath: '/p/a', content: 'new' }],
  ['Edit', 'ok', { filePath: '/p/a', oldString: 'o', newString: 'n' }],
  ['Bash', { output: 'a', error: 'b', exitCode: 0 }, { stdout: 'a', stderr: 'b' }],
  ['Glob', ['a', 'b'], { filenames: ['a', 'b'], numFiles: 2 }],
  ['Agent', 'Done.', { status: 'completed', content: [text('Done.')] }],
  ['mcp__s__t', 'a', [text('a')]],
  ['mcp__s__t', { content: [IMAGE] }, [IMAGE]],
])('after %s, %j is shown as %j', (tool, result, expected) => {
  expect(responseOf(tool, result).value).toMatchObject(expected);
});

describe.each([
  'Bash',
  'Read',
  'Write',
  'Edit',
  'Grep',
  'Glob',
  'WebFetch',
  'WebSearch',
  'Agent',
  'other',
])('a redactor of %s', (tool) => {
  test.each([
    ['a KEY\nb'],
    [{ stdout: 'KEY\n', stderr: 'bad KEY', error: 'KEY', exitCode: 1 }],
    [{ stdout: '', error: 'KEY' }],
    [[text('KEY'), IMAGE, text('b KEY')]],
    [{ output: [{ stdout: 'KEY', stderr: 'KEY' }], details: { diff: 'KEY' } }],
    [{ type: 'text', file: { content: 'KEY' } }],
  ])('reaches every text of %j, and keeps its shape', (result) => {
    const { value, replace } = responseOf(tool, result);
    expect(replace(hide(value))).toEqual(hide(result));
  });
});

test("a redactor of an MCP tool reaches a result's structured content", () => {
  const result = { content: [text('KEY')], structuredContent: { key: 'KEY' } };
  const { value, replace } = responseOf('mcp__s__t', result);
  expect(replace(hide(value))).toEqual({
    content: [text('***'), text('{"structuredContent":{"key":"***"}}')],
  });
});

test.each([
  ['***', { content: '***', more: '' }],
  [{ note: 'hidden' }, '{"note":"hidden"}'],
])('the replacement %j leaves nothing of the original', (updated, expected) => {
  expect(responseOf('Read', { content: 'KEY', more: 'KEY' }).replace(updated)).toEqual(expected);
});
