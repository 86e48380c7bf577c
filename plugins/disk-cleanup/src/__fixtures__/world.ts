import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OTHER_DEVICE } from '#testing/privileges';
import { CLEANUP, Sandbox } from '#testing/sandbox';
import { createCleaner, type CleanerOptions } from '../index';
import { runCommand } from '../commands/run-command';

export const DAY = 86_400_000;
export const MB = 2 ** 20;

/** Waits until the files so far are clearly older than the next call. */
export const settle = () => sleep(35);

/** A sandbox with a cleaner, a clock that tests can move, and an agent that acts through the cleaner. */
export class World extends Sandbox {
  /** A temp root. The cleaner sees only this sandbox's temp folder, never the machine's. */
  temp;
  offset = 0;
  logged: string[] = [];
  cleaner;
  #calls = 0;

  constructor(files = {}, options: CleanerOptions = {}, { hasTempApart = false } = {}) {
    super(files);
    if (hasTempApart && OTHER_DEVICE) this.tmp = fs.mkdtempSync(`${OTHER_DEVICE}/sandbox-`);
    this.temp = `${this.tmp}/hermes-a`;
    this.env.HERMES_CLEANUP_TEMP_DIRS = this.tmp;
    this.put(`${this.temp}/`);
    this.cleaner = this.newCleaner(options);
  }

  /** Empties the temp folder. */
  reboot() {
    for (const name of fs.readdirSync(this.tmp))
      fs.rmSync(`${this.tmp}/${name}`, { recursive: true });
  }

  override dispose() {
    super.dispose();
    fs.rmSync(this.tmp, { recursive: true, force: true });
  }

  now = () => Date.now() + this.offset;
  pass = (days) => (this.offset += days * DAY);

  newCleaner(options: CleanerOptions = {}) {
    const log = (message) => this.logged.push(message);
    return createCleaner({
      env: this.env,
      cwd: this.cwd,
      tempDirs: [this.tmp],
      now: this.now,
      logger: { info: log, warn: log },
      ...options,
    });
  }

  /** Sends the event before a call, and returns the function that sends the one after it. */
  async begin(effect, sessionId = 's1') {
    const call = { sessionId, toolCallId: `call-${++this.#calls}`, cwd: this.cwd, effect };
    await this.cleaner.beforeTool(call);
    return (more = {}) => this.cleaner.afterTool({ ...call, ...more });
  }

  /** A write tool. It saves through a temp file, which gives an old file a new inode. */
  async write(file, { content = 'x', session = 's1' } = {}) {
    const finish = await this.begin({ writes: [this.at(file)] }, session);
    this.put(`${this.at(file)}.saving`, content);
    fs.renameSync(`${this.at(file)}.saving`, this.at(file));
    return finish();
  }

  async terminal(command, { cwd = '.', session = 's1' } = {}) {
    const finish = await this.begin({ command, cwd: this.at(cwd) }, session);
    await this.run(['bash', '-c', command], { cwd: this.at(cwd) });
    return finish();
  }

  /** Starts a turn, and returns the scratch folder that the agent is told of. */
  scratch = async (session = 's1') =>
    /\/[^\s,`]+/.exec(await this.cleaner.sessionContext(session))[0];

  /** What a person does while no call is running. */
  async meanwhile(script, cwd) {
    await settle();
    this.sh(script, cwd);
    await settle();
  }

  end = (session = 's1') => this.cleaner.endSession(session);

  /** Makes a file and tracks it by hand. */
  async tracked(file, category, content = 'x') {
    this.put(file, content);
    await this.cleaner.track(this.at(file), category);
  }

  /** Sets a file's size. If it is tracked, that counts as the agent's own change. */
  grow(file, megabytes) {
    fs.truncateSync(this.at(file), megabytes * MB);
    const rows = this.ledger();
    const row = rows.find((each) => each.path === this.at(file));
    if (!row?.modified) return;
    row.modified = fs.statSync(row.path).mtimeMs;
    this.setLedger(rows);
  }

  relative = (items) => items.map((item) => path.relative(this.home, item.path ?? item)).sort();
  log = () => this.read('disk-cleanup/cleanup.log');
  ledger = () =>
    this.exists('disk-cleanup/tracked.json')
      ? JSON.parse(this.read('disk-cleanup/tracked.json'))
      : [];
  trackedPaths = () => this.relative(this.ledger());
  setLedger = (rows) => this.put('disk-cleanup/tracked.json', JSON.stringify(rows, null, 2));

  /** An entry as the Python original writes it. */
  original = (file, category, days = 0) => ({
    path: this.at(file),
    timestamp: new Date(Date.now() - days * DAY).toISOString().replace('Z', '123+00:00'),
    category,
    size: 1,
  });

  /** The slash command, as a chat runs it. */
  chat = (...argv) =>
    runCommand(
      this.cleaner,
      { argv, invokedAs: '/disk-cleanup', cwd: this.home, signal: new AbortController().signal },
      this.env,
    );

  hook = (agent, event, ...flags) =>
    this.run([process.execPath, CLEANUP, 'hook', agent, ...flags], {
      input: typeof event === 'string' ? event : JSON.stringify(event),
    });
}
