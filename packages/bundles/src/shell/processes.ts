import { setMaxListeners } from 'node:events';
import fs from 'node:fs';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { HookExit } from '@hermes/agents';
import { errorMessage, type Environment } from '@hermes/plugin-api';
import { hasErrorCode, spawnGroup, startTimer, type ProcessGroup } from '@hermes/system';
import { BundleError } from '../errors';

const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
// A hook may hand its whole input back, with each byte escaped as `\u0000`.
const OUTPUT_PER_INPUT = 6;
// More at once would run out of file descriptors, or slow each other past their timeouts.
const AT_ONCE = 32;
// A process that the command left in the background may hold its output open indefinitely.
const OUTPUT_WAIT_MS = 500;
const UTF8 = new TextDecoder();

export interface Program {
  command: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
}

interface RunOptions {
  /** Returns its input. It is called once the program is starting, so that the two overlap. */
  makeInput?: () => string;
  timeoutMs: number;
  signal?: AbortSignal;
  /** Nothing waits for it, so it neither waits for others nor holds them up. */
  isBackground?: boolean;
  /** Gets the first piece of its output, as soon as that comes. */
  onFirstOutput?: (text: string) => void;
}

/** The child processes of one plugin. */
export class Processes {
  #groups: ProcessGroup[] = [];
  #isClosed = false;
  #freeSlots = AT_ONCE;
  readonly #queue: (() => void)[] = [];

  /** Starts a program with three pipes. A failure to start comes as its `error` event. */
  start({ command, args, cwd, env }: Program): ProcessGroup {
    if (this.#isClosed) throw failure('The plugin has been unloaded.', 'Try again.');
    const group = spawnGroup(command, args, { cwd, env });
    // A program need not read its input.
    group.child.stdin?.on('error', () => undefined);
    this.#groups = [...this.#groups.filter(({ isRunning }) => isRunning), group];
    return group;
  }

  /**
   * Runs a program to its end. Rejects if it cannot start, takes too long or writes too much.
   * The wait for other programs does not count toward its timeout.
   */
  async run(program: Program, options: RunOptions): Promise<HookExit> {
    if (options.isBackground) return this.#run(program, options);
    // The input describes the current state, so it is built now if the program must wait for a slot.
    const input = this.#freeSlots > 0 ? undefined : options.makeInput?.();
    if (this.#freeSlots > 0) this.#freeSlots--;
    else await new Promise<void>((resolve) => this.#queue.push(resolve));
    try {
      return await this.#run(program, options, input);
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#freeSlots++;
    }
  }

  /** Ends every process, with those that it started, and refuses new ones. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#groups.splice(0).map((group) => group.stop()));
  }

  #run(program: Program, options: RunOptions, madeInput?: string): Promise<HookExit> {
    const { makeInput, timeoutMs, signal, onFirstOutput } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const group = this.start(program);
      const { child } = group;
      const abort = () => fail(signal?.reason as Error);
      const expire = () =>
        fail(failure(`It timed out after ${timeoutMs / 1000} s.`, 'Check what it waits for.'));
      const overflow = () =>
        fail(
          failure(
            `It wrote more than ${Math.floor(maxBytes / 2 ** 20)} MB.`,
            'Make it write less.',
          ),
        );
      // If the event loop was blocked, setImmediate lets an exit that came in time be seen first.
      let timer = startTimer(timeoutMs, () => setImmediate(() => hasExited(child) || expire()));
      let isSettled = false;

      function settle(): void {
        isSettled = true;
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
      }
      function fail(error: Error): void {
        if (isSettled) return;
        settle();
        reject(error);
        void group.stop();
      }
      function finish(): void {
        if (isSettled) return;
        settle();
        resolve({ code: child.exitCode, stdout: stdout(), stderr: stderr() });
      }

      child.on('error', (error) => fail(startError(program, error)));
      let input = '';
      try {
        input = madeInput ?? makeInput?.() ?? '';
        child.stdin?.end(input);
      } catch (error) {
        fail(error as Error);
      }
      const maxBytes = MAX_OUTPUT_BYTES + OUTPUT_PER_INPUT * Buffer.byteLength(input);
      const stdout = collect(child.stdout, maxBytes, overflow);
      const stderr = collect(child.stderr, maxBytes, overflow);
      child.stdout?.once('data', (chunk: Buffer) => onFirstOutput?.(chunk.toString()));
      // The hooks of one event share a signal.
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener('abort', abort);
      child.on('close', finish).on('exit', () => {
        // With all output read, there is no need to wait for `close`.
        if (child.stdout?.readableEnded && child.stderr?.readableEnded) finish();
        if (isSettled) return;
        clearTimeout(timer);
        // If the event loop stalls, the timer fires with output still unread. setImmediate lets it be read.
        timer = setTimeout(() => setImmediate(finish), OUTPUT_WAIT_MS);
      });
    });
  }
}

function hasExited({ exitCode, signalCode }: ProcessGroup['child']): boolean {
  return exitCode !== null || signalCode !== null;
}

/** Collects a stream. The returned function returns the text so far, and discards any later output. */
function collect(stream: Readable | null, maxBytes: number, onOverflow: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  const keep = (chunk: Buffer) => {
    size += chunk.length;
    if (size > maxBytes) onOverflow();
    else chunks.push(chunk);
  };
  stream?.on('data', keep);
  return () => {
    if (stream instanceof Socket && !stream.destroyed) stream.off('data', keep).unref();
    return UTF8.decode(Buffer.concat(chunks));
  };
}

function failure(problem: string, nextStep: string): Error {
  return new BundleError('process-failed', problem, nextStep);
}

/** Says why a program did not start. */
export function startError({ command, cwd }: Program, error: unknown): Error {
  if (!hasErrorCode(error, 'ENOENT')) {
    return failure(`${command} cannot be started: ${errorMessage(error)}.`, 'Check the file.');
  }
  return fs.existsSync(cwd)
    ? failure(`${command} was not found.`, 'Install it, or add it to PATH.')
    : failure(`The working folder ${cwd} does not exist.`, 'Make it, or work in another.');
}
