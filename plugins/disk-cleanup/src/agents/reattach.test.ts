// Attaching again, over hooks that an earlier version wrote or that the user has touched.
import { World } from '../__fixtures__/world';
import {
  commandsOf,
  editSettings,
  FILES,
  formerCommand,
  settingsOf,
} from './__fixtures__/settings';

const MINE = { hooks: [{ type: 'command', command: 'mine' }] };

test('a hook of version 0.1 is renewed in its place, with its new matcher and name', async () => {
  const world = new World();
  const former = {
    matcher: 'write_file|replace|run_shell_command',
    hooks: [{ type: 'command', command: formerCommand(world, 'gemini'), timeout: 10_000 }],
  };
  world.put(FILES.gemini, JSON.stringify({ hooks: { BeforeTool: [MINE, former, MINE] } }, null, 2));
  await world.cleanup('attach', 'gemini');
  const { BeforeTool, BeforeAgent } = settingsOf(world, 'gemini').hooks;
  expect(BeforeAgent).toMatchObject([{ hooks: [{ name: 'disk-cleanup' }] }]);
  expect(BeforeTool).toEqual([
    MINE,
    { ...BeforeAgent[0], matcher: `${former.matcher}|invoke_agent` },
    MINE,
  ]);
  await world.cleanup('detach', 'gemini');
  expect(settingsOf(world, 'gemini')).toEqual({ hooks: { BeforeTool: [MINE, MINE] } });
});

test('the same in config.yaml, with its comments', async () => {
  const world = new World();
  const ours = `  - command: ${JSON.stringify(formerCommand(world, 'hermes'))} # why\n    matcher: write_file|patch|terminal\n`;
  world.put('config.yaml', `hooks:\n  pre_tool_call:\n${ours}  - command: mine # last\n`);
  await world.cleanup('attach', 'hermes');
  expect(settingsOf(world, 'hermes').hooks.pre_tool_call).toEqual([
    {
      command: commandsOf(world, 'hermes', 'pre_llm_call')[0],
      matcher: 'write_file|patch|terminal|execute_code',
    },
    { command: 'mine' },
  ]);
  expect(world.read('config.yaml')).toMatch(/# why\n[^]*# last\n/);
});

test('a receipt of version 0.1 still restores the bytes, with their byte-order mark', async () => {
  const world = new World();
  const group = {
    hooks: [{ type: 'command', command: formerCommand(world, 'codex'), timeout: 10 }],
  };
  const text = `\n  "hooks": ${JSON.stringify({ Stop: [group] })}\n`;
  const receipt = {
    version: 1,
    file: world.at(FILES.codex),
    createdFile: false,
    createdKeys: ['hooks', 'hooks.Stop'],
    insertions: [{ text, old: '' }],
  };
  world.putAll({
    [FILES.codex]: `\uFEFF{${text}}`,
    'disk-cleanup/agents/codex.json': JSON.stringify(receipt),
  });
  await world.cleanup('attach', 'codex');
  expect(commandsOf(world, 'codex', 'Stop')).toEqual([expect.stringContaining('hook.sh')]);
  await world.cleanup('detach', 'codex');
  expect(world.read(FILES.codex)).toBe('\uFEFF{}');
});

test.each([
  ['a prefix', (command) => `nice ${command}`],
  ['a pipe', (command) => `${command} | tee log`],
  ['a flag', (command) => `${command} --profile work`],
  ['an open quote', (command) => `${command} '`],
])('a command to which the user added %s stays, and is not added again', async (_, edit) => {
  const world = new World();
  await world.cleanup('attach', 'codex');
  const edited = edit(commandsOf(world, 'codex', 'Stop')[0]);
  editSettings(world, 'codex', ({ hooks }) => (hooks.Stop[0].hooks[0].command = edited));
  expect((await world.cleanup('attach', 'codex', '--no-scratch')).out).toMatch(
    /edited the hook for Stop/,
  );
  expect(commandsOf(world, 'codex', 'Stop')).toEqual([edited]);
  expect(commandsOf(world, 'codex', 'SessionEnd')).toEqual([
    expect.not.stringContaining('--scratch'),
  ]);
});

test('a timeout and a matcher that the user changed stay', async () => {
  const world = new World();
  await world.cleanup('attach', 'claude-code');
  editSettings(world, 'claude-code', ({ hooks }) => {
    hooks.PreToolUse[0].matcher = 'Write';
    hooks.PreToolUse[0].hooks[0].timeout = 99;
  });
  const edited = world.read(FILES['claude-code']);
  await world.cleanup('attach', 'claude-code', '--no-scratch');
  expect(world.read(FILES['claude-code'])).toBe(edited.replaceAll(' --scratch', ''));
});
