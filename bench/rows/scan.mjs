// `scan` as a whole process beside `du -s` of the same files, and `free --dry-run` beside `scan`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { CLEANUP, Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const PLACES = ['.codex/sessions', '.claude/projects', '.gemini/tmp', '.hermes/workspace'];

function fill(folders) {
  for (const folder of folders) {
    fs.mkdirSync(folder, { recursive: true });
    for (const name of range(50)) fs.writeFileSync(`${folder}/${name}.jsonl`, '');
  }
}

const agentFolders = ({ user }, amount) =>
  range(amount).map((index) => `${user}/${PLACES[index % PLACES.length]}/${index % 100}/${index}`);

async function scan() {
  const home = new Home();
  fill(agentFolders(home, 4000));
  // The one more is config.yaml.
  assert.equal(JSON.parse(home.node([CLEANUP, 'scan', '--json']).out).files, 200_001);
  return compare(
    7,
    () => time(() => execFileSync('du', ['-s', home.user])),
    () => home.node([CLEANUP, 'scan']).ms,
  );
}

/** Half of the files are the dependencies of 20 clean worktrees. */
async function free() {
  const home = new Home();
  const [project, env] = [`${home.user}/app`, { PATH: process.env.PATH, HOME: home.user }];
  const git = (...args) => execFileSync('git', ['-C', project, ...args], { env });
  fill(agentFolders(home, 2000));
  fs.mkdirSync(project);
  fs.writeFileSync(`${project}/.gitignore`, 'node_modules\n');
  git('init', '-q');
  git('add', '.');
  git('-c', 'user.name=A', '-c', 'user.email=a@example.invalid', 'commit', '-qm', 'one');
  for (const tree of range(20).map((index) => `${home.user}/.codex/worktrees/${index}/app`)) {
    git('worktree', 'add', '-q', '--detach', tree);
    fill(range(100).map((index) => `${tree}/node_modules/${index}`));
  }
  const dryRun = [CLEANUP, 'free', '--dry-run', '--older-than', '0'];
  const { items } = JSON.parse(home.node([...dryRun, '--json']).out);
  assert.equal(items.filter(({ verdict }) => verdict === 'safe').length, 20);
  return compare(
    5,
    () => home.node([CLEANUP, 'scan']).ms,
    () => home.node(dryRun).ms,
  );
}

export default [
  { name: 'scan, 200,000 files', target: 3, run: scan },
  { name: 'free --dry-run, 200,000 files and 20 worktrees', target: 2, run: free },
];
