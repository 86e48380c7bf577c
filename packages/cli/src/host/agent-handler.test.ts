import { AGENTS, readLastEvent } from '@hermes/agents';
import { bundles } from '@hermes/bundles';
import { Sandbox } from '#testing/sandbox';
import { AgentHandler } from './agent-handler';
import { readDecisions } from './decision-log';
import { PROBE_REPLY, PROBE_SESSION } from './requests';

const POLICY = (ctx) => {
  ctx.registerHook(
    'pre_user_message',
    ({ userMessage }) => userMessage === 'rude' && { block: 'Be kind.' },
  );
  ctx.registerHook('pre_llm_call', () => 'Be brief.');
  ctx.registerHook('on_subagent_start', () => 'Stay inside.');
  ctx.registerHook('pre_tool_call', ({ effect, args }) => {
    if (effect?.command === 'sudo') return { block: 'No sudo.' };
    if (effect?.command === 'push' || args.name === 'boss') return { ask: 'Really?' };
    if (effect?.command === 'rm') return { args: { ...args, command: 'trash' } };
  });
  ctx.registerHook('transform_tool_result', ({ result }) => {
    if (result.includes('poison')) throw new Error('It choked.');
    return result.replace('sk-123', '[key]');
  });
  ctx.registerHook('pre_turn_end', ({ reply }) => (reply === 'half' ? 'Go on.' : undefined));
  ctx.registerHook('pre_api_request', ({ model, messages }) => {
    const costly = messages.find(({ content }) => content.includes('costly'));
    return costly && { block: `No ${costly.role} for ${model}.` };
  });
  ctx.registerHook('transform_llm_output', ({ reply }) => reply.replace('sk-123', '[key]'));
  ctx.registerHook('on_subagent_stop', ({ reply, subagentType }) =>
    reply.startsWith('half') ? `Go on, ${subagentType}.` : undefined,
  );
  ctx.registerTool({
    name: 'greet',
    description: 'Greets',
    parameters: { anyOf: [{ properties: { name: { type: 'string' } } }] },
    handler: ({ name }) => `Hello ${name} sk-123`,
  });
  ctx.registerCommand({ name: 'ping', description: 'Pings', handler: ({ raw }) => `pong ${raw}` });
  ctx.registerCommand({
    name: 'plan',
    description: 'Plans',
    handler: () => ({ prompt: 'Plan it.' }),
  });
};

const handlers: AgentHandler[] = [];
afterEach(() => Promise.all(handlers.splice(0).map((handler) => handler.close())));

/** A handler in this process, with a policy and a plugin that records the hooks. */
function attach(
  agentName,
  { followsCrash = false, world = new Sandbox(), enabled = 'policy, spy', ...options } = {},
) {
  world.put('config.yaml', `plugins:\n  enabled: [${enabled}]\n${options.config ?? ''}`);
  world.put('attach/');
  const seen: [string, Record<string, unknown>][] = [];
  const spy = (ctx) => {
    for (const hook of [
      'on_session_start',
      'pre_tool_call',
      'post_tool_call',
      'pre_compact',
      'on_subagent_stop',
      'on_turn_end',
      'on_session_end',
    ])
      ctx.registerHook(hook, (payload) => void seen.push([hook, payload]), { observer: true });
  };
  const plugins = [
    { manifest: { name: 'policy' }, register: POLICY },
    { manifest: { name: 'spy' }, register: spy },
  ];
  const host = {
    folder: world.at('attach'),
    agentPid: process.pid,
    followsCrash,
    protects: [],
    blockingMs: [],
    protect: (words) => (host.protects = words),
    allowBlocking: (ms) => (host.blockingMs.push(ms), () => undefined),
  };
  const agent = AGENTS.get(agentName);
  const handler = new AgentHandler({ ...agent, ...options.agent }, host, {
    home: world.home,
    env: world.env,
    formats: [bundles()],
    sources: [{ label: 'test', find: () => plugins }],
  });
  handlers.push(handler);
  const post = async (name, json, cwd = world.cwd) => {
    const input = Buffer.from(JSON.stringify(json));
    const { signal } = new AbortController();
    return JSON.parse(
      await handler.handle({ words: [agentName, name], cwd, input, signal, park() {} }),
    );
  };
  const send = (name, fields = {}, cwd?) => post(name, { session_id: 's', ...fields }, cwd);
  return {
    world,
    host,
    send,
    bash: (command, fields = {}) =>
      send('PreToolUse', { tool_name: 'Bash', tool_input: { command }, ...fields }),
    request: (request) => post('request', request),
    seen: (hook) => seen.filter(([name]) => name === hook).map(([, payload]) => payload),
  };
}

const output = (fields) => ({ hookSpecificOutput: expect.objectContaining(fields) });
const denial = (reason) =>
  output({ permissionDecision: 'deny', permissionDecisionReason: expect.stringMatching(reason) });

test('a call is blocked, asked about or rewritten, and is never granted', async () => {
  const { bash, send, seen, world } = attach('claude-code');
  expect(await bash('ls', { tool_use_id: 'a', cwd: '/moved' })).toEqual({});
  expect(await bash('sudo')).toEqual(denial('No sudo.'));
  expect(await bash('push')).toEqual(
    output({ permissionDecision: 'ask', permissionDecisionReason: 'policy: Really?' }),
  );
  expect(await bash('rm')).toEqual({
    hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput: { command: 'trash' } },
  });
  expect(seen('pre_tool_call')[0]).toMatchObject({
    cwd: '/moved',
    codingAgent: { name: 'claude-code' },
  });

  // The agent sends nothing for a call that the user refuses.
  await send('Stop');
  expect(seen('post_tool_call').map(({ args }) => args.command)).toEqual([
    'sudo',
    'ls',
    'push',
    'trash',
  ]);
  expect(readLastEvent(world.at('attach'), 'claude-code')?.name).toBe('Stop');
  const verdicts = readDecisions(world.home, 'decisions').map(({ verdict }) => verdict);
  expect(verdicts).toEqual(['blocked', 'asked', 'changed']);
});

test("a result is changed or withheld in the tool's own shape, also with no event before it", async () => {
  const { send, seen, world } = attach('claude-code');
  const after = (stdout, tool_use_id) =>
    send('PostToolUse', { tool_name: 'Bash', tool_use_id, tool_response: { stdout, stderr: '' } });
  expect(await after('fine', 'a')).toEqual({});
  for (const id of ['b', 'b'])
    expect(await after('is sk-123', id)).toEqual(
      output({ updatedToolOutput: { stdout: 'is [key]', stderr: '' } }),
    );
  const { stdout } = (await after('poison sk-123', 'c')).hookSpecificOutput.updatedToolOutput;
  expect(stdout).toMatch(/withheld/);
  expect(seen('post_tool_call').map(({ toolCallId }) => toolCallId)).toEqual(['a', 'b', 'c']);
  expect(stdout + JSON.stringify(world.snapshot('attach'))).not.toContain('sk-123');
});

test('calls with no id pair by their rewritten arguments, and a question with no dialog is a denial', async () => {
  const { send, seen } = attach('gemini', { agent: { asksBy: () => undefined } });
  const call = (command) => ({ tool_name: 'run_shell_command', tool_input: { command } });
  for (const command of ['ls', 'rm']) await send('BeforeTool', call(command));
  for (const command of ['trash', 'ls']) await send('AfterTool', call(command));
  const ids = (hook) => seen(hook).map(({ toolCallId }) => toolCallId);
  expect(ids('post_tool_call')).toEqual(ids('pre_tool_call').reverse());
  expect(await send('BeforeTool', call('push'))).toEqual({
    decision: 'deny',
    reason: expect.stringMatching(/nobody to ask/),
  });
  expect(
    await send('BeforeTool', { tool_name: 'invoke_agent', tool_input: { prompt: 'Look.' } }),
  ).toEqual(output({ tool_input: { prompt: 'Look.\n\nStay inside.' } }));
});

test('a turn gets context and memories, can be refused or made to go on, and a command calls no model', async () => {
  const { send, seen } = attach('codex', { config: 'memory:\n  provider: notes\n' });
  const prompt = (text) => send('UserPromptSubmit', { prompt: text });
  expect(await prompt('rude')).toEqual({ decision: 'block', reason: 'Be kind.' });
  expect(JSON.stringify(await prompt('/ping a b'))).toMatch(/"pong a b"/);
  expect(await prompt('/plan')).toEqual(
    output({ additionalContext: expect.stringMatching(/Plan it\./) }),
  );
  expect(await prompt('/usr/bin holds my giraffe')).toEqual(
    output({ additionalContext: 'Be brief.' }),
  );
  expect(await send('SubagentStart')).toEqual(output({ additionalContext: 'Stay inside.' }));
  expect(await send('Stop', { last_assistant_message: 'half' })).toEqual({
    decision: 'block',
    reason: 'Go on.',
  });
  expect(await send('Stop', { last_assistant_message: 'whole' })).toEqual({});
  expect(seen('on_turn_end')).toHaveLength(2);
  expect(await prompt('where is the giraffe')).toEqual(
    output({ additionalContext: 'Be brief.\n\nFrom memory:\n- /usr/bin holds my giraffe' }),
  );
});

test("the guards see a relayed call once, by the tool's own name, whether or not a hook ran", async () => {
  const { send, request, seen } = attach('codex');
  const event = { tool_name: 'mcp__hermes__greet', tool_input: { name: 'Ada' }, tool_use_id: 'a' };
  const greet = () => request({ type: 'call-tool', name: 'greet', args: { name: 'Ada' } });
  const answer = { content: [{ type: 'text', text: 'Hello Ada [key]' }], isError: false };
  await send('PreToolUse', event);
  expect(await greet()).toEqual(answer);
  expect(await send('PostToolUse', { ...event, tool_response: answer })).toEqual({});
  expect(await greet()).toEqual(answer);
  for (const hook of ['pre_tool_call', 'post_tool_call'])
    expect(seen(hook)).toMatchObject([
      { toolName: 'greet', toolCallId: 'a' },
      { toolName: 'greet' },
    ]);
});

test("a tool is listed with a schema that models' APIs take", async () => {
  const { tools } = await attach('codex').request({ type: 'list' });
  expect(tools[0].inputSchema).toEqual({
    type: 'object',
    properties: { name: { type: 'string' } },
  });
});

test("a question goes to its session's relay, and only a yes allows the call", async () => {
  const { bash, request } = attach('codex');
  const { version } = await request({ type: 'wait', canAsk: true });
  const wait = (sessionId) => request({ type: 'wait', version, canAsk: true, sessionId });
  void wait('another');
  for (const isApproved of [true, false]) {
    const answer = bash('push');
    const { question } = await wait('s');
    expect(question.message).toMatch(/Really\?[^]*"push"/);
    await request({ type: 'reply', id: question.id, isApproved });
    expect(await answer).toEqual(isApproved ? {} : denial('did not approve'));
  }
});

test('enabling, editing and breaking a plugin take effect at the next call, and clients are told what to refuse', async () => {
  const { bash, request, host, world } = attach('claude-code', { enabled: 'spy' });
  const guard = (reason) =>
    `export default (ctx) => { ctx.registerHook('pre_tool_call', () => ({ block: '${reason}' }), { timeoutMs: 42000 });
      ctx.registerTool({ name: 't', description: 'T', parameters: {}, handler() {} }); };`;
  expect([await bash('ls'), host.protects]).toEqual([{}, []]);
  const news = request({ type: 'wait', ...(await request({ type: 'wait' })) });

  world.plugin('plugins/late', guard('First.'));
  world.put('config.yaml', 'plugins:\n  enabled: [late]\n');
  expect([await bash('ls'), host.protects]).toEqual([denial('First.'), ['before-tool']]);
  expect(host.blockingMs).toContain(42_000);
  expect(await news).toEqual({ version: expect.any(String) });
  world.put('plugins/late/index.mjs', guard('Second one.'));
  expect(await bash('ls')).toEqual(denial('Second one.'));

  world.put('config.yaml', 'plugins: [');
  expect(await bash('ls')).toEqual({
    ...denial('Second one.'),
    systemMessage: expect.stringMatching(/config\.yaml/),
  });
  expect(await bash('ls')).toEqual(denial('Second one.'));
});

test('after a crash the session resumes and the user is told, and an event that trails the end resumes nothing', async () => {
  const { bash, send, seen } = attach('claude-code', { followsCrash: true });
  expect(await bash('ls')).toEqual({
    systemMessage: expect.stringMatching(/resumed this session/),
  });
  await send('SessionEnd');
  await send('PostToolUse', { tool_name: 'Bash' });
  await send('Stop');
  expect(await send('SessionStart', { session_id: 'new', source: 'clear' })).toEqual({});
  await send('SessionStart', { source: 'resume' });
  expect(seen('on_session_start').map(({ sessionId, resumed }) => [sessionId, resumed])).toEqual([
    ['s', true],
    ['new', undefined],
    ['s', true],
  ]);
});

test('each project has its own manager, and a session stays with its first', async () => {
  const { send, seen, world } = attach('codex');
  await send('SessionStart');
  await send('SessionStart', { session_id: 'other' }, world.tmp);
  await send('SessionEnd', {}, world.tmp);
  expect(seen('on_session_start').map(({ cwd }) => cwd)).toEqual([world.cwd, world.tmp]);
  expect(seen('on_session_end').map(({ cwd }) => cwd)).toEqual([world.cwd]);
});

test('a bundle that the agent runs itself is left out with a word, and a probe runs nothing', async () => {
  const world = new Sandbox({ 'plugins/twin/.claude-plugin/plugin.json': '{"name":"twin"}' });
  const agent = { ownPlugins: () => ['twin', 'spy'] };
  const { bash, send, request, seen } = attach('claude-code', {
    world,
    agent,
    enabled: 'twin, spy',
  });
  expect(await bash('ls', { session_id: PROBE_SESSION })).toEqual(denial(PROBE_REPLY));
  expect([seen('on_session_start'), readLastEvent(world.at('attach'), 'claude-code')]).toEqual([
    [],
    undefined,
  ]);
  expect(await send('SessionStart')).toEqual({
    systemMessage: expect.stringMatching(/leaves out "twin"/),
  });
  expect(await request({ type: 'list' })).toMatchObject({
    plugins: [{ name: 'spy' }],
    leftOut: ['twin'],
  });
});

describe('a guard of model calls', () => {
  const blocked = (text) =>
    expect.stringMatching(`"policy" blocked the call of the model: ${text}`);

  test('stops the turn where the agent announces the call, and no plugin makes it go on', async () => {
    const { send, host } = attach('claude-code');
    const request = (content) =>
      send('ModelRequest', { model: 'm', messages: [{ role: 'user', content }] });
    await send('UserPromptSubmit', { prompt: 'costly' });
    expect(await request('cheap')).toEqual({});
    expect(await request('costly')).toEqual({
      decision: 'block',
      reason: blocked('No user for m.'),
    });
    expect(await send('Stop', { last_assistant_message: 'half' })).toEqual({});
    expect(host.protects).toEqual(expect.arrayContaining(['before-model', 'reply']));
  });

  test('gets the results that Gemini CLI leaves out of a request, until they have passed', async () => {
    const { send } = attach('gemini');
    const request = (...messages) => send('BeforeModel', { llm_request: { model: 'm', messages } });
    expect((await request({ role: 'model', content: 'costly' })).reason).toEqual(
      blocked('No assistant'),
    );
    expect(await request()).toEqual({});
    await send('AfterTool', { tool_name: 'read_file', tool_response: { llmContent: 'costly' } });
    expect(await request()).toEqual({ decision: 'deny', reason: blocked('No tool') });
    await send('BeforeAgent', { prompt: 'Again.' });
    expect((await request()).reason).toEqual(blocked('No tool'));
  });

  test('gets each message and result in Codex, and its block holds for the turn', async () => {
    const { send, bash } = attach('codex');
    expect(await send('UserPromptSubmit', { prompt: 'costly', model: 'm' })).toEqual({
      decision: 'block',
      reason: blocked('No user for m.'),
    });
    await send('UserPromptSubmit', { prompt: 'cheap' });
    expect(await bash('ls')).toEqual({});
    expect(await send('PostToolUse', { tool_name: 'Bash', tool_response: 'costly' })).toEqual({
      decision: 'block',
      reason: blocked('No tool'),
    });
    expect(await bash('ls')).toEqual(denial('No tool'));
    await send('UserPromptSubmit', { prompt: 'cheap' });
    expect(await bash('ls')).toEqual({});
  });

  test('makes a failed host refuse the events that stand in for the call', async () => {
    const world = new Sandbox();
    world.plugin(
      'plugins/budget',
      "export default (ctx) => { ctx.registerHook('pre_api_request', () => {}); };",
    );
    const { send, host } = attach('codex', { world, enabled: 'budget' });
    await send('SessionStart');
    expect(host.protects).toEqual(['before-model', 'turn-start', 'after-tool']);
  });
});

test('a module learns what plugins check, and gets a changed reply, also after the end', async () => {
  const plain = attach('claude-code', { enabled: 'spy' });
  expect(await plain.request({ type: 'model-hooks' })).toEqual({
    seesRequests: false,
    changesReplies: false,
  });
  const { send, request } = attach('claude-code');
  expect(await request({ type: 'model-hooks' })).toEqual({
    seesRequests: true,
    changesReplies: true,
  });
  await send('SessionEnd');
  expect(await send('ModelReply', { last_assistant_message: 'It is sk-123.' })).toEqual(
    output({ updatedToolOutput: 'It is [key].' }),
  );
});

test('a subagent is made to go on at most 8 times, and a helper of the agent never', async () => {
  const { send, seen } = attach('claude-code');
  const stop = (agent_id, agent_type) =>
    send('SubagentStop', { agent_id, agent_type, last_assistant_message: 'half' });
  expect(await stop('summary', '')).toEqual({});
  for (let count = 0; count < 8; count++)
    expect(await stop('a', 'reader')).toEqual({ decision: 'block', reason: 'Go on, reader.' });
  expect((await stop('b', 'writer')).reason).toBe('Go on, writer.');
  expect(await stop('a', 'reader')).toEqual({});
  expect(seen('on_subagent_stop').at(-1)).toMatchObject({ subagentId: 'a', continuations: 8 });
});

test("where a subagent ends with its call, the instruction joins the call's redacted result", async () => {
  const { send, seen } = attach('gemini');
  const { reason } = await send('AfterTool', {
    tool_name: 'invoke_agent',
    tool_input: { agent_name: 'reader' },
    tool_response: { llmContent: 'half sk-123' },
  });
  expect(reason).toMatch(/^half \[key\]\n\n.*Go on, reader\.$/);
  expect(seen('on_subagent_stop')).toMatchObject([{ reply: 'half [key]' }]);
});

test.each([
  ['codex', 'PreCompact', ['auto', 'manual']],
  ['gemini', 'PreCompress', ['manual']],
])('plugins hear of the compactions that %s really makes', async (agent, name, heard) => {
  const { send, seen } = attach(agent);
  for (const trigger of ['auto', 'manual']) expect(await send(name, { trigger })).toEqual({});
  expect(seen('pre_compact').map(({ trigger }) => trigger)).toEqual(heard);
});

test('in Copilot CLI a session belongs to the project, and not to the folder where hooks start', async () => {
  const { send, seen, world } = attach('copilot');
  process.env.COPILOT_PROJECT_DIR = world.cwd;
  await send('sessionStart', { sessionId: 's' }, world.at('attach'));
  delete process.env.COPILOT_PROJECT_DIR;
  expect(seen('on_session_start')).toMatchObject([{ cwd: world.cwd }]);
});
