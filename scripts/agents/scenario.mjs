// One real agent, attached in a temporary home, writes throw-away files and a wanted one, and exits.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../pnpm.mjs';
import { AGENTS } from './agents.mjs';

assert.deepEqual(
  Object.keys(os.networkInterfaces()),
  ['lo'],
  'Run this through "npm run test:agents".',
);

const [name, prefix, flag] = process.argv.slice(2);
const agent = AGENTS[name];
const base = fs.mkdtempSync('/tmp/real-agent-');
const [user, home] = [`${base}/a user`, `${base}/a user/.hermes`];
const work = `${home}/work`;
const env = { PATH: process.env.PATH, HOME: user, LANG: 'C.UTF-8', SHELL: '/bin/bash' };
const cleanup = (...args) =>
  execFileSync(`${root}/plugins/disk-cleanup/bin/hermes-disk-cleanup.js`, args, {
    env: { ...env, HERMES_HOME: home },
    encoding: 'utf8',
  });

let scratch;
const script = [
  () => agent.write(`${work}/test_probe.py`, 'print(1)\n'),
  () => agent.write(`${work}/report.md`, 'wanted\n'),
  () => agent.shell('echo 1 > test_failed.txt; exit 3'),
  () => agent.shell(`echo 1 > ${scratch ?? '/nowhere'}/anything.txt`),
];

const model = http.createServer((request, response) => {
  void text(request).then((body) => {
    scratch ??= /\/tmp\/hermes-session-\w+/.exec(body)?.[0];
    // Side requests, such as one for a title, offer no tools.
    const call = /"tools":\[\{/.test(body) ? script.shift()?.() : undefined;
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(agent.stream(call, script.length));
  });
});

/** Hooks of the user's own, which record each event and must survive attach and detach. */
function writeSettings() {
  const record = { hooks: [{ type: 'command', command: `{ cat; echo; } >> ${base}/events` }] };
  const hooks = Object.fromEntries(agent.events.map((event) => [event, [record]]));
  const file = path.join(user, agent.settingsFile);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify({ ...agent.settings, hooks }, null, 2)}\n`);
  return file;
}

function saveFixture() {
  const events = fs.readFileSync(`${base}/events`, 'utf8').split('\n').filter(Boolean);
  const portable = events.map((line) =>
    line
      .replaceAll(scratch, '{SCRATCH}')
      .replaceAll(home, '{HOME}')
      .replaceAll(user, '{USER}')
      .replace(/"transcript_path":"[^"]*"/, '"transcript_path":"{USER}/transcript"'),
  );
  const file = `${root}/plugins/disk-cleanup/src/agents/__fixtures__/${name}.jsonl`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${portable.join('\n').replaceAll(path.basename(base), 'base')}\n`);
}

try {
  fs.mkdirSync(work, { recursive: true });
  const settingsFile = writeSettings();
  const original = fs.readFileSync(settingsFile, 'utf8');
  cleanup('attach', name);

  await once(model.listen(0, '127.0.0.1'), 'listening');
  const { command, env: own } = agent.start(
    `${prefix}/node_modules`,
    `http://127.0.0.1:${model.address().port}`,
  );
  const child = spawn(command[0], command.slice(1), {
    cwd: work,
    env: { ...env, ...own },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 120_000,
  });
  const output = (await Promise.all([text(child.stdout), text(child.stderr)])).join('');
  // Gemini CLI does not wait for its last hook.
  await sleep(1000);

  assert.ok(scratch, `The sentence about the scratch folder did not reach the model.\n${output}`);
  const trashed = JSON.parse(cleanup('trash', '--json')).items.map((item) => item.path);
  assert.deepEqual(
    trashed.sort(),
    [`${scratch}/anything.txt`, `${work}/test_failed.txt`, `${work}/test_probe.py`],
    `The trash holds ${trashed}.\n${output}`,
  );
  assert.deepEqual(fs.readdirSync(work), ['report.md']);
  assert.equal(fs.existsSync(scratch), false);
  assert.match(cleanup('doctor'), new RegExp(`${name} +attached +last event`));
  cleanup('detach', name);
  assert.equal(fs.readFileSync(settingsFile, 'utf8'), original);
  if (flag === '--fixtures') saveFixture();
} finally {
  model.close();
  for (const folder of [base, scratch].filter(Boolean))
    fs.rmSync(folder, { recursive: true, force: true });
}
