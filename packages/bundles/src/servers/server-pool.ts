import type { Logger, ToolInvocation } from '@hermes/plugin-api';
import { hasErrorCode, MAX_DELAY_MS, untilAborted, withDeadline } from '@hermes/system';
import type { JsonObject } from '../folder/files';
import type { Processes } from '../shell/processes';
import type { Installation } from '../shell/variables';
import type { Connection, Request } from './connection';
import type { Extras } from './extras';
import { readResult } from './results';
import type { Server } from './server';
import type { ServerTool } from './tool-list';

export interface PoolOptions {
  installation: Installation;
  processes: Processes;
  log: Pick<Logger, 'debug' | 'warn'>;
  onTools: (tools: ServerTool[]) => void;
  onExtras?: (extras: Extras) => void;
}

type Caller = Pick<ToolInvocation, 'cwd' | 'signal'>;

interface Copy {
  opened: Promise<Connection>;
  /** Cancels its start. */
  abort: AbortController;
  /** The working folders that have used it. */
  folders: Set<string>;
}

/**
 * The running copies of one server. Sessions share a copy, unless it depends on their working
 * folders. One that has ended is started again when it is next needed.
 */
export class ServerPool {
  readonly #copies = new Map<string, Copy>();
  #hasListed = false;
  #isClosed = false;

  constructor(
    readonly server: Server,
    private readonly options: PoolOptions,
  ) {}

  /** Starts a copy to list the tools, unless they are known or a copy is starting. */
  async listTools(cwd: string): Promise<void> {
    if (!this.#hasListed && this.#copies.size === 0) await this.#connect(cwd);
  }

  async call(name: string, args: JsonObject, caller: Caller): Promise<unknown> {
    // The SDK's own timeout cannot be turned off. The manager and `request` keep the deadlines.
    const result = await this.request(
      (client, signal) =>
        client.callTool({ name, arguments: args }, { timeout: MAX_DELAY_MS, signal }),
      caller,
    );
    return readResult(name, result);
  }

  request<Result>(send: Request<Result>, { cwd, signal: outer }: Caller): Promise<Result> {
    const attempt = async (signal: AbortSignal) =>
      (await untilAborted(this.#working(cwd), signal)).request(send, signal);
    const run = (signal: AbortSignal) =>
      attempt(signal).catch((error: unknown) => {
        // With a 404 a server says that it has forgotten this client, and so has not run the call.
        if (!hasErrorCode(error, 'server-not-found')) throw error;
        return attempt(signal);
      });
    return withDeadline(this.server.timeoutMs ?? Infinity, run, outer);
  }

  /** Stops the copy that only this working folder has used. One that is listing the tools goes on. */
  release(cwd: string): Promise<void> {
    return this.#stop(
      ({ folders }) => folders.delete(cwd) && folders.size === 0 && this.#hasListed,
    );
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#stop(() => true);
  }

  /** Waits for any health check of the running copy, so that a call is not queued in a stuck one. */
  async #working(cwd: string): Promise<Connection> {
    const connection = await this.#connect(cwd);
    if (!connection.checked) return connection;
    await connection.checked;
    return this.#connect(cwd);
  }

  async #connect(cwd: string): Promise<Connection> {
    const endpoint = this.server.endpoint(this.options.installation, cwd);
    const key = JSON.stringify(endpoint);
    const running = this.#copies.get(key);
    running?.folders.add(cwd);
    if (running) return running.opened;

    const abort = new AbortController();
    if (this.#isClosed) abort.abort();
    const onClose = () => {
      if (this.#copies.get(key)?.abort === abort) this.#copies.delete(key);
    };
    const options = { ...this.options, signal: abort.signal, onClose };
    const opened = import('./connection').then(({ Connection }) =>
      Connection.open(this.server.name, endpoint, options),
    );
    opened.then(() => (this.#hasListed = true), onClose);
    this.#copies.set(key, { opened, abort, folders: new Set([cwd]) });
    return opened;
  }

  async #stop(isUnused: (copy: Copy) => boolean): Promise<void> {
    const unused = [...this.#copies].filter(([, copy]) => isUnused(copy));
    // A start that fails is reported to whoever asked for it.
    await Promise.allSettled(
      unused.map(async ([key, { opened, abort }]) => {
        this.#copies.delete(key);
        abort.abort();
        await (await opened).close();
      }),
    );
  }
}
