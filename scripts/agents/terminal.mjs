// A real agent in a real terminal, with a person's keys on one side and a scripted model on the other.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './machine.mjs';
import { startModel } from './model.mjs';

export class Terminal {
  /** The body of each request that offered tools. */
  requests = [];
  /** The screen at each dialog. */
  dialogs = [];
  /** Whether a plugin's question gets a yes. The agent's own questions always do. */
  approves = true;
  /** Returns the next step if the request is a subagent's, which may come at any time. */
  subagentStep;
  #steps = [];

  static async open(machine) {
    const terminal = new Terminal();
    const { agent, programs, project } = machine;
    terminal.machine = machine;
    terminal.model = await startModel(agent.stream, (body) => terminal.#next(body), agent.port);
    const { command, env } = agent.start({ ...programs, url: terminal.model.url });
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    const options = ['-d', '-x', '200', '-y', '60', '-c', project];
    terminal.#tmux('new-session', ...options, 'env', ...variables, ...command);
    await terminal.until(() => agent.keys.ready.test(terminal.screen), 'the agent to start');
    // A dialog may still come up over the first screen.
    await terminal.pause(3000);
    return terminal;
  }

  #next(body) {
    this.requests.push(body);
    const step = this.subagentStep?.(body) ?? this.#steps.shift() ?? 'Done.';
    return typeof step === 'function' ? step() : step;
  }

  #tmux(...args) {
    const { base, env } = this.machine;
    return execFileSync('tmux', ['-u', '-S', `${base}/tmux`, ...args], { env, encoding: 'utf8' });
  }

  get screen() {
    return this.#tmux('capture-pane', '-p');
  }

  /** Waits, and answers each dialog meanwhile. */
  until(condition, what) {
    return until(
      async () => !(await this.#answerDialog()) && condition(),
      () => `${what}.\n${this.screen}`,
    );
  }

  pause(ms) {
    const end = Date.now() + ms;
    return this.until(() => Date.now() > end, 'a pause');
  }

  async #answerDialog() {
    const { dialogs, no } = this.machine.agent.keys;
    if (!dialogs.some(([pattern]) => pattern.test(this.screen))) return false;
    // Agents ignore keys in a dialog's first moments.
    await sleep(1000);
    const { screen } = this;
    const [, yes] = dialogs.find(([pattern]) => pattern.test(screen)) ?? [];
    if (!yes) return true;
    this.dialogs.push(screen);
    for (const key of this.approves ? yes : no) {
      this.#tmux('send-keys', key);
      await sleep(500);
    }
    return true;
  }

  press(...keys) {
    this.#tmux('send-keys', ...keys);
  }

  async type(text) {
    // An agent may have put a refused message back into its input.
    this.#tmux('send-keys', 'C-u');
    // The space closes a list of suggestions, where Enter would only choose one.
    this.#tmux('send-keys', '-l', `${text} `);
    await this.until(() => this.screen.includes(text), `"${text}" to be typed`);
    // An Enter that follows at once is taken for part of a paste.
    await sleep(1500);
    this.#tmux('send-keys', 'Enter');
  }

  /** Sends a message, to which the model takes these steps. Returns the request that follows each. */
  async turn(message, ...steps) {
    const first = this.requests.length;
    const reply = `Finished at request ${first}.`;
    this.#steps = [...steps, reply];
    await this.type(message);
    await this.until(() => this.screen.includes(reply), `the end of "${message}"`);
    await this.settle();
    return this.requests.slice(first + 1);
  }

  /** The same for a message that may never reach the model. It ends when `isOver` says so. */
  async attempt(message, isOver, ...steps) {
    const first = this.requests.length;
    const sent = () => this.requests.slice(first);
    this.#steps = steps;
    await this.type(message);
    await this.until(() => isOver(sent()), `the answer to "${message}"`);
    await this.settle();
    return sent();
  }

  /** Waits until the model has had no request for a while. */
  async settle() {
    for (let seen; seen !== this.requests.length;) {
      seen = this.requests.length;
      await this.pause(2500);
    }
  }

  close() {
    this.#tmux('kill-server');
    this.model.close();
  }
}
