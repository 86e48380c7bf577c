import { Writable, type Readable } from 'node:stream';
import { ServerTransport } from '@hermes/system';
import type { PluginHost } from '../shared/offered-tools';
import { createMcpServer, type McpOptions } from './server';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** The options of `serveStdio`. */
export interface StdioOptions extends McpOptions {
  /** Default: stdin. */
  input?: Readable;
  /** Default: stdout. */
  output?: Writable;
}

/**
 * Serves one session until the input ends or the process is told to stop. From this call on,
 * whatever the process prints to stdout goes to stderr, so pass a manager that has not loaded yet.
 */
export async function serveStdio(plugins: PluginHost, options: StdioOptions = {}): Promise<void> {
  const { input = process.stdin, output = reserveStdout() } = options;
  const server = createMcpServer(plugins, options);
  let stop!: () => void;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  server.onclose = stop;
  input.on('end', stop).on('error', stop);
  output.on('error', stop);
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await server.connect(new ServerTransport(input, output));
    await stopped;
    await server.close();
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** Returns the only stream that still reaches stdout. This is never undone, as plugins may print at unload. */
function reserveStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  const reserved = new Writable({ write: (chunk: Buffer, _, done) => void write(chunk, done) });
  stdout.on('error', (error: Error) => reserved.destroy(error));
  return reserved;
}
