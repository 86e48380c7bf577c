import { parsePatch } from './patch';

const file = (action, path, more) => ({ action, path, from: '', to: '', ...more });

test.each([
  [
    '*** Begin Patch\r\n*** Add File: a b \r\n+x\r\n+*** Add File: quoted\r\n*** End Patch',
    [file('add', 'a b', { to: 'x\n*** Add File: quoted' })],
  ],
  [
    '*** Update File: a\n*** Move to: b\n@@\n 0\n-1\n+2\n*** Delete File: c',
    [file('update', 'a', { moveTo: 'b', from: '0\n1', to: '0\n2' }), file('delete', 'c')],
  ],
  ['*** Move File: a -> b->c', [file('update', 'a', { moveTo: 'b->c' })]],
  ['*** Add File: a -> b', [file('add', 'a -> b')]],
  ['  ***Update File:a', [file('update', 'a')]],
  [
    '*** Update File: a\n*** Move to: b\n*** Move to: c',
    [file('update', 'a', { moveTo: 'b' }), file('update', 'c')],
  ],
  ['--- a/x\t2020\n+++ b/x\n@@ -1 +1 @@\n-1\n+2', [file('update', 'x', { from: '1', to: '2' })]],
  [
    '--- /dev/null\n+++ b/x\n+1\n--- a/y\n+++ /dev/null',
    [file('add', 'x', { to: '1' }), file('delete', 'y')],
  ],
  ['+no header', []],
])('reads %j', (patch, files) => {
  expect(parsePatch(patch)).toEqual(files);
});
