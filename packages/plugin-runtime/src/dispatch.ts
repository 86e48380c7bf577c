import type { HookCall, HookOptions } from '@hermes/plugin-api';
import { startTimer, timeoutError } from '@hermes/system';

export type Payload = Record<string, unknown>;

/** A function that a plugin registered for a hook, with its options. */
export interface Handler extends Omit<HookOptions, 'optional'> {
  plugin: string;
  hook: string;
  run: (payload: Payload, call: HookCall) => unknown;
  timeoutMs: number;
}

/** Reports a throw or a timeout in a plugin. `during` is the hook, the tool or the `/command`. */
export type ReportFault = (plugin: string, during: string, error: unknown) => void;

/** What one event passes to its handlers, and does with their results. An observer's are ignored. */
export interface EventRules {
  payloadFor(handler: Handler): Payload;
  /** Takes a result other than `undefined`. A throw counts as the handler's own failure. */
  onResult?(result: unknown, handler: Handler): void;
  onFailure?(error: unknown, handler: Handler): void;
  /** Once this returns true, no further handler runs. */
  isDone?(): boolean;
}

/** Runs handlers one after another, each isolated from the others and under its own deadline. */
export async function dispatch(
  handlers: readonly Handler[],
  rules: EventRules,
  report: ReportFault,
): Promise<void> {
  for (const handler of handlers) {
    if (rules.isDone?.()) return;
    const call = new LazyCall();
    try {
      let result = handler.run(rules.payloadFor(handler), call);
      if (isThenable(result)) result = await call.awaitResult(result, handler.timeoutMs);
      if (result !== undefined && !handler.observer) rules.onResult?.(result, handler);
    } catch (error) {
      report(handler.plugin, handler.hook, error);
      if (!handler.observer) rules.onFailure?.(error, handler);
    }
  }
}

/**
 * Does what `withDeadline` does, but makes the signal and the timer only when they are needed.
 * Either costs more than a typical handler does.
 */
class LazyCall implements HookCall {
  #controller: AbortController | undefined;

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  awaitResult(result: PromiseLike<unknown>, timeoutMs: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = startTimer(timeoutMs, () => {
        const error = timeoutError(timeoutMs);
        reject(error);
        (this.#controller ??= new AbortController()).abort(error);
      });
      void Promise.resolve(result)
        .then(resolve, reject)
        .then(() => clearTimeout(timer));
    });
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}
