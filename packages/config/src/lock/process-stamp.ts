import fs from 'node:fs';
import os from 'node:os';
import { errorCode } from '@hermes/plugin-api';

/** Names this process in a way that a later process with the same pid does not match. */
export function processStamp(): string {
  return `${process.pid}:${linuxStatus(process.pid)?.started ?? ''}:${pidScope()}`;
}

/** Whether a stamped process is alive. `unknown` if it ran on another machine or in a container. */
export function processState(stamp: string): 'running' | 'gone' | 'unknown' {
  const [, pid, started, scope] = /^([1-9]\d*):(\d*):(.+)$/.exec(stamp) ?? [];
  if (scope !== pidScope()) return 'unknown';
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (errorCode(error) === 'ESRCH') return 'gone';
  }
  const status = linuxStatus(Number(pid));
  if (!status || !started) return 'running';
  return status.zombie || status.started !== started ? 'gone' : 'running';
}

function linuxStatus(pid: number): { zombie: boolean; started?: string } | undefined {
  try {
    const line = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
    return { zombie: fields[0] === 'Z', started: fields[19] };
  } catch {
    return undefined;
  }
}

/** Where a pid has meaning. Kept short: ext4 stores a link under 60 bytes even on a full disk. */
function pidScope(): string {
  const namespace = fs.statSync('/proc/self/ns/pid', { throwIfNoEntry: false })?.ino ?? 0;
  let host = 0;
  for (const byte of Buffer.from(os.hostname())) host = (Math.imul(host, 31) + byte) >>> 0;
  return `${host.toString(36)}-${namespace.toString(36)}`;
}
