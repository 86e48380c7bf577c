import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLEANUP } from '#testing/sandbox';
import { settle } from '../../__fixtures__/world';

// It runs the hook through a shell for each line of its input, and prints the answer as one line.
const RELAY = `
const { spawnSync } = require('node:child_process');
const hook = ['-c', '"$@"; exit', 'sh', process.execPath, ...JSON.parse(process.env.HOOK)];
require('node:readline').createInterface({ input: process.stdin }).on('line', (input) =>
  console.log(String(spawnSync('sh', hook, { input }).stdout).trim() || '{}'));
`;

/** The scratch folder that a sentence names. */
export const folderIn = (sentence) => /\/[\w./-]*\w/.exec(sentence)?.[0] ?? '';

/** A real process with an agent's name, whose children run the hook. */
export class FakeAgent {
  #process;
  #answers;

  constructor(
    readonly world,
    name,
    { program = name, args = [] as string[], flag = '--scratch' } = {},
  ) {
    const script = `${world.base}/bin/${program}`;
    world.put(script, RELAY);
    const env = { HOOK: JSON.stringify([CLEANUP, 'hook', name, flag]) };
    this.#process = world.start([process.execPath, script, ...args], { env }).child;
    this.#answers = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
    running.add(this);
  }

  async send(name, sessionId, fields = {}) {
    const event = { hook_event_name: name, session_id: sessionId, cwd: this.world.cwd, ...fields };
    this.#process.stdin.write(`${JSON.stringify(event)}\n`);
    return JSON.parse((await this.#answers.next()).value);
  }

  async kill() {
    running.delete(this);
    this.#process.kill('SIGKILL');
    await once(this.#process, 'exit');
  }
}

const running = new Set<FakeAgent>();
afterEach(() => Promise.all([...running].map((agent) => agent.kill())));

/** Sends the events of the Python Hermes 0.20.3, in its shapes. */
export class FakeHermes extends FakeAgent {
  #calls = 0;

  constructor(
    world,
    private readonly platform = 'cli',
  ) {
    super(world, 'hermes');
  }

  event = (name, id, extra = {}) =>
    this.send(name, id, { extra: { platform: this.platform, ...extra } });

  /** Starts a session and its first turn, and returns its scratch folder. */
  async start(id, extra = {}) {
    await this.event('on_session_start', id, extra);
    return folderIn(
      (await this.event('pre_llm_call', id, { is_first_turn: true, ...extra })).context,
    );
  }

  /** Sends the event before a call, and returns the function that sends the one after it. */
  async begin(id, tool_name, tool_input) {
    const tool_call_id = `call_${++this.#calls}`;
    await settle();
    await this.send('pre_tool_call', id, { tool_name, tool_input, extra: { tool_call_id } });
    return (result = {}, status = 'ok') =>
      this.send('post_tool_call', id, {
        tool_name,
        tool_input,
        extra: { tool_call_id, status, result: JSON.stringify(result), duration_ms: 5 },
      });
  }

  async write(id, file) {
    const finish = await this.begin(id, 'write_file', { path: this.world.at(file), content: 'x' });
    this.world.put(file);
    await finish({ resolved_path: this.world.at(file) });
  }

  async endTurn(id, reply = 'Done.', extra = {}) {
    await this.event('post_llm_call', id, { assistant_response: reply, ...extra });
    await this.event('on_session_end', id, { completed: true, ...extra });
  }

  finalize = (id) => this.event('on_session_finalize', id, { reason: 'shutdown' });
}

/** Waits for files to go, as a detached process may be the one that removes them. */
export async function expectGone(world, ...files) {
  for (let tries = 0; tries < 1000 && world.surviving(files).length > 0; tries++) await settle();
  expect(world.surviving(files)).toEqual([]);
}
