// This module loads the MCP SDK, so it is imported only when a server is needed.
import { errorMessage, isHermesError, isRecord } from '@hermes/plugin-api';
import { MAX_DELAY_MS, settlesWithin, untilAborted } from '@hermes/system';
import {
  Client,
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { CallToolResult, Transport } from '@modelcontextprotocol/client';
import { BundleError } from '../errors';
import type { JsonObject } from '../folder/files';
import type { Endpoint } from './server';
import type { PoolOptions } from './server-pool';
import { StdioTransport } from './stdio-transport';

// The SDK's own timeout cannot be turned off. The manager and `connect` keep the deadlines.
const NO_TIMEOUT = { timeout: MAX_DELAY_MS };
const DEFAULT_START_MS = 30_000;

interface ConnectionOptions extends PoolOptions {
  /** Cancels the start. */
  signal: AbortSignal;
  onClose: () => void;
}

/** A client of one running server. */
export type Connection = Awaited<ReturnType<typeof connect>>;

/** Starts or reaches a server, and lists its tools. */
export async function connect(name: string, endpoint: Endpoint, options: ConnectionOptions) {
  const { installation, log, onTools, onClose } = options;
  const timeoutMs = Number(installation.context.env.MCP_TIMEOUT) || DEFAULT_START_MS;
  const client = new Client({ name: 'hermes-bundles', version: '1' });
  let transport: Transport | undefined;

  function failureOf(error: unknown): Error {
    const ending = transport instanceof StdioTransport ? transport.ending : undefined;
    const code =
      error instanceof SdkHttpError && error.status === 404 ? 'server-not-found' : 'server-failed';
    return new BundleError(code, `The MCP server "${name}" failed.`, ending ?? explain(error));
  }

  async function listTools(): Promise<void> {
    const hasTools = client.getServerCapabilities()?.tools;
    onTools(hasTools ? (await client.listTools({}, { timeout: timeoutMs })).tools : []);
  }

  async function close(): Promise<void> {
    await client.close();
    onClose();
  }

  /** Returns a tool's text or, if its result has more than text, its content blocks. */
  async function call(tool: string, args: JsonObject, signal: AbortSignal): Promise<unknown> {
    const result = await client
      .callTool({ name: tool, arguments: args }, { ...NO_TIMEOUT, signal })
      .catch(async (error: unknown) => {
        signal.throwIfAborted();
        const failure = failureOf(error);
        // A remote server that has restarted no longer knows this client, which must reconnect.
        if (endpoint.transport !== 'stdio' && !(error instanceof ProtocolError)) await close();
        throw failure;
      });
    return readResult(tool, result);
  }

  client.onerror = (error) => log.debug(`${name}: ${errorMessage(error)}`);
  client.onclose = onClose;
  client.setNotificationHandler('notifications/tools/list_changed', () =>
    listTools().catch((error: unknown) => log.warn(failureOf(error).message)),
  );
  try {
    transport = transportTo(endpoint, options);
    options.signal.throwIfAborted();
    // The SDK's timeout does not cover the wait for an SSE stream's first event.
    const connected = untilAborted(client.connect(transport, NO_TIMEOUT), options.signal);
    const hasAnswered = await settlesWithin(timeoutMs, connected);
    if (!hasAnswered) throw new Error(`No answer in ${timeoutMs / 1000} s.`);
    await connected;
    await listTools();
    return { call, close };
  } catch (error) {
    const failure = failureOf(error);
    await close();
    throw failure;
  }
}

function transportTo(endpoint: Endpoint, { processes }: PoolOptions): Transport {
  if (endpoint.transport === 'stdio') return new StdioTransport(endpoint, processes);
  // The SDK follows no redirect to another origin, so the headers reach only this one.
  const [url, options] = [new URL(endpoint.url), { requestInit: { headers: endpoint.headers } }];
  if (endpoint.transport === 'http') return new StreamableHTTPClientTransport(url, options);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- plugins still declare such servers
  return new SSEClientTransport(url, options);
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

function readResult(tool: string, { content, structuredContent, isError }: CallToolResult) {
  const texts = content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
  if (isError) throw new BundleError('tool-failed', `${tool} failed:`, texts.join('\n'));
  if (content.length === 0) return structuredContent ?? '';
  return texts.length === content.length ? texts.join('\n') : { content };
}
