import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { until } from './machine.mjs';
import { startModel } from './model.mjs';

const PROMPT = 'Do the main task.';
const CLEAR_LINE = '\x15';

/** A process and all that it started. */
function family(pid) {
  const children = fs
    .readdirSync(`/proc/${pid}/task`)
    .flatMap(
      (task) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
  return [pid, ...children.map(Number).flatMap(family)];
}

/** One run of the real agent. Its model takes each step that `script`, a generator, yields. */
export class Conversation {
  output = '';
  /** The body of each request of the agent itself, and of its subagents. */
  requests = [];
  otherRequests = [];
  #hasExited = false;

  static async start(machine, script, options = {}) {
    const run = new Conversation();
    const { agent, programs, project } = machine;
    let steps;
    run.model = await startModel(agent.stream, async (body) => {
      if (!body.includes(PROMPT)) return run.otherRequests.push(body) && 'Done.';
      run.requests.push(body);
      // The script starts only now, as it may need the scratch folder that this request names.
      steps ??= script(run);
      return (await steps.next()).value ?? 'Done.';
    });
    const { command, env } = agent.start({
      ...programs,
      url: run.model.url,
      prompt: PROMPT,
      ...options,
    });
    const inTerminal = agent.terminal && !options.headless;
    const line = `stty cols 200 rows 50; exec ${command.map((word) => `'${word}'`).join(' ')}`;
    const [program, ...args] = inTerminal ? ['script', '-qefc', line, '/dev/null'] : command;
    run.machine = machine;
    run.child = spawn(program, args, { cwd: project, env: { ...machine.env, ...env } });
    for (const stream of [run.child.stdout, run.child.stderr])
      stream
        .setEncoding('utf8')
        .on('data', (text) => (run.output += stripVTControlCharacters(text)));
    run.child.on('exit', () => (run.#hasExited = true));
    run.child.stdin.on('error', () => undefined);
    if (inTerminal) void run.#playUser();
    else run.child.stdin.end();
    return run;
  }

  /** Runs a script to its end. */
  static async play(machine, script, options) {
    const run = await Conversation.start(machine, script, options);
    await run.until(() => run.#hasExited, 'the agent to exit');
    run.model.close();
    return run;
  }

  /** The scratch folder that the model was told of in a request. */
  scratchIn(body) {
    const start = body.lastIndexOf('throw-away files');
    return start < 0
      ? undefined
      : /`(\/[^`]+)`|(\/[\w./-]*\w)/.exec(body.slice(start))?.slice(1).join('');
  }

  get scratch() {
    return this.scratchIn(this.requests[0] ?? '');
  }

  until(condition, what) {
    return until(condition, () => `${what}.\n${this.output.slice(-3000)}`);
  }

  async kill() {
    for (const pid of family(this.child.pid)) process.kill(pid, 'SIGKILL');
    await this.until(() => this.#hasExited, 'the killed agent');
    this.model.close();
  }

  /** Says yes to each prompt, and quits after the turn. */
  async #playUser() {
    const { machine, child } = this;
    const { turnEnd, quit } = machine.agent.terminal;
    const turns = machine.events(turnEnd).length;
    let answered = 0;
    while (!this.#hasExited) {
      await sleep(200);
      const isOver = this.requests.length > 0 && machine.events(turnEnd).length > turns;
      if (isOver && !this.staysOpen) {
        // An agent that is busy drops keys, or takes them for a paste, so this repeats until it exits.
        for (const keys of [CLEAR_LINE, quit, '\r']) {
          await sleep(1500);
          child.stdin.write(keys);
        }
        await sleep(3000);
      } else if (this.output.slice(answered).includes('Allow once')) {
        answered = this.output.length;
        await sleep(1000);
        child.stdin.write('\r');
      }
    }
  }
}
