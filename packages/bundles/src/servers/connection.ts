// This module loads the MCP SDK, so it is imported only when a server is needed.
import { errorMessage } from '@hermes/plugin-api';
import { settlesWithin, untilAborted } from '@hermes/system';
import { ProtocolError, type Client, type JSONRPCMessage } from '@modelcontextprotocol/client';
import { listExtras } from './extras';
import { httpStatus, openClient, type OpenClient } from './handshake';
import type { Endpoint } from './server';
import type { PoolOptions } from './server-pool';
import { usableTools } from './tool-list';

const DEFAULT_START_MS = 30_000;
const PING_MS = 5000;
/** How long the tools wait for the lists of prompts and resources, which may come later. */
const EXTRAS_WAIT_MS = 2000;

/** Sends one request to a server. */
export type Request<Result> = (client: Client, signal: AbortSignal) => Promise<Result>;

interface ConnectionOptions extends PoolOptions {
  /** Cancels the start. */
  signal: AbortSignal;
  /** Called once this connection takes no more calls. */
  onClose: () => void;
}

/** A client of one running server. */
export class Connection {
  /** Settles when the health check that follows a failed or cancelled call has finished. */
  checked: Promise<void> | undefined;
  #open!: OpenClient;
  /** The calls that wait for an answer, the oldest first. */
  readonly #calls = new Set<Promise<unknown>>();
  #messagesHeard = 0;
  #isStuck = false;
  readonly #timeoutMs: number;

  private constructor(
    private readonly name: string,
    private readonly options: ConnectionOptions,
  ) {
    this.#timeoutMs = Number(options.installation.context.env.MCP_TIMEOUT) || DEFAULT_START_MS;
  }

  /** Starts or reaches a server, and lists its tools. */
  static async open(name: string, endpoint: Endpoint, options: ConnectionOptions) {
    const connection = new Connection(name, options);
    await connection.#start(endpoint);
    return connection;
  }

  async #start(endpoint: Endpoint): Promise<void> {
    const { name } = this;
    const { processes, signal, log, onClose } = this.options;
    let isOpen = false;
    this.#open = await openClient(endpoint, {
      name,
      processes,
      signal,
      timeoutMs: this.#timeoutMs,
      onMessage: (message) => this.#hear(message),
      onError: (error) => log.debug(`${name}: ${errorMessage(error)}`),
      onToolsChanged: () => {
        if (isOpen) this.#listTools().catch((error: unknown) => log.warn(errorMessage(error)));
      },
    });
    isOpen = true;
    this.#open.client.onclose = onClose;
    await untilAborted(this.#listTools(), signal).catch(async (error: unknown) => {
      await this.close();
      throw error;
    });
    const report = (error: unknown) => log.debug(`${name}: ${errorMessage(error)}`);
    const extras = listExtras(this.#open.client, report).then(this.options.onExtras).catch(report);
    await settlesWithin(EXTRAS_WAIT_MS, extras);
  }

  async request<Result>(send: Request<Result>, signal: AbortSignal): Promise<Result> {
    const { client, failureOf } = this.#open;
    const call = send(client, signal);
    // A server that takes one call at a time may be busy with an earlier one.
    const checkIfOldest = () => {
      if (this.#calls.values().next().value === call) this.#check();
      this.#calls.delete(call);
    };
    this.#calls.add(call);
    signal.addEventListener('abort', checkIfOldest);
    const [answer] = await Promise.allSettled([call]);
    signal.removeEventListener('abort', checkIfOldest);
    this.#calls.delete(call);
    if (answer.status === 'fulfilled') return answer.value;

    signal.throwIfAborted();
    if (this.#isStuck) throw failureOf(new Error('It was stuck, and is started again.'));
    if (httpStatus(answer.reason) === 404) this.#retire();
    else if (!isAnswer(answer.reason) && client.transport) this.#check();
    throw failureOf(answer.reason);
  }

  async close(): Promise<void> {
    await this.#open.client.close();
    this.options.onClose();
  }

  async #listTools(): Promise<void> {
    const { client, failureOf } = this.#open;
    if (!client.getServerCapabilities()?.tools) return;
    const { tools } = await client
      .listTools({}, { timeout: this.#timeoutMs, cacheMode: 'refresh' })
      .catch((error: unknown) => Promise.reject(failureOf(error)));
    this.options.onTools(tools);
  }

  #hear(message: JSONRPCMessage): void {
    this.#messagesHeard++;
    if (!('result' in message) || !Array.isArray(message.result.tools)) return;
    message.result.tools = usableTools(message.result.tools, (problem) =>
      this.options.log.warn(`The MCP server "${this.name}": ${problem}`),
    );
  }

  #check(): void {
    this.checked ??= this.#ping().finally(() => (this.checked = undefined));
  }

  /** Gives up a server that stays silent, or that has restarted and no longer knows this client. */
  async #ping(): Promise<void> {
    const { client } = this.#open;
    const heard = this.#messagesHeard;
    const waitMs = Math.min(PING_MS, this.#timeoutMs);
    const options = { timeout: 2 * waitMs };
    const ping =
      client.getProtocolEra() === 'modern' ? client.discover(options) : client.ping(options);
    const isKnown = ping.then(() => true, isAnswer);
    if (await settlesWithin(waitMs, isKnown)) {
      if (!(await isKnown)) this.#retire();
    } else if (this.#messagesHeard === heard) {
      this.#isStuck = true;
      this.options.log.warn(`The MCP server "${this.name}" is stuck, and is started again.`);
      await this.close();
    }
  }

  /** Later calls get a new connection, and those that are running finish on this one. */
  #retire(): void {
    this.options.onClose();
    void Promise.allSettled(this.#calls).then(() => this.close());
  }
}

/** Whether an error is about one request, from a server that still knows this client. */
function isAnswer(error: unknown): boolean {
  const status = httpStatus(error) ?? 0;
  return error instanceof ProtocolError || status === 429 || status >= 500;
}
