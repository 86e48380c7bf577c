// Tracks, cleans, restores, resumes or frees until it is killed, saying what it starts and what it has finished.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCleaner } from '../../plugins/disk-cleanup/dist/index.js';

const round = Number(process.argv[2]);
const cleaner = createCleaner({
  hostsSessions: true,
  session_scratch: true,
  logger: { warn: console.error },
});
const say = (...words) => fs.writeSync(1, `${JSON.stringify(words)}\n`);

// The detached process stays in this one's group and keeps its pipes, so it is killed and waited for with it.
const { spawn } = childProcess;
childProcess.spawn = (program, args, options) =>
  spawn(program, args, { ...options, detached: false, stdio: 'inherit' });

// Each round aims its kill at another phase.
const target = ['tracking', 'cleaning', 'restoring', 'resuming', 'detached', 'freeing'][round % 6];
const isDetached = target === 'detached';

async function write(sessionId, file) {
  const call = { sessionId, toolCallId: file, effect: { writes: [file] } };
  await cleaner.beforeTool(call);
  fs.writeFileSync(file, file);
  say('written', file);
  for (const tracked of await cleaner.afterTool(call)) say('tracked', tracked);
}

/** Runs `free` on old logs of other agents, on both devices. The kill comes once they begin to move. */
async function free() {
  const { HOME, HERMES_CLEANUP_TEMP_DIRS: temp } = process.env;
  const logs = Array.from({ length: 60 }, (_, index) =>
    index % 2
      ? `${HOME}/.claude/debug/${round}-${index}.txt`
      : `${temp}/pi-bash-${round}-${index}.log`,
  );
  fs.mkdirSync(`${HOME}/.claude/debug`, { recursive: true });
  for (const file of logs) {
    fs.writeFileSync(file, file);
    fs.utimesSync(file, 1e9, 1e9);
    say('written', file);
  }
  say('phase', 'freeing');
  const binary = path.join(
    import.meta.dirname,
    '../../plugins/disk-cleanup/bin/hermes-disk-cleanup.js',
  );
  const child = spawn(process.execPath, [binary, 'free', '--yes'], {
    cwd: HOME,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const hasBegun = () => !logs.every((file) => fs.existsSync(file));
  while (child.exitCode === null && !hasBegun()) await sleep(1);
  if (!hasBegun()) throw new Error('free took none of the old logs');
  say('ready');
  await sleep(60_000);
}

if (target === 'freeing') await free();

for (let cycle = 0; ; cycle++) {
  const sessionId = `${round}-${cycle}`;
  const inHome = (name) => `${cleaner.home}/work/${name}_${sessionId}`;
  const enter = (phase) => {
    say('phase', phase);
    // One cycle has warmed everything up, so the kill lands in the work and not in loading it.
    if (cycle === 1 && phase === target) say('ready');
  };
  enter('tracking');
  const [scratch] = /\/[^\s,]+/.exec(await cleaner.sessionContext(sessionId));
  say('session', sessionId);
  for (const name of ['tmp_a', 'test_a', 'test_b']) await write(sessionId, inHome(name));
  await write(sessionId, `${scratch}/probe.py`);
  // With no report the folder goes whole, and with one entry by entry.
  const hasReport = (round + cycle) % 3 === 0;
  if (hasReport) {
    await write(sessionId, `${scratch}/report.md`);
    await cleaner.endTurn({ sessionId, reply: 'See report.md.' });
    say('wanted', `${scratch}/report.md`);
  }

  enter(isDetached ? 'cleaning in the detached process' : 'cleaning');
  await cleaner.endSession(sessionId, { signal: isDetached ? AbortSignal.abort() : undefined });
  if (isDetached) {
    const hasBegun = () =>
      fs.readdirSync(`${cleaner.home}/disk-cleanup`).includes('detached.lock') ||
      !fs.existsSync(inHome('test_a'));
    while (!hasBegun()) await sleep(1);
    say('ready');
    await sleep(60_000);
  }

  if (hasReport) say('kept', `${scratch}/report.md`);
  enter('restoring');
  for (const item of (await cleaner.restore(inHome('test_a'))).restored) say('wanted', item.path);
  enter('resuming');
  say('resuming', inHome('test_b'));
  await cleaner.startSession(sessionId);
}
