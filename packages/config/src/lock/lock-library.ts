import type lockfile from 'proper-lockfile';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2'];

/**
 * Loading proper-lockfile patches `fs` and `process`, so only a write does it.
 *
 * It also listens for signals, and kills the process if it seems to be the only listener. A host's
 * `process.once` listener is gone by the time a later one runs, so the library's must run first.
 */
export async function loadLockLibrary(): Promise<typeof lockfile> {
  const events: NodeJS.EventEmitter = process;
  const earlier = new Set(SIGNALS.flatMap((signal) => events.rawListeners(signal)));
  const { default: library } = await import('proper-lockfile');
  for (const signal of SIGNALS) {
    const added = events.rawListeners(signal).filter((listener) => !earlier.has(listener));
    for (const listener of added.reverse() as (() => void)[]) {
      events.prependListener(signal, listener).off(signal, listener);
    }
  }
  return library;
}
