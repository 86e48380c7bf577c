import { hasErrorCode } from '@hermes/config';
import { errorMessage } from '@hermes/plugin-api';
import { listPlugins, parseListCommand } from '../commands/list';
import { printMessage } from '../terminal/output';
import { HERMES_HOST } from './hermes-host';

async function main(): Promise<number> {
  const argv = process.argv.slice(2);
  const flags = parseListCommand(argv);
  if (!flags) return (await import('../program/hermes')).runHermes(HERMES_HOST, argv);
  try {
    await listPlugins(HERMES_HOST, flags);
    return 0;
  } catch (error) {
    printMessage(`hermes: ${errorMessage(error)}`);
    return 1;
  }
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (!hasErrorCode(error, 'EPIPE')) throw error;
  });
}

void main().then((code) => {
  // A plugin may have left a timer or a socket open, so exit once the output is out.
  // eslint-disable-next-line no-restricted-properties -- this is the binary
  process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
});
