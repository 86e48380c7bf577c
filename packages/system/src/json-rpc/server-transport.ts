import type { Readable, Writable } from 'node:stream';
import { MAX_RECEIVED_MB, MAX_SENT_MB, splitJsonRpcLines } from './lines';

const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;

/**
 * The transport of an MCP server on two streams. The SDK's own closes at one oversized message.
 * Here that message's request gets an error, and the connection goes on.
 */
export class ServerTransport<Message extends object> {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: Message) => void;

  readonly #receive = splitJsonRpcLines(MAX_RECEIVED_MB * 2 ** 20, {
    onLine: (line) => {
      try {
        this.onmessage?.(JSON.parse(line.toString()) as Message);
      } catch (error) {
        this.onerror?.(error as Error);
      }
    },
    onTooLarge: (id) => {
      const problem = `The request was not run, because it is larger than ${MAX_RECEIVED_MB} MB.`;
      if (id !== undefined) this.#refuse(id, INVALID_REQUEST, problem);
    },
  });

  readonly #onData = (chunk: Buffer | string) =>
    this.#receive(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
  ) {}

  start(): Promise<void> {
    this.input.on('data', this.#onData);
    return Promise.resolve();
  }

  send(message: Message): Promise<void> {
    const line = `${JSON.stringify(message)}\n`;
    if (Buffer.byteLength(line) <= MAX_SENT_MB * 2 ** 20) this.output.write(line);
    else if ('id' in message && !('method' in message)) {
      const problem = `The request has run, but its result is larger than ${MAX_SENT_MB} MB. Ask for less.`;
      this.#refuse(message.id, INTERNAL_ERROR, problem);
    } else return Promise.reject(new Error(`The message is larger than ${MAX_SENT_MB} MB.`));
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.input.off('data', this.#onData).pause();
    this.onclose?.();
    return Promise.resolve();
  }

  #refuse(id: unknown, code: number, message: string): void {
    this.output.write(`${JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } })}\n`);
  }
}
