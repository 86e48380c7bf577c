import { echo, start } from '../__fixtures__/host';

const HOOKS = [
  'on_session_start',
  'pre_llm_call',
  'pre_api_request',
  'post_api_request',
  'api_request_error',
  'pre_tool_call',
  'post_tool_call',
  'transform_terminal_output',
  'transform_tool_result',
  'transform_llm_output',
  'pre_verify',
  'post_llm_call',
  'on_session_end',
  'on_session_finalize',
];

const RECORDER = `
import json
seen = []
def register(ctx):
    for hook in ${JSON.stringify(HOOKS)}:
        ctx.register_hook(hook, lambda hook=hook, **keywords: seen.append([hook, keywords]))
    ctx.register_command("seen", lambda raw: json.dumps(seen))
`;

test('a turn fires the hooks of the Python Hermes, each with its own keywords', async () => {
  const { plugins, session } = await start(RECORDER, { session: { user: 'ann' } });
  await session.beforeTurn('hello', { model: 'm1' });
  await session.beforeModelCall({ model: 'm1', messages: [{ role: 'user', content: 'hello' }] });
  await session.afterModelCall({
    model: 'm1',
    error: Object.assign(new Error('busy'), { status: 429 }),
  });
  await session.afterModelCall({
    model: 'm1',
    usage: { inputTokens: 5, outputTokens: 2 },
    durationMs: 1500,
  });
  await session.runTool('Bash', { command: 'ls' }, () => 'a.txt', { toolCallId: 'c1' });
  await session.runTool('Write', { file_path: 'f', content: '' }, () => ({ done: true }));
  await session.transformReply('hi');
  await session.beforeTurnEnd('hi');
  await session.afterTurn('hi');
  await session.end();

  const seen: [string, object][] = JSON.parse((await plugins.runCommand('/seen')).text);
  const first = Object.fromEntries(seen.toReversed());
  const hello = { role: 'user', content: 'hello' };
  expect(first).toMatchObject({
    on_session_start: { session_id: 's1', platform: 'cli' },
    pre_llm_call: {
      user_message: 'hello',
      is_first_turn: true,
      model: 'm1',
      sender_id: 'ann',
      conversation_history: [hello],
      turn_id: 's1:1',
    },
    pre_api_request: { request_messages: [hello], api_call_count: 1, message_count: 1 },
    api_request_error: { status_code: 429, error: { message: 'busy' } },
    post_api_request: { usage: { input_tokens: 5, total_tokens: 7 }, api_duration: 1.5 },
    pre_tool_call: { tool_name: 'terminal', tool_call_id: 'c1', task_id: 's1' },
    post_tool_call: {
      status: 'ok',
      result: '{"output":"a.txt","exit_code":0}',
      error_message: null,
    },
    transform_terminal_output: { command: 'ls', output: 'a.txt', returncode: 0 },
    transform_llm_output: { response_text: 'hi', model: 'm1' },
    pre_verify: { changed_paths: ['f'], final_response: 'hi', attempt: 0 },
    post_llm_call: {
      assistant_response: 'hi',
      conversation_history: [hello, { role: 'assistant', content: 'hi' }],
    },
    on_session_end: { completed: true, interrupted: false },
    on_session_finalize: { session_id: 's1' },
  });
  expect(seen.slice(-3).map(([hook]) => hook)).toEqual([
    'post_llm_call',
    'on_session_end',
    'on_session_finalize',
  ]);
});

test('context is joined, and a callback that raises is skipped', async () => {
  const { session, log } = await start(`
    async def later(user_message):
        return {"context": user_message.upper()}
    def register(ctx):
        ctx.register_hook("pre_llm_call", lambda: "one")
        ctx.register_hook("pre_llm_call", lambda no_such_keyword: "lost")
        ctx.register_hook("pre_llm_call", lambda: {(1, 2): float("nan")})
        ctx.register_hook("pre_llm_call", later)
  `);
  expect(await session.beforeTurn('two')).toBe('one\n\nTWO');
  expect(log).toEqual([expect.stringMatching(/^error: .*pre_llm_call failed: .*no_such_keyword/)]);
});

test('a prompt section is rendered once for a session, and one that is too long is left out', async () => {
  const { session, plugins, log } = await start(`
    import itertools
    count = itertools.count(1)
    def register(ctx):
        ctx.register_system_prompt_section("b", lambda facts: f"{facts['session_id']} {next(count)}")
        ctx.register_system_prompt_section("a", "Be brief.")
        ctx.register_system_prompt_section("long", "x" * 11, max_chars=10)
  `);
  expect(await session.beforeTurn('1')).toBe('Be brief.\n\ns1 1');
  expect(await session.beforeTurn('2')).toBe('Be brief.\n\ns1 1');
  expect(await (await plugins.startSession({ sessionId: 's2' })).beforeTurn('1')).toBe(
    'Be brief.\n\ns2 2',
  );
  expect(log[0]).toMatch(/^warn: .*"long" is left out/);
});

test('a long context goes to a file, which ends with the session or expires', async () => {
  const { session, box, plugins } = await start(
    'def register(ctx):\n    ctx.register_hook("pre_llm_call", lambda: "a" + "x" * 20000 + "z")',
  );
  const abandoned = `${box.home}/cache/hook-context/${'0'.repeat(32)}`;
  box.put(`${abandoned}/context.txt`, 'x');
  box.sh(`touch -t 200001010000 ${abandoned}`);
  const context = await session.beforeTurn('go');
  const [, file = ''] = /^ax{499}\n.* is in (.+)\.\)\nx{499}z$/.exec(context) ?? [];
  expect(box.read(file)).toHaveLength(20_002);
  await session.end();
  expect(box.exists(file)).toBe(false);
  await plugins.close();
  expect(box.exists(abandoned)).toBe(false);
});

test("forgetUser erases the long context of that user's released conversations, and no other", async () => {
  const { box, plugins } = await start(
    'def register(ctx):\n    ctx.register_hook("pre_llm_call", lambda: "x" * 20000)',
  );
  const files = [];
  for (const user of ['ann', 'ann', 'bob']) {
    const session = await plugins.startSession({ user });
    files.push(/ is in (.+)\.\)/.exec(await session.beforeTurn('go'))?.[1]);
    await session.release();
  }
  await plugins.forgetUser('ann');
  expect(files.map((file) => box.exists(file))).toEqual([false, false, true]);
});

test('a turn with no reply has failed, and pre_verify repeats three times at most', async () => {
  const { session, say } = await start(`
    ends = []
    def register(ctx):
        ctx.register_hook("pre_verify", lambda: {"action": "continue", "message": "Again."})
        ctx.register_hook("on_session_end", lambda completed, failed: ends.append([completed, failed]))
        ctx.register_command("ends", lambda raw: ends)
  `);
  await session.beforeTurn('go');
  await session.runTool('Write', { file_path: 'a', content: '' }, echo);
  let repeats = 0;
  while (await session.beforeTurnEnd('done')) repeats++;
  await session.afterTurn();
  expect([repeats, await say('/ends')]).toEqual([3, '[[False, True]]']);
});

test('pre_verify keeps the agent going only after a turn that changed a file', async () => {
  const { session } = await start(`
    def register(ctx):
        ctx.register_hook("pre_verify", lambda attempt, changed_paths: None if attempt else {"decision": "block", "reason": f"Test {changed_paths}."})
  `);
  await session.beforeTurn('go');
  await session.runTool('Read', { file_path: 'a' }, echo);
  expect(await session.beforeTurnEnd('done')).toBeUndefined();
  const patch = '*** Add File: a\n+x\n*** Update File: old\n*** Move to: new\n';
  await session.runTool('patch', { mode: 'patch', patch }, echo);
  expect(await session.beforeTurnEnd('done')).toBe("Test ['a', 'new', 'old'].");
  expect(await session.beforeTurnEnd('tested')).toBeUndefined();
});

test('a failing pre_api_request does not stop the model call', async () => {
  const { session } = await start(
    'import os\ndef register(ctx):\n    ctx.register_hook("pre_api_request", lambda: os._exit(1))',
  );
  expect(await session.beforeModelCall({ model: 'm', messages: [] })).toMatchObject({
    blocked: false,
  });
});
