import { once } from 'node:events';
import { createInterface } from 'node:readline';

// Each line of its input is a hook to run. They run side by side, as an agent's do.
const AGENT = `
const { spawn } = require('node:child_process');
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, command, input, repeat, env } = JSON.parse(line);
  const hook = spawn('/bin/sh', ['-c', command], { env: { ...process.env, ...env } });
  let out = '';
  hook.stdout.setEncoding('utf8').on('data', (text) => (out += text));
  hook.on('close', (code) => console.log(JSON.stringify({ id, out, code })));
  hook.stdin.end(input.repeat(repeat));
});`;

const running = new Set<HookRunner>();
afterEach(() => Promise.all([...running].map((runner) => runner.kill())));

/** A real process that stands for an agent, and so has a host of its own. */
export class HookRunner {
  readonly process;
  #waiting: ((result: { out: string; code: number }) => void)[] = [];

  constructor(sandbox, options = {}) {
    this.process = sandbox.start([process.execPath, '-e', AGENT], options).child;
    createInterface({ input: this.process.stdout }).on('line', (line) => {
      const { id, ...result } = JSON.parse(line);
      this.#waiting[id](result);
    });
    running.add(this);
  }

  run(command, input = '', { repeat = 1, env = {} } = {}) {
    return new Promise<{ out: string; code: number }>((resolve) => {
      const id = this.#waiting.push(resolve) - 1;
      this.process.stdin.write(`${JSON.stringify({ id, command, input, repeat, env })}\n`);
    });
  }

  async kill() {
    running.delete(this);
    this.process.kill('SIGKILL');
    await once(this.process, 'exit');
  }
}
