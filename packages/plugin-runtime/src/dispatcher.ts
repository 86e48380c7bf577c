import type { HookCall } from '@hermes/plugin-api';
import { startTimer, timeoutError } from '@hermes/system';

export type Payload = Record<string, unknown>;

export interface Handler {
  plugin: string;
  hook: string;
  run: (payload: Payload, call: HookCall) => unknown;
  observer: boolean;
  failClosed: boolean;
  failOpen: boolean;
  afterApproval: boolean;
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

/** Runs handlers one after another, each isolated and under its deadline, and gives the outcome. */
export async function dispatch(
  handlers: readonly Handler[],
  combiner: Combiner,
  report: (plugin: string, hook: string, error: unknown) => void,
): Promise<unknown> {
  for (const handler of handlers) {
    if (combiner.isDone) break;
    const call = new Call();
    try {
      let result = handler.run(combiner.payloadFor(handler), call);
      if (isThenable(result)) result = await inTime(result, handler.timeoutMs, call);
      if (result !== undefined && !handler.observer) combiner.take?.(result, handler);
    } catch (error) {
      report(handler.plugin, handler.hook, error);
      if (!handler.observer) combiner.fail?.(error, handler);
    }
  }
  return combiner.outcome();
}

function inTime(result: PromiseLike<unknown>, timeoutMs: number, call: Call): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = startTimer(timeoutMs, () => {
      const error = timeoutError(timeoutMs);
      reject(error);
      call.abort(error);
    });
    const stopTimerAnd = (settle: (value: unknown) => void) => (value: unknown) => {
      clearTimeout(timer);
      settle(value);
    };
    Promise.resolve(result).then(stopTimerAnd(resolve), stopTimerAnd(reject));
  });
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}
