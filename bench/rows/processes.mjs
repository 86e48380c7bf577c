// Whole processes, against `node -e 0`.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { CLEANUP, HERMES, Home, range } from '../fixtures.mjs';
import { compare } from '../measure.mjs';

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
