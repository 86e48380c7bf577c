import { hasErrorCode } from '../errors';
import { createLockFile, readLockFile, removeLockFile, type LockFile } from './lock-file';
import { processState } from './process-stamp';

const STALE_MS = 10_000;

/**
 * A holder that is alive keeps its lock however long it takes. The heartbeat is trusted only when
 * we cannot see the holder, as when it is on another machine.
 */
function isAbandoned({ holder, heartbeatAt }: LockFile): boolean {
  const state = holder === undefined ? 'unknown' : processState(holder);
  // A heartbeat from the future was written before the clock was set back.
  return state === 'unknown' ? Math.abs(Date.now() - heartbeatAt) > STALE_MS : state === 'gone';
}

/**
 * Removes a lock whose holder is gone. Of several waiters that see the same dead lock, a slow one
 * could remove the fresh lock of a quick one. So a waiter first takes a takeover lock, named after
 * that very dead lock, and then checks again. If the holder of a takeover lock died too, the
 * waiter takes the one with the next number.
 */
export function removeIfAbandoned(lockFile: string): void {
  const seen = readLockFile(lockFile);
  if (!seen || !isAbandoned(seen)) return;

  const takeoverLocks: string[] = [];
  for (;;) {
    const takeoverLock = `${lockFile}.${seen.version}.${takeoverLocks.length}`;
    takeoverLocks.push(takeoverLock);
    try {
      createLockFile(takeoverLock);
      break;
    } catch (error) {
      if (!hasErrorCode(error, 'EEXIST')) throw error;
      const other = readLockFile(takeoverLock);
      if (!other || !isAbandoned(other)) return;
    }
  }
  try {
    if (readLockFile(lockFile)?.version === seen.version) removeLockFile(lockFile);
  } finally {
    takeoverLocks.forEach(removeLockFile);
  }
}
