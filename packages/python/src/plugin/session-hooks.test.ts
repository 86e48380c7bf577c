import { managerIn, start } from '../__fixtures__/host';

const RECORDER = `
import json, os
seen = []
def turn(turn_id, is_first_turn, conversation_history):
    return f"{turn_id} {is_first_turn} {len(conversation_history)}"
def register(ctx):
    ctx.register_system_prompt_section("pid", lambda _: str(os.getpid()))
    ctx.register_hook("pre_llm_call", turn)
    for hook in ["on_session_start", "on_session_finalize", "subagent_start", "subagent_stop"]:
        ctx.register_hook(hook, lambda hook=hook, **keywords: seen.append([hook, keywords]))
    ctx.register_command("seen", lambda raw: json.dumps(seen))
`;
const seenBy = async (plugins) => JSON.parse((await plugins.runCommand('/seen')).text);

test('a released conversation goes on in another process, with its turns and its sections', async () => {
  const { box, plugins, session } = await start(RECORDER);
  const first = await session.beforeTurn('hello');
  expect(first).toMatch(/^\d+\n\ns1:1 True 1$/);
  await session.afterTurn('hi');
  await session.release();

  const other = managerIn(box).plugins;
  const resumed = await other.startSession({ sessionId: 's1', resumed: true });
  expect(await resumed.beforeTurn('again')).toBe(`${parseInt(first)}\n\ns1:2 False 3`);
  await resumed.end();
  expect(await seenBy(plugins)).toMatchObject([['on_session_start', {}]]);
  expect(await seenBy(other)).toMatchObject([['on_session_finalize', {}]]);
  expect(box.sh(`grep -rl hello ${box.home} || true`)).toBe('');
});

test('a released conversation is stored without the secrets in it', async () => {
  const { box, plugins, session } = await start(RECORDER);
  box.put('.env', 'API_TOKEN=made-up-4711-value');
  await plugins.reload();
  await session.beforeTurn('Use made-up-4711-value');
  await session.release();
  const stored = box.sh(`cat ${box.home}/plugin-data/.store/*.json`);
  expect(stored).toContain('"content":"Use [secret API_TOKEN]"');
  expect(stored).not.toContain('4711-value');
});

test("a subagent's start and stop are reported", async () => {
  const { plugins } = await start(RECORDER);
  const subagent = { sessionId: 's1', subagentId: 'c1', subagentType: 'review:reviewer' };
  await plugins.emit('on_subagent_start', subagent);
  await plugins.emit('on_subagent_stop', { ...subagent, reply: 'Fine.' });
  const ids = { parent_session_id: 's1', child_session_id: 'c1', child_role: 'review:reviewer' };
  expect((await seenBy(plugins)).slice(1)).toMatchObject([
    ['subagent_start', ids],
    ['subagent_stop', { ...ids, child_summary: 'Fine.' }],
  ]);
});
