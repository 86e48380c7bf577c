import fs from 'node:fs';
import { IN_MOUNT_NAMESPACE, testAsRoot, testWithMounts } from '#testing/privileges';
import { obeyingModes, Sandbox } from '#testing/sandbox';
import { makeFolder } from '../files/owner';
import { editTextFile } from './edit-text-file';

const append = (box, text = "'new\\n'") =>
  box.script(`import { editTextFile } from '@hermes/system';
    await editTextFile(process.env.HERMES_HOME + '/file', (old) => old + ${text})
      .catch((error) => console.error(error.message));`);
const SUCCESS = { code: 0, out: '', err: '' };

test('another hard link to the file gets the edit too', async () => {
  const box = new Sandbox({ file: 'a long first text' });
  box.sh('ln file other');
  await editTextFile(box.at('file'), () => 'short');
  expect(box.snapshot('.')).toEqual({ file: 'short', other: 'short' });
});

test('a file in a read-only folder is edited, and nothing is left behind', async () => {
  const box = new Sandbox({ file: 'old\n' });
  box.sh('chmod 555 .');
  expect(await box.run(obeyingModes(append(box)))).toEqual(SUCCESS);
  expect(box.snapshot('.')).toEqual({ file: 'old\nnew\n' });
  expect(box.snapshot(box.tmp)).toEqual({});
});

testWithMounts('a file that is mounted by itself is edited', async () => {
  const box = new Sandbox({ file: '', '../outer': 'old\n' });
  const script = `mount --bind ../outer file && ${append(box).join(' ')}`;
  const run = await box.run([...IN_MOUNT_NAMESPACE, 'sh', '-c', script], { cwd: box.home });
  expect(run).toEqual(SUCCESS);
  expect(box.read('../outer')).toBe('old\nnew\n');
  expect(box.snapshot('.')).toEqual({ file: '' });
});

testWithMounts('a mounted file whose disk fills up keeps its old content', async () => {
  const box = new Sandbox({ file: '', '../disk/': '' });
  const script = `mount -t tmpfs -o size=8k none ../disk && echo old > ../disk/file &&
    mount --bind ../disk/file file && ${append(box, "'x'.repeat(1e5)").join(' ')} && cat file`;
  const run = await box.run([...IN_MOUNT_NAMESPACE, 'sh', '-c', script], { cwd: box.home });
  expect(run).toEqual({ code: 0, out: 'old\n', err: expect.stringMatching(/the disk is full/) });
  expect(box.snapshot('.')).toEqual({ file: '' });
});

test('after an overwrite that was cut short, no edit goes on until the user has looked', async () => {
  const files = { file: 'to', 'file.hermes-before': 'whole' };
  const box = new Sandbox(files);
  const edit = () => editTextFile(box.at('file'), (old) => `${old}!`);
  await expect(edit()).rejects.toThrow(/interrupted.*file\.hermes-before holds its earlier/);
  expect(box.snapshot('.')).toEqual(files);
  box.put('file', 'whole');
  await edit();
  expect(box.snapshot('.')).toEqual({ file: 'whole!' });
});

testAsRoot("another user's file that only its group may write keeps its owner", async () => {
  const box = new Sandbox({ file: 'old\n' });
  box.sh('chown 4242:0 . file; chmod 2770 .; chmod 660 file');
  const ordinary = ['setpriv', '--bounding-set=-all', '--inh-caps=-all'];
  expect(await box.run([...ordinary, ...append(box)])).toEqual(SUCCESS);
  expect(box.snapshot('.')).toEqual({ file: 'old\nnew\n' });
  expect(box.sh('stat -c "%a %u" file')).toBe('660 4242\n');
});

testAsRoot("what root makes in another user's home belongs to that user", async () => {
  const box = new Sandbox();
  fs.chownSync(box.home, 4242, 4243);
  await editTextFile(box.at('a/b/file'), () => 'new');
  makeFolder(box.at('c'));
  expect(box.sh('stat -c %u:%g a a/b a/b/file c')).toBe('4242:4243\n'.repeat(4));
});

test.each([
  ['win32', '', { to: 'new' }],
  ['linux', 'EPERM\n', { from: 'new', to: 'old' }],
])('on %s, a rename that is refused once gives %j', async (platform, out, files) => {
  const box = new Sandbox({ from: 'new', to: 'old' });
  const script = box.script(`import fs from 'node:fs';
    import { renameFile } from '@hermes/system';
    Object.defineProperty(process, 'platform', { value: '${platform}' });
    const { renameSync } = fs;
    fs.renameSync = () => {
      fs.renameSync = renameSync;
      throw Object.assign(new Error('The file is open.'), { code: 'EPERM' });
    };
    await renameFile('from', 'to').catch((error) => console.log(error.code));`);
  expect(await box.run(script, { cwd: box.home })).toEqual({ ...SUCCESS, out });
  expect(box.snapshot('.')).toEqual(files);
});
