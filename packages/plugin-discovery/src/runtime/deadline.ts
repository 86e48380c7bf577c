import { ManagerError } from './errors';

/** How long plugins may take, in milliseconds. `Infinity` lifts a limit. */
export interface Timeouts {
  /** One handler of one event. Default: 10 s, and 60 s for `on_session_end`. */
  hook?: number;
  /** Importing and registering one plugin, and each unload callback. Default: 30 s. */
  load?: number;
  /** A plugin's tool. Default: 10 minutes. */
  tool?: number;
  /** A command that has no terminal. Default: 10 minutes. */
  command?: number;
}

export const DEFAULT_TIMEOUTS = { hook: 10_000, load: 30_000, tool: 600_000, command: 600_000 };

export function timeoutError(ms: number): Error {
  return new ManagerError(
    'timeout',
    `It timed out after ${ms} ms.`,
    'Check what the plugin waits for.',
  );
}

/** Node fires a timer at once if its delay does not fit in 32 bits. */
export function startTimer(ms: number, expire: () => void): NodeJS.Timeout | undefined {
  return ms < 2 ** 31 ? setTimeout(expire, ms) : undefined;
}

/** Runs `action`, and at the deadline aborts its signal and rejects. */
export async function withDeadline<Result>(
  ms: number,
  action: (signal: AbortSignal) => Result,
  outer?: AbortSignal,
): Promise<Awaited<Result>> {
  const controller = new AbortController();
  const forward = () => controller.abort(outer?.reason);
  if (outer?.aborted) forward();
  outer?.addEventListener('abort', forward);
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
    outer?.removeEventListener('abort', forward);
  }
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
