import type { Socket } from 'node:net';
import { once } from 'node:events';
import {
  describeExit,
  MAX_RECEIVED_MB,
  MAX_SENT_MB,
  settlesWithin,
  splitJsonRpcLines,
  type ProcessGroup,
} from '@hermes/system';
import {
  deserializeMessage,
  ProtocolError,
  ProtocolErrorCode,
  serializeMessage,
} from '@modelcontextprotocol/client';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { startError, type Processes, type Program } from '../shell/processes';

const KEPT_STDERR = 1000;
const EXIT_WAIT_MS = 200;

/** The SDK's own transport ends only the process that it started, which is often just npx. */
export class StdioTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** How the server ended, once it has. */
  ending: string | undefined;
  #group: ProcessGroup | undefined;

  constructor(
    private readonly program: Program,
    private readonly processes: Processes,
  ) {}

  async start(): Promise<void> {
    const group = (this.#group = this.processes.start(this.program));
    const { child } = group;
    let stderr = '';
    const receive = splitJsonRpcLines(MAX_RECEIVED_MB * 2 ** 20, {
      onLine: (line) => this.#receive(line),
      onTooLarge: (id) => this.#failRequest(id),
    });
    child.stdout?.on('data', receive);
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-KEPT_STDERR);
    });
    // What the server started would hold its pipes open, and `close` would never come.
    child.on('exit', () => void group.stop());
    child.on('close', (code) => {
      if (child.pid !== undefined) this.ending = describeExit({ code, stderr });
      this.onclose?.();
    });
    await once(child, 'spawn').catch((error: unknown) => {
      throw startError(this.program, error);
    });
    // An idle server must not keep the host running. During a request, the request's timer does.
    child.unref();
    // In Bun a child's stdin has no `unref`, and needs none.
    for (const pipe of child.stdio) (pipe as Partial<Socket> | null)?.unref?.();
  }

  send(message: JSONRPCMessage): Promise<void> {
    const line = serializeMessage(message);
    if (Buffer.byteLength(line) > MAX_SENT_MB * 2 ** 20) {
      const problem = `The call was not sent, because it is larger than ${MAX_SENT_MB} MB.`;
      return Promise.reject(new ProtocolError(ProtocolErrorCode.InvalidRequest, problem));
    }
    this.#group?.child.stdin?.write(line);
    return Promise.resolve();
  }

  /** The protocol tells a client to close the server's input first, and signal it only then. */
  async close(): Promise<void> {
    const group = this.#group;
    if (!group?.isRunning) return;
    const exited = new Promise((resolve) => group.child.once('exit', resolve));
    group.child.stdin?.end();
    await settlesWithin(EXIT_WAIT_MS, exited);
    await group.stop();
  }

  #receive(line: Buffer): void {
    try {
      this.onmessage?.(deserializeMessage(line.toString()));
    } catch (error) {
      this.onerror?.(error as Error);
    }
  }

  #failRequest(id: string | number | undefined): void {
    const message = `Its answer is larger than ${MAX_RECEIVED_MB} MB. Ask it for less.`;
    const error = { code: ProtocolErrorCode.InternalError, message };
    if (id !== undefined) this.onmessage?.({ jsonrpc: '2.0', id, error });
  }
}
