import type { Socket } from 'node:net';
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import type { Lease } from '../folder/lease';
import { encodeAnswer, encodeFailure, RequestReader, type HookRequest } from '../wire';
import type { Handler } from './handler';

/** Answers one request on each connection. */
export class Requests {
  /** When a client was last connected, by `performance.now()`. */
  #lastSeen = performance.now();
  #connections = 0;
  readonly #running = new Set<Promise<void>>();

  constructor(
    private readonly handler: Handler,
    private readonly lease: Lease,
  ) {}

  get silentMs(): number {
    return this.#connections > 0 ? 0 : performance.now() - this.#lastSeen;
  }

  /** Resolves when the requests that are under way, and not parked, have their answers. */
  async settled(): Promise<void> {
    await Promise.all(this.#running);
  }

  accept(socket: Socket): void {
    const reader = new RequestReader();
    const release = this.lease.hold(0);
    this.#connections++;
    const read = (chunk: Buffer) => {
      try {
        const request = reader.add(chunk);
        if (!request) return;
        socket.off('data', read);
        this.#start(socket, request, release);
      } catch (error) {
        // What is left of the request is dropped as it comes.
        socket.off('data', read).end(failureOf(error));
      }
    };
    socket.on('data', read).on('error', () => socket.destroy());
    socket.on('close', () => {
      release();
      this.#connections--;
      this.#lastSeen = performance.now();
    });
  }

  #start(socket: Socket, request: HookRequest, release: () => void): void {
    const gone = new AbortController();
    const abort = () => gone.abort(new Error('The agent stopped waiting.'));
    const park = () => {
      release();
      this.#running.delete(running);
    };
    socket.once('close', abort);
    const running: Promise<void> = Promise.resolve()
      .then(() => this.handler.handle({ ...request, signal: gone.signal, park }))
      .then(encodeAnswer, failureOf)
      .then((text) => {
        socket.off('close', abort).end(text);
        this.#running.delete(running);
      });
    this.#running.add(running);
  }
}

const failureOf = (error: unknown) =>
  encodeFailure(isHermesError(error) ? error.problem : errorMessage(error));
