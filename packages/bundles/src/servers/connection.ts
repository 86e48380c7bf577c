// This module loads the MCP SDK, so it is imported only when a server is needed.
import { errorMessage, isHermesError, isRecord, type Logger } from '@hermes/plugin-api';
import { MAX_DELAY_MS, settlesWithin, untilAborted } from '@hermes/system';
import {
  Client,
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { CallToolResult, Tool, Transport } from '@modelcontextprotocol/client';
import { BundleError } from '../errors';
import type { JsonObject } from '../folder/files';
import type { Processes } from '../shell/processes';
import type { Endpoint } from './server';
import { StdioTransport } from './stdio-transport';

export type ServerTool = Tool;

// The SDK's own timeout cannot be turned off. The manager and `open` keep the deadlines.
const NO_TIMEOUT = { timeout: MAX_DELAY_MS };

export interface ConnectionOptions {
  processes: Processes;
  log: Pick<Logger, 'debug' | 'warn'>;
  /** The time that the server has to start, and to list its tools. */
  timeoutMs: number;
  /** Cancels the start. */
  signal: AbortSignal;
  onTools(tools: ServerTool[]): void;
  onClose(): void;
}

/** A client of one running server. */
export class Connection {
  readonly #client = new Client({ name: 'hermes-bundles', version: '1' });
  #transport: Transport | undefined;

  constructor(
    private readonly name: string,
    private readonly endpoint: Endpoint,
    private readonly options: ConnectionOptions,
  ) {}

  async open(): Promise<void> {
    const { log, timeoutMs, signal } = this.options;
    const client = this.#client;
    client.onerror = (error) => log.debug(`${this.name}: ${errorMessage(error)}`);
    client.onclose = () => this.options.onClose();
    client.setNotificationHandler('notifications/tools/list_changed', () =>
      this.#listTools().catch((error: unknown) => log.warn(this.#failure(error).message)),
    );
    try {
      this.#transport = this.#makeTransport();
      signal.throwIfAborted();
      // The SDK's timeout does not cover the wait for an SSE stream's first event.
      const connected = untilAborted(client.connect(this.#transport, NO_TIMEOUT), signal);
      const hasAnswered = await settlesWithin(timeoutMs, connected);
      if (!hasAnswered) throw new Error(`No answer in ${timeoutMs / 1000} s.`);
      await connected;
      await this.#listTools();
    } catch (error) {
      const failure = this.#failure(error);
      await this.close();
      throw failure;
    }
  }

  /** Returns a tool's text or, if its result has more than text, its content blocks. */
  async call(tool: string, args: JsonObject, signal: AbortSignal): Promise<unknown> {
    const result = await this.#client
      .callTool({ name: tool, arguments: args }, { ...NO_TIMEOUT, signal })
      .catch(async (error: unknown) => {
        signal.throwIfAborted();
        const failure = this.#failure(error);
        // A remote server that has restarted no longer knows this client, which must reconnect.
        if (this.endpoint.transport !== 'stdio' && !(error instanceof ProtocolError))
          await this.close();
        throw failure;
      });
    return readResult(tool, result);
  }

  async close(): Promise<void> {
    await this.#client.close();
    this.options.onClose();
  }

  #makeTransport(): Transport {
    const { endpoint } = this;
    if (endpoint.transport === 'stdio') return new StdioTransport(endpoint, this.options.processes);
    // The SDK follows no redirect to another origin, so the headers reach only this one.
    const [url, options] = [new URL(endpoint.url), { requestInit: { headers: endpoint.headers } }];
    return endpoint.transport === 'http'
      ? new StreamableHTTPClientTransport(url, options)
      : // eslint-disable-next-line @typescript-eslint/no-deprecated -- plugins still declare such servers
        new SSEClientTransport(url, options);
  }

  async #listTools(): Promise<void> {
    const hasTools = this.#client.getServerCapabilities()?.tools;
    const list =
      hasTools && (await this.#client.listTools({}, { timeout: this.options.timeoutMs }));
    this.options.onTools(list ? list.tools : []);
  }

  #failure(error: unknown): Error {
    const ending = this.#transport instanceof StdioTransport ? this.#transport.ending : undefined;
    const code =
      error instanceof SdkHttpError && error.status === 404 ? 'server-not-found' : 'server-failed';
    return new BundleError(code, `The MCP server "${this.name}" failed.`, ending ?? explain(error));
  }
}

function explain(error: unknown): string {
  if (error instanceof SdkHttpError) {
    const isRefusal = error.status === 401 || error.status === 403;
    const detail = isRefusal
      ? 'Put a valid token in its "headers"; OAuth is not supported.'
      : error.message;
    return `It answered with HTTP ${error.status}. ${detail}`;
  }
  // A failed fetch has the system's error as its cause.
  const cause = !isHermesError(error) && isRecord(error) && error.cause;
  return errorMessage(error) + (cause ? ` (${errorMessage(cause)})` : '');
}

function readResult(
  tool: string,
  { content, structuredContent, isError }: CallToolResult,
): unknown {
  const texts = content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
  if (isError) throw new BundleError('tool-failed', `${tool} failed:`, texts.join('\n'));
  if (content.length === 0) return structuredContent ?? '';
  return texts.length === content.length ? texts.join('\n') : { content };
}
