// Switches off each guard in turn, in a copy of the checkout, and expects its test to fail.
//   npm run test:guards [-- <part of a guard's name or file>…]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from '../pnpm.mjs';
import { escapeRegExp, GUARDS } from './guards.mjs';

const filters = process.argv.slice(2);
const chosen = GUARDS.filter(
  ({ name, file }) =>
    filters.length === 0 || filters.some((part) => `${name} ${file}`.includes(part)),
);
assert.ok(chosen.length > 0, `No guard matches ${filters.join(' or ')}.`);

// The run takes long, so a guard whose text has changed is reported before it starts.
const missing = GUARDS.filter(({ file, on }) => {
  const source = path.join(root, file);
  return !fs.existsSync(source) || !on.test(fs.readFileSync(source, 'utf8'));
});
for (const { name, file } of missing)
  console.error(`The guard "${name}" is no longer in ${file}. Update scripts/guards/guards.mjs.`);
if (missing.length > 0) process.exit(1);

const copy = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'guards-')));
let unnoticed = 0;

/** Runs the tests whose names hold one of these texts, and returns each with its file and status. */
function runTests(files, names) {
  const jest = [
    '--experimental-vm-modules',
    'node_modules/jest/bin/jest.js',
    '--json',
    '--runInBand',
  ];
  const { stdout } = spawnSync(
    process.execPath,
    [...jest, '-t', names.map(escapeRegExp).join('|'), '--', ...files],
    {
      cwd: copy,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  return JSON.parse(stdout).testResults.flatMap((suite) => {
    // A suite that does not even load proves nothing.
    assert.ok(suite.assertionResults.length > 0, suite.message);
    return suite.assertionResults.map(({ fullName, status }) => ({
      file: suite.name,
      fullName,
      status,
    }));
  });
}

/** The test files that spell these names out. A name that a table makes may be in any. */
function filesWith(names) {
  const { stdout } = spawnSync('git', ['ls-files', '-co', '--exclude-standard', '*.test.ts'], {
    cwd: root,
    encoding: 'utf8',
  });
  const files = stdout.split('\n').filter((file) => /^(packages|plugins)\//.test(file));
  const found = names.map((name) =>
    files.filter((file) => fs.readFileSync(path.join(root, file), 'utf8').includes(name)),
  );
  return found.some(({ length }) => length === 0) ? files : [...new Set(found.flat())];
}

try {
  fs.cpSync(root, copy, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => !['node_modules', '.git'].includes(path.relative(root, file)),
  });
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(copy, 'node_modules'));
  const names = chosen.map(({ test }) => test);
  const baseline = runTests(filesWith(names), names);
  assert.deepEqual(
    baseline.filter(({ status }) => status === 'failed'),
    [],
  );

  for (const { name, file, on, off, test } of chosen) {
    const passing = baseline.find(
      ({ fullName, status }) => status === 'passed' && fullName.includes(test),
    );
    assert.ok(passing, `The guard "${name}" names no test that passes: ${test}`);
    const source = path.join(copy, file);
    const original = fs.readFileSync(source, 'utf8');
    fs.writeFileSync(source, original.replace(on, off));
    const failed = runTests([passing.file], [test]).find(({ status }) => status === 'failed');
    fs.writeFileSync(source, original);
    if (!failed) unnoticed++;
    console.log(
      `${failed ? 'caught   ' : 'UNNOTICED'} ${name.padEnd(36)} ${(failed ?? passing).fullName.slice(0, 70)}`,
    );
  }
} finally {
  fs.rmSync(copy, { recursive: true, force: true });
}
console.log(`${chosen.length - unnoticed} passed, ${unnoticed} failed`);
process.exitCode = unnoticed > 0 ? 1 : 0;
