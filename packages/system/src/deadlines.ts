import { IoError } from './errors';

/** One day in milliseconds. */
export const DAY_MS = 24 * 3_600_000;

/** The longest delay that a timer takes. Node fires a timer with a longer one at once. */
export const MAX_DELAY_MS = 2 ** 31 - 1;

/** The error for work that passed its deadline. Its code is `timeout`. */
export function timeoutError(ms: number): Error {
  return new IoError('timeout', `It timed out after ${ms} ms.`, 'Check what the plugin waits for.');
}

/** Like `setTimeout`, but a delay that is too long for a timer, such as `Infinity`, never expires. */
export function startTimer(ms: number, expire: () => void): NodeJS.Timeout | undefined {
  return ms <= MAX_DELAY_MS ? setTimeout(expire, ms) : undefined;
}

/** Runs `action`, and at the deadline aborts its signal and rejects. `outer` aborts the signal too. */
export async function withDeadline<Result>(
  ms: number,
  action: (signal: AbortSignal) => Result,
  outer?: AbortSignal,
): Promise<Awaited<Result>> {
  const controller = new AbortController();
  const unlink = forwardAbort(outer, controller);
  let timer;
  const expiry = new Promise<never>((_, reject) => {
    timer = startTimer(ms, () => {
      const error = timeoutError(ms);
      reject(error);
      controller.abort(error);
    });
  });
  try {
    return await Promise.race([action(controller.signal), expiry]);
  } finally {
    clearTimeout(timer);
    unlink();
  }
}

/**
 * Aborts a controller when a signal aborts, until the returned function is called. `AbortSignal.any`
 * cannot be undone, and Node keeps its signal for as long as a plugin leaves a listener on it.
 */
export function forwardAbort(from: AbortSignal | undefined, to: AbortController): () => void {
  const forward = () => to.abort(from?.reason);
  if (from?.aborted) forward();
  from?.addEventListener('abort', forward);
  return () => from?.removeEventListener('abort', forward);
}

/** Waits for a result, but rejects as soon as the signal aborts. */
export async function untilAborted<Result>(
  result: Result,
  signal: AbortSignal | undefined,
): Promise<Awaited<Result>> {
  if (!signal) return await result;
  let listener = (): void => undefined;
  const aborted = new Promise<never>((_, reject) => {
    listener = () => reject(signal.reason as Error);
  });
  if (signal.aborted) listener();
  signal.addEventListener('abort', listener);
  try {
    return await Promise.race([aborted, result]);
  } finally {
    signal.removeEventListener('abort', listener);
  }
}

/** Waits at most `ms` for a promise to resolve or reject, and returns whether it did. */
export function settlesWithin(ms: number, promise: Promise<unknown>): Promise<boolean> {
  return withDeadline(ms, () => Promise.allSettled([promise])).then(
    () => true,
    () => false,
  );
}
