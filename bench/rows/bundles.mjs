// Claude Code plugins: a hook beside starting its command directly, and sessions beside a server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { bundles } from '../../packages/bundles/dist/index.js';
import { PluginManager } from '../../packages/plugin-discovery/dist/index.js';
import { Home } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const DENY = '{"decision":"block","reason":"No sudo."}';
const ARGS = { command: 'sudo ls' };

async function oneHook(rounds, command, script) {
  const home = new Home();
  const root = `${home.path}/plugins/guard`;
  const group = { matcher: 'Bash', hooks: [{ type: 'command', command }] };
  home.put(`${root}/hooks/hooks.json`, JSON.stringify({ hooks: { PreToolUse: [group] } }));
  home.put(`${root}/guard`, script);
  const options = { env: home.env, cwd: home.user, config: { enabled: ['guard'] } };
  const plugins = new PluginManager({ ...options, formats: [bundles()] });
  const session = await plugins.startSession();

  async function directly() {
    const env = { ...home.env, CLAUDE_PLUGIN_ROOT: root };
    const child = spawn('/bin/sh', ['-c', command], { cwd: home.user, env });
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    child.stdin.end(`${JSON.stringify({ tool_name: 'Bash', tool_input: ARGS })}\n`);
    await once(child, 'close');
    assert.equal(JSON.parse(output).reason, 'No sudo.');
  }
  async function throughManager() {
    assert.equal((await session.runTool('terminal', ARGS, () => 'ran')).result, 'No sudo.');
  }

  const result = await compare(
    rounds,
    () => time(directly),
    () => time(throughManager),
    10,
  );
  await plugins.close();
  return result;
}

async function endSessions(end) {
  const home = new Home();
  const code = new URL('../../packages/bundles/src/__fixtures__/server.cjs', import.meta.url);
  const calc = { command: process.execPath, args: [fileURLToPath(code)] };
  home.put(`${home.path}/plugins/kit/.mcp.json`, JSON.stringify({ calc }));
  const options = { env: home.env, cwd: home.user, config: { enabled: ['kit'] } };

  /** Times `end` on that many sessions of a new manager. */
  async function timeOf(count) {
    const plugins = new PluginManager({ ...options, formats: [bundles()] });
    const sessions = [];
    while (sessions.length < count) sessions.push(await plugins.startSession());
    const sum = await sessions[0].runTool('mcp__plugin_kit_calc__add', { a: 1, b: 2 });
    assert.equal(sum.result, '3');
    const ms = await time(async () => {
      await end(plugins, sessions);
      // V8 puts a collection off until the event loop polls, if it can. A small batch would pay for none.
      await setImmediate();
      await setImmediate();
    });
    assert(sessions.every(({ isEnded }) => isEnded));
    await plugins.close();
    return ms;
  }

  // Only one batch of 200 in five causes a garbage collection, so their median would pay for none.
  async function meanOfTen() {
    let sum = 0;
    for (let batch = 0; batch < 10; batch++) sum += await timeOf(200);
    return sum / 10;
  }
  return compare(11, meanOfTen, () => timeOf(2000));
}

async function endOneByOne(_, sessions) {
  for (const session of sessions) await session.end();
}

export default [
  {
    name: 'ending 2,000 sessions beside an MCP server',
    target: 12,
    run: () => endSessions(endOneByOne),
  },
  {
    name: 'ending 2,000 sessions through close()',
    target: 12,
    run: () => endSessions((plugins) => plugins.close()),
  },
  {
    name: 'one Claude Code hook, a shell script',
    target: 1.2,
    run: () => oneHook(501, 'sh "${CLAUDE_PLUGIN_ROOT}/guard"', `grep -q sudo && echo '${DENY}'`),
  },
  {
    name: 'one Claude Code hook, a Node script',
    target: 1.2,
    run: () =>
      oneHook(
        51,
        'node "${CLAUDE_PLUGIN_ROOT}/guard"',
        `if (require('fs').readFileSync(0).includes('sudo')) console.log('${DENY}');`,
      ),
  },
];
