// The manager's own costs.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { PluginManager } from '../../packages/plugin-discovery/dist/index.js';
import { root } from '../../scripts/pnpm.mjs';
import { Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

/** Closes a manager that has disk-cleanup and this many sessions, each with one throw-away file. */
async function closeWith(count) {
  const home = new Home();
  const plugins = new PluginManager({ env: home.env, bundled: `${root}/plugins` });
  for (const index of range(count)) {
    const session = await plugins.startSession({ cwd: home.path });
    await session.runTool('write_file', { path: `test_${index}.py` }, ({ path }) => home.put(path));
  }
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const ms = await time(() => plugins.close());
  await sleep(5);
  delay.disable();
  assert.deepEqual(
    fs.readdirSync(home.path).filter((name) => name.startsWith('test_')),
    [],
  );
  return { ms, longestHold: delay.max / 1e6 };
}

async function close() {
  const holds = [];
  const result = await compare(
    3,
    async () => (await closeWith(100)).ms,
    async () => {
      const { ms, longestHold } = await closeWith(1000);
      holds.push(longestHold);
      return ms;
    },
    0,
  );
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { ...result, megabytes, note: `longest hold ${Math.max(...holds).toFixed(0)} ms` };
}

async function guardedCall() {
  const CALLS = 5000;
  const args = { path: 'a.txt', content: 'x'.repeat(1_000_000) };
  const guards = range(10).map((index) => ({
    manifest: { name: `p${index}` },
    register: (ctx) => ctx.registerHook('pre_tool_call', () => undefined),
  }));
  const plugins = new PluginManager({
    env: new Home().env,
    sources: [{ label: 'bench', find: () => guards }],
    config: { enabled: guards.map(({ manifest }) => manifest.name) },
  });
  const session = await plugins.startSession();
  const eachCall = (given) => async () => {
    const ms = await time(async () => {
      for (let call = 0; call < CALLS; call++) await session.runTool('write_file', given, () => '');
    });
    return ms / CALLS;
  };
  return compare(11, eachCall({ ...args, content: 'x' }), eachCall(args));
}

export default [
  { name: 'close() with 1,000 sessions, against 100', target: 12, maxMegabytes: 300, run: close },
  { name: '1 MB write past 10 guards, against 1 byte', target: 2, run: guardedCall },
];
