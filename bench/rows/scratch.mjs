// A session's end with a full scratch folder, and events among many sessions.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCleaner } from '../../plugins/disk-cleanup/dist/index.js';
import { CLEANUP, Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const BARE_WALK = `const fs = require('fs');
  const folder = process.argv[1];
  for (const name of fs.readdirSync(folder)) fs.lstatSync(folder + '/' + name);`;

/** Ends a session of Claude Code with 50,000 files in its scratch folder, several times over. */
async function endWithFullScratch() {
  const home = new Home();
  const send = (name, fields) =>
    home.node(
      [CLEANUP, 'hook', 'claude-code', '--scratch'],
      JSON.stringify({ hook_event_name: name, session_id: 's', cwd: home.user, ...fields }),
    );
  const [scratch] = /\/[^\s,]+/.exec(
    JSON.parse(send('SessionStart').out).hookSpecificOutput.additionalContext,
  );
  const call = { tool_name: 'Bash', tool_input: { command: 'make' }, tool_use_id: 'call' };
  send('PreToolUse', call);
  for (const index of range(50_000)) fs.writeFileSync(`${scratch}/${index}`, '');
  send('PostToolUse', call);

  const rounds = [];
  while (rounds.length < 7) {
    const round = {
      node: home.node(['-e', '0']).ms,
      walk: home.node(['-e', BARE_WALK, scratch]).ms,
    };
    round.gone = await time(async () => {
      round.hook = send('SessionEnd').ms;
      while (fs.existsSync(scratch)) await sleep(2);
    });
    rounds.push(round);
    while (fs.readdirSync(`${home.path}/disk-cleanup`).includes('detached.lock')) await sleep(5);
    // A resume brings the files back for the next round.
    send('SessionStart', { source: 'resume' });
    assert.equal(fs.readdirSync(scratch).length, 50_000);
  }
  home.remove();
  return rounds;
}

const medians = (baseline, work) => async () => {
  const rounds = await endWithFullScratch();
  return compare(
    rounds.length - 1,
    (round) => rounds[round][baseline],
    (round) => rounds[round][work],
  );
};

/** Gives a function that times one tracked write among this many open sessions, each of which has run a command. */
async function writeAmong(count) {
  const home = new Home();
  const cleaner = createCleaner({ env: home.env, hostsSessions: true });
  for (const index of range(count)) {
    const call = { sessionId: `other-${index}`, effect: { command: 'ls' }, cwd: home.user };
    await cleaner.beforeTool(call);
    await cleaner.afterTool(call);
  }
  return (round) =>
    time(async () => {
      const call = { sessionId: 's', effect: { writes: [`${home.path}/test_${round}`] } };
      await cleaner.beforeTool(call);
      home.put(`test_${round}`);
      assert.equal((await cleaner.afterTool(call)).length, 1);
    });
}

export default [
  { name: 'the end hook, 50,000 files in scratch', target: 4, run: medians('node', 'hook') },
  { name: 'until 50,000 files in scratch are gone', target: 3, run: medians('walk', 'gone') },
  {
    name: 'a tracked write, 10,000 open sessions',
    target: 2,
    run: async () => compare(101, await writeAmong(10), await writeAmong(10_000), 5),
  },
];
