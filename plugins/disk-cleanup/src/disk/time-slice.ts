import { setImmediate } from 'node:timers/promises';

const SLICE_SECONDS = 0.008;

/** Lets long work use the fast synchronous calls, and still yield to the event loop every few milliseconds. */
export class TimeSlice {
  #startedAt = process.uptime();

  constructor(private readonly signal?: AbortSignal) {}

  get isAborted(): boolean {
    return this.signal?.aborted ?? false;
  }

  get isUsedUp(): boolean {
    return process.uptime() - this.#startedAt > SLICE_SECONDS;
  }

  /** `Array.map`, yielding between items. */
  async map<Each, Result>(
    items: Iterable<Each>,
    action: (item: Each) => Result,
  ): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (this.isUsedUp) await this.yield();
      results.push(action(item));
    }
    return results;
  }

  async yield(): Promise<void> {
    await setImmediate();
    this.#startedAt = process.uptime();
  }
}
