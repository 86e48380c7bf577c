import fs from 'node:fs';
import os from 'node:os';
import { hasErrorCode, ignoring, isSystemError } from '../errors';

/** Identifies a running process, so that a later one with the same pid does not match. */
export function processStamp(pid = process.pid): string {
  return `${pid}:${linuxStatus(pid)?.started ?? ''}:${pidScope()}`;
}

/**
 * Whether a stamped process is alive. `unknown` if it ran on another machine or in a container.
 */
export function processState(stamp: string): 'running' | 'gone' | 'unknown' {
  const [, pid, started, scope] = /^([1-9]\d*):(\d*):(.+)$/.exec(stamp) ?? [];
  if (scope !== pidScope()) return 'unknown';
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (hasErrorCode(error, 'ESRCH')) return 'gone';
    // EPERM means that the process exists, and is another user's.
    if (!hasErrorCode(error, 'EPERM')) return 'unknown';
  }
  const status = linuxStatus(Number(pid));
  if (!status || !started) return 'running';
  return status.zombie || status.started !== started ? 'gone' : 'running';
}

function linuxStatus(pid: number): { zombie: boolean; started?: string } | undefined {
  const line = ignoring(isSystemError, () => fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = line?.slice(line.lastIndexOf(')') + 2).split(' ');
  return fields && { zombie: fields[0] === 'Z', started: fields[19] };
}

/**
 * The machine and the pid namespace. It is kept short, because a lock holds the stamp in a symlink,
 * and ext4 can store a symlink of under 60 bytes even on a full disk.
 */
function pidScope(): string {
  const namespace = fs.statSync('/proc/self/ns/pid', { throwIfNoEntry: false })?.ino ?? 0;
  let host = 0;
  for (const byte of Buffer.from(os.hostname())) host = (Math.imul(host, 31) + byte) >>> 0;
  return `${host.toString(36)}-${namespace.toString(36)}`;
}
