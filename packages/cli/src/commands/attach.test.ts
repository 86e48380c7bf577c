// The built binary, and the modules that it writes, with stand-ins for the agents that load them.
import fs from 'node:fs';
import { REPO, Sandbox } from '#testing/sandbox';

const AGENTS = ['claude-code', 'codex', 'gemini', 'copilot', 'opencode', 'pi'];

function userWithPlugins() {
  const world = new Sandbox({
    'config.yaml': 'plugins:\n  enabled: [native]\n',
    '../.claude/settings.json': '{\n\t"model" : "mine"\n}',
  });
  fs.cpSync(`${REPO}scripts/agents/plugins`, world.at('plugins'), { recursive: true });
  return world;
}

/** Runs code in a process that has imported an agent's module, and returns what it prints. */
async function inAgent(world, file, code) {
  world.put(`${world.base}/module.mjs`, world.read(file));
  const script = `import * as module from '${world.base}/module.mjs';
    const print = (value) => console.log(JSON.stringify(value));
    ${code}`;
  const { out, err } = await world.run(world.script(script));
  expect(err).toBe('');
  return JSON.parse(out);
}

test('a dry run and a wrong name write nothing', async () => {
  const world = userWithPlugins();
  const before = world.snapshot();
  const [dry, typo, unnamed, bare] = await Promise.all([
    world.hermes('attach', '--dry-run', ...AGENTS),
    world.hermes('attach', 'pi', 'claude'),
    world.hermes('attach'),
    world.hermes('detach'),
  ]);
  expect(dry.out.match(/would be attached/g)).toHaveLength(6);
  expect(typo).toMatchObject({ code: 2, err: expect.stringContaining('claude-code') });
  expect(unnamed).toMatchObject({ code: 2, err: expect.stringContaining('attach --yes') });
  expect(bare).toMatchObject({ code: 2, err: expect.stringContaining('--all') });
  expect(world.snapshot()).toEqual(before);
});

test('the modules enforce the plugins, offers follow the config, and detach leaves nothing', async () => {
  const world = userWithPlugins();
  const before = world.snapshot('../.claude');
  world.put('../.codex/config.toml', 'broken');
  const attached = await world.hermes('attach', 'codex', 'claude-code', 'opencode', 'pi');
  expect(attached).toMatchObject({ code: 1, err: expect.stringContaining('not valid TOML') });
  expect(attached.out.match(/is now attached/g)).toHaveLength(3);

  const skill = 'attach/claude-code/plugin/skills/tidy/SKILL.md';
  expect(world.exists(skill)).toBe(false);
  await world.hermes('plugins', 'enable', 'bundle');
  expect(world.read(skill)).toContain('The steps of the skill.');

  const claude = inAgent(
    world,
    'attach/claude-code/plugin/hooks/hermes.js',
    `const { execFileSync } = await import('node:child_process');
    const [hooks, seen] = [{}, []];
    module.register((name, hook) => ((hooks[name] = hook), { catch() {} }));
    const $ = {
      process: { run: async ([file, ...args], { stdin }) => ({ stdout: execFileSync(file, args, { input: stdin, encoding: 'utf8' }) }) },
      session: { id: async () => 's', cwd: async () => process.cwd() },
      command: { list: async () => [{ name: 'tidy' }], register: async ({ name }) => seen.push(name) },
      clock: { after: (_, work) => work() },
      prompt: { submit: async ({ text }) => seen.push(text) },
    };
    await hooks['session.start']($, {}, () => {});
    seen.sort();
    await hooks['command.run']($, { command: 'sum-up', args: 'pears' });
    const failed = async () => ({ isError: true, text: 'bad sk-made-up1' });
    print([...seen, await hooks['tool.call']($, { tool: 'Bash', tool_use_id: '1', command: 'x' }, failed)]);`,
  );
  expect(await claude).toEqual([
    'careful',
    'hermes-tidy',
    'sum-up',
    expect.stringContaining('The prompt of the command, for pears.'),
    { deny: 'bad [hidden]' },
  ]);

  const openCode = inAgent(
    world,
    'attach/opencode/hermes.js',
    `const hooks = module.Hermes({ client: {}, directory: process.cwd() });
    const call = (callID) => ({ tool: 'bash', sessionID: 's', callID });
    const config = { command: { tidy: 'mine' } };
    await hooks.config(config);
    const before = (id, args) => hooks['tool.execute.before'](call(id), { args }).then(() => args, String);
    const result = { output: 'sk-made-up1', metadata: { output: 'sk-made-up1' } };
    await hooks['tool.execute.after'](call('3'), result);
    const info = { role: 'user', sessionID: 's' };
    const state = { status: 'error', input: {}, error: 'sk-made-up2' };
    await hooks['experimental.chat.messages.transform']({}, { messages: [{ info, parts: [{ ...call('4'), state }] }] });
    const costly = { messages: [{ info, parts: [{ text: 'over budget' }] }] };
    const reply = { text: 'So blunt.' };
    await hooks['experimental.text.complete'](info, reply);
    print([
      config.command.tidy,
      Object.keys(config.agent),
      await before('1', { command: 'touch for-native' }),
      await before('2', { command: 'touch original' }),
      result,
      state.error,
      reply.text,
      await hooks['experimental.chat.messages.transform']({}, costly).catch(String),
    ]);`,
  );
  expect(await openCode).toEqual([
    'mine',
    ['reader'],
    'Error: The native guard says no.',
    { command: 'touch rewritten' },
    { output: '[hidden]', metadata: { output: '[hidden]' } },
    '[hidden]',
    'So polite.',
    expect.stringContaining('The budget is spent.'),
  ]);

  const piEvents = () =>
    inAgent(
      world,
      'attach/pi/hermes.js',
      `const handlers = [];
      module.default({ on: (name, handler) => handlers.push([name, handler]) });
      print(handlers.length === 1 ? handlers[0][1]() : handlers.map(([name]) => name));`,
    );
  expect(await piEvents()).toEqual(expect.arrayContaining(['tool_call', 'tool_result']));
  world.put('attach/runtime/current/dist/pi-extension.cjs', 'broken(');
  expect(await piEvents()).toEqual({ block: true, reason: expect.stringContaining('attach pi') });

  // A host runs this when it finds that its package has been upgraded.
  const module = world.read('attach/opencode/hermes.js');
  world.put('attach/opencode/hermes.js', '// An older version.');
  const host = `${REPO}packages/cli/dist/host.cjs`;
  await world.run([process.execPath, host, 'renew', world.at('attach')]);
  expect(world.read('attach/opencode/hermes.js')).toBe(module);

  expect(await world.hermes('detach', '--all')).toMatchObject({ code: 0 });
  expect(world.snapshot('../.claude')).toEqual(before);
  const gone = ['../.pi', '../.config', 'attach/pi', 'attach/hook.sh', 'attach/runtime'];
  expect(world.surviving(gone)).toEqual([]);
}, 60_000);

test("Claude Code's module checks each model call and whole reply, and refuses if the host dies", async () => {
  const world = new Sandbox({ 'config.yaml': 'plugins:\n  enabled: [strict]\n' });
  world.plugin(
    'plugins/strict',
    `export default (ctx) => {
      const check = (text) => (text === 'fatal' ? process.exit(1) : text);
      ctx.registerHook('pre_api_request', ({ messages }) => check(messages[0].content) === 'no' && { block: 'No.' });
      ctx.registerHook('transform_llm_output', ({ reply }) => check(reply).replace('secret', '***'));
    };`,
  );
  await world.hermes('attach', 'claude-code');
  const shown = await inAgent(
    world,
    'attach/claude-code/plugin/hooks/hermes.js',
    `const { execFileSync } = await import('node:child_process');
    const hooks = {};
    module.register((name, hook) => ((hooks[name] = hook), { catch() {} }));
    const run = async ([file, ...args], { stdin }) => ({ stdout: execFileSync(file, args, { input: stdin, encoding: 'utf8' }) });
    async function step(content, ...pieces) {
      const session = { id: async () => 's', messages: async () => [{ role: 'user', content }] };
      const model = async function* () {
        for (const [kind, index, text] of pieces) yield { kind, index, text };
      };
      const shown = [];
      for await (const { kind, text } of hooks['turn.step']({ process: { run }, session }, { model: 'm' }, model))
        shown.push(text ?? kind);
      return shown;
    }
    print([
      await step('yes', ['thinking', 0, 'secret'], ['text', 1, 'a sec'], ['text', 1, 'ret'], ['tool', 2]),
      await step('no', ['text', 0, 'sent']),
      await step('fatal', ['text', 0, 'sent']),
      await step('yes', ['text', 0, 'fatal']),
    ]);`,
  );
  expect(shown).toEqual([
    ['***', 'a ***', 'tool'],
    [expect.stringMatching(/"strict" blocked .*No\.$/), 'stop'],
    [expect.stringContaining('could not check this call, so it is blocked'), 'stop'],
    [expect.stringContaining('could not check this reply, so it is withheld')],
  ]);
});
