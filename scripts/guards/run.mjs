// Switches off each guard in turn, in a copy of the checkout, and expects a test to fail.
//   npm run test:guards [-- <part of a guard's name>]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from '../pnpm.mjs';
import { GUARDS } from './guards.mjs';

const chosen = GUARDS.filter(([name]) => name.includes(process.argv[2] ?? ''));
const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'guards-'));
let unnoticed = 0;

/** The name of a test that fails, if one does. A suite that does not even load proves nothing. */
function failingTest(testFile) {
  const jest = [
    '--experimental-vm-modules',
    'node_modules/jest/bin/jest.js',
    '--json',
    `disk-cleanup/test/${testFile}.test`,
  ];
  const [suite] = JSON.parse(
    spawnSync(process.execPath, jest, { cwd: copy, encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout,
  ).testResults;
  assert.ok(suite.assertionResults.length > 0, suite.message);
  return suite.assertionResults.find(({ status }) => status === 'failed')?.fullName;
}

try {
  fs.cpSync(root, copy, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => file !== path.join(root, 'node_modules'),
  });
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(copy, 'node_modules'));
  for (const testFile of new Set(chosen.map((guard) => guard[4])))
    assert.equal(failingTest(testFile), undefined);

  for (const [name, source, on, off, testFile] of chosen) {
    const file = path.join(copy, 'plugins/disk-cleanup/src', source);
    const original = fs.readFileSync(file, 'utf8');
    const pattern = new RegExp(on.replace(/[^\w ]/g, '\\$&').replaceAll(' ', '\\s+'));
    assert.match(original, pattern, `The guard "${name}" is no longer in ${source}.`);
    fs.writeFileSync(file, original.replace(pattern, off));
    const test = failingTest(testFile);
    fs.writeFileSync(file, original);
    if (!test) unnoticed++;
    console.log(
      `${test ? 'caught   ' : 'UNNOTICED'} ${name.padEnd(32)} ${test?.slice(0, 70) ?? ''}`,
    );
  }
} finally {
  fs.rmSync(copy, { recursive: true, force: true });
}
console.log(`${chosen.length - unnoticed} passed, ${unnoticed} failed`);
process.exitCode = unnoticed > 0 ? 1 : 0;
