// This module loads the MCP SDK, so it is imported only when a server is needed.
import { pathToFileURL } from 'node:url';
import { errorMessage, isHermesError, isRecord } from '@hermes/plugin-api';
import { MAX_DELAY_MS, settlesWithin, untilAborted } from '@hermes/system';
import {
  Client,
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { BundleError } from '../errors';
import type { Processes } from '../shell/processes';
import type { Endpoint } from './server';
import { StdioTransport } from './stdio-transport';

/** The SDK's own timeout cannot be turned off. The manager and the callers here keep the deadlines. */
const NO_TIMEOUT = { timeout: MAX_DELAY_MS };

interface HandshakeOptions {
  name: string;
  processes: Processes;
  timeoutMs: number;
  signal: AbortSignal;
  /** Sees each message of the server before the SDK does. */
  onMessage: (message: JSONRPCMessage) => void;
  onError: (error: Error) => void;
  onToolsChanged: () => void;
}

/** A client that a server has accepted. */
export interface OpenClient {
  client: Client;
  /** Says what an error of this client means for the user. */
  failureOf: (error: unknown) => Error;
}

/**
 * Starts or reaches a server. Some older servers exit at any request before `initialize`, so the
 * protocol of 2026-07-28, which has none, is tried only with a server that has refused it.
 */
export async function openClient(endpoint: Endpoint, options: HandshakeOptions) {
  const first = await attempt(endpoint, 'legacy', options);
  const last =
    'error' in first && first.isRefused ? await attempt(endpoint, 'auto', options) : first;
  if ('error' in last) throw last.error;
  return last;
}

async function attempt(
  endpoint: Endpoint,
  mode: 'legacy' | 'auto',
  options: HandshakeOptions,
): Promise<OpenClient | { error: Error; isRefused: boolean }> {
  const { name, timeoutMs, signal } = options;
  const client = createClient(endpoint, mode, options);
  let transport: Transport | undefined;

  function failureOf(error: unknown): Error {
    const ending = transport instanceof StdioTransport ? transport.ending : undefined;
    const detail = error instanceof ProtocolError ? error.message : (ending ?? explain(error));
    const code = httpStatus(error) === 404 ? 'server-not-found' : 'server-failed';
    return new BundleError(code, `The MCP server "${name}" failed.`, detail);
  }

  try {
    transport = transportTo(endpoint, options.processes);
    transport.onmessage = options.onMessage;
    signal.throwIfAborted();
    // The SDK's timeout does not cover the wait for an SSE stream's first event.
    const connected = untilAborted(client.connect(transport, NO_TIMEOUT), signal);
    const hasAnswered = await settlesWithin(timeoutMs, connected);
    if (!hasAnswered) throw new Error(`No answer in ${timeoutMs / 1000} s.`);
    await connected;
    return { client, failureOf };
  } catch (cause) {
    const error = failureOf(cause);
    await transport?.close();
    return { error, isRefused: cause instanceof ProtocolError || httpStatus(cause) === 400 };
  }
}

function createClient(endpoint: Endpoint, mode: 'legacy' | 'auto', options: HandshakeOptions) {
  const root = endpoint.transport === 'stdio' ? endpoint.root : undefined;
  const client = new Client(
    { name: 'hermes-bundles', version: '1' },
    {
      capabilities: root === undefined ? {} : { roots: {} },
      versionNegotiation: { mode },
      // This subscribes a client of the newer protocol. Older servers often notify unannounced.
      listChanged: {
        tools: { autoRefresh: false, debounceMs: 0, onChanged: options.onToolsChanged },
      },
    },
  );
  client.setNotificationHandler('notifications/tools/list_changed', options.onToolsChanged);
  client.onerror = options.onError;
  if (root !== undefined)
    client.setRequestHandler('roots/list', () => ({ roots: [{ uri: pathToFileURL(root).href }] }));
  return client;
}

function transportTo(endpoint: Endpoint, processes: Processes): Transport {
  if (endpoint.transport === 'stdio') return new StdioTransport(endpoint, processes);
  // The SDK follows no redirect to another origin, so the headers reach only this one.
  const [url, options] = [new URL(endpoint.url), { requestInit: { headers: endpoint.headers } }];
  if (endpoint.transport === 'http') return new StreamableHTTPClientTransport(url, options);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- plugins still declare such servers
  return new SSEClientTransport(url, options);
}

/** The status with which a remote server refused a request. The SSE transport has it only as text. */
export function httpStatus(error: unknown): number | undefined {
  if (error instanceof SdkHttpError) return error.status;
  const status = /^Error POSTing to endpoint \(HTTP (\d+)\)/.exec(errorMessage(error))?.[1];
  return status === undefined ? undefined : Number(status);
}

function explain(error: unknown): string {
  const status = httpStatus(error);
  if (status !== undefined) {
    const detail =
      status === 401 || status === 403
        ? 'Put a valid token in its "headers"; OAuth is not supported.'
        : errorMessage(error);
    return `It answered with HTTP ${status}. ${detail}`;
  }
  // A failed fetch has the system's error as its cause.
  const cause = !isHermesError(error) && isRecord(error) && error.cause;
  return errorMessage(error) + (cause ? ` (${errorMessage(cause)})` : '');
}
