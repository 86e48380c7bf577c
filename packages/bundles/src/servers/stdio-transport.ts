import type { Socket } from 'node:net';
import { once } from 'node:events';
import { describeExit, settlesWithin, type ProcessGroup } from '@hermes/system';
import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/client';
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
  readonly #buffer = new ReadBuffer();
  #group: ProcessGroup | undefined;

  constructor(
    private readonly program: Program,
    private readonly processes: Processes,
  ) {}

  async start(): Promise<void> {
    const group = (this.#group = this.processes.start(this.program));
    const { child } = group;
    let stderr = '';
    child.stdout?.on('data', (chunk: Buffer) => this.#receive(chunk));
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
    this.#group?.child.stdin?.write(serializeMessage(message));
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

  #receive(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk);
    } catch (error) {
      // The message is above the SDK's limit, and what follows it cannot be read.
      this.onerror?.(error as Error);
      void this.close();
      return;
    }
    for (let isDrained = false; !isDrained;) {
      try {
        const message = this.#buffer.readMessage();
        if (message) this.onmessage?.(message);
        else isDrained = true;
      } catch (error) {
        this.onerror?.(error as Error);
      }
    }
  }
}
