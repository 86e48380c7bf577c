import fs from 'node:fs';
import { parse as parseJsonc } from 'jsonc-parser';
import { CLEANUP, obeyingModes } from '#testing/sandbox';
import { World } from '../__fixtures__/world';
import { commandsOf, editSettings, FILES, moveTo, settingsOf } from './__fixtures__/settings';

const JSON_WITH_COMMENTS = `// mine\r\n{\r\n\t"key": "sk-secret", /* why */\r\n\t"hooks": {\r\n\t\t"SessionStart": [\r\n\t\t\t{"hooks":[{"type":"command","command":"mine"}]} // keep\r\n\t\t],\r\n\t},\r\n}`;
const YAML_WITH_HOOKS =
  '# mine\nkey: sk-secret\nhooks:\n  pre_tool_call:\n  - command: mine   # keep\n# end\n';

function expectOnlyAdded(before, after) {
  let at = 0;
  for (const character of after) if (before.startsWith(character, at)) at += character.length;
  expect(before.slice(at)).toBe('');
}

test.each([
  ['gemini', JSON_WITH_COMMENTS],
  ['claude-code', '{}'],
  ['claude-code', '\uFEFF{\n}\n'],
  ['claude-code', '{"key":"sk-secret","hooks":{"Stop":[]}}'],
  ['codex', '{\n  "key": 1 // sk-secret\n}\n'],
  ['codex', ''],
  ['codex', '\uFEFF'],
  ['hermes', '\uFEFFmodel: x\n'],
  ['hermes', YAML_WITH_HOOKS],
  ['hermes', 'hooks:\nmodel: x'],
  ['hermes', 'hooks: {}\r\n'],
])(
  '%s with %j: attach only adds, twice is once, and detach restores the bytes',
  async (agent, original) => {
    const file = FILES[agent];
    const world = new World({ [file]: original });
    const { code, out } = await world.cleanup('attach', agent, '--allow-scratch');
    expect({ code, out }).toEqual({
      code: 0,
      out: expect.stringMatching(/^disk-cleanup is now attached[^]*scratch folder[^]*approve/),
    });
    const attached = world.read(file);
    expectOnlyAdded(original, attached);
    const { hooks } = settingsOf(world, agent);
    expect(Object.keys(hooks).length).toBeGreaterThanOrEqual(5);
    expect(out + world.read(`disk-cleanup/agents/${agent}.json`)).not.toContain('sk-secret');

    expect((await world.cleanup('attach', agent)).out).toMatch(/already attached/);
    expect(world.read(file)).toBe(attached);
    await world.cleanup('attach', agent, '--no-scratch');
    expect(world.read(file)).not.toMatch(/scratch|hermes-session/);
    await world.cleanup('detach', agent);
    expect(world.read(file)).toBe(original);
  },
);

test.each([
  ['gemini', JSON_WITH_COMMENTS],
  ['claude-code', '{\n  "key": "sk-secret"\n}\n'],
  ['hermes', YAML_WITH_HOOKS],
  ['hermes', 'key: sk-secret\n'],
  ['hermes', 'key: sk-secret\nhooks:\n'],
  ['codex', '{"key":"sk-secret","hooks":null}'],
  ['codex', '{\n "key": "sk-secret", "hooks": { "Stop": [] } /* c */\n}'],
])('%s: detach keeps what the user changed in between (%#)', async (agent, original) => {
  const file = FILES[agent];
  const world = new World({ [file]: original });
  await world.cleanup('attach', agent);
  world.put(file, world.read(file).replace('sk-secret', 'a-new-key'));
  await world.cleanup('detach', agent);
  expect(world.read(file)).toBe(original.replace('sk-secret', 'a-new-key'));
});

test("detach keeps a user's hook that was put into our group", async () => {
  const world = new World();
  await world.cleanup('attach', 'codex');
  const settings = JSON.parse(world.read(FILES.codex));
  settings.hooks.Stop[0].hooks.push({ type: 'command', command: 'mine' });
  world.put(FILES.codex, JSON.stringify(settings, null, 2));
  await world.cleanup('detach', 'codex');
  expect(JSON.parse(world.read(FILES.codex))).toEqual({
    hooks: { Stop: [{ hooks: [{ type: 'command', command: 'mine' }] }] },
  });
});

test('detach keeps a comment inside our block, and a command that the user added to', async () => {
  const world = new World();
  await world.cleanup('attach', 'codex');
  world.put(
    FILES.codex,
    world
      .read(FILES.codex)
      .replace('"Stop": [', '"Stop": [ // mine')
      .replace('"/bin/sh', '"notify; /bin/sh'),
  );
  await world.cleanup('detach', 'codex');
  expect(world.read(FILES.codex)).toMatch(/notify; [^]*\/\/ mine/);
  expect(Object.keys(parseJsonc(world.read(FILES.codex)).hooks)).toEqual(['SessionStart']);
});

test("detach says which of the user's hooks Codex will stop trusting", async () => {
  const mine = { hooks: [{ type: 'command', command: 'mine' }] };
  const world = new World({ [FILES.codex]: JSON.stringify({ hooks: { Stop: [mine] } }) });
  await world.cleanup('attach', 'codex');
  editSettings(world, 'codex', ({ hooks }) => hooks.PreToolUse.push(mine));
  const { warnings } = JSON.parse((await world.cleanup('detach', 'codex', '--json')).out);
  expect(warnings).toEqual([expect.stringMatching(/hooks for PreToolUse have moved.*\/hooks/)]);
});

test('detach removes a file that attach made', async () => {
  const world = new World();
  await world.cleanup('attach', 'codex');
  await world.cleanup('detach', 'codex');
  expect(world.exists(FILES.codex)).toBe(false);
});

test.each([
  ['claude-code', '{\n  "a": 1 "b": 2 }', [], 1, /settings\.json:2:10: comma expected/],
  ['claude-code', '{ "permissions": { "allow": 1 } }', [], 1, /permissions\.allow must be a list/],
  ['codex', '[]', [], 1, /must be a map of settings/],
  ['codex', '{}', ['--no-scratch', '--allow-scratch'], 2, /cannot be used with/],
  ['claude-code', '{ "hooks": { "Stop": "x" } }', [], 1, /hooks\.Stop must be a list/],
  ['hermes', 'h: &h [{ command: y }]\nhooks:\n  pre_tool_call: *h\n', [], 1, /is an alias/],
  ['hermes', 'hooks: [', [], 1, /config\.yaml:1:/],
  ['gemini', '{}', ['--dry-run'], 0, /would be attached/],
])('attach %s to %j %j writes nothing', async (agent, text, flags, exitCode, message) => {
  const world = new World({ [FILES[agent]]: text });
  const before = world.snapshot();
  const { code, out, err } = await world.cleanup('attach', agent, ...flags);
  expect(code).toBe(exitCode);
  expect(out + err).toMatch(message);
  expect(world.snapshot()).toEqual(before);
});

test.each(['user', 'base'])(
  'the command pins an odd home in the %s folder, needs no PATH, and never blocks',
  async (where) => {
    const world = new World();
    world.home = world.env.HERMES_HOME = `${world[where]}/it's my $HOME`;
    world.put('./');
    await world.cleanup('attach', 'hermes');
    const [command] = commandsOf(world, 'hermes', 'pre_tool_call');
    const send = (name, env = {}) =>
      world.run(['/bin/sh', '-c', command], {
        env: { HERMES_HOME: world.cwd, ...env },
        input: JSON.stringify({
          hook_event_name: name,
          session_id: 's',
          tool_name: 'terminal',
          tool_input: { command: 'touch $HERMES_HOME/test_a' },
        }),
      });
    await send('pre_tool_call', { PATH: '/nowhere' });
    world.put('test_a');
    const launcher = 'disk-cleanup/bin/run.sh';
    world.put(launcher, world.read(launcher).replace(process.execPath, '/upgraded/node'));
    await send('post_tool_call', { NODE_OPTIONS: '--require /missing.js' });
    expect(world.trackedPaths()).toEqual(['test_a']);
    for (const file of ['run', 'runtime', 'hook.sh']) {
      fs.rmSync(world.at(`disk-cleanup/bin/${file}`), { recursive: true });
      expect(await send('pre_tool_call')).toEqual({ code: 0, out: '', err: '' });
    }
  },
);

test.each(['[disk-cleanup]', `'["a","disk-cleanup"]'`])(
  'attach hermes warns of the Python cleaner in %s',
  async (list) => {
    const world = new World({ 'config.yaml': `plugins:\n  enabled: ${list}\n` });
    expect((await world.cleanup('attach', 'hermes')).out).toMatch(
      /Warning: disk-cleanup is in plugins\.enabled/,
    );
  },
);

test('the command works, and detach is exact, where the user’s folder has another path', async () => {
  const world = new World({ [FILES['claude-code']]: '{}' });
  await world.cleanup('attach', 'claude-code');
  expect(world.read(FILES['claude-code'])).not.toContain(world.user);
  moveTo(world, { user: `${world.base}/elsewhere` });
  const [command] = commandsOf(world, 'claude-code', 'SessionStart');
  const input = '{"hook_event_name":"SessionStart","session_id":"s"}';
  expect((await world.run(['sh', '-c', command], { input })).out).toMatch(/throw-away/);
  await world.cleanup('detach', 'claude-code');
  expect(world.read(FILES['claude-code'])).toBe('{}');
});

test('for a read-only settings file, attach prints what to add, and that works', async () => {
  const file = FILES['claude-code'];
  const world = new World({ [file]: '{}' });
  fs.chmodSync(world.at(file), 0o444);
  const attach = [process.execPath, CLEANUP, 'attach', 'claude-code', '--allow-scratch'];
  const { code, out } = await world.run(obeyingModes(attach));
  expect({ code, out }).toEqual({ code: 1, out: expect.stringContaining('read-only') });
  expect(world.read(file)).toBe('{}');
  fs.chmodSync(world.at(file), 0o644);
  world.put(file, /^\{$[^]*^\}$/m.exec(out)?.[0]);
  expect((await world.run(attach)).out).toMatch(/already attached/);
});

test('attach refuses a home that is a project, and writes nothing', async () => {
  const world = new World({ Makefile: '' });
  const before = world.snapshot();
  expect((await world.cleanup('attach', 'codex')).err).toMatch(/will not work in/);
  expect(world.snapshot()).toEqual(before);
});

test('a UTF-16 settings file keeps its encoding, and gets its bytes back', async () => {
  const original = Buffer.from('\uFEFF{\n  "key": "é"\n}\n', 'utf16le');
  const world = new World({ [FILES.codex]: original });
  await world.cleanup('attach', 'codex');
  expect(fs.readFileSync(world.at(FILES.codex), 'utf16le')).toMatch(/^\uFEFF\{[^]*"hooks"/);
  await world.cleanup('detach', 'codex');
  expect(fs.readFileSync(world.at(FILES.codex))).toEqual(original);
});
