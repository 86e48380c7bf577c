import type { HookCall } from '@hermes/plugin-api';
import { startTimer, timeoutError } from './deadline';

export type Payload = Record<string, unknown>;

export interface Handler {
  plugin: string;
  hook: string;
  run: (payload: Payload, call: HookCall) => unknown;
  observer: boolean;
  failClosed: boolean;
  timeoutMs: number;
}

/** Combines the results of one event's handlers, as its hook's mode says. It gets none of an observer's. */
export interface Combiner {
  /** Once this is true, no further handler runs. */
  readonly isDone: boolean;
  payloadFor(handler: Handler): Payload;
  /** Takes a result other than `undefined`. A throw counts as the handler's own failure. */
  take?(result: unknown, handler: Handler): void;
  fail?(error: unknown, handler: Handler): void;
  outcome(): unknown;
}

/** Most handlers never look at their signal, and making one costs more than the call. */
class Call implements HookCall {
  #controller: AbortController | undefined;

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  abort(reason: unknown): void {
    (this.#controller ??= new AbortController()).abort(reason);
  }
}

/**
 * Runs handlers one after another, each isolated and under its deadline.
 *
 * A timer for each handler would cost ten times the dispatch. So timers start at the end of the
 * current turn of the event loop, and only for the handlers that are still pending then.
 */
export class Dispatcher {
  #withoutTimer: Dispatch[] = [];
  #isScheduled = false;

  constructor(readonly report: (handler: Handler, error: unknown) => void) {}

  dispatch(handlers: readonly Handler[], combiner: Combiner): Promise<unknown> {
    return new Promise((resolve) => new Dispatch(this, handlers, combiner, resolve).advance());
  }

  scheduleTimer(dispatch: Dispatch): void {
    this.#withoutTimer.push(dispatch);
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      for (const waiting of this.#withoutTimer.splice(0)) waiting.startDeadline();
    });
  }

  /** Keeps the list short for a host that emits in a tight loop. */
  finished(dispatch: Dispatch): void {
    if (this.#withoutTimer[this.#withoutTimer.length - 1] === dispatch) this.#withoutTimer.pop();
  }
}

/** One event on its way through the handlers. */
class Dispatch {
  private next = 0;
  private awaited: Handler | undefined;
  private call: Call | undefined;
  private timer: NodeJS.Timeout | undefined;
  private awaitsTimer = false;
  private listeners: Record<'settled' | 'failed', (value: unknown) => void> | undefined;

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly handlers: readonly Handler[],
    private readonly combiner: Combiner,
    private readonly resolve: (outcome: unknown) => void,
  ) {}

  advance(): void {
    for (let handler; !this.combiner.isDone && (handler = this.handlers[this.next++]);) {
      const call = new Call();
      try {
        const result = handler.run(this.combiner.payloadFor(handler), call);
        if (result === undefined) continue;
        if (isThenable(result)) {
          this.wait(handler, call, result);
          return;
        }
        this.take(handler, result);
      } catch (error) {
        this.fail(handler, error);
      }
    }
    this.dispatcher.finished(this);
    this.resolve(this.combiner.outcome());
  }

  startDeadline(): void {
    this.awaitsTimer = false;
    const { awaited, call } = this;
    if (!awaited) return;
    this.timer = startTimer(awaited.timeoutMs, () => {
      // Dropping the listeners keeps a late result from being taken as the next handler's.
      this.listeners = undefined;
      const error = timeoutError(awaited.timeoutMs);
      call?.abort(error);
      this.resume(error, true);
    });
  }

  private wait(handler: Handler, call: Call, result: PromiseLike<unknown>): void {
    const listeners = (this.listeners ??= this.listen());
    Promise.resolve(result).then(listeners.settled, listeners.failed);
    this.awaited = handler;
    this.call = call;
    if (!this.awaitsTimer) this.dispatcher.scheduleTimer(this);
    this.awaitsTimer = true;
  }

  private listen() {
    const listeners = {
      settled: (result: unknown) => {
        if (this.listeners === listeners) this.resume(result, false);
      },
      failed: (error: unknown) => {
        if (this.listeners === listeners) this.resume(error, true);
      },
    };
    return listeners;
  }

  private resume(value: unknown, failed: boolean): void {
    const handler = this.awaited;
    this.awaited = undefined;
    if (this.timer) clearTimeout(this.timer);
    this.timer = undefined;
    if (handler && failed) this.fail(handler, value);
    else if (handler && value !== undefined) this.take(handler, value);
    this.advance();
  }

  private take(handler: Handler, result: unknown): void {
    try {
      if (!handler.observer) this.combiner.take?.(result, handler);
    } catch (error) {
      this.fail(handler, error);
    }
  }

  private fail(handler: Handler, error: unknown): void {
    this.dispatcher.report(handler, error);
    if (!handler.observer) this.combiner.fail?.(error, handler);
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}
