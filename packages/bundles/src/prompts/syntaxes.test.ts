import { closeHosts, hooks, inspect, install, MANIFEST, start } from '../__fixtures__/host';

afterEach(closeHosts);

const GEMINI = { 'gemini-extension.json': { name: 'kit' } };
const promptOf = async (session, line) => (await session.runCommand(line)).prompt;

test('a Gemini CLI command fills in its arguments, commands and files', async () => {
  const { box, session } = await start({
    ...GEMINI,
    ...hooks(['BeforeTool', 'run_shell_command', '! grep -q sudo || exit 2']),
    'commands/git/log.toml': `prompt = '{{args}} $1 !{printf "[%s]" {{args}} "{a}"} @{notes.txt} !{exit 3}'`,
    'commands/plain.toml': 'prompt = "Do it."',
  });
  box.put(`${box.cwd}/notes.txt`, 'Milk.');
  expect(await promptOf(session, '/git:log a b')).toBe(
    `a b $1 [a b][{a}] Milk. \n[Shell command 'exit 3' exited with code 3]`,
  );
  expect(await promptOf(session, '/plain now')).toBe('Do it.\n\n/plain now');
  expect(await session.runCommand('/git:log sudo')).toMatchObject({ ok: false });
  expect(await session.runCommand('/git:log $(touch x)')).toMatchObject({ ok: false });
});

test('GEMINI.md comes with the first turn, with its imports, and again after a compaction', async () => {
  const { session } = await start({
    ...GEMINI,
    'GEMINI.md': 'Ask @someone. `@./more.md` has: @./more.md',
    'more.md': 'Be brief. @./GEMINI.md',
  });
  const text = /GEMINI\.md:\n\nAsk @someone\. `@\.\/more\.md` has: Be brief\. @\.\/GEMINI\.md$/;
  expect(await session.beforeTurn('one')).toMatch(text);
  expect(await session.beforeTurn('two')).toBeFalsy();
  await session.beforeCompact({ trigger: 'auto' });
  expect(await session.beforeTurn('three')).toMatch(text);
});

test('a context file imports nothing from outside its plugin', async () => {
  const box = install({ ...GEMINI, 'GEMINI.md': '@../../secret' });
  box.put('secret', 'key');
  expect((await inspect(box)).skipped).toEqual({
    'context file GEMINI.md': expect.stringMatching(/leads out/),
  });
});

test("Cursor's rules are context or skills, and its skills are plain text", async () => {
  const { plugins, session } = await start({
    '.cursor-plugin/plugin.json': { name: 'kit', rules: 'rules/*.mdc' },
    'rules/always.mdc': '---\nalwaysApply: true\n---\nBe brief.',
    'rules/types.mdc': '---\ndescription: Types.\nglobs: *.ts\n---\nNo any.',
    'skills/web/deploy/SKILL.md': 'Pay $0 !`touch ran`',
  });
  expect(await session.beforeTurn('hi')).toMatch(/always\.mdc:\n\nBe brief\.$/);
  expect(plugins.skills.map(({ description }) => description)).toContain(
    'Types. Use it for the files *.ts.',
  );
  expect(await promptOf(session, '/deploy now')).toBe('Pay $0 !`touch ran`\n\nnow');
});

test("pi's prompts count their arguments from 1", async () => {
  const { session } = await start({
    'package.json': { name: 'kit', pi: { prompts: ['./prompts'] } },
    'prompts/go.md': '$1|$@|${@:2}|${@:1:2}|${4:-none}|$4|$1.50',
  });
  expect(await promptOf(session, '/go a "b c" d')).toBe('a|a b c d|b c d|a b c|none||$1.50');
});

test('commands may be a map of names', async () => {
  const commands = {
    about: { source: './a.md' },
    hi: { content: 'Hello $0.', description: 'Greets' },
  };
  const { session } = await start({ [MANIFEST]: { name: 'kit', commands }, 'a.md': 'About.' });
  expect(await promptOf(session, '/kit:about')).toBe('About.');
  expect(await promptOf(session, '/hi Ann')).toBe('Hello Ann.');
});

test('every skill of a folder with no manifest loads', async () => {
  const files = ['SKILL.md', 'ship/SKILL.md', 'skills/one/SKILL.md', 'skills/web/two/SKILL.md'];
  const { running, skipped } = await inspect(
    install(Object.fromEntries(files.map((file) => [file, 'Do.']))),
  );
  expect(running).toEqual(['skill one', 'skill two', 'skill kit', 'skill ship']);
  expect(skipped).toEqual({});
});

test('a visitor may use a prompt only if it runs and reads nothing', async () => {
  const { plugins } = await start({
    'commands/text.md': 'Hello.',
    'commands/script.md': '!`true`',
    'commands/file.md': 'See @notes.txt',
  });
  const visitor = await plugins.startSession({ user: 'ann' });
  const results = await Promise.all(
    ['/text', '/script', '/file'].map((line) => visitor.runCommand(line)),
  );
  expect(results.map(({ ok }) => ok)).toEqual([true, false, false]);
});

test("a Codex plugin's command and skill may share a name, and hooks that Codex would miss are named", async () => {
  const { box, plugins, session } = await start({
    '.codex-plugin/plugin.json': { name: 'kit' },
    'commands/ship.md': 'The command.',
    'commands/ship.md.tmpl': '',
    'skills/ship/SKILL.md': 'The skill.',
    'hooks.json': {},
  });
  expect(await promptOf(session, '/ship')).toBe('The command.');
  expect(plugins.skills).toMatchObject([{ description: 'The skill.' }]);
  expect((await inspect(box)).skipped).toEqual({
    'file hooks.json': expect.stringMatching(/Move it/),
  });
});
