import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { Duplex } from 'node:stream';
import { resolveHome } from '@hermes/config';
import { printMessage } from '@hermes/terminal';
import type { CliHost } from './host';
import { CLI_FOLDER } from '../packages';

/**
 * Serves MCP on stdin and stdout. The plugins run in a child that has neither, so nothing that they
 * print or start can reach the stream, not even a program that inherits their descriptors.
 */
export async function serveMcp(host: CliHost): Promise<number> {
  const args = [path.join(CLI_FOLDER, 'dist/mcp-server.cjs'), resolveHome(host)];
  if (process.stdin.isTTY) printMessage('Waiting for an MCP client on stdin. Ctrl-C stops.');
  const server = spawn(process.execPath, args, { stdio: ['ignore', 2, 2, 'overlapped'] });
  const stream = server.stdio[3] as Duplex;
  stream.on('error', () => server.kill());
  process.stdin.pipe(stream).pipe(process.stdout);
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => server.kill(signal));
  const [code] = (await once(server, 'close')) as [number | null];
  return code ?? 1;
}
