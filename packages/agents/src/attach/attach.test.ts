import { Sandbox } from '#testing/sandbox';
import { SETTINGS_AGENTS, attach, Attachment, checkHealth, detach, recordEvent } from '../index';

const FILES = {
  hermes: 'config.yaml',
  'claude-code': '../.claude/settings.json',
  codex: '../.codex/hooks.json',
  gemini: '../.gemini/settings.json',
};

/** An owner whose command is `<name> <home>`, and who wants every event before a tool or at a turn's end. */
function attachmentOf(box, agentName, name = 'guard') {
  const agent = SETTINGS_AGENTS.get(agentName);
  const owner = {
    name,
    stateFolder: box.at(name),
    runsHook: (command) => command.includes(`${name} `),
    readCommand: (command) =>
      command.startsWith(`${name} `) ? { home: command.slice(name.length + 1) } : undefined,
  };
  const events = Object.entries(agent.codec.events)
    .filter(([, kind]) => kind === 'before-tool' || kind === 'turn-end')
    .map(([event]) => ({ name: event }));
  return new Attachment(agent, owner, events, box);
}

const attachTo = (box, agent, { name = 'guard', onFailure = 'allow' } = {}) =>
  attach(attachmentOf(box, agent, name), { command: `${name} ${box.home}`, onFailure });

test.each([
  ['hermes', 'hooks: {}  # none\n'],
  ['claude-code', '{ }'],
  ['codex', '{"hooks":null}'],
  ['gemini', '// mine\n{\n\t"a": 1,\n}\n'],
])('%s: two owners share %j, and each removes only its own hooks', async (agent, original) => {
  const box = new Sandbox({ [FILES[agent]]: original });
  await attachTo(box, agent, { name: 'first' });
  const withFirst = box.read(FILES[agent]);
  expect(await attachTo(box, agent, { name: 'second' })).toMatchObject({
    changed: true,
    warnings: [],
  });
  expect(await attachTo(box, agent, { name: 'first' })).toMatchObject({ changed: false });
  await detach(attachmentOf(box, agent, 'second'));
  expect(box.read(FILES[agent])).toBe(withFirst);
  await detach(attachmentOf(box, agent, 'first'));
  expect(box.read(FILES[agent])).toBe(original);
});

test.each(Object.keys(FILES))('%s: the first owner can leave before the second', async (agent) => {
  const box = new Sandbox();
  await attachTo(box, agent, { name: 'first' });
  await attachTo(box, agent, { name: 'second' });
  await detach(attachmentOf(box, agent, 'first'));
  expect(box.read(FILES[agent])).not.toContain('first');
  const second = attachmentOf(box, agent, 'second');
  expect((await second.state()).hooks).toHaveLength(second.events.length);
});

test('onFailure is added to the tool hooks that are already there, and to no others', async () => {
  const box = new Sandbox();
  const written = () => {
    const { PreToolUse, Stop } = JSON.parse(box.read(FILES.codex)).hooks;
    return [PreToolUse, Stop].map(([group]) => group.hooks[0].onFailure);
  };
  await attachTo(box, 'codex');
  expect(written()).toEqual([undefined, undefined]);
  expect((await attachTo(box, 'codex', { onFailure: 'block' })).warnings).toEqual([]);
  expect(written()).toEqual(['block', undefined]);
});

test('an agent that cannot block on a failure gets a warning instead', async () => {
  const box = new Sandbox();
  const { warnings } = await attachTo(box, 'gemini', { onFailure: 'block' });
  expect(warnings).toEqual([{ text: expect.stringContaining('runs the call unchecked') }]);
  expect(box.read(FILES.gemini)).not.toContain('onFailure');
});

test("detach keeps an empty group of the user's in a list that attach made", async () => {
  const box = new Sandbox();
  await attachTo(box, 'codex');
  const settings = JSON.parse(box.read(FILES.codex));
  settings.hooks.Stop.push({ matcher: 'later', hooks: [] });
  box.put(FILES.codex, JSON.stringify(settings));
  await detach(attachmentOf(box, 'codex'));
  expect(JSON.parse(box.read(FILES.codex))).toEqual({
    hooks: { Stop: [{ matcher: 'later', hooks: [] }] },
  });
});

test("detach removes a doubled hook from YAML, and keeps the user's between them", async () => {
  const box = new Sandbox();
  const ours = `  - command: guard ${box.home}\n`;
  box.put('config.yaml', `hooks:\n  pre_tool_call:\n${ours}  - command: mine\n${ours}`);
  await detach(attachmentOf(box, 'hermes'));
  expect(box.read('config.yaml')).toBe('hooks:\n  pre_tool_call:\n  - command: mine\n');
});

test('the health check waits for an event, and returns the command that repairs a missing hook', async () => {
  const box = new Sandbox();
  const attachment = attachmentOf(box, 'codex');
  await attachTo(box, 'codex');
  const { hooks } = await attachment.state();
  expect(checkHealth(attachment, hooks, 'fix it').warnings).toEqual([
    { text: expect.stringContaining('no event yet') },
  ]);
  recordEvent(box.at('guard'), 'codex', 'Stop');
  expect(checkHealth(attachment, hooks, 'fix it')).toEqual({
    servesThisHome: true,
    problems: [],
    warnings: [],
  });

  const { problems } = checkHealth(attachment, hooks.slice(1), 'fix it');
  expect(problems).toEqual([{ text: expect.stringContaining('PreToolUse'), command: 'fix it' }]);
  expect(JSON.stringify(problems)).toMatch(/^\[".* Run: fix it"\]$/);
});
