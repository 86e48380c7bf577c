// Work inside a host.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { createHooks } from 'hookable';
import { PluginManager } from '../../packages/plugin-discovery/dist/index.js';
import { root } from '../../scripts/pnpm.mjs';
import { Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

async function sessionIn(home) {
  const plugins = new PluginManager({
    env: home.env,
    bundled: `${root}/plugins`,
    logger: { warn: console.error, error: console.error },
  });
  await plugins.load();
  return plugins.startSession({ cwd: home.path });
}

async function trackedWrite() {
  const home = new Home();
  await home.track(10_000, 'tmp');
  const session = await sessionIn(home);
  const copy = `${home.user}/copy.json`;
  const flushedCopy = () => {
    const descriptor = fs.openSync(`${copy}.new`, 'w');
    fs.writeFileSync(descriptor, fs.readFileSync(home.ledger));
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
    fs.renameSync(`${copy}.new`, copy);
  };
  const write = (round) =>
    session.runTool('write_file', { path: `test_${round}.py` }, (args) => home.put(args.path));
  const result = await compare(
    101,
    () => time(flushedCopy),
    (round) => time(() => write(round)),
    5,
  );
  assert.equal(JSON.parse(fs.readFileSync(home.ledger, 'utf8')).length, 10_106);
  return result;
}

async function terminalInFullHome() {
  const [empty, full] = [new Home(), new Home()];
  for (const index of range(200_000))
    full.put(`${index % 2 ? 'projects/app' : 'app'}/${index % 2000}/file_${index}`, '');
  full.put('app/package.json', '{}');
  const calls = await Promise.all(
    [empty, full].map(async (home) => {
      const session = await sessionIn(home);
      return () =>
        time(() => session.runTool('terminal', { command: 'ls . projects app' }, () => ''));
    }),
  );
  const result = await compare(301, calls[0], calls[1], 20);
  full.remove();
  return result;
}

async function dispatch() {
  const EVENTS = 20_000;
  let calls = 0;
  const count = () => {
    calls++;
  };
  const countLater = () => {
    calls++;
    return Promise.resolve();
  };
  const handlers = range(10).map((index) => (index % 2 ? countLater : count));
  const hooks = createHooks();
  for (const handler of handlers) hooks.hook('on_turn_end', handler);
  const inline = handlers.map((handler, index) => ({
    manifest: { name: `p${index}` },
    register: (ctx) => ctx.registerHook('on_turn_end', handler),
  }));
  const plugins = new PluginManager({
    env: new Home().env,
    sources: [{ label: 'bench', find: () => inline }],
    config: { enabled: inline.map(({ manifest }) => manifest.name) },
  });
  await plugins.load();

  const payload = { sessionId: 's' };
  const eachEvent = (emit) => async () => {
    await setImmediate();
    const ms = await time(async () => {
      for (let event = 0; event < EVENTS; event++) await emit();
    });
    return ms / EVENTS;
  };
  const result = await compare(
    21,
    eachEvent(() => hooks.callHook('on_turn_end', payload)),
    eachEvent(() => plugins.emit('on_turn_end', payload)),
    3,
  );
  assert.equal(calls, 24 * 2 * EVENTS * 10);
  return result;
}

async function longestHold() {
  const holds = [];
  for (let round = 0; round < 3; round++) {
    const home = new Home();
    const files = await home.track(10_000, 'test');
    const session = await sessionIn(home);
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await sleep(5);
    await session.runCommand('/disk-cleanup quick --all-sessions');
    await sleep(5);
    delay.disable();
    assert.equal(fs.existsSync(path.dirname(files.at(-1))), false);
    holds.push(delay.max / 1e6);
  }
  return { baseline: 50, work: Math.max(...holds), note: 'the worst of 3, against the limit' };
}

export default [
  { name: 'hooks around a tracked write, 10,000 entries', target: 4, run: trackedWrite },
  { name: 'hooks around a command, 200,000 files', target: 2, run: terminalInFullHome },
  { name: 'one event to 10 handlers', target: 2, run: dispatch },
  { name: 'longest hold of the event loop, 10,000 due', target: 1, run: longestHold },
];
