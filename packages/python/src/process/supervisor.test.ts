import { spawnSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { Sandbox, until } from '#testing/sandbox';
import { isRunning, managerIn, plugin, PYTHON, start } from '../__fixtures__/host';

const RUNNER = `
import os, re, signal, sqlite3, subprocess, sys, threading, time
from pathlib import Path
def wait_for(file):
    Path("waiting").touch()
    while not os.path.exists(file):
        time.sleep(0.01)
async def folders_of_task():
    import asyncio
    await asyncio.sleep(0)
    return [os.getcwd(), await asyncio.to_thread(os.getcwd), subprocess.getoutput("pwd -P")]
def register(ctx):
    scope = {**globals(), "ctx": ctx, "database": sqlite3.connect(":memory:"), "sessions": []}
    ctx.register_hook("on_session_start", lambda session_id: scope["sessions"].append(session_id))
    ctx.register_command("do", lambda raw: exec(raw, scope))
    ctx.register_command("get", lambda raw: eval(raw, scope))
    ctx.register_tool("do", "t", {}, lambda args, **_: exec(args["code"], scope) or "done")
    ctx.on_unload(lambda: Path(os.environ["HERMES_HOME"], "unloaded").touch())
`;

/** Runs code in the tool, and cancels it once it has begun. */
async function cancel({ box, session }, code) {
  const controller = new AbortController();
  const marked = `try:\n  Path("begun").touch()\n  ${code}\nfinally:\n  Path("ended").touch()`;
  const outcome = session.runTool('do', { code: marked }, undefined, { signal: controller.signal });
  await until(() => box.exists(`${box.cwd}/begun`));
  controller.abort();
  expect((await outcome).status).toBe('error');
}

test('printing, reading input, sys.exit and a huge result affect only that call', async () => {
  const { say, log } = await start(RUNNER);
  const pid = await say('/get os.getpid()');
  expect(
    await say(
      `/do print('{"id": 3, "result": 1}'); os.write(1, b"\\xff"); os.system("echo child")`,
    ),
  ).toBe('');
  expect(await say('/do input()')).toMatch(/EOFError/);
  expect(await say('/do sys.exit(3)')).toMatch(/SystemExit: 3/);
  expect(await say('/get "x" * 17 * 2**20')).toMatch(/above the limit of 16 MB/);
  expect(await say('/do for _ in range(300): print("flood\\n" * 10000)')).toBe('');
  expect(await say('/get os.getpid()')).toBe(pid);
  expect(log.length).toBeLessThan(1000);
  expect(log).toContainEqual(expect.stringMatching(/^debug: .*child/));
});

test('a line that is printed in pieces is one line of the log', async () => {
  const { say, log, plugins } = await start(RUNNER);
  await say('/do print("one", end="")');
  await say('/do print(" line"); print("no newline", end="")');
  await plugins.close();
  expect(log.filter((line) => /one|line/.test(line))).toEqual([
    expect.stringMatching(/ one line$/),
    expect.stringMatching(/ no newline$/),
  ]);
});

test('a process that dies is replaced, told of open sessions, and leaves no child', async () => {
  const { say } = await start(RUNNER);
  const child = await say('/get subprocess.Popen(["sleep", "600"]).pid');
  expect(await say('/do print("last words"); os._exit(3)')).toMatch(
    /exited with code 3.*last words/,
  );
  expect(await say('/get sessions')).toBe("['s1']");
  expect(isRunning(child)).toBe(false);
});

test.each(['time.sleep(600)', 'while True: print("again")'])(
  'a call that is cancelled in %s is interrupted',
  async (code) => {
    const host = await start(RUNNER);
    await cancel(host, code);
    expect(await host.say('/get 1 + 1')).toBe('2');
    expect(host.box.exists(`${host.box.cwd}/ended`)).toBe(true);
  },
);

test('a call that cannot be interrupted has its process replaced, and the next call works', async () => {
  const host = await start(RUNNER);
  const pid = await host.say('/get os.getpid()');
  await host.say('/do signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())');
  await cancel(host, 'time.sleep(600)');
  expect(await host.say('/get os.getpid()')).toMatch(new RegExp(`^(?!${pid}$)\\d+$`));
  await until(() => !isRunning(pid));
});

test('a long call delays no other, and calls that do not overlap share one thread', async () => {
  const { say, box } = await start(RUNNER);
  const long = say('/do wait_for("go")');
  await until(() => box.exists(`${box.cwd}/waiting`));
  await say('/do Path("go").touch()');
  expect(await long).toBe('');
  expect(await say('/get database.execute("select 1").fetchone()')).toBe('(1,)');
});

describe('while a call from another folder runs', () => {
  async function setUp(code = RUNNER, options = {}) {
    const host = await start(code, options);
    host.box.put('other/');
    const other = await host.plugins.startSession({ cwd: host.box.at('other') });
    await host.say('/get folders_of_task()');
    const first = host.say('/get wait_for("go") or os.getcwd()');
    await until(() => host.box.exists(`${host.box.cwd}/waiting`));
    return { ...host, other, first };
  }

  const canUnshare =
    spawnSync(PYTHON, ['-c', 'import ctypes; exit(ctypes.CDLL(None).unshare(512))']).status === 0;

  (canUnshare ? test : test.skip)(
    'a call, its tasks, its pool and its children run at once in its own',
    async () => {
      const { box, other, first } = await setUp();
      const folder = box.at('other');
      expect((await other.runCommand('/get os.getcwd()')).text).toBe(folder);
      expect((await other.runCommand('/get folders_of_task()')).text).toBe(
        `['${folder}', '${folder}', '${folder}']`,
      );
      box.put(`${box.cwd}/go`);
      expect(await first).toBe(box.cwd);
    },
  );

  test('where threads cannot have folders, a guard waits for its turn and does not time out', async () => {
    const guard = `    sys.modules["hermes_bridge.folders"]._find_unshare = lambda: None
    ctx.register_hook("pre_tool_call", lambda: {"action": "block", "message": os.getcwd()})`;
    const { box, other, first } = await setUp(RUNNER + guard, { entry: '{ hook_timeout: 1 }' });
    const outcome = other.runTool('Bash', { command: 'ls' }, () => 'ran');
    await setTimeout(1200);
    box.put(`${box.cwd}/go`);
    expect([await first, (await outcome).result]).toEqual([box.cwd, box.at('other')]);
  });
});

test('the working folder cannot supply a module', async () => {
  const box = new Sandbox({
    'config.yaml': 'plugins:\n  enabled: [snake]\n',
    ...plugin('snake', RUNNER),
  });
  for (const name of ['json', 'sqlite3', 'planted', 'sitecustomize', 'linecache'])
    box.put(`${box.cwd}/${name}.py`, `open("${box.at('ran')}", "w")`);
  const { plugins } = managerIn(box, { env: { ...box.env, PYTHONPATH: `:.:${box.cwd}` } });
  await plugins.load();
  expect((await plugins.runCommand('/do import planted')).text).toMatch(
    /"planted", which is not installed/,
  );
  expect(box.exists('ran')).toBe(false);
});

test('unloading runs its callbacks, and ends its threads, tasks and children', async () => {
  const { say, plugins, box } = await start(RUNNER);
  await say('/do threading.Thread(target=time.sleep, args=[600]).start()');
  await say(
    '/do import asyncio\nasync def idle():\n  try: await asyncio.sleep(600)\n  finally: Path("cancelled").touch()\nctx.spawn_task(idle())',
  );
  const pids = [
    await say('/get os.getpid()'),
    await say('/get subprocess.Popen(["sleep", "600"]).pid'),
  ];
  await plugins.close();
  expect(pids.filter(isRunning)).toEqual([]);
  expect(box.surviving(['unloaded', `${box.cwd}/cancelled`])).toHaveLength(2);
});

test('a register that hangs is ended at the deadline', async () => {
  const code = 'import os, time\nopen("pid", "w").write(str(os.getpid()))\ntime.sleep(600)';
  const box = new Sandbox({
    'config.yaml': 'plugins:\n  enabled: [snake]\n',
    ...plugin('snake', code),
  });
  const { plugins } = managerIn(box, { timeouts: { load: 2000 } });
  expect((await plugins.load()).failed).toMatchObject([{ name: 'snake', code: 'timeout' }]);
  await until(() => !box.exists(`${box.cwd}/pid`) || !isRunning(box.read(`${box.cwd}/pid`)));
});

describe('a host in a process of its own', () => {
  function host(ending: string) {
    const box = new Sandbox({
      'config.yaml': 'plugins:\n  enabled: [snake]\n',
      ...plugin('snake', RUNNER),
    });
    const from = (name) =>
      JSON.stringify(new URL(`../../../${name}/dist/index.js`, import.meta.url).href);
    box.put(
      'host.mjs',
      `import { PluginManager } from ${from('plugin-discovery')};
      import { python } from ${from('python')};
      const plugins = new PluginManager({ formats: [python({ interpreter: ${JSON.stringify(PYTHON)} })] });
      await plugins.load();
      console.log((await plugins.runCommand('/get os.getpid()')).text);
      ${ending}`,
    );
    return { box, ...box.start([process.execPath, box.at('host.mjs')]) };
  }

  test('ends without close(), and the plugin is still unloaded', async () => {
    const { box, done } = host('');
    const { out, code } = await done;
    expect(code).toBe(0);
    await until(() => !isRunning(out.trim()));
    expect(box.exists('unloaded')).toBe(true);
  });

  test('takes a stuck plugin with it when it is killed', async () => {
    const { box, child, output } = host(
      `await plugins.runCommand('/do signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals()); wait_for("never")');`,
    );
    await until(() => box.exists(`${box.cwd}/waiting`) && output.out);
    expect(isRunning(output.out.trim())).toBe(true);
    child.kill('SIGKILL');
    await until(() => !isRunning(output.out.trim()));
  });
});
