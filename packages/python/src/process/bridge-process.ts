import type { IOType } from 'node:child_process';
import type { Socket } from 'node:net';
import path from 'node:path';
import { errorMessage, isRecord, type Environment } from '@hermes/plugin-api';
import { settlesWithin, spawnGroup, tryParseJson, type ProcessGroup } from '@hermes/system';
import { PythonError } from '../errors';
import { HOW_TO_GET_PYTHON } from '../interpreter/interpreter';
import { readBridgeSources } from './bridge-sources';
import type { PluginOutput } from './plugin-output';

const TOO_OLD = 39;
// `-c` puts the working folder on the import path, as '', so it is removed before any import.
const START = [
  'import sys',
  'sys.path[:] = filter(None, sys.path)',
  `sys.version_info < (3, 9) and sys.exit(${TOO_OLD})`,
  'import json',
  'SOURCES = json.load(open(6, "rb"))',
  'exec(compile(SOURCES["bootstrap.py"], "<bridge>", "exec"))',
].join('; ');

// The bridge refuses to send more than 250 MB, so none of its messages is longer.
const MAX_MESSAGE_LENGTH = 251 * 2 ** 20;
const MAX_PRINTED_LENGTH = 2 ** 20;
const UNLOAD_MS = 5000;
const DRAIN_MS = 200;

/** How to start the bridge. */
export interface LaunchOptions {
  /** The plugin's name, which shows in a list of processes. */
  name: string;
  interpreter: string;
  env: Environment;
  output: PluginOutput;
  /** Where printed text goes, if not to the log. */
  printTo?: 'terminal' | ((stream: 'stdout' | 'stderr', text: string) => void);
}

/** What a process reports. Nothing follows `onEnd`. */
export interface ProcessEvents {
  onMessage(message: Record<string, unknown>): void;
  onEnd(error: Error): void;
}

/**
 * A Python process that runs the bridge, and its lines of JSON. While idle, it does not keep the
 * host running.
 */
export class BridgeProcess {
  hasExited = false;
  readonly #group: ProcessGroup;
  readonly #mainThread: Socket | undefined;
  readonly #otherThreads: Socket | undefined;
  readonly #ended: Promise<void>;

  constructor(
    private readonly launch: LaunchOptions,
    events: ProcessEvents,
  ) {
    const { name, interpreter, env, output, printTo } = launch;
    const standard: IOType[] =
      printTo === 'terminal' ? ['inherit', 'inherit', 'inherit'] : ['ignore', 'pipe', 'pipe'];
    this.#group = spawnGroup(interpreter, ['-u', '-c', START, name], {
      // A version manager's launcher would obey files in the working folder.
      cwd: path.dirname(interpreter),
      env,
      stdio: [...standard, 'pipe', 'pipe', 'pipe', 'pipe'],
    });
    const { child } = this.#group;
    // A process that could not be started has no pipes.
    const pipes = (child.pid === undefined ? [] : child.stdio) as (Socket | undefined)[];
    const [, stdout, stderr, mainThread, otherThreads, replies, sources] = pipes;
    [this.#mainThread, this.#otherThreads] = [mainThread, otherThreads];
    // A pipe fails only when the process has ended, and that is reported below.
    for (const pipe of pipes) pipe?.on('error', () => undefined).unref();
    if (typeof printTo === 'function') {
      stdout?.setEncoding('utf8').on('data', (text: string) => printTo('stdout', text));
      stderr?.setEncoding('utf8').on('data', (text: string) => printTo('stderr', text));
    } else {
      for (const stream of [stdout, stderr])
        readLines(stream, MAX_PRINTED_LENGTH, (line) => output.printed(line));
    }
    readLines(replies, MAX_MESSAGE_LENGTH, (line) => {
      const message = tryParseJson(line);
      if (isRecord(message)) events.onMessage(message);
      else output.printed(line);
    });
    sources?.resume().end(JSON.stringify(readBridgeSources()));

    const closed = new Promise((resolve) => child.once('close', resolve));
    this.#ended = new Promise<() => Error>((resolve) => {
      child.on('error', (cause) => resolve(() => this.#startError(cause)));
      child.once('exit', (code, signal) => resolve(() => this.#exitError(code, signal)));
    }).then(async (describe) => {
      this.hasExited = true;
      await this.#group.stop();
      // A process that left the group may hold the pipes open forever.
      await settlesWithin(DRAIN_MS, closed);
      for (const pipe of pipes) pipe?.destroy();
      events.onEnd(describe());
    });
  }

  /** While this is true, the host's process stays alive for it. */
  set isAwaited(isAwaited: boolean) {
    this.#group.child[isAwaited ? 'ref' : 'unref']();
  }

  send(line: string, toMainThread = false): void {
    (toMainThread ? this.#mainThread : this.#otherThreads)?.write(`${line}\n`);
  }

  /** Lets the plugin unload, if its main thread is idle, and then ends its process group. */
  async stop(isIdle: boolean): Promise<void> {
    this.isAwaited = true;
    this.#mainThread?.end();
    if (isIdle) await settlesWithin(UNLOAD_MS, this.#ended);
    await this.#group.stop();
    await this.#ended;
  }

  #startError(cause: Error): Error {
    const problem = `${this.launch.interpreter} cannot be run: ${errorMessage(cause)}.`;
    return new PythonError('bad-interpreter', problem, HOW_TO_GET_PYTHON, { cause });
  }

  #exitError(code: number | null, signal: string | null): Error {
    const { interpreter, output } = this.launch;
    if (code === TOO_OLD) {
      return new PythonError('bad-interpreter', `${interpreter} is too old.`, HOW_TO_GET_PYTHON);
    }
    const how = signal ? `was ended by ${signal}` : `exited with code ${code ?? 0}`;
    const lastOutput = output.lastLine && ` It last printed: "${output.lastLine}".`;
    return new PythonError(
      'python-exited',
      `The plugin's process (${interpreter}) ${how}.${lastOutput}`,
      'It starts again when it is next needed.',
    );
  }
}

/** Unlike `readline`, this stops collecting a line that never ends. */
function readLines(
  stream: Socket | undefined,
  maxLength: number,
  onLine: (line: string) => void,
): void {
  let line = '';
  const flush = () => {
    if (line !== '') onLine(line);
    line = '';
  };
  stream?.setEncoding('utf8').on('end', flush);
  stream?.on('data', (text: string) => {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) flush();
      if (line.length < maxLength) line += piece;
    }
  });
}
