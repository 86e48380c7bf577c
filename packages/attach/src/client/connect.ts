import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { errorMessage } from '@hermes/plugin-api';
import { hasErrorCode, withDeadline, withLock, workingFolder } from '@hermes/system';
import { AttachError } from '../errors';
import { HostFiles, type HostAddress } from '../folder/host-files';
import { currentRuntime } from '../folder/runtime-files';
import { READY } from '../wire';

const START_TIMEOUT_MS = 20_000;
/** By default V8 lets a busy process keep some 40 MB more for short-lived objects. */
const SMALL_HEAP = '--max-semi-space-size=2';

export interface Connection {
  socket: net.Socket;
  files: HostFiles;
}

/** Connects to a host, and starts it if nobody listens. A caller of an early host prefers the real one. */
export async function connect(address: HostAddress, words: string[]): Promise<Connection> {
  const files = new HostFiles(address);
  try {
    const real = address.isEarly && new HostFiles({ ...address, isEarly: false });
    const running = (real && (await tryConnect(real))) || (await tryConnect(files));
    if (running) return running;
    files.makePrivateFolder();
    const started = await withLock(files.record, async () => {
      // Another hook may have started it while this one waited for the lock.
      return (await tryConnect(files)) ?? start(address, words).then(() => tryConnect(files));
    });
    if (started) return started;
    throw new Error('It ended at once.');
  } catch (cause) {
    const problem = `The host did not start: ${errorMessage(cause)}`;
    throw new AttachError('host-not-started', problem, 'Attach again.', { cause });
  }
}

async function tryConnect(files: HostFiles): Promise<Connection | undefined> {
  try {
    const socket = files.inRunFolder(() => net.connect(files.socketName), workingFolder());
    await once(socket, 'connect');
    return { socket, files };
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ECONNREFUSED')) return undefined;
    throw error;
  }
}

async function start(address: HostAddress, words: string[]): Promise<void> {
  const script = path.join(currentRuntime(address.folder), 'dist/host.cjs');
  // In a session of its own and with none of the hook's pipes, it keeps no agent waiting.
  const host = spawn(process.execPath, [SMALL_HEAP, script, JSON.stringify(address), ...words], {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  await once(host, 'spawn');
  host.unref();
  try {
    const pieces = await withDeadline(START_TIMEOUT_MS, () =>
      (host.stdio[3] as Readable).toArray(),
    );
    const said = pieces.join('');
    if (said !== READY) throw new Error(said || `${script} is missing or damaged.`);
  } catch (error) {
    host.kill('SIGKILL');
    throw error;
  }
}
