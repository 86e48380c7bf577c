import type { HookCall } from '@hermes/plugin-api';
import { startTimer, timeoutError } from '@hermes/system';

/**
 * The deadline of one run of a handler. Unlike `withDeadline`, it makes the signal and the timer only
 * when they are needed. Either costs more than a typical handler does.
 */
export class TimedCall implements HookCall {
  #controller: AbortController | undefined;
  /** Set while the result is awaited. */
  #reject: ((error: Error) => void) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #untimedWaits = 0;
  #remainingMs: number;
  #since = 0;

  constructor(private readonly timeoutMs: number) {
    this.#remainingMs = timeoutMs;
  }

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  readonly untimed = async <Result>(wait: PromiseLike<Result>): Promise<Result> => {
    this.#untimedWaits++;
    this.#stopClock();
    try {
      return await wait;
    } finally {
      this.#untimedWaits--;
      this.#startClock();
    }
  };

  awaitResult(result: PromiseLike<unknown>): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#startClock();
      void Promise.resolve(result)
        .then(resolve, reject)
        .then(() => {
          this.#reject = undefined;
          clearTimeout(this.#timer);
        });
    });
  }

  #startClock(): void {
    if (!this.#reject || this.#untimedWaits > 0) return;
    this.#since = performance.now();
    this.#timer = startTimer(Math.max(this.#remainingMs, 0), () => {
      const error = timeoutError(this.timeoutMs);
      this.#reject?.(error);
      (this.#controller ??= new AbortController()).abort(error);
    });
  }

  #stopClock(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#remainingMs -= performance.now() - this.#since;
  }
}
