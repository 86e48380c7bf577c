import { Sandbox } from '#testing/sandbox';
import { installPlugin } from '../install/install';
import { updatePlugin } from './update';

const ENTRY = "import { word } from './word.mjs'; export default (ctx) => void word;";

async function installed({ config = '' } = {}) {
  const box = new Sandbox();
  const options = { env: box.env, cwd: box.cwd, hostDir: box.cwd };
  const publish = (files) => {
    for (const [file, text] of Object.entries<string>(files)) box.put(`${box.cwd}/p/${file}`, text);
  };
  publish({
    'plugin.yaml': 'version: 1',
    'index.mjs': ENTRY,
    'word.mjs': 'export const word = 1;',
  });
  await installPlugin('p', options);
  box.put('config.yaml', config);
  return { box, options, publish };
}

test.each([
  [{ 'word.mjs': '\nexport const = ;' }, /word\.mjs:2 has a syntax error/],
  [
    { 'word.mjs': "export const word = () => import('./late.ts');", 'late.ts': '(' },
    /late\.ts:1 has a syntax/,
  ],
  [
    { 'word.mjs': "export * from './wrod.mjs';" },
    /word\.mjs imports "\.\/wrod\.mjs", which is missing/,
  ],
  [{ 'word.mjs': "import './a.json';", 'a.json': '{,}' }, /a\.json.* has a syntax error/],
  [
    { 'plugin.yaml': 'config_schema: { url: { required: true } }' },
    /config\.yaml: plugins\.entries\.p\.settings\.url is required/,
  ],
])('a version that cannot load leaves the old one in place (%#)', async (files, message) => {
  const { box, options, publish } = await installed();
  const before = box.snapshot('plugins');
  publish(files);
  await expect(updatePlugin('p', options)).rejects.toThrow(message);
  expect(box.snapshot('plugins')).toEqual(before);
});

test('an optional import, and a file that nothing imports, stop no update', async () => {
  const { options, publish } = await installed();
  publish({
    'word.mjs': "export const word = import('optional').catch(() => 1);",
    'template.js': '<%',
  });
  expect((await updatePlugin('p', options)).change.files).toEqual(['word.mjs', 'template.js']);
});

test('only the new version of an enabled plugin is run, and only after a yes to what it gains', async () => {
  // Only the built package can start the process in which a new version is tried.
  const built = await import('../../dist/manage.js');
  const { box, options, publish } = await installed({ config: 'plugins: { enabled: [p] }' });
  const code = `import fs from 'node:fs';
    export default (ctx) => { fs.writeFileSync('${box.base}/ran', ''); ctx.registerHook('pre_tool_call', gaurd); };`;
  publish({ 'index.mjs': code });
  await expect(updatePlugin('p', options)).rejects.toMatchObject({ code: 'not-confirmed' });
  expect(box.exists(`${box.base}/ran`)).toBe(false);
  const asked = [];
  const confirm = (changes) => asked.push(...changes[0].added) > 0;
  await expect(built.updatePlugin('p', { ...options, confirm })).rejects.toThrow(
    /old one stays.*gaurd is not defined/,
  );
  expect(asked).toEqual(['hook pre_tool_call']);
  expect(box.read('plugins/p/index.mjs')).toBe(ENTRY);

  box.sh(`rm ${box.base}/ran config.yaml`);
  await updatePlugin('p', { ...options, confirm });
  expect(box.exists(`${box.base}/ran`)).toBe(false);
});

test('an update that waited for the lock looks again', async () => {
  const { box, options } = await installed();
  box.plugin(`${box.cwd}/fork/p`, undefined, 'version: fork');
  const install = installPlugin('fork/p', { ...options, force: true });
  while (!box.sh('ls -a plugins').includes('.staging')) await new Promise(setImmediate);
  await Promise.all([install, updatePlugin('p', options)]);
  expect(box.read('plugins/p/plugin.yaml')).toBe('version: fork');
});
