// The process that `hermes mcp` starts. Its stdout is stderr, and the client is on descriptor 3.
import { Socket } from 'node:net';
import { errorMessage } from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { serveStdio } from '@hermes/plugin-discovery/mcp';
import { printMessage, runAndExit } from '@hermes/terminal';
import { version } from '../../package.json';
import { BINARY } from '../packages';
import { HERMES_HOST } from './hermes-host';

process.on('unhandledRejection', (error) =>
  printMessage(`A plugin left a failure unhandled: ${errorMessage(error)}`),
);

runAndExit(BINARY.name, async () => {
  const [home] = process.argv.slice(2);
  const logger = { warn: printMessage, error: printMessage };
  const plugins = new PluginManager({ ...HERMES_HOST, home, cache: true, logger });
  const client = new Socket({ fd: 3, allowHalfOpen: true });
  await serveStdio(plugins, { version, input: client, output: client });
  await plugins.close();
  return 0;
});
