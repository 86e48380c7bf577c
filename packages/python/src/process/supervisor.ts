import { hasErrorCode, withDeadline } from '@hermes/system';
import { PythonError } from '../errors';
import type { Caller, CallOptions, Connection } from './connection';

const RESTART_MS = 30_000;

/** A process that has just been started. */
export interface StartedProcess {
  connection: Connection;
  /** Loads the plugin into it. Calls wait for this. Each call through `bridge` has its own deadline. */
  prepare: (bridge: Caller) => Promise<unknown>;
}

/** Keeps a plugin's process going: it starts when needed, and again after it has died or got stuck. */
export class Supervisor implements Caller {
  readonly #connections = new Set<Connection>();
  #current: Connection | undefined;
  #starting: Promise<void> | undefined;
  #isStopped = false;

  constructor(private readonly startProcess: () => StartedProcess) {}

  /** Starts the process with no deadline, as the host has its own for loading a plugin. */
  start(): Promise<void> {
    return this.#start(Infinity);
  }

  async restart(): Promise<void> {
    await this.#current?.stop();
    await this.#ready();
  }

  /** Like {@link Connection.call}, but starts a process first if there is no usable one. */
  call<Result>(method: string, params: object, options?: CallOptions): Promise<Result> {
    const current = this.#current;
    if (current?.isUsable && !current.recovering) return current.call(method, params, options);
    // A start has a deadline of its own, and may be needed because of another session's call.
    const starting = this.#ready();
    return (options?.untimed?.(starting) ?? starting).then((ready) =>
      ready.call(method, params, options),
    );
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#connections].map((connection) => connection.stop()));
  }

  async #ready(): Promise<Connection> {
    await this.#current?.recovering;
    if (!this.#current?.isUsable && !this.#isStopped) await this.#start(RESTART_MS);
    if (this.#current && !this.#isStopped) return this.#current;
    throw new PythonError('python-exited', 'The plugin has been unloaded.', 'Try again.');
  }

  #start(timeoutMs: number): Promise<void> {
    return (this.#starting ??= this.#replace(timeoutMs).finally(
      () => (this.#starting = undefined),
    ));
  }

  async #replace(timeoutMs: number): Promise<void> {
    for (const old of this.#connections) if (old.hasEnded) this.#connections.delete(old);
    const { connection, prepare } = this.startProcess();
    this.#connections.add(connection);
    try {
      await prepare({
        call: <Result>(method: string, params: object, options?: CallOptions) =>
          withDeadline(timeoutMs, (signal) =>
            connection.call<Result>(method, params, { ...options, signal }),
          ),
      });
      this.#current = connection;
    } catch (error) {
      await connection.stop();
      if (!hasErrorCode(error, 'timeout')) throw error;
      const problem = `The plugin did not load again within ${RESTART_MS / 1000} seconds.`;
      throw new PythonError('python-exited', problem, 'Check what it waits for when it loads.');
    }
  }
}
