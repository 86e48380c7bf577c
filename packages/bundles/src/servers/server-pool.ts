import type { Logger, ToolInvocation } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import type { Tool } from '@modelcontextprotocol/client';
import type { JsonObject } from '../folder/files';
import type { Processes } from '../shell/processes';
import type { Installation } from '../shell/variables';
import type { Connection } from './connection';
import type { Server } from './server';

export interface PoolOptions {
  installation: Installation;
  processes: Processes;
  log: Pick<Logger, 'debug' | 'warn'>;
  onTools: (tools: Tool[]) => void;
}

/**
 * The running copies of one server. Sessions share a copy, unless it depends on their working
 * folders. One that has ended is started again when it is next needed.
 */
export class ServerPool {
  readonly #copies = new Map<string, { opened: Promise<Connection>; abort: AbortController }>();
  #isClosed = false;

  constructor(
    private readonly server: Server,
    private readonly options: PoolOptions,
  ) {}

  async connect(cwd: string): Promise<Connection> {
    const endpoint = this.server.endpoint(this.options.installation, cwd);
    const key = JSON.stringify(endpoint);
    const running = this.#copies.get(key);
    if (running) return running.opened;

    const abort = new AbortController();
    if (this.#isClosed) abort.abort();
    const onClose = () => {
      if (this.#copies.get(key)?.abort === abort) this.#copies.delete(key);
    };
    const opened = import('./connection').then(({ connect }) =>
      connect(this.server.name, endpoint, { ...this.options, signal: abort.signal, onClose }),
    );
    this.#copies.set(key, { opened, abort });
    return opened;
  }

  async call(tool: string, args: JsonObject, { cwd, signal }: ToolInvocation): Promise<unknown> {
    const connection = await this.connect(cwd);
    try {
      return await connection.call(tool, args, signal);
    } catch (error) {
      // With a 404 a server says that it has forgotten this client, and so has not run the call.
      if (!hasErrorCode(error, 'server-not-found')) throw error;
      return (await this.connect(cwd)).call(tool, args, signal);
    }
  }

  /** Stops the copies that none of these working folders uses. */
  async keepOnly(folders: string[]): Promise<void> {
    if (this.#copies.size === 0) return;
    const kept = folders.map((cwd) =>
      JSON.stringify(this.server.endpoint(this.options.installation, cwd)),
    );
    const unused = [...this.#copies].filter(([key]) => !kept.includes(key));
    // A start that fails is reported to whoever asked for it.
    await Promise.allSettled(
      unused.map(async ([key, { opened, abort }]) => {
        this.#copies.delete(key);
        abort.abort();
        await (await opened).close();
      }),
    );
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.keepOnly([]);
  }
}
