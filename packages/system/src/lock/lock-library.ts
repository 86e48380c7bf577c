import type lockfile from 'proper-lockfile';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2'];

/**
 * Loading proper-lockfile patches `fs` and `process`, so only a write does it.
 *
 * It also listens for signals, and kills the process if it seems to be the only listener. A
 * `process.once` listener of the host is removed before a later listener runs, so the library would
 * not see it, and would cut the host's shutdown short. Its listeners are therefore moved to the front.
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
