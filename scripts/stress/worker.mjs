// Tracks, cleans and restores until it is killed, saying what it starts and what it has finished.
import fs from 'node:fs';
import { createCleaner } from '../../plugins/disk-cleanup/dist/index.js';

const [round] = process.argv.slice(2);
const cleaner = createCleaner({
  tempDirs: [],
  hostsSessions: true,
  logger: { warn: console.error },
});
const say = (...words) => fs.writeSync(1, `${JSON.stringify(words)}\n`);

for (let cycle = 0; ; cycle++) {
  const sessionId = `${round}-${cycle}`;
  // One cycle has warmed everything up, so the kill lands in the work and not in loading it.
  if (cycle === 1) say('ready');
  say('phase', 'tracking');
  for (const name of ['tmp_a', 'test_a', 'test_b', 'test_c']) {
    const file = `${cleaner.home}/work/${name}_${sessionId}`;
    const call = { sessionId, toolCallId: name, effect: { writes: [file] } };
    await cleaner.beforeTool(call);
    fs.writeFileSync(file, file);
    say('written', file);
    for (const tracked of await cleaner.afterTool(call)) say('tracked', tracked);
  }
  say('phase', 'cleaning');
  await cleaner.endSession(sessionId);
  say('phase', 'restoring');
  const files = ['test_a', 'test_b'].map((name) => `${cleaner.home}/work/${name}_${sessionId}`);
  for (const { path } of (await cleaner.restore(files)).restored) say('restored', path);
}
