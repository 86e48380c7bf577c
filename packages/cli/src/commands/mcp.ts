import { once } from 'node:events';
import path from 'node:path';
import type { Duplex } from 'node:stream';
import { resolveHome } from '@hermes/config';
import { spawnGroup } from '@hermes/system';
import { printMessage } from '@hermes/terminal';
import type { CliHost } from './host';
import { CLI_FOLDER } from '../packages';

/** Time for `on_session_end` and the unload, after which the plugins are taken to be stuck. */
const END_MS = 90_000;
const SIGNAL_MS = 10_000;

/**
 * Serves MCP on stdin and stdout. The plugins run in a child that has neither, so nothing that they
 * print or start can reach the stream, not even a program that inherits their descriptors.
 */
export async function serveMcp(host: CliHost): Promise<number> {
  const args = [path.join(CLI_FOLDER, 'dist/mcp-server.cjs'), resolveHome(host)];
  if (process.stdin.isTTY) printMessage('Waiting for an MCP client on stdin. Ctrl-C stops.');
  const group = spawnGroup(process.execPath, args, { stdio: ['ignore', 2, 2, 'overlapped'] });
  const stream = group.child.stdio[3] as Duplex;
  const stop = () => void group.stop(SIGNAL_MS);
  stream.on('error', stop);
  process.stdin.pipe(stream).pipe(process.stdout);
  process.stdin.on('end', () => setTimeout(stop, END_MS).unref());
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [code] = (await once(group.child, 'close')) as [number | null];
  await group.stop();
  return code ?? 1;
}
