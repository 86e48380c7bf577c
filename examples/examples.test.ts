import fs from 'node:fs';
import { REPO, Sandbox } from '#testing/sandbox';
import { serveRegistry } from '../packages/plugin-fetch/src/__fixtures__/registry';

const example = (name) => [process.execPath, `${REPO}examples/${name}`];

test("the demo removes the litter, keeps the rest, and leaves the user's home alone", async () => {
  const box = new Sandbox();
  const before = box.snapshot();
  const { out, err } = await box.run(example('demo.mjs'));
  expect(err).toBe('');
  expect(out.match(/^(kept|removed) +\S+/gm).map((line) => line.replace(/ +/, ' '))).toEqual([
    'removed test_probe.py',
    'removed out/test_run.log',
    'kept tmp_rows.csv',
    'kept report.md',
    'kept app/sum.test.js',
    'kept test_mine.py',
  ]);
  expect(out).toContain('Restored');
  expect(box.snapshot()).toEqual(before);
});

test('the AI SDK agent gets tools, context, a block, both providers and a cleanup', async () => {
  const { out, err } = await new Sandbox().run(example('ai-sdk-agent.mjs'));
  expect(err).toBe('');
  expect(out.trim().split('\n')).toEqual([
    'Tools offered: count_words, saveFile, runShell',
    'The model read: Write the report. | House rule: answer in one sentence. | From memory: | - My reports are written in Markdown.',
    'saveFile: "Wrote test_draft.py"',
    'runShell: ""',
    'saveFile was blocked: House rule: .env files are not to be written.',
    'count_words: 3',
    'saveFile: "Wrote report.md"',
    'The last step saw 5 of 11 messages.',
    'Files during the session: report.md, test_draft.py, test_output.txt',
    'Files after it: report.md',
  ]);
});

test('every example plugin installs and loads as it stands', async () => {
  const box = new Sandbox({
    'config.yaml': 'plugins: { entries: { ticket-lookup: { settings: { url: x, token: y } } } }',
  });
  const files = { 'index.js': `module.exports = require('${REPO}examples/node_modules/zod');` };
  await serveRegistry(box, [{ name: 'zod', version: '4.2.0', files }]);
  const names = fs.readdirSync(`${REPO}examples/plugins`);
  for (const name of names) {
    const installed = await box.hermes(
      'plugins',
      'install',
      `${REPO}examples/plugins/${name}`,
      '--enable',
    );
    expect(installed).toMatchObject({ code: 0 });
  }
  const { out } = await box.hermes('plugins', 'doctor');
  expect(out.match(/(?<=^ok +)\S+/gm)).toEqual(expect.arrayContaining(names));
});
