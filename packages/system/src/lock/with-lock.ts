import { setTimeout as sleep } from 'node:timers/promises';
import type { Awaitable } from '@hermes/plugin-api';
import { IoError, hasErrorCode } from '../errors';
import { fileError } from '../files/file-error';
import { lockFileSystem, readLockFile } from './lock-file';
import { loadLockLibrary } from './lock-library';
import { processStamp } from './process-stamp';
import { removeIfAbandoned } from './takeover';

export interface Lock {
  /** Throws if the lock was lost. Call it before a write that cannot be undone. */
  assertHeld(): void;
}

export interface LockOptions {
  /** How long to wait for one holder. Default: 30 seconds. */
  timeoutMs?: number;
  /** Stops the wait. */
  signal?: AbortSignal;
}

/** Runs `action` while no other process, or other caller in this one, holds `<file>.lock`. */
export async function withLock<Result>(
  file: string,
  action: (lock: Lock) => Awaitable<Result>,
  options: LockOptions = {},
): Promise<Result> {
  const lockFile = `${file}.lock`;
  const stamp = processStamp();
  let compromised = false;
  const release = await acquire(file, options, () => (compromised = true));
  const isHeld = () => {
    const found = readLockFile(lockFile);
    return !compromised && found !== undefined && (found.holder ?? stamp) === stamp;
  };
  try {
    return await action({
      assertHeld() {
        if (isHeld()) return;
        throw new IoError('lock-lost', `Another program removed ${lockFile}.`, 'Try again.');
      },
    });
  } finally {
    if (isHeld()) await release();
  }
}

async function acquire(
  file: string,
  { timeoutMs = 30_000, signal }: LockOptions,
  onCompromised: () => void,
): Promise<() => Promise<void>> {
  const lockfile = await loadLockLibrary();
  const lockFile = `${file}.lock`;
  let holder: string | undefined;
  let waitingSince = process.uptime();

  for (let attempt = 1; ; attempt++) {
    try {
      return await lockfile
        // The library's own takeover lets several waiters in, so it is switched off.
        .lock(file, {
          realpath: false,
          stale: Infinity,
          update: 1000,
          fs: lockFileSystem(),
          onCompromised,
        })
        .catch((error: unknown) => {
          if (hasErrorCode(error, 'ELOCKED')) removeIfAbandoned(lockFile);
          throw error;
        });
    } catch (error) {
      if (!hasErrorCode(error, 'ELOCKED')) throw fileError('lock', file, error);
    }

    const found = readLockFile(lockFile);
    if (!found) continue;
    if (found.holder !== holder) [holder, waitingSince] = [found.holder, process.uptime()];
    if (signal?.aborted || (process.uptime() - waitingSince) * 1000 > timeoutMs) {
      const who = holder ? `process ${parseInt(holder)}` : 'another program';
      throw new IoError('locked', `${file} is locked by ${who}.`, 'Try again when it is done.');
    }
    await sleep(1 + Math.random() * Math.min(attempt * 2, 30));
  }
}
