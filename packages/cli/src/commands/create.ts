import path from 'node:path';
import { quoteArgument } from '@hermes/plugin-api';
import { createPlugin } from '@hermes/plugin-discovery/manage';
import { print, printLine } from '@hermes/terminal';
import { commandLine, type CliHost } from './host';
import { CLI_FOLDER, dependencyFolder } from '../packages';

export function create(host: CliHost, name: string): void {
  const jiti = dependencyFolder('jiti');
  const copies = {
    '@hermes/plugin-api':
      dependencyFolder('@hermes/plugin-api') ?? path.join(CLI_FOLDER, '../plugin-api'),
    '@hermes/plugin-discovery': path.join(CLI_FOLDER, 'test-host'),
    ...(jiti && { jiti }),
  };
  printLine(`Created ${createPlugin(name, { cwd: host.cwd, copies })}. Next:`);
  print(`
  cd ${quoteArgument(name)}
  npm test
  ${commandLine(host, 'plugins', 'dev', '.')}
  ${commandLine(host, 'plugins', 'install', '.', '--link', '--enable')}`);
}
