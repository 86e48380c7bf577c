import { errorMessage } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { printMessage } from '../terminal/output';

/** Runs a binary's work, and ends the process with the code that it gives. */
export function runAndExit(work: () => Promise<number>): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (!hasErrorCode(error, 'EPIPE')) throw error;
    });
  }
  const fail = (error: unknown) => {
    printMessage(`hermes: ${errorMessage(error)}`);
    return 1;
  };
  void work()
    .catch(fail)
    .then((code) => {
      // A plugin may have left a timer or a socket open, so exit once the output is out.
      // eslint-disable-next-line no-restricted-properties -- this is the binary
      process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
    });
}
