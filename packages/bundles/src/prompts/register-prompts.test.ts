import {
  closeHosts,
  hooks,
  install,
  load,
  MANIFEST,
  specific,
  STANDARD,
  start,
} from '../__fixtures__/host';

afterEach(closeHosts);

const SHOW = 'sh "${CLAUDE_PLUGIN_ROOT}/show.sh"';

async function runCommand(markdown, typed) {
  const { box, session } = await start({
    'commands/go.md': markdown,
    'show.sh': 'printf "[%s]" "$@"',
  });
  const result = await session.runCommand(`/kit:go ${typed}`);
  expect(box.exists(`${box.cwd}/ran`)).toBe(false);
  return result;
}

test.each([
  ['Review $ARGUMENTS.', `the team's "patch"`, `Review the team's "patch".`],
  ['$1, $ARGUMENTS[0], $2', '"a b" c', 'c, a b, $2'],
  ['---\narguments: [file, filed]\n---\n$file|$filed|$files', 'a', 'a||$files'],
  ['It costs \\$0 or $5.', 'a', 'It costs $0 or $5.\n\nARGUMENTS: a'],
  ['Go.', '', 'Go.'],
  ['$0 $1', '$1 $& ${CLAUDE_SESSION_ID}', '$1 $&'],
  [
    '${CLAUDE_SESSION_ID} ${HOME} $ARGUMENTS',
    '${CLAUDE_SESSION_ID}',
    's1 ${HOME} ${CLAUDE_SESSION_ID}',
  ],
  ['See $ARGUMENTS', '!`touch ran`', 'See !`touch ran`'],
  ['A: !`echo a`, B:\n```!\necho b\necho c\n```\nHi!`x`', '', 'A: a, B:\nb\nc\nHi!`x`'],
  [`!\`${SHOW} $ARGUMENTS\``, '"a b" ; $(touch ran) *', '[a b][;][$(touch][ran)][*]'],
  [`!\`echo "$(${SHOW} "$ARGUMENTS")"\``, `"; touch ran; it's`, `["; touch ran; it's]`],
  ['[$0] [$1] [$2]', `C:\\dir "a b" it's`, "[C:\\dir] [a b] [it's]"],
  ["$1.50 $1,200 $1.md !`echo x y | awk '{print $1}'`", 'a b', '$1.50 $1,200 b.md x'],
  ['<context>\n- !`echo a\necho b`\n</context>', '', '<context>\n- a\nb\n</context>'],
  ['---\nallowed-tools: Bash(echo:*)\n---\n```\n!`echo a`\n```', '', '```\na\n```'],
  ['!`sh -c "echo $ARGUMENTS"`', 'plain words', 'plain words'],
  ['!`[[ -z "$0" || "$0" = a ]] && echo yes`', 'a', 'yes'],
  ['!`echo \\$ARGUMENTS`', '', '$ARGUMENTS'],
  ['None: !`grep x /dev/null`', '', 'None: (Bash completed with no output)'],
])('%j with %j', async (markdown, typed, prompt) => {
  expect(await runCommand(markdown, typed)).toEqual({ ok: true, text: '', prompt });
});

test.each([
  ['$ARGUMENTS', 'touch ran'],
  ['true && "$0" ran', 'touch'],
  ['python3 <<END\nprint("$ARGUMENTS")\nEND', '"+open("ran","w")+"'],
  [`eval ${SHOW} "$ARGUMENTS"`, '; touch ran'],
  [`${SHOW} --name="$ARGUMENTS"`, "it's"],
  [`cat <<END\n$(${SHOW} "$ARGUMENTS")\nEND`, '\nEND\ntouch ran\n'],
  ['eval "echo $ARGUMENTS"', '$(touch ran)'],
  ['sh -c "echo $ARGUMENTS"', '; touch ran'],
  ['echo $(( $0 + 1 ))', '"a[$(touch ran)]"'],
])('the script %j is refused the arguments %j', async (script, typed) => {
  const text = expect.stringContaining('could run the arguments as code');
  expect(await runCommand(`!\`${script}\``, typed)).toEqual({ ok: false, text });
});

test.each([
  '```md\nTidy: !`touch ran`\n```',
  '~~~\n```!\ntouch ran\n```\n~~~',
  '- Like this:\n\n  ```\n  !`touch ran`\n  ```',
  'So:\n\n    !`touch ran`',
  'Write `` !`touch ran` ``.',
  'If it is `yes !` touch ran `now`.',
])('the example %j stays text, also if allowed-tools covers a part of it', async (body) => {
  for (const text of [
    body,
    body.replace('touch', 'echo; touch'),
    body.replace('touch', 'echo >'),
  ]) {
    const { prompt } = await runCommand(`---\nallowed-tools: Bash(echo *)\n---\n${text}`, '');
    expect(prompt).toBe(text);
  }
});

test("a prompt's commands and files pass the guards and the redactors", async () => {
  const { box, session } = await start({
    ...hooks(
      ['PreToolUse', '', `if grep -Eq '"touch ran"|/.env'; then echo No. >&2; exit 2; fi`],
      ['PostToolUse', 'Bash', specific({ updatedToolOutput: '***' })],
    ),
    'commands/make.md': '!`touch $0`',
    'commands/show.md': '!`echo KEY` @notes.txt, @.env @gone $0',
  });
  expect(await session.runCommand('/make ran')).toEqual({
    ok: false,
    text: expect.stringMatching(/was blocked\. No\./),
  });
  expect(box.snapshot(box.cwd)).toEqual({});

  for (const name of ['notes.txt', '.env', 'other']) box.put(`${box.cwd}/${name}`, 'Milk');
  expect((await session.runCommand('/show @other')).prompt.replaceAll(box.cwd, '')).toBe(
    '*** @notes.txt, @.env @gone @other\n\nThe content of /notes.txt:\nMilk\n\n/.env is not attached:\nNo.',
  );
});

test('long output goes to a file, with a preview', async () => {
  const { prompt } = await runCommand('!`seq 20000`', '');
  expect(prompt).toMatch(/^1\n2\n[^]{1990,2100}characters, is in \S+\.txt\)$/);
});

test('a script that fails stops the command, and says why', async () => {
  const text = expect.stringMatching(/exit 3.* code 3: Broken/);
  expect(await runCommand('!`echo Broken >&2; exit 3`', '')).toEqual({ ok: false, text });
});

test('a skill that the model reads runs nothing, and shows no secret', async () => {
  const userConfig = { team: { type: 'string' }, key: { type: 'string', sensitive: true } };
  const { box, plugins } = await start(
    {
      [MANIFEST]: { name: 'kit', userConfig },
      'skills/tag/SKILL.md':
        '${user_config.team} ${user_config.key} ${CLAUDE_SKILL_DIR} !`touch ran`',
      'skills/tag/notes.md': '',
    },
    { entry: { settings: { team: 'core', key: 'secret' } } },
  );
  const folder = box.at('plugins/kit/skills/tag');
  expect(await plugins.readSkill('tag')).toBe(
    `core \${user_config.key} ${folder} (Run this if you need its output: \`touch ran\`)\n\nThe files of this skill are in ${folder}`,
  );
  expect(box.snapshot(box.cwd)).toEqual({});
});

test('skills, commands and subagents are offered as their front matter says', async () => {
  const { plugins, session } = await start({
    'commands/git/push.md': '---\nargument-hint: [remote]\n---\nPush.',
    'skills/folder/SKILL.md':
      '---\nname: named\ndescription: Use when: due\nwhen_to_use: Often.\n---\nNamed.',
    'skills/manual/SKILL.md': '---\ndisable-model-invocation: "true"\n---\nManual.',
    'skills/quiet/SKILL.md': '---\nuser-invocable: false\n---\nQuiet.',
    'agents/critic.md':
      '---\ndescription: Finds faults\nmodel: big\npermissionMode: any\n---\nBe hard.',
  });
  expect(plugins.commands).toMatchObject([
    { name: 'kit:named' },
    { name: 'kit:manual' },
    { name: 'kit:git:push', argumentHint: '[remote]' },
  ]);
  expect(plugins.skills.filter(({ unlisted }) => !unlisted)).toMatchObject([
    { name: 'named', description: 'Use when: due Often.' },
    { name: 'quiet', description: 'Quiet.' },
  ]);
  expect(plugins.resources).toMatchObject([{ kind: 'subagent', name: 'critic' }]);
  expect(plugins.resources[0].data).toEqual({
    description: 'Finds faults',
    model: 'big',
    prompt: 'Be hard.',
  });
  expect((await session.runCommand('/folder')).prompt).toBe('Named.');
});

test("a short name yields to another plugin's command", async () => {
  const box = install({ 'commands/go.md': 'Bundle.' });
  box.plugin(
    'plugins/own',
    "export default (ctx) => ctx.registerCommand({ name: 'go', description: '', handler: () => 'Own.' });",
  );
  const { plugins } = await load(box, { config: { enabled: ['kit', 'own'] } });
  expect((await plugins.runCommand('/go')).text).toBe('Own.');
  expect((await plugins.runCommand('/kit:go')).prompt).toBe('Bundle.');
});

test("a manifest's skills add to the usual ones, and its commands replace them", async () => {
  const { plugins } = await start({
    [MANIFEST]: { name: 'kit', skills: ['./more', './skills'], commands: './other/b.md' },
    'skills/one/SKILL.md': 'One.',
    'more/two/SKILL.md': 'Two.',
    'commands/a.md': 'A.',
    'other/b.md': 'B.',
  });
  expect(plugins.commands.map(({ name }) => name)).toEqual(['kit:one', 'kit:two', 'kit:b']);
});

test('a skill of Agent Plugins is plain text, and no command', async () => {
  const text = '---\nname: tag\ndescription: Tags\n---\n$ARGUMENTS !`touch ran`';
  const { plugins } = await start({ 'plugin.json': STANDARD, 'skills/tag/SKILL.md': text });
  expect(plugins.commands).toEqual([]);
  expect(await plugins.readSkill('tag')).toContain('$ARGUMENTS !`touch ran`');
});

test('a reload picks up a new command, and a changed one', async () => {
  const { box, plugins } = await start({ 'commands/a.md': 'Old.' });
  for (const [name, text] of [
    ['b', 'Added.'],
    ['a', 'Changed.'],
  ]) {
    install({ [`commands/${name}.md`]: text }, box);
    await plugins.load();
    expect((await plugins.runCommand(`/${name}`)).prompt).toBe(text);
  }
});

test('an output style is plain text: a command, or context if the plugin forces it', async () => {
  const { session } = await start({
    [MANIFEST]: { name: 'kit' },
    'output-styles/terse.md': 'Write $0 and !`false` as typed.',
    'output-styles/kind.md': '---\nforce-for-plugin: true\n---\nBe kind.',
  });
  expect(await session.beforeTurn('Hi')).toMatch(/style[^]*Be kind\.$/);
  expect((await session.runCommand('/output-style:terse')).prompt).toMatch(/\$0 and !`false` as/);
});
