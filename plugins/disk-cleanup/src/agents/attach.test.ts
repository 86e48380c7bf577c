import fs from 'node:fs';
import fc from 'fast-check';
import { parse as parseJsonc } from 'jsonc-parser';
import YAML from 'yaml';
import { seeded } from '#testing/seeded';
import { appendJson, removeJson } from './json-edits';
import { World } from '../__fixtures__/world';

const FILES = {
  hermes: 'config.yaml',
  'claude-code': '../.claude/settings.json',
  codex: '../.codex/hooks.json',
  gemini: '../.gemini/settings.json',
};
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
  '%s with %j: attach only adds, twice is once, and detach gives the bytes back',
  async (agent, original) => {
    const file = FILES[agent];
    const world = new World({ [file]: original });
    const { code, out } = await world.cleanup('attach', agent);
    expect({ code, out }).toEqual({
      code: 0,
      out: expect.stringMatching(/\+ hooks\.[^]*session_scratch is on[^]*approve/),
    });
    const attached = world.read(file);
    expectOnlyAdded(original, attached);
    const { hooks } =
      agent === 'hermes' ? YAML.parse(attached) : parseJsonc(attached.replace('\uFEFF', ''));
    expect(Object.keys(hooks).length).toBeGreaterThanOrEqual(5);
    expect(out + world.read(`disk-cleanup/agents/${agent}.json`)).not.toContain('sk-secret');

    expect((await world.cleanup('attach', agent)).out).toMatch(/already attached/);
    expect(world.read(file)).toBe(attached);
    await world.cleanup('attach', agent, '--no-scratch');
    expect(world.read(file)).toBe(attached.replaceAll(' --scratch', ''));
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

test('a file that attach made goes with detach', async () => {
  const world = new World();
  await world.cleanup('attach', 'codex');
  await world.cleanup('detach', 'codex');
  expect(world.exists(FILES.codex)).toBe(false);
});

test.each([
  ['claude-code', '{\n  "a": 1 "b": 2 }', [], 1, /settings\.json:2:10: comma expected/],
  ['claude-code', '{ "hooks": { "Stop": "x" } }', [], 1, /hooks\.Stop must be a list/],
  ['hermes', 'h: &h [{ command: y }]\nhooks:\n  pre_tool_call: *h\n', [], 1, /is an alias/],
  ['hermes', 'hooks: [', [], 1, /config\.yaml:1:/],
  ['gemini', '{}', ['--dry-run'], 0, /Would add to/],
])('attach %s to %j %j writes nothing', async (agent, text, flags, exitCode, message) => {
  const world = new World({ [FILES[agent]]: text });
  const before = world.snapshot();
  const { code, out, err } = await world.cleanup('attach', agent, ...flags);
  expect(code).toBe(exitCode);
  expect(out + err).toMatch(message);
  expect(world.snapshot()).toEqual(before);
});

test('the written command pins the home, bears odd paths and an empty PATH, and never blocks', async () => {
  const world = new World();
  world.home = world.env.HERMES_HOME = `${world.user}/it's my $HOME`;
  world.put('./');
  await world.cleanup('attach', 'hermes');
  const [{ command }] = YAML.parse(world.read('config.yaml')).hooks.pre_tool_call;
  const send = (name, line = command, env = {}) =>
    world.run(['/bin/sh', '-c', line], {
      env: { HERMES_HOME: world.cwd, ...env },
      input: JSON.stringify({
        hook_event_name: name,
        session_id: 's',
        tool_name: 'terminal',
        tool_input: { command: 'touch $HERMES_HOME/test_a' },
      }),
    });
  await send('pre_tool_call', command, { PATH: '/nowhere' });
  world.put('test_a');
  await send('post_tool_call', command.replace(process.execPath, '/upgraded/node'));
  expect(world.trackedPaths()).toEqual(['test_a']);
  world.sh('rm disk-cleanup/bin/hook.cjs');
  expect(await send('pre_tool_call')).toEqual({ code: 0, out: '', err: '' });
});

test.each(['[disk-cleanup]', `'["a","disk-cleanup"]'`])(
  'attach hermes warns of the Python cleaner in %s',
  async (list) => {
    const world = new World({ 'config.yaml': `plugins:\n  enabled: ${list}\n` });
    expect((await world.cleanup('attach', 'hermes')).out).toMatch(
      /Warning: disk-cleanup is in plugins\.enabled/,
    );
  },
);

test('doctor tells who is attached, the last event, and an old bundle', async () => {
  const world = new World();
  await world.cleanup('attach', 'codex');
  expect(await world.cleanup('doctor')).toMatchObject({
    code: 0,
    out: expect.stringMatching(
      /hermes +not attached[^]*codex +attached +no event yet[^]*up to date/,
    ),
  });
  await world.hook('codex', { hook_event_name: 'Stop', session_id: 's' });
  world.put('disk-cleanup/bin/hook.cjs', 'old');
  expect(await world.cleanup('doctor')).toMatchObject({
    code: 1,
    out: expect.stringMatching(
      /last event 0 min ago \(Stop\)[^]*out of date\. Run: hermes-disk-cleanup attach codex/,
    ),
  });
  await world.cleanup('attach', 'codex');
  expect((await world.cleanup('doctor')).code).toBe(0);
});

test('property: adding to any JSON and taking it out again gives the text back', () => {
  const layout = fc.constantFrom(0, 1, 2, 4, '\t');
  fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.jsonValue(), { minKeys: 1 }),
      layout,
      (data, indent) => {
        const before = JSON.stringify(data, null, indent);
        const after = appendJson(before, ['hooks', 'Stop'], { command: 'x' }, 'f');
        expect(JSON.parse(after)).toEqual({
          ...JSON.parse(before),
          hooks: { Stop: [{ command: 'x' }] },
        });
        expect(removeJson(after, ['hooks'], 'f')).toBe(before);
      },
    ),
    seeded(200),
  );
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
