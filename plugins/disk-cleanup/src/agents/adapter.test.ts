import fs from 'node:fs';
import { settle, World } from '../__fixtures__/world';
import { expectGone, FakeAgent, folderIn } from './__fixtures__/fake-agent';

const contextOf = (answer) => answer.hookSpecificOutput?.additionalContext;
const claude = (world, options = {}) =>
  new FakeAgent(world, 'claude-code', { program: 'claude', ...options });

/** Starts a session of Claude Code or Codex that writes one file in its scratch folder. */
async function sessionWithFile(agent, id) {
  const file = `${folderIn(contextOf(await agent.send('SessionStart', id)))}/probe.py`;
  const call = { tool_name: 'Bash', tool_input: { command: `touch ${file}` }, tool_use_id: 'c1' };
  await agent.send('PreToolUse', id, call);
  agent.world.put(file);
  await agent.send('PostToolUse', id, call);
  return file;
}

test.each(['claude-code', 'codex', 'gemini'])(
  'events captured from %s trash the litter and keep the rest',
  async (agent) => {
    const world = new World();
    const lines = fs.readFileSync(new URL(`__fixtures__/${agent}.jsonl`, import.meta.url), 'utf8');
    const made: string[] = [];
    let scratch = '';
    for (const line of lines.trim().split('\n')) {
      const text = line.replaceAll('{PROJECT}', world.cwd).replaceAll('{SCRATCH}', scratch);
      const { hook_event_name: name, tool_input: input } = JSON.parse(text);
      const { out, err } = await world.hook(agent, text, '--scratch');
      expect(err).toBe('');
      scratch ||= out && folderIn(contextOf(JSON.parse(out)));
      if (/^(PreToolUse|BeforeTool)$/.test(name)) {
        made.push(input.file_path ?? /(?:Add File: |> ')([^\n']+)/.exec(input.command)?.[1]);
        world.put(made.at(-1));
      }
      if (/^(Stop|AfterAgent)$/.test(name)) expect(world.surviving(made)).toEqual(made);
    }
    expect(made).toEqual([
      `${world.cwd}/test_wanted.py`,
      `${scratch}/probe.py`,
      `${scratch}/failed.txt`,
    ]);
    await expectGone(world, scratch);
    expect(world.surviving(made)).toEqual([`${world.cwd}/test_wanted.py`]);
  },
);

describe("the agent's process", () => {
  test("a killed agent's litter goes at the next start, and an idle agent's stays", async () => {
    const world = new World();
    const [idle, killed] = [claude(world), claude(world)];
    const [stays, goes] = [
      await sessionWithFile(idle, 'idle'),
      await sessionWithFile(killed, 'killed'),
    ];
    await killed.kill();
    await claude(world).send('SessionStart', 'next');
    await expectGone(world, goes);
    expect(world.exists(stays)).toBe(true);
  });

  test('a parent with another name may be a wrapper, so its exit ends nothing', async () => {
    const world = new World();
    const wrapper = claude(world, { program: 'my-hook-runner' });
    const file = await sessionWithFile(wrapper, 's');
    await wrapper.kill();
    await claude(world).send('SessionStart', 'next');
    await world.cleanup('quick');
    expect(world.exists(file)).toBe(true);
  });
});

test('the notice for the user waits for a start that shows it, and comes once', async () => {
  const world = new World();
  const first = claude(world);
  const file = await sessionWithFile(first, 's');
  expect(await first.send('SessionEnd', 's')).toEqual({});
  await expectGone(world, file);
  await world.cleanup('quick');
  const lineAt = async (agent, id) => (await agent.send('SessionStart', id)).systemMessage;
  expect(await lineAt(claude(world, { args: ['--print'] }), 'a')).toBeUndefined();
  expect(await lineAt(new FakeAgent(world, 'codex', { args: ['exec'] }), 'b')).toBeUndefined();
  expect(await lineAt(first, 'c')).toMatch(/hermes-disk-cleanup restore/);
  expect(await lineAt(first, 'd')).toBeUndefined();
});

test('a subagent of Claude Code is told of its parent’s folder', async () => {
  const agent = claude(new World());
  const sentence = contextOf(await agent.send('SessionStart', 's'));
  expect(await agent.send('SubagentStart', 's', { agent_id: 'a1' })).toEqual({
    hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext: sentence },
  });
});

test("Gemini CLI is told of the folder at BeforeAgent, and its subagent in the call's prompt", async () => {
  const world = new World();
  const gemini = new FakeAgent(world, 'gemini', { flag: '--scratch-in-home' });
  expect(await gemini.send('SessionStart', 's')).toEqual({});
  const sentence = contextOf(await gemini.send('BeforeAgent', 's'));
  expect(folderIn(sentence)).toContain(world.at('disk-cleanup/scratch/'));
  const call = {
    tool_name: 'invoke_agent',
    tool_input: { agent_name: 'generalist', prompt: 'Look.' },
  };
  const { hookSpecificOutput } = await gemini.send('BeforeTool', 's', call);
  expect(hookSpecificOutput.tool_input).toEqual({
    agent_name: 'generalist',
    prompt: `Look.\n\n${sentence}`,
  });
});

test.each([
  ['codex', 'Bash', false],
  ['claude-code', 'Monitor', true],
])(
  '%s: what a %s call makes after it has returned is found',
  async (name, tool_name, hasAfterEvent) => {
    const world = new World();
    const agent = new FakeAgent(world, name);
    const call = {
      tool_name,
      tool_input: { command: 'sleep 9; touch ~/.hermes/test_late' },
      tool_use_id: 'c1',
    };
    await agent.send('PreToolUse', 's', call);
    if (hasAfterEvent) await agent.send('PostToolUse', 's', call);
    await agent.send('Stop', 's');
    await settle();
    world.put('test_late');
    await agent.send('SessionEnd', 's');
    await expectGone(world, 'test_late');
  },
);
