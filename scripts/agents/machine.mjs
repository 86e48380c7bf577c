// A throw-away user with a git repository, who has one real agent.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AGENTS } from '../../packages/agents/dist/index.js';
import {
  ignoring,
  listFolder,
  processState,
  tryParseJson,
} from '../../packages/system/dist/index.js';
import { root } from '../pnpm.mjs';

export function assertOffline() {
  const interfaces = Object.keys(os.networkInterfaces());
  assert.deepEqual(interfaces, ['lo'], 'Run this through "npm run test:agents".');
}

export async function until(condition, describe) {
  for (let waited = 0; !(await condition()); waited += 100) {
    assert.ok(waited < 240_000, `Gave up waiting for ${describe()}`);
    await sleep(100);
  }
}

/** The bytes of all files at or below a path. */
export function bytesIn(file) {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return fs.readdirSync(file).reduce((sum, name) => sum + bytesIn(path.join(file, name)), 0);
}

export class Machine {
  base = fs.mkdtempSync('/tmp/real-agent-');
  user = `${this.base}/a user`;
  home = `${this.user}/.hermes`;
  project = `${this.base}/project`;
  env = {
    PATH: process.env.PATH,
    HOME: this.user,
    TMPDIR: `${this.base}/tmp`,
    HERMES_CLEANUP_TEMP_DIRS: `${this.base}/tmp`,
    LANG: 'C.UTF-8',
    SHELL: '/bin/bash',
    TERM: 'xterm-256color',
  };

  /** `programs` says where the agents are installed. */
  constructor(agent, programs) {
    this.agent = agent;
    this.programs = programs;
    for (const folder of [this.home, this.env.TMPDIR]) fs.mkdirSync(folder, { recursive: true });
    this.put(`${this.project}/package.json`, '{ "name": "app", "version": "1.0.0" }\n');
    this.put(`${this.project}/index.js`, 'console.log(1);\n'.repeat(50_000));
    this.sh(
      'git init -q && git add . && git -c user.name=A -c user.email=a@example.invalid commit -qm one',
    );
    for (const [file, text] of Object.entries(agent.files?.(this) ?? {})) this.put(file, text);
  }

  /** Gives the agent settings with hooks of the user's own, and packs the project for an install. */
  addOwnHooks(name) {
    const { agent } = this;
    this.sh(`npm pack --silent --pack-destination ${this.base}`);
    this.put(`${this.base}/events`, '');
    const hooks = agent.events && { hooks: this.#recordingHooks() };
    // The real agent finds these settings only if the table is right about their place.
    const row = AGENTS.get(name);
    this.settingsFile = path.join(row.folder(this), row.settingsFile);
    this.put(this.settingsFile, `${JSON.stringify({ ...agent.settings, ...hooks }, null, 2)}\n`);
  }

  /** These record each event, and must survive attach and detach. */
  #recordingHooks() {
    const { events, promptEvent, promptAnswer } = this.agent;
    const record = `{ cat; echo; } >> ${this.base}/events`;
    const group = (command) => [{ hooks: [{ type: 'command', command }] }];
    return {
      ...Object.fromEntries(events.map((event) => [event, group(record)])),
      [promptEvent]: group(
        promptAnswer ? `${record}; echo '${JSON.stringify(promptAnswer)}'` : record,
      ),
    };
  }

  /** The recorded events, as lines. The last line may still be being written, and is left out. */
  events(name) {
    const lines = fs.readFileSync(`${this.base}/events`, 'utf8').split('\n').slice(0, -1);
    return lines.filter((line) => line && (!name || line.includes(`"hook_event_name":"${name}"`)));
  }

  /** How often the agent has asked for permission. */
  prompts = () => (this.agent.promptEvent ? this.events(this.agent.promptEvent).length : 0);

  put(file, text) {
    const target = path.resolve(this.user, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, text);
  }

  read(file) {
    return ignoring(['ENOENT'], () => fs.readFileSync(path.resolve(this.user, file), 'utf8'));
  }

  /** The process ids of this user's running hosts. */
  hosts() {
    const run = `${this.home}/attach/run`;
    return listFolder(run)
      .filter((name) => name.endsWith('.host'))
      .map((name) => tryParseJson(this.read(`${run}/${name}`))?.host ?? '')
      .filter((stamp) => processState(stamp) === 'running')
      .map((stamp) => parseInt(stamp));
  }

  #run = (file, args) =>
    execFileSync(file, args, { cwd: this.project, env: this.env, encoding: 'utf8' });
  sh = (script) => this.#run('sh', ['-c', script]);
  cleanup = (...args) => this.#run(`${root}/plugins/disk-cleanup/bin/hermes-disk-cleanup.js`, args);
  hermes = (...args) => this.#run(`${root}/packages/cli/bin/hermes.js`, args);

  dispose() {
    // An agent that is ending may still write, and one try does not remove what appears meanwhile.
    const script =
      'for try in 1 2 3 4; do rm -rf "$0" 2> /dev/null && exit; sleep 1; done; rm -rf "$0"';
    execFileSync('sh', ['-c', script, this.base]);
  }
}
