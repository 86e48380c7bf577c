// `scan` as a whole process, beside `du -s` of the same files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { CLEANUP, Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const PLACES = ['.codex/sessions', '.claude/projects', '.gemini/tmp', '.hermes/workspace'];

async function run() {
  const home = new Home();
  for (const index of range(4000)) {
    const folder = `${home.user}/${PLACES[index % PLACES.length]}/${index % 100}/${index}`;
    fs.mkdirSync(folder, { recursive: true });
    for (const name of range(50)) fs.writeFileSync(`${folder}/${name}.jsonl`, '');
  }
  // The one more is config.yaml.
  assert.equal(JSON.parse(home.node([CLEANUP, 'scan', '--json']).out).files, 200_001);
  return compare(
    7,
    () => time(() => execFileSync('du', ['-s', home.user])),
    () => home.node([CLEANUP, 'scan']).ms,
  );
}

export default [{ name: 'scan, 200,000 files', target: 3, run }];
