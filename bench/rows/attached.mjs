// The hooks of an attached agent, each through a shell as Claude Code runs them. This process stands
// for the agent, so its hosts end with it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { hookCommand } from '../../packages/attach/dist/index.js';
import { root } from '../../scripts/pnpm.mjs';
import { CLEANUP, commentedConfig, HERMES, Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const GUARD = `export default (ctx) => {
  ctx.registerHook('pre_tool_call', ({ effect }) => /^sudo /.test(effect?.command) && { block: 'No sudo.' });
};`;
const COMMAND = 'git status --short && npm test 2>&1 | tail -20';

class Agent {
  home = new Home();
  cwd = `${this.home.user}/project`;
  #calls = 0;

  constructor() {
    this.home.put(`${this.cwd}/package.json`, '{}');
    assert.equal(spawnSync('git', ['init', '-q'], { cwd: this.cwd, env: this.home.env }).status, 0);
  }

  /** Installs what `hermes attach` does, but for the plugin, which takes a real agent to register. */
  withGuard() {
    const { home } = this;
    home.put('config.yaml', commentedConfig(100, ['guard']));
    home.put('plugins/guard/plugin.yaml', 'name: guard\n');
    home.put('plugins/guard/index.mjs', GUARD);
    this.folder = `${home.path}/attach`;
    home.node([`${root}/packages/cli/dist/host.cjs`, 'renew', this.folder]);
    this.commandFor = (name) => hookCommand(this.folder, ['claude-code', name]);
    return this;
  }

  withCleaner() {
    this.home.node([CLEANUP, 'attach', 'claude-code']);
    const { hooks } = JSON.parse(
      fs.readFileSync(`${this.home.user}/.claude/settings.json`, 'utf8'),
    );
    this.commandFor = (name) => hooks[name][0].hooks[0].command;
    return this;
  }

  send(name, fields) {
    const { cwd, home } = this;
    const input = JSON.stringify({ hook_event_name: name, session_id: 's', cwd, ...fields });
    const options = { cwd, env: home.env, input, encoding: 'utf8' };
    return spawnSync('/bin/sh', ['-c', this.commandFor(name)], options).stdout;
  }

  /** Sends both events of a shell call, and returns the first answer. */
  call(command = COMMAND) {
    const call = {
      tool_name: 'Bash',
      tool_input: { command },
      tool_use_id: `call-${this.#calls++}`,
    };
    const answer = this.send('PreToolUse', call);
    this.send('PostToolUse', {
      ...call,
      tool_response: { stdout: 'ok\n'.repeat(500), stderr: '' },
    });
    return answer;
  }

  get hostPid() {
    const record = fs.readdirSync(`${this.folder}/run`).find((name) => name.endsWith('.host'));
    return parseInt(JSON.parse(fs.readFileSync(`${this.folder}/run/${record}`, 'utf8')).host);
  }

  get hostMegabytes() {
    return Number(spawnSync('ps', ['-o', 'rss=', '-p', String(this.hostPid)]).stdout) / 1024;
  }

  againstNode = (rounds, work) => compare(rounds, () => this.home.node(['-e', '0']).ms, work);
  timeCalls = () => this.againstNode(51, () => time(() => this.call()));
}

export default [
  {
    name: 'attached: both hooks, one native guard',
    target: 0.7,
    async run(agent = new Agent().withGuard()) {
      assert.match(agent.call('sudo ls'), /No sudo/);
      return agent.timeCalls();
    },
  },
  {
    name: 'attached: both hooks, disk-cleanup alone',
    target: 1,
    async run(agent = new Agent().withCleaner()) {
      agent.send('SessionStart');
      const result = await agent.timeCalls();
      // The command exits 0 whatever happens, so this shows that it reached the cleaner.
      const { agents } = JSON.parse(agent.home.node([CLEANUP, 'doctor', '--json']).out);
      assert.equal(agents.find(({ attached }) => attached).lastEvent.name, 'PostToolUse');
      return result;
    },
  },
  {
    name: 'attached: the first hook, which starts a host',
    target: 8,
    run(agent = new Agent().withGuard()) {
      const sudo = { tool_name: 'Bash', tool_input: { command: 'sudo ls' } };
      return agent.againstNode(11, async () => {
        const ms = await time(() => assert.match(agent.send('PreToolUse', sudo), /No sudo/));
        process.kill(agent.hostPid, 'SIGKILL');
        fs.rmSync(`${agent.folder}/run`, { recursive: true });
        await sleep(50);
        return ms;
      });
    },
  },
  {
    name: 'attached: call 10,000, against call 1,000',
    target: 1.2,
    maxMegabytes: 120,
    async run(agent = new Agent().withGuard()) {
      const after = async (calls) => {
        range(calls).forEach(() => agent.call());
        const { work, baseline } = await agent.timeCalls();
        return { work, baseline, megabytes: agent.hostMegabytes, pid: agent.hostPid };
      };
      const [early, late] = [await after(1000), await after(9000)];
      assert.equal(late.pid, early.pid);
      const [{ blocked, failed }] = JSON.parse(
        agent.home.node([HERMES, 'plugins', 'stats', '--json']).out,
      );
      assert.deepEqual([blocked, failed], [0, 0]);
      return {
        // The machine's speed may have changed in between.
        baseline: (early.work / early.baseline) * late.baseline,
        work: late.work,
        megabytes: late.megabytes,
        note: `${early.megabytes.toFixed(0)} MB after 1,000`,
      };
    },
  },
];
