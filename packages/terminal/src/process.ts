// Only a binary may call these, since they take over its signals and end it.
import { errorMessage } from '@hermes/plugin-api';
import { hasErrorCode, startTimer } from '@hermes/system';
import { printMessage } from './print';

/** Runs a binary's work, and ends the process with the code that it returns. */
export function runAndExit(name: string, work: () => Promise<number>): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (!hasErrorCode(error, 'EPIPE')) throw error;
    });
  }
  const fail = (error: unknown) => {
    printMessage(`${name}: ${errorMessage(error)}`);
    return 1;
  };
  void work()
    .catch(fail)
    .then((code) => {
      // A plugin may have left a timer or a socket open, so exit once the output is flushed.
      // eslint-disable-next-line no-restricted-properties -- this is the end of a binary
      process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
    });
}

/**
 * Returns a signal that aborts at the first Ctrl-C, so that the work can stop cleanly. A second
 * Ctrl-C kills the process, and so does the end of `graceMs`.
 */
export function abortOnInterrupt(graceMs = Infinity): AbortSignal {
  const interrupt = new AbortController();
  const kill = () => process.removeAllListeners('SIGINT').kill(process.pid, 'SIGINT');
  process.on('SIGINT', () => {
    if (interrupt.signal.aborted) kill();
    else startTimer(graceMs, kill);
    interrupt.abort();
  });
  return interrupt.signal;
}
