import { ignoring, untilAborted } from '@hermes/system';
import { AttachError } from '../errors';
import type { HostAddress, HostFiles } from '../folder/host-files';
import { hasLease, LEASE_CHECK_MS, MISSED_CHECKS } from '../folder/lease';
import { decodeAnswer, encodeRequest, GIVE_UP_MS, type HookRequest } from '../wire';
import { connect } from './connect';

export interface AskOptions {
  /** Closes the connection, which aborts the request in the host. */
  signal?: AbortSignal;
  /** For a request that the host parks: it waits for as long as the host lives. */
  isParked?: boolean;
}

/** Sends one request to a host, which it starts if need be. Rejects if the host dies, hangs or fails. */
export async function askHost(
  address: HostAddress,
  request: HookRequest,
  { signal, isParked }: AskOptions = {},
): Promise<string> {
  const bytes = encodeRequest(request);
  const { socket, files } = await connect(address, request.words);
  const giveUpAt = Date.now() + GIVE_UP_MS;
  let timer;
  const sent = new Promise<string>((resolve, reject) => {
    let text = '';
    let missed = 0;
    const check = () => {
      missed = hasLease(files.record) ? 0 : missed + 1;
      if (missed >= MISSED_CHECKS || Date.now() > giveUpAt) reject(endHungHost(files));
    };
    if (!isParked) timer = setInterval(check, LEASE_CHECK_MS);
    socket.setEncoding('utf8').on('data', (piece: string) => (text += piece));
    // A broken connection shows as an answer that is not whole.
    socket.on('error', () => undefined).on('close', () => resolve(text));
    socket.write(bytes);
  });
  try {
    return decodeAnswer(await untilAborted(sent, signal));
  } finally {
    clearInterval(timer);
    socket.destroy();
  }
}

/** Kills a host that has lost its lease, so that the next call starts a new one. Returns the error. */
export function endHungHost(files: HostFiles): Error {
  const pid = parseInt(files.readRecord()?.host ?? '');
  if (!hasLease(files.record) && files.isRunning())
    ignoring(['ESRCH'], () => process.kill(pid, 'SIGKILL'));
  return new AttachError('host-hung', 'The host did not answer in time.', 'Try again.');
}
