import { errorCode, errorMessage, isHermesError } from '@hermes/plugin-api';
import { parseListCommand, listPlugins } from '../commands/list';
import { HERMES_HOST } from './hermes-host';
import { printMessage } from '../terminal/output';

async function main(): Promise<number> {
  try {
    const argv = process.argv.slice(2);
    const flags = parseListCommand(argv);
    if (!flags) return await (await import('../program/program')).runProgram(HERMES_HOST, argv);
    await listPlugins(HERMES_HOST, flags);
    return 0;
  } catch (error) {
    printMessage(`hermes: ${errorMessage(error)}`);
    return isHermesError(error) && error.code === 'usage' ? 2 : 1;
  }
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') throw error;
  });
}

void main().then((code) => {
  // A plugin may have left a timer or a socket open, so exit once the output is out.
  // eslint-disable-next-line no-restricted-properties -- this is the binary
  process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
});
