import { setImmediate } from 'node:timers/promises';

const SLICE_SECONDS = 0.008;

/** Lets long work use the fast synchronous calls and still give the host's event loop its turns. */
export class Pace {
  #sliceStart = process.uptime();

  constructor(private readonly signal?: AbortSignal) {}

  get isAborted(): boolean {
    return this.signal?.aborted ?? false;
  }

  get needsRest(): boolean {
    return process.uptime() - this.#sliceStart > SLICE_SECONDS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.#sliceStart = process.uptime();
  }
}
