// `quick` as a whole process, on files that are all due.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { CLEANUP, Home } from '../fixtures.mjs';
import { compare } from '../measure.mjs';

const QUICK = [CLEANUP, 'quick', '--all-sessions'];
const BARE_LOOP = `const fs = require('fs');
  const trash = fs.mkdtempSync('trash-');
  fs.readFileSync(0, 'utf8').split('\\n').forEach((file, index) => { fs.lstatSync(file); fs.renameSync(file, trash + '/' + index); });`;

async function withDueFiles(count, action) {
  const home = new Home();
  home.node([CLEANUP, 'quick']);
  const files = await home.track(count, 'test');
  const result = action(home, files);
  assert.deepEqual(
    files.filter((file) => fs.existsSync(file)),
    [],
  );
  home.remove();
  return result;
}

const quick = (count) => () => withDueFiles(count, (home) => home.node(QUICK).ms);
const bareLoop = () =>
  withDueFiles(10_000, (home, files) => home.node(['-e', BARE_LOOP], files.join('\n')).ms);

export default [
  { name: 'quick, 10,000 due files', target: 3, run: () => compare(5, bareLoop, quick(10_000), 0) },
  {
    name: 'quick, 100,000 due files',
    target: 12,
    maxMegabytes: 300,
    run: async () => ({
      ...(await compare(3, quick(10_000), quick(100_000), 0)),
      megabytes: await withDueFiles(100_000, (home) => home.peakMegabytes(QUICK)),
    }),
  },
];
