import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { errorMessage } from '@hermes/plugin-api';
import { processStamp, processState, settlesWithin, workingFolder } from '@hermes/system';
import { HostFiles, sweepHosts, type HostAddress, type HostRecord } from '../folder/host-files';
import { Lease, LEASE_CHECK_MS } from '../folder/lease';
import { writeProtections } from '../folder/protections';
import { READY } from '../wire';
import { startBackstop } from './backstop';
import type { Handler, Host } from './handler';
import { Requests } from './requests';
import { RENEW, renewIfUpgraded } from './upgrade';

/** The descriptor on which the client that started this host waits. */
const STARTER = 3;
/** How long the last requests may take once the agent is gone, and then the handler's `close`. */
const CLOSE_MS = 90_000;
/** A hook that outlives its agent is adopted by a process that never ends, and so would its host. */
const MAX_SILENCE_MS = 600_000;

/** A program that serves hooks. */
export interface Service {
  /** `words` are those of the request that starts the host. */
  createHandler(host: Host, words: string[]): Handler;
  /** Installs this build of the program in the folder, after an upgrade. */
  renew(folder: string): Promise<void>;
}

/** The whole of a runtime's `host.cjs`. It serves one agent, and ends the process when that agent is gone. */
export async function serve(service: Service): Promise<never> {
  const [first = '', ...words] = process.argv.slice(2);
  if (first === RENEW) return service.renew(words[0] ?? '').then(() => exit(0));
  let running;
  try {
    running = await listen(JSON.parse(first) as HostAddress, (host) =>
      service.createHandler(host, words),
    );
  } catch (error) {
    fs.writeSync(STARTER, errorMessage(error));
    return exit(1);
  }
  // The client may be gone already, if the agent did not wait for it.
  fs.write(STARTER, READY, () => fs.closeSync(STARTER));
  await running.untilOver();
  return exit(0);
}

function exit(code: number): never {
  // eslint-disable-next-line no-restricted-properties -- a handler may have left a timer or a socket open
  process.exit(code);
}

async function listen(address: HostAddress, createHandler: (host: Host) => Handler) {
  const files = new HostFiles(address);
  const lease = new Lease(files.record);
  const record: HostRecord = {
    host: processStamp(),
    agent: processStamp(address.agentPid),
    runtime: path.basename(path.resolve(fs.realpathSync(process.argv[1] ?? ''), '../..')),
  };
  const followsCrash = files.readRecord()?.agent === record.agent;
  sweepHosts(address.folder);
  // The client that starts this host holds the lock, and has found that nobody listens.
  fs.rmSync(files.socket, { force: true });
  fs.writeFileSync(files.record, JSON.stringify(record), { mode: 0o600 });

  const handler = createHandler({
    ...address,
    followsCrash,
    allowBlocking: (ms) => lease.hold(ms),
    protect: (words, configFile) => writeProtections(files, words, configFile),
  });
  process.on('uncaughtException', (error) => handler.onError(error));
  const requests = new Requests(handler, lease);
  const server = net.createServer((socket) => requests.accept(socket));
  await once(
    files.inRunFolder(() => server.listen(files.socketName), workingFolder()),
    'listening',
  );
  fs.chmodSync(files.socket, 0o600);
  startBackstop(address.agentPid, 2 * CLOSE_MS);
  // A failure here goes to the handler, and does not stop the host.
  setImmediate(renewIfUpgraded, address.folder);

  const identity = () => fs.statSync(files.socket, { throwIfNoEntry: false })?.ino;
  const own = identity();
  const successor = address.isEarly ? new HostFiles({ ...address, isEarly: false }) : undefined;
  const isOver = () =>
    processState(record.agent) === 'gone' ||
    identity() !== own ||
    successor?.isRunning() === true ||
    (requests.silentMs > MAX_SILENCE_MS && !handler.hasState?.());

  return {
    async untilOver() {
      await new Promise<void>((resolve) => {
        setInterval(() => {
          lease.renew();
          if (isOver()) resolve();
        }, LEASE_CHECK_MS);
      });
      const isOwn = () => files.readRecord()?.host === record.host;
      if (isOwn()) fs.rmSync(files.socket, { force: true });
      // Closing would end sessions that a living agent is still in.
      const mayClose = () => processState(record.agent) === 'gone' || !handler.hasState?.();
      const closed = requests.settled().then(() => (mayClose() ? handler.close?.() : undefined));
      await settlesWithin(CLOSE_MS, closed);
      if (isOwn()) files.remove();
    },
  };
}
