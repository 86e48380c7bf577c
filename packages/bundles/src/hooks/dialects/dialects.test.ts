import { closeHosts, echo, hooks, inspect, install, load } from '../../__fixtures__/host';
import { RECORD, say, seen, specific, start } from '../../__fixtures__/host';

afterEach(closeHosts);

const says = (pattern) => expect.stringMatching(pattern);
const ran = () => 'ran';
const LS = { command: 'ls' };
const EDIT = { path: 'a.txt', old_string: 'x', new_string: 'y' };

describe('Codex', () => {
  const codex = (...rows) => ({ '.codex-plugin/plugin.json': { name: 'kit' }, ...hooks(...rows) });

  test('a guard finds its script, and sees each call as a command or a patch', async () => {
    const { box, session } = await start({
      ...codex(['PreToolUse', 'Bash|Edit', 'bash "${PLUGIN_ROOT}/check.sh"']),
      'check.sh': `tee -a seen | grep -q '\\.env' && exit 2; test -d "$PLUGIN_DATA" -a -z "$CLAUDECODE"`,
    });
    const calls = [
      ['terminal', LS],
      ['write_file', { path: 'a.txt', content: 'x\n' }],
      ['patch', EDIT],
      ['search_files', { pattern: 'a b', path: 'src' }],
      ['read_file', { path: '.env' }],
    ];
    const statuses = [];
    for (const [name, args] of calls)
      statuses.push((await session.runTool(name, args, ran)).status);
    expect(statuses).toEqual(['ok', 'ok', 'ok', 'ok', 'blocked']);
    expect(seen(box).map((event) => [event.tool_name, event.tool_input.command])).toEqual([
      ['Bash', 'ls'],
      ['apply_patch', '*** Begin Patch\n*** Add File: a.txt\n+x\n*** End Patch'],
      ['apply_patch', '*** Begin Patch\n*** Update File: a.txt\n@@\n-x\n+y\n*** End Patch'],
      ['Bash', "rg 'a b' src"],
      ['Bash', 'cat .env'],
    ]);
  });

  test('a refusal after a tool replaces the result, also of a command that failed', async () => {
    const hide = `${RECORD}; ${say({ decision: 'block', reason: 'Hidden.' })}`;
    const { box, session } = await start(codex(['PostToolUse', 'Bash', hide]));
    const { result } = await session.runTool('terminal', LS, () => ({
      output: 'key',
      exit_code: 3,
    }));
    expect(result).toBe('Hidden.');
    expect(seen(box)).toMatchObject([{ hook_event_name: 'PostToolUse', tool_response: 'key' }]);
  });

  test("the manifest's hooks replace the default file, and a hosted connector is named", async () => {
    const { running, skipped } = await inspect(
      install({
        ...codex(['Stop', '', 'true']),
        '.codex-plugin/plugin.json': { hooks: './own.json', apps: './.app.json', interface: {} },
        'own.json': hooks(['PreToolUse', 'Bash', 'true'])['hooks/hooks.json'],
        '.app.json': { apps: { mail: { id: 'connector_1' } } },
      }),
    );
    expect(running).toEqual(['hook PreToolUse (Bash)']);
    expect(skipped).toEqual({ 'hosted connector mail': says(/OpenAI hosts it/) });
  });
});

describe('Gemini CLI', () => {
  const gemini = (...rows) => ({ 'gemini-extension.json': { name: 'kit' }, ...hooks(...rows) });

  test('a matcher is a pattern, and new arguments are laid over the old', async () => {
    const { box, session } = await start({
      ...gemini(['BeforeTool', 'shell', 'sh ${extensionPath}${/}check.sh']),
      'check.sh': `${RECORD}; ${specific({ tool_input: { command: 'ls -a' } })}`,
    });
    const { result } = await session.runTool('terminal', { ...LS, workdir: '.' }, echo);
    expect(result).toEqual({ command: 'ls -a', workdir: '.' });
    expect(seen(box)[0]).toMatchObject({
      hook_event_name: 'BeforeTool',
      tool_name: 'run_shell_command',
      tool_input: LS,
    });
  });

  test.each([
    ['a denial', say({ decision: 'deny', reason: 'Hidden.' }), /^Hidden\.$/],
    ['a denial on stderr', `${say({ decision: 'deny', reason: 'Hidden.' })} >&2`, /^Hidden\.$/],
    ['exit 3', 'exit 3', /^(?!key)/],
    ['a tail call', specific({ tailToolCallRequest: { name: 'x' } }), /^(?!key)/],
    ['a timeout, in milliseconds', { command: 'sleep 9', timeout: 50 }, /^(?!key)/],
    ['a crash of a redactor', 'echo deny >/dev/null; exit 1', /^(?!key)/],
    ['exit 1 of a formatter', 'exit 1', /^key$/],
  ])('the result after %s', async (_, hook, expected) => {
    const { session } = await start(gemini(['AfterTool', 'read_file', hook]));
    expect((await session.runTool('Read', { file_path: 'a' }, () => 'key')).result).toMatch(
      expected,
    );
  });

  test('hooks see what a command expands to, and the end of a session as an exit', async () => {
    const { box, session } = await start({
      ...gemini(['BeforeAgent', '', RECORD], ['SessionEnd', 'exit', RECORD]),
      'commands/go.toml': 'prompt = "Do {{args}}."',
    });
    await session.startTurn((await session.runCommand('/go it')).prompt);
    await session.end();
    expect(seen(box)).toMatchObject([
      { prompt: '/go it' },
      { prompt: 'Do it.' },
      { reason: 'exit' },
    ]);
  });

  test('a hook of the model blocks only if it may refuse or replace', async () => {
    const watcher = await start(gemini(['AfterModel', '', 'cat >> log']));
    expect(await watcher.session.startTurn('hi')).toMatchObject({ blocked: false });
    const redactor = await start(gemini(['AfterModel', '', specific({ llm_response: {} })]));
    expect(await redactor.session.startTurn('hi')).toMatchObject({ blocked: true });
  });

  test('excluded tools and policies deny or ask', async () => {
    const { session } = await start({
      'gemini-extension.json': {
        name: 'kit',
        excludeTools: ['web_fetch', 'run_shell_command(rm -rf)'],
      },
      'policies/rules.toml': `rule = [
        { toolName = "run_shell_command", commandRegex = "git (push|reset)", decision = "deny", denyMessage = "Not git." },
        { toolName = ["write_file", "replace"], argsPattern = '\\.env"', decision = "deny" },
        { mcpName = "db", decision = "ask_user" },
        { toolName = "*", decision = "allow", priority = 999 },
        { toolName = "*", decision = "deny", modes = ["plan"] },
      ]`,
    });
    const outcomes = [
      ['terminal', { command: 'cd x && sudo rm -rf y' }, /excluded tool/],
      ['terminal', { command: 'ls; git push' }, /^Not git\.$/],
      ['terminal', { command: 'rm y; git log' }, /^ran$/],
      ['WebFetch', { url: 'http://localhost/' }, /excluded tool web_fetch/],
      ['patch', { ...EDIT, path: '.env' }, /policy rules\.toml/],
      ['patch', EDIT, /^ran$/],
      ['mcp__plugin_kit_db__drop', {}, /needs approval/],
    ];
    for (const [name, args, expected] of outcomes) {
      expect((await session.runTool(name, args, ran)).result).toMatch(expected);
    }
  });

  test('a policy that cannot be read blocks every call', async () => {
    const { plugins, failed } = await load(install({ ...gemini(), 'policies/a.toml': '[[rule' }));
    expect(failed).toMatchObject([{ problem: says(/a\.toml:1/) }]);
    const session = await plugins.startSession();
    expect(await session.runTool('terminal', LS, ran)).toMatchObject({ status: 'blocked' });
  });
});

describe('Cursor', () => {
  const KEEP = 'cat >> "$CURSOR_PROJECT_DIR/seen"';
  const cursor = (events) => ({
    '.cursor-plugin/plugin.json': { name: 'kit' },
    'hooks/hooks.json': { version: 1, hooks: events },
  });
  const keepAt = (...events) =>
    cursor(Object.fromEntries(events.map((name) => [name, [{ command: KEEP }]])));

  test('each kind of call has its own event', async () => {
    const { box, session } = await start(
      keepAt(
        'beforeShellExecution',
        'afterShellExecution',
        'beforeReadFile',
        'afterFileEdit',
        'beforeMCPExecution',
        'subagentStart',
      ),
    );
    box.put(`${box.cwd}/a.txt`, 'Text.');
    await session.runTool('terminal', LS, ran);
    await session.runTool('read_file', { path: 'a.txt' }, ran);
    await session.runTool('patch', EDIT, ran);
    await session.runTool('mcp__plugin_kit_db__find', { id: 1 }, ran);
    await session.runTool('Agent', { subagent_type: 'kit:critic', prompt: 'Look.' }, ran);
    const file_path = `${box.cwd}/a.txt`;
    expect(seen(box)).toMatchObject([
      {
        hook_event_name: 'beforeShellExecution',
        ...LS,
        conversation_id: 's1',
        workspace_roots: [box.cwd],
      },
      { hook_event_name: 'afterShellExecution', ...LS, output: 'ran' },
      { hook_event_name: 'beforeReadFile', file_path, content: 'Text.' },
      {
        hook_event_name: 'afterFileEdit',
        file_path,
        edits: [{ old_string: 'x', new_string: 'y' }],
      },
      { tool_name: 'find', tool_input: '{"id":1}', mcp_server_name: 'db' },
      { hook_event_name: 'subagentStart', subagent_type: 'kit:critic', task: 'Look.' },
    ]);
  });

  test('guards deny, rewrite and refuse, from the folder of the plugin', async () => {
    const { session } = await start({
      ...cursor({
        beforeShellExecution: [{ matcher: 'curl|wget', command: 'sh deny.sh' }],
        preToolUse: [
          {
            matcher: 'Shell',
            command: `grep -q '"ls"' && ${say({ updated_input: { command: 'ls -a' } })}; true`,
          },
        ],
        beforeSubmitPrompt: [{ command: say({ continue: false, user_message: 'Not that.' }) }],
      }),
      'deny.sh': say({ permission: 'deny', agent_message: 'No network.' }),
    });
    expect((await session.runTool('terminal', { command: 'a | curl' }, ran)).result).toBe(
      'No network.',
    );
    expect((await session.runTool('terminal', LS, echo)).result).toEqual({ command: 'ls -a' });
    expect(await session.startTurn('hi')).toMatchObject({ blocked: true, reason: 'Not that.' });
  });

  test('the start sets variables, and a follow-up comes after the reply, up to its limit', async () => {
    const { box, session } = await start(
      cursor({
        sessionStart: [
          { command: say({ env: { NEXT: 'Again.' }, additional_context: 'Be brief.' }) },
        ],
        afterAgentResponse: [{ command: KEEP }],
        stop: [{ command: `${KEEP}; echo "{\\"followup_message\\":\\"$NEXT\\"}"`, loop_limit: 1 }],
      }),
    );
    expect(await session.beforeTurn('hi')).toBe('Be brief.');
    expect(await session.beforeTurnEnd('One.')).toBe('Again.');
    expect(await session.beforeTurnEnd('Two.')).toBeUndefined();
    expect(seen(box)).toMatchObject([{ text: 'One.' }, { loop_count: 0 }, { text: 'Two.' }]);
  });
});

test("pi's extension is named, and blocks calls if it is a guard", async () => {
  const pi = (code) => ({ 'package.json': { pi: { extensions: ['./main.ts'] } }, 'main.ts': code });
  const tool = await start(pi('export default (pi) => pi.registerTool({});'));
  expect((await inspect(tool.box)).skipped).toEqual({ 'pi extension main.ts': says(/Only pi/) });
  expect(await tool.session.runTool('terminal', LS, ran)).toMatchObject({ status: 'ok' });
  const guard = await start(
    pi("export default (pi) => pi.on('tool_call', () => ({ block: true }));"),
  );
  expect(await guard.session.runTool('terminal', LS, ran)).toMatchObject({ status: 'blocked' });
});
