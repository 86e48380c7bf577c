// Whole processes, against `node -e 0`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { CLEANUP, HERMES, Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const ROUNDS = 31;
const againstNode = (home, work) => compare(ROUNDS, () => home.node(['-e', '0']).ms, work);

async function list(count) {
  const home = new Home();
  for (const index of range(count)) {
    home.put(
      `plugins/p${index}/plugin.yaml`,
      `name: p${index}\nversion: 1.0.${index}\ndescription: Plugin number ${index}\nhooks:\n  - post_tool_call\n`,
    );
    home.put(`plugins/p${index}/index.js`, 'export default () => {};');
  }
  const args = [HERMES, 'plugins', 'list'];
  const cold = home.node(args);
  assert.equal(cold.out.match(/ user$/gm).length, count);
  return {
    ...(await againstNode(home, () => home.node(args).ms)),
    megabytes: home.peakMegabytes(args),
    note: `first run ${cold.ms.toFixed(0)} ms`,
  };
}

/** A call is two processes, and the slower of them counts. */
async function hook(home, callFor, act = () => undefined) {
  return againstNode(home, (round) => {
    const event = {
      session_id: 's',
      cwd: home.path,
      extra: { tool_call_id: `call-${round}` },
      ...callFor(round),
    };
    const send = (name) =>
      home.node([CLEANUP, 'hook', 'hermes'], JSON.stringify({ hook_event_name: name, ...event }))
        .ms;
    const before = send('pre_tool_call');
    act(event.tool_input);
    return Math.max(before, send('post_tool_call'));
  });
}

/** Both hooks of a shell call in a repository, each through a shell, as Claude Code runs them. */
async function attachedCall(home = new Home()) {
  const cwd = `${home.user}/project`;
  home.put(`${cwd}/package.json`, '{}');
  assert.equal(spawnSync('git', ['init', '-q'], { cwd, env: home.env }).status, 0);
  home.node([CLEANUP, 'attach', 'claude-code']);
  const { hooks } = JSON.parse(fs.readFileSync(`${home.user}/.claude/settings.json`, 'utf8'));
  const send = (name, fields) =>
    spawnSync('/bin/sh', ['-c', hooks[name][0].hooks[0].command], {
      cwd,
      env: home.env,
      input: JSON.stringify({ hook_event_name: name, session_id: 's', cwd, ...fields }),
    });
  send('SessionStart');
  const tool_input = { command: 'git status --short && npm test 2>&1 | tail -20' };
  const result = await againstNode(home, (round) =>
    time(() => {
      const call = { tool_name: 'Bash', tool_input, tool_use_id: `call-${round}` };
      for (const name of ['PreToolUse', 'PostToolUse']) send(name, call);
    }),
  );
  // The command exits 0 whatever happens, so this shows that it reached the cleaner.
  const { agents } = JSON.parse(home.node([CLEANUP, 'doctor', '--json']).out);
  assert.equal(agents.find(({ attached }) => attached).lastEvent.name, 'PostToolUse');
  return result;
}

const write = (path) => ({ tool_name: 'write_file', tool_input: { path, content: 'x' } });

export default [
  { name: 'plugins list, 100 plugins', target: 2.5, run: () => list(100) },
  { name: 'plugins list, 1,000 plugins', target: 4, maxMegabytes: 100, run: () => list(1000) },
  {
    name: 'hook, a write with nothing to track',
    target: 1.6,
    run(home = new Home()) {
      return hook(
        home,
        (round) => write(`notes_${round}.md`),
        ({ path }) => home.put(path),
      );
    },
  },
  {
    name: 'hook, a command with nothing to track',
    target: 2,
    run: () =>
      hook(new Home(), () => ({
        tool_name: 'terminal',
        tool_input: { command: 'cd $HERMES_HOME && ls -la | grep -v x > listing.txt' },
      })),
  },
  { name: 'both hooks of an attached shell call', target: 2.6, run: () => attachedCall() },
  {
    name: 'hook that tracks, 10,000 entries',
    target: 4,
    async run(home = new Home()) {
      await home.track(10_000, 'tmp');
      const result = await hook(
        home,
        (round) => write(`test_${round}.py`),
        ({ path }) => home.put(path),
      );
      assert.equal(JSON.parse(fs.readFileSync(home.ledger, 'utf8')).length, 10_001 + ROUNDS);
      return result;
    },
  },
];
