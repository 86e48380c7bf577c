// Kills a worker and its detached process with SIGKILL at random moments, and checks after each that nothing was lost.
//   npm run stress [-- --kills 500 --seed 1]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { createCleaner } from '../../plugins/disk-cleanup/dist/index.js';

/** A multiple of the number of phases, so that each home starts with tracking, which makes the ledger. */
const KILLS_FOR_EACH_HOME = 24;
const KILLS_FOR_EACH_REBOOT = 7;
/** Where there is one, the temp folder is on another device than the home. */
const TEMP_PARENT = fs.existsSync('/dev/shm') ? '/dev/shm' : os.tmpdir();
const { values } = parseArgs({
  options: { kills: { type: 'string', default: '500' }, seed: { type: 'string', default: '1' } },
});
const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 50 })), {
  seed: Number(values.seed),
  numRuns: Number(values.kills),
});
const phases = {
  tracking: 0,
  cleaning: 0,
  'cleaning in the detached process': 0,
  restoring: 0,
  resuming: 0,
  freeing: 0,
};

async function runAndKill(env, round) {
  const worker = spawn(
    process.execPath,
    [path.join(import.meta.dirname, 'worker.mjs'), String(round)],
    { env, detached: true },
  );
  let [output, errors, timer] = ['', '', undefined];
  worker.stderr.on('data', (text) => (errors += text));
  worker.stdout.on('data', (text) => {
    output += text;
    if (output.includes('"ready"'))
      timer ??= setTimeout(() => process.kill(-Number(worker.pid), 'SIGKILL'), delays[round]);
  });
  const [, signal] = await once(worker, 'close');
  assert.equal(errors, '');
  assert.equal(signal, 'SIGKILL');
  return output
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

async function check(cleaner, said) {
  const ledger = JSON.parse(fs.readFileSync(`${cleaner.home}/disk-cleanup/tracked.json`, 'utf8'));
  const entries = new Set(ledger.map((entry) => entry.path));
  const { items, warnings } = await cleaner.trash();
  const trashed = new Map(items.map((item) => [item.path, item.storedAt]));
  assert.deepEqual(warnings, []);
  assert.deepEqual((await cleaner.status()).warnings, []);

  for (const file of said.written) {
    // A scratch folder may have gone whole.
    const folder = trashed.get(path.dirname(file));
    const places = [file, trashed.get(file), folder && path.join(folder, path.basename(file))];
    const place = places.find((each) => each && fs.existsSync(each));
    assert.ok(place, `${file} is neither in its place nor in the trash`);
    assert.equal(fs.readFileSync(place, 'utf8'), file);
  }
  for (const file of said.wanted)
    assert.ok(fs.existsSync(file), `${file} was restored or named in a reply, and is gone`);
  for (const file of said.tracked) {
    // A file in place with no entry must have been through the trash.
    const isAccountedFor =
      entries.has(file) ||
      trashed.has(file) ||
      said.resuming.has(file) ||
      (await cleaner.explain(file)).zone === 'forgotten';
    assert.ok(isAccountedFor, `the acknowledged entry of ${file} is missing`);
    if (!entries.has(file)) said.tracked.delete(file);
  }
}

/** Empties the temp folder. What a finished cleanup kept there must have a lasting copy. */
async function reboot(cleaner, temp, said) {
  for (const name of fs.readdirSync(temp)) fs.rmSync(`${temp}/${name}`, { recursive: true });
  const { copies } = await cleaner.trash();
  for (const file of said.kept) {
    const copy = copies.find((each) => each.path === file);
    assert.ok(copy, `${file} was kept, and a reboot took it`);
    assert.equal(fs.readFileSync(copy.storedAt, 'utf8'), file);
  }
  for (const files of [said.written, said.wanted])
    for (const file of files) if (file.startsWith(temp)) files.delete(file);
}

/** One more event finishes every cleanup that a kill cut short, and each session gets all its files back. */
async function checkAtLast(cleaner, said) {
  await cleaner.startSession('last');
  assert.deepEqual(fs.readdirSync(`${cleaner.home}/disk-cleanup/pending`), []);
  assert.deepEqual((await cleaner.dryRun()).removed, []);
  const { categories } = await cleaner.status();
  assert.ok(
    categories.some(({ category }) => category === 'temp'),
    'nothing was ever tracked',
  );
  assert.notEqual((await cleaner.trash()).items.length, 0, 'nothing was ever removed');
  for (const id of said.session) await cleaner.startSession(id);
  const freed = (await cleaner.trash()).items.filter(({ isChosen }) => isChosen);
  assert.deepEqual((await cleaner.restore(freed.map((item) => item.path))).errors, []);
  for (const file of said.written) assert.equal(fs.readFileSync(file, 'utf8'), file);
}

for (let first = 0; first < delays.length; first += KILLS_FOR_EACH_HOME) {
  const user = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'stress-')));
  const temp = fs.realpathSync(fs.mkdtempSync(path.join(TEMP_PARENT, 'stress-')));
  const env = {
    PATH: process.env.PATH,
    HOME: user,
    HERMES_HOME: `${user}/.hermes`,
    HERMES_CLEANUP_TEMP_DIRS: temp,
  };
  const cleaner = createCleaner({ env });
  const said = Object.fromEntries(
    ['session', 'written', 'tracked', 'wanted', 'kept', 'resuming'].map((kind) => [
      kind,
      new Set(),
    ]),
  );
  fs.mkdirSync(`${cleaner.home}/work`, { recursive: true });
  try {
    for (let round = first; round < Math.min(first + KILLS_FOR_EACH_HOME, delays.length); round++) {
      const lines = await runAndKill(env, round);
      for (const [kind, file] of lines) said[kind]?.add(file);
      phases[lines.findLast(([kind]) => kind === 'phase')[1]]++;
      await check(cleaner, said);
      if ((round + 1) % KILLS_FOR_EACH_REBOOT === 0) await reboot(cleaner, temp, said);
    }
    await checkAtLast(cleaner, said);
  } finally {
    for (const folder of [user, temp]) fs.rmSync(folder, { recursive: true, force: true });
  }
}

const where = Object.entries(phases).map(([phase, count]) => `${count} while ${phase}`);
console.log(`${delays.length} kills, seed ${values.seed}: ${where.join(', ')}.\nNothing was lost.`);
