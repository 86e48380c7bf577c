// A session's end with a full scratch folder, and events among many sessions.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCleaner } from '../../plugins/disk-cleanup/dist/index.js';
import { CLEANUP, Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const BARE_WALK = `const fs = require('fs');
  const folder = process.argv[1];
  for (const name of fs.readdirSync(folder)) fs.lstatSync(folder + '/' + name);`;

/** Ends a session of Claude Code with 50,000 files in its scratch folder, several times over. */
async function endWithFullScratch(tempParent) {
  const home = new Home(tempParent);
  const send = (name, fields) =>
    home.node(
      [CLEANUP, 'hook', 'claude-code', '--scratch'],
      JSON.stringify({ hook_event_name: name, session_id: 's', cwd: home.user, ...fields }),
    );
  const [scratch] = /\/[^\s,]+/.exec(
    JSON.parse(send('SessionStart').out).hookSpecificOutput.additionalContext,
  );
  const call = {
    tool_name: 'Bash',
    tool_input: { command: `make -C ${scratch}` },
    tool_use_id: 'call',
  };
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
    round.resume = send('SessionStart', { source: 'resume' }).ms;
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

async function onTmpfs() {
  assert.notEqual(fs.statSync('/dev/shm').dev, fs.statSync(os.tmpdir()).dev);
  const [near, apart] = [await endWithFullScratch(), await endWithFullScratch('/dev/shm')];
  const both = (rounds) => (round) => rounds[round].gone + rounds[round].resume;
  return compare(near.length - 1, both(near), both(apart));
}

/** Returns a function that times one command in a session that has moved this many files. */
async function commandAfterMoves(count) {
  const home = new Home();
  const cleaner = createCleaner({ env: home.env, hostsSessions: true });
  const run = async (command) => {
    const call = { sessionId: 's', effect: { command }, cwd: home.path };
    await cleaner.beforeTool(call);
    await cleaner.afterTool(call);
  };
  for (const index of range(count)) await run(`mv config.yaml moved_${index}`);
  return () => time(() => run('ls'));
}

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
  { name: 'clearing and resuming 50,000 files on a tmpfs', target: 1.5, run: onTmpfs },
  {
    name: 'a command after 5,000 moves',
    target: 1.5,
    run: async () => compare(301, await commandAfterMoves(10), await commandAfterMoves(5000), 20),
  },
  {
    name: 'a tracked write, 10,000 open sessions',
    target: 2,
    run: async () => compare(101, await writeAmong(10), await writeAmong(10_000), 5),
  },
];
