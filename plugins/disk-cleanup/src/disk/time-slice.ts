import { setImmediate } from 'node:timers/promises';

const SLICE_SECONDS = 0.008;

/** Lets long work use the fast synchronous calls, and still yield to the event loop every few milliseconds. */
export class TimeSlice {
  #startedAt = process.uptime();

  constructor(private readonly signal?: AbortSignal) {}

  get isAborted(): boolean {
    return this.signal?.aborted ?? false;
  }

  /** Iterates over all the items, even after an abort, and yields to the event loop between them. */
  async *each<Each>(items: Iterable<Each>): AsyncGenerator<Each> {
    for (const item of items) {
      if (this.#isUsedUp()) await this.yield();
      yield item;
    }
  }

  /** Like `each`, but stops when the work is aborted. */
  async *eachUntilAborted<Each>(items: Iterable<Each>): AsyncGenerator<Each> {
    for (const item of items) {
      if (this.#isUsedUp()) await this.yield();
      if (this.isAborted) return;
      yield item;
    }
  }

  /** Like `each`, for a synchronous action. It is faster, as it makes no promise for an item. */
  async map<Each, Result>(
    items: Iterable<Each>,
    action: (item: Each) => Result,
  ): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (this.#isUsedUp()) await this.yield();
      results.push(action(item));
    }
    return results;
  }

  async yieldIfUsedUp(): Promise<void> {
    if (this.#isUsedUp()) await this.yield();
  }

  async yield(): Promise<void> {
    await setImmediate();
    this.#startedAt = process.uptime();
  }

  #isUsedUp(): boolean {
    return process.uptime() - this.#startedAt > SLICE_SECONDS;
  }
}
