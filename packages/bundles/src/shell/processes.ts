import fs from 'node:fs';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { HookExit } from '@hermes/agents';
import { errorMessage, type Environment } from '@hermes/plugin-api';
import { hasErrorCode, spawnGroup, startTimer, type ProcessGroup } from '@hermes/system';
import { BundleError } from '../errors';

const MAX_OUTPUT_MB = 16;
// A process that the command left in the background may hold its output open indefinitely.
const OUTPUT_WAIT_MS = 500;

export interface Program {
  command: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
}

interface RunOptions {
  input?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** The child processes of one plugin. */
export class Processes {
  #groups: ProcessGroup[] = [];
  #isClosed = false;

  /** Starts a program with three pipes. A failure to start comes as its `error` event. */
  start({ command, args, cwd, env }: Program): ProcessGroup {
    if (this.#isClosed) throw failure('The plugin has been unloaded.', 'Try again.');
    const group = spawnGroup(command, args, { cwd, env });
    // A program need not read its input.
    group.child.stdin?.on('error', () => undefined);
    this.#groups = [...this.#groups.filter(({ isRunning }) => isRunning), group];
    return group;
  }

  /** Runs a program to its end. Rejects if it cannot start, takes too long or writes too much. */
  run(program: Program, { input, timeoutMs, signal }: RunOptions): Promise<HookExit> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const group = this.start(program);
      const { child } = group;
      const abort = () => fail(signal?.reason as Error);
      const expire = () =>
        fail(failure(`It timed out after ${timeoutMs / 1000} s.`, 'Check what it waits for.'));
      const overflow = () =>
        fail(failure(`It wrote more than ${MAX_OUTPUT_MB} MB.`, 'Make it write less.'));
      let timer = startTimer(timeoutMs, expire);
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
      child.stdin?.end(input);
      const [stdout, stderr] = [collect(child.stdout, overflow), collect(child.stderr, overflow)];
      signal?.addEventListener('abort', abort);
      child.on('close', finish).on('exit', () => {
        if (isSettled) return;
        clearTimeout(timer);
        // If the event loop stalls, the timer fires with output still unread. setImmediate lets it be read.
        timer = setTimeout(() => setImmediate(finish), OUTPUT_WAIT_MS);
      });
    });
  }

  /** Ends every process, with those that it started, and refuses new ones. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#groups.splice(0).map((group) => group.stop()));
  }
}

/** Collects a stream. The returned function returns the text so far, and discards any later output. */
function collect(stream: Readable | null, onOverflow: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  const keep = (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_OUTPUT_MB * 2 ** 20) onOverflow();
    else chunks.push(chunk);
  };
  stream?.on('data', keep);
  return () => {
    if (stream instanceof Socket && !stream.destroyed) stream.off('data', keep).unref();
    return new TextDecoder().decode(Buffer.concat(chunks));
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
