import { REPO, Sandbox, until } from '#testing/sandbox';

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

test('the gateway serves two users at once, and each end takes only its own files', async () => {
  const { child, output, done } = new Sandbox().start(example('gateway.mjs'));
  try {
    await until(() => output.out.includes('http://'));
    const [origin] = /http:\/\/[\d.:]+/.exec(output.out);
    const send = async (user, body, method = 'POST') =>
      (await fetch(`${origin}/${user}`, { method, body, headers: { connection: 'close' } })).text();
    const tracked = async () =>
      (await send('second', '/disk_cleanup status')).match(/test_\w+/g).sort();

    await Promise.all([send('first', 'hello'), send('second', 'hello')]);
    expect(await Promise.all([send('first', '/whoami'), send('second', '/whoami')])).toEqual([
      'You are in the session first.\n',
      'You are in the session second.\n',
    ]);
    expect(await tracked()).toEqual(['test_first', 'test_second']);
    await send('first', '', 'DELETE');
    expect(await tracked()).toEqual(['test_second']);
  } finally {
    child.kill('SIGINT');
  }
  expect((await done).code).toBe(0);
});
