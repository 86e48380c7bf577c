import { start } from '../__fixtures__/host';

const RUNNER = `
import json, os
from hermes_cli.config import *
def register(ctx):
    scope = {**globals(), "ctx": ctx}
    ctx.register_command("do", lambda raw: exec(raw, scope))
    ctx.register_command("get", lambda raw: json.dumps(eval(raw, scope)))
`;

const CONFIG = `# Mine.
token:   \${TOKEN}   # secret
hosts: ['\${TOKEN}']
old: 1
plugins:
  enabled: [snake]
`;

test('get_config reads settings, then the older key, and set_config changes one value', async () => {
  const { say, box } = await start(RUNNER, {
    entry: '{ settings: { retry: { times: 2 }, none: null }, config: { old: x } }',
  });
  const before = box.read('config.yaml');
  expect(
    await say(
      '/get [ctx.get_config(key, 9) for key in ("retry.times", "old", "none", "absent.key")]',
    ),
  ).toBe('[2, "x", null, 9]');
  await say('/do ctx.set_config("retry.times", 3)');
  expect(box.read('config.yaml')).toBe(before.replace('times: 2', 'times: 3'));
  await say('/do os._exit(0)');
  expect(await say('/get ctx.get_config("retry")')).toBe('{"times": 3}');
  for (const key of ['model.name', '../other', 'a..b'])
    expect(await say(`/do ctx.set_config("${key}", 1)`)).toMatch(/ValueError/);
});

test("save_config writes only what the plugin changed, and no variable's value", async () => {
  const { say, box } = await start(RUNNER, {
    files: { 'config.yaml': CONFIG, '.env': 'TOKEN=hunter2\n' },
  });
  await say('/do config = load_config()');
  expect(
    await say('/get [cfg_get(config, "token"), cfg_get(config, "old", "deeper", default=0)]'),
  ).toBe('["[secret TOKEN]", 0]');
  box.put('config.yaml', `${CONFIG}added: meanwhile\n`);
  expect(
    await say(
      '/do config["hosts"].append("b"); del config["old"]; config["mine"] = {"on": True}; save_config(config)',
    ),
  ).toBe('');

  const saved = box.read('config.yaml');
  expect(saved).toContain('# Mine.\ntoken:   ${TOKEN}   # secret\n');
  expect(saved).not.toContain('hunter2');
  await say('/do save_config({"part": 1})');
  expect(JSON.parse(await say('/get load_config()'))).toEqual({
    token: '[secret TOKEN]',
    hosts: ['[secret TOKEN]', 'b'],
    plugins: { enabled: ['snake'] },
    added: 'meanwhile',
    mine: { on: true },
    part: 1,
  });
  await say('/do save_env_value("OTHER", "x")');
  expect(box.read('.env')).toBe('TOKEN=hunter2\nOTHER=x\n');
});

test("state is stored in the Python Hermes's own file, and a damaged one is not overwritten", async () => {
  const { say, box } = await start(RUNNER);
  const file = `plugin-data/agent-plugin-snake-${await say('/get __import__("hashlib").sha256(b"snake").hexdigest()[:8]').then(JSON.parse)}/state.json`;
  await say('/do ctx.state.set("count", 1)');
  expect(await say('/do ctx.state.set("big", "x" * 11 * 2**20)')).toMatch(/limit of 10 MB/);
  expect(JSON.parse(box.read(file))).toEqual({ count: 1 });
  expect(await say('/get [ctx.state.get("count"), ctx.state.get("absent", 2)]')).toBe('[1, 2]');

  box.put(file, '{"count": 1');
  expect(await say('/do ctx.state.set("count", 2)')).toMatch(/state\.json is not JSON/);
  expect(box.read(file)).toBe('{"count": 1');
});
