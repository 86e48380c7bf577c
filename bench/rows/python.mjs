// Python plugins: one hook call, many sessions at once, and a listing with Python installed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import { PluginManager } from '../../packages/plugin-discovery/dist/index.js';
import { python } from '../../packages/python/dist/index.js';
import { HERMES, Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const CALLS = 500;
const ECHO = `
import json, sys
for line in sys.stdin:
    print(json.dumps(json.loads(line)), flush=True)`;
const GUARD = `
calls = 0
def check(tool_name, args, **kwargs):
    global calls
    calls += 1
    if tool_name == "terminal" and "sudo" in args["command"]:
        return {"action": "block", "message": "No sudo."}
def register(ctx):
    ctx.register_hook("pre_tool_call", check)
    ctx.register_command("calls", lambda raw: calls)`;
const SESSIONS = 200;
const SLOW_GUARD = `
import os, time
def check(args, **kwargs):
    time.sleep(0.1)
    assert os.path.samefile(".", args["command"])
def register(ctx):
    ctx.register_hook("pre_tool_call", check)`;

async function timeEach(call) {
  const total = await time(async () => {
    for (let count = 0; count < CALLS; count++) await call();
  });
  return total / CALLS;
}

async function hookCall() {
  const home = new Home();
  home.put('plugins/guard/plugin.yaml', 'name: guard\n');
  home.put('plugins/guard/__init__.py', GUARD);
  const { env } = home;
  const plugins = new PluginManager({ env, config: { enabled: ['guard'] }, formats: [python()] });
  await plugins.load();
  const { id: sessionId, cwd } = await plugins.startSession({ cwd: home.user });
  const payload = {
    sessionId,
    cwd,
    toolName: 'terminal',
    toolCallId: 'c',
    args: { command: 'ls' },
  };

  const echo = spawn('python3', ['-I', '-c', ECHO], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  let answer;
  echo.stdout.setEncoding('utf8').on('data', (line) => answer(JSON.parse(line)));
  const bareLine = () =>
    new Promise((resolve) => {
      answer = resolve;
      echo.stdin.write(`${JSON.stringify(payload)}\n`);
    });

  const [rounds, warmUps] = [21, 5];
  const result = await compare(
    rounds,
    () => timeEach(bareLine),
    () => timeEach(() => plugins.emit('pre_tool_call', payload)),
    warmUps,
  );
  assert.equal((await plugins.runCommand('/calls')).text, String((rounds + warmUps) * CALLS));
  echo.stdin.end();
  await plugins.close();
  return result;
}

/** All sessions call a tool at once, and each call passes a guard that takes 0.1 s. */
async function manyFolders() {
  const home = new Home();
  home.put('plugins/guard/plugin.yaml', 'name: guard\n');
  home.put('plugins/guard/__init__.py', SLOW_GUARD);
  const { env } = home;
  const plugins = new PluginManager({ env, config: { enabled: ['guard'] }, formats: [python()] });
  async function callsIn(folderOf) {
    const sessions = await Promise.all(
      range(SESSIONS).map((index) => {
        const cwd = `${home.user}/${folderOf(index)}`;
        fs.mkdirSync(cwd, { recursive: true });
        return plugins.startSession({ cwd });
      }),
    );
    const call = async (session) => {
      const { status } = await session.runTool('Bash', { command: session.cwd }, () => 'ran');
      assert.equal(status, 'ok');
    };
    return () => time(() => Promise.all(sessions.map(call)));
  }
  const result = await compare(7, await callsIn(() => 'all'), await callsIn(String));
  await plugins.close();
  return result;
}

/** The Python Hermes's environment has 200 packages, of which one is a plugin. */
async function list(count) {
  const home = new Home();
  const venv = `${home.path}/hermes-agent/venv`;
  execFileSync('python3', ['-m', 'venv', '--without-pip', venv], { env: home.env });
  const site = `${venv}/lib/${fs.readdirSync(`${venv}/lib`)[0]}/site-packages`;
  for (const index of range(200)) {
    home.put(`${site}/package${index}/__init__.py`);
    home.put(`${site}/package${index}-1.0.dist-info/METADATA`, `Version: 1.0\n`);
    if (index % 5 > 0) continue;
    const group = index === 0 ? 'hermes_agent.plugins' : 'console_scripts';
    home.put(
      `${site}/package${index}-1.0.dist-info/entry_points.txt`,
      `[${group}]\nwheel = package${index}\n`,
    );
  }
  for (const index of range(count)) {
    home.put(
      `plugins/p${index}/plugin.yaml`,
      `name: p${index}\nversion: 1.0.${index}\ndescription: Plugin number ${index}\nhooks:\n  - post_tool_call\n`,
    );
    home.put(`plugins/p${index}/__init__.py`, GUARD);
  }
  const args = [HERMES, 'plugins', 'list'];
  const cold = home.node(args);
  assert.equal(cold.out.match(/^\W*(p\d+|wheel) /gm).length, count + 1);
  return {
    ...(await compare(
      31,
      () => home.node(['-e', '0']).ms,
      () => home.node(args).ms,
    )),
    megabytes: home.peakMegabytes(args),
    note: `first run ${cold.ms.toFixed(0)} ms`,
  };
}

export default [
  { name: 'Python hook, against a bare line of JSON', target: 3, run: hookCall },
  { name: 'Python guard, 200 sessions in 200 folders', target: 3, run: manyFolders },
  { name: 'plugins list, 100 Python plugins', target: 2.5, run: () => list(100) },
  {
    name: 'plugins list, 1,000 Python plugins',
    target: 4,
    maxMegabytes: 100,
    run: () => list(1000),
  },
];
