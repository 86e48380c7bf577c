import { parseMarkdown } from './front-matter';

test.each([
  ['name: 1.10\nuser-invocable: no', { name: '1.10', 'user-invocable': false }],
  [
    'description: Use when: due\ntools:\n- a\n- b',
    { description: 'Use when: due', tools: ['a', 'b'] },
  ],
  ['description: One: two\n  three\nname: x', { description: 'One: two three', name: 'x' }],
  ['description: "Say "hi" now"', { description: 'Say "hi" now' }],
  ['description: >\n  Folded\n  text\nname: a: b', { description: 'Folded text\n', name: 'a: b' }],
  ['argument-hint: [file]', { 'argument-hint': '[file]' }],
  ['description: Posts to #release\n# A comment', { description: 'Posts to #release' }],
  ['description: "Posts" # A comment', { description: 'Posts' }],
  ['argument-hint: [file] [reason]', { 'argument-hint': '[file] [reason]' }],
  ['', {}],
])('reads the front matter %j', async (yaml, fields) => {
  const markdown = await parseMarkdown(`---\n${yaml}\n---\nOne\n\n---\nTwo\n`, 'x.md');
  expect(markdown.fields).toEqual(fields);
  expect(markdown.body).toBe('One\n\n---\nTwo');
});

test.each(['\r\n', '\r'])('reads lines that end in %j, after a blank one', async (ending) => {
  const text = ['', '--- ', 'description: Tags', '---', 'One', 'Two'].join(ending);
  expect(await parseMarkdown(text, 'x.md')).toEqual({
    fields: { description: 'Tags' },
    body: 'One\nTwo',
    description: 'Tags',
  });
});

test('without a description, the first paragraph is one', async () => {
  const { description } = await parseMarkdown('# Title\n\nTag the\nrelease.\n\nMore.', 'x.md');
  expect(description).toBe('Tag the release.');
});

test('front matter that is never closed is refused', async () => {
  await expect(parseMarkdown('---\nname: x\nBody', 'x.md')).rejects.toThrow(/x\.md.*not closed/);
});

test('front matter with colour codes is refused', async () => {
  const text = '---\n\x1b[32mdescription: Tags\x1b[0m\n---\nBody';
  await expect(parseMarkdown(text, 'x.md')).rejects.toThrow(/x\.md.*escape code/);
});
